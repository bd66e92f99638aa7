//! What players see: links, cuts, the winning path, and the balls that a step moves.

use crate::board::{LevelBits, Pyramid, SiteBit, spots};
use crate::links::LinkSets;
use crate::pile::Pile;
use crate::step::AkronStep;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use tablas_game_text::Voice;
use tablas_plugin::{Gesture, Link, LinkKind, Motion, Overlay, Player, Site, Step};
use tablas_text::message;

pub(crate) fn gesture<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    step: Step,
    voice: &Voice,
) -> Gesture {
    let hole = |bit: B| pyramid.site(SiteBit::hole(bit));
    match AkronStep::of(step) {
        AkronStep::Place(bit) => Gesture::placing(step, hole(bit)),
        AkronStep::Move(from, to) => {
            let mut gesture = Gesture::moving(step, pyramid.site(from), pyramid.site(to));
            let column: Vec<Site> = sites_of(pyramid, &pile.column(from));
            for (&lower, &upper) in column.iter().zip(&column[1..]) {
                gesture.motions.push(Motion {
                    from: Some(upper),
                    to: lower,
                });
            }
            gesture
        }
        AkronStep::Swap => {
            let mut gesture = Gesture::button(step, voice.say(&message!("akron-swap-button")));
            gesture.motions.push(Motion {
                from: Some(hole(pile.filled(0))),
                to: hole(pile.after(AkronStep::Swap).filled(0)),
            });
            // Two blocked holes that are each other's image are not seen to move.
            for bit in (pile.blocked & !pile.blocked.transposed()).squares() {
                gesture.motions.push(Motion {
                    from: Some(hole(bit)),
                    to: hole(bit.transposed()),
                });
            }
            gesture
        }
    }
}

pub(crate) fn overlay<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    selected: Option<Site>,
) -> Overlay {
    let selected: Option<SiteBit<B>> = selected.and_then(|site| pyramid.spot(site));
    let mut overlay = Overlay::default();
    for player in Player::BOTH {
        let links: LinkSets<B, N> = pyramid.links(pile, player);
        let mut lines: Vec<Link> = lines(pyramid, &links);
        let [near, far] = pyramid.edges[player.index()].map(|edge| sites_of(pyramid, &[links.visible[0] & edge]));
        for line in shortest_path(&lines, &near, &far) {
            lines[line].kind = LinkKind::Winning;
        }
        overlay.links.extend(lines);

        if let Some(ball) = selected
            && pile.owner(ball) == Some(player)
        {
            overlay.group = sites_of(pyramid, &links.group(ball));
        }
    }
    overlay
}

/// The sites of `sets`, which has a bitboard for each level.
fn sites_of<B: LevelBits, const N: usize>(pyramid: &Pyramid<B, N>, sets: &[B]) -> Vec<Site> {
    spots(sets).map(|spot| pyramid.site(spot)).collect()
}

/// A line for each pair of one player's visible balls that touch.
fn lines<B: LevelBits, const N: usize>(pyramid: &Pyramid<B, N>, links: &LinkSets<B, N>) -> Vec<Link> {
    let mut lines: Vec<Link> = Vec::new();
    for ball in spots(&links.visible) {
        let from: Site = pyramid.site(ball);
        let kind_by = |joined: &[B]| {
            if ball.is_in(joined) {
                LinkKind::Joined
            } else {
                LinkKind::Cut
            }
        };
        let mut add = |level: usize, others: B, kind: LinkKind| {
            for bit in (others & links.visible[level]).squares() {
                let to: Site = pyramid.site(SiteBit { level, bit });
                lines.push(Link { from, to, kind });
            }
        };
        add(
            ball.level,
            (ball.bit & pyramid.not_last_file) << 1,
            kind_by(&links.east),
        );
        add(ball.level, ball.bit << B::STRIDE, kind_by(&links.north));
        add(ball.level + 1, ball.bit.above(), LinkKind::Joined);
    }
    lines
}

/// The site at the other end of a line, with the index of that line.
#[derive(Clone, Copy)]
struct LinkedSite {
    site: Site,
    line: usize,
}

/// The indices of the lines on a shortest path from any site of `near` to any of `far`, or none if there is no path.
fn shortest_path(lines: &[Link], near: &[Site], far: &[Site]) -> Vec<usize> {
    let mut neighbours: HashMap<Site, Vec<LinkedSite>> = HashMap::new();
    for (line, &Link { from, to, kind }) in lines.iter().enumerate() {
        if kind == LinkKind::Joined {
            neighbours.entry(from).or_default().push(LinkedSite { site: to, line });
            neighbours.entry(to).or_default().push(LinkedSite { site: from, line });
        }
    }

    let mut came_from: HashMap<Site, Option<LinkedSite>> = near.iter().map(|&site| (site, None)).collect();
    let mut queue: VecDeque<Site> = near.iter().copied().collect();
    while let Some(site) = queue.pop_front() {
        if far.contains(&site) {
            let way_back = std::iter::successors(came_from[&site], |previous| came_from[&previous.site]);
            return way_back.map(|previous| previous.line).collect();
        }
        for next in neighbours.get(&site).into_iter().flatten() {
            if let Entry::Vacant(unseen) = came_from.entry(next.site) {
                unseen.insert(Some(LinkedSite { site, line: next.line }));
                queue.push_back(next.site);
            }
        }
    }
    Vec::new()
}
