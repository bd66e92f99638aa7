//! What players see: links, cuts, the winning path, and the balls that a step moves.

use crate::board::{LevelBits, Pyramid, SiteBit, spots};
use crate::links::LinkSets;
use crate::pile::Pile;
use crate::steps::AkronStep;
use std::collections::{HashMap, VecDeque};
use tablas_plugin::{Gesture, Link, LinkKind, Motion, Overlay, Player, Site, Step};

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    fn site(&self, spot: SiteBit<B>) -> Site {
        self.config.site(spot.point())
    }

    pub fn gesture_of(&self, pile: &Pile<B, N>, step: Step) -> Gesture {
        match AkronStep::of(step) {
            AkronStep::Place(bit) => Gesture::placing(step, self.site(SiteBit { level: 0, bit })),
            AkronStep::Move(from, to) => {
                let mut gesture = Gesture::moving(step, self.site(from), self.site(to));
                let column: Vec<Site> = spots(&pile.column(from)).map(|spot| self.site(spot)).collect();
                gesture.motions.extend(column.windows(2).map(|pair| Motion {
                    from: Some(pair[1]),
                    to: pair[0],
                }));
                gesture
            }
            AkronStep::Swap => {
                let ball = |pile: &Pile<B, N>| {
                    self.site(SiteBit {
                        level: 0,
                        bit: pile.filled(0),
                    })
                };
                let mut gesture = Gesture::button(step, "Swap");
                gesture.motions.push(Motion {
                    from: Some(ball(pile)),
                    to: ball(&pile.after(AkronStep::Swap)),
                });
                gesture
            }
        }
    }

    pub fn overlay_of(&self, pile: &Pile<B, N>, selected: Option<Site>) -> Overlay {
        let mut overlay = Overlay::default();
        let selected = selected
            .and_then(|site| self.config.points().nth(site.index()))
            .map(SiteBit::at);
        for player in Player::BOTH {
            let links = self.links(pile, player);
            let mut lines = self.lines(&links);
            self.mark_winning_path(&links, player, &mut lines);
            overlay.links.extend(lines);
            if let Some(ball) = selected.filter(|&spot| pile.owner(spot) == Some(player)) {
                overlay.group = spots(&links.group(ball)).map(|spot| self.site(spot)).collect();
            }
        }
        overlay
    }

    /// A line for each pair of one player's visible balls that touch.
    fn lines(&self, links: &LinkSets<B, N>) -> Vec<Link> {
        let mut lines = Vec::new();
        for ball in spots(&links.visible) {
            let mut add = |level: usize, others: B, joined: bool| {
                let kind = if joined { LinkKind::Joined } else { LinkKind::Cut };
                let ends = (others & links.visible[level])
                    .squares()
                    .map(|bit| self.site(SiteBit { level, bit }));
                lines.extend(ends.map(|to| Link {
                    from: self.site(ball),
                    to,
                    kind,
                }));
            };
            add(
                ball.level,
                (ball.bit & self.not_last_file) << 1,
                ball.is_in(&links.east),
            );
            add(ball.level, ball.bit << B::STRIDE, ball.is_in(&links.north));
            add(ball.level + 1, ball.bit.above(), true);
        }
        lines
    }

    /// Marks a shortest path between the player's edges, if there is one.
    fn mark_winning_path(&self, links: &LinkSets<B, N>, player: Player, lines: &mut [Link]) {
        let on_edge =
            |edge: B| -> Vec<Site> { spots(&[links.visible[0] & edge]).map(|spot| self.site(spot)).collect() };
        let [near, far] = self.edges[player.index()].map(on_edge);
        let mut neighbours: HashMap<Site, Vec<(Site, usize)>> = HashMap::new();
        for (index, line) in lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.kind == LinkKind::Joined)
        {
            neighbours.entry(line.from).or_default().push((line.to, index));
            neighbours.entry(line.to).or_default().push((line.from, index));
        }
        let mut came_by: HashMap<Site, Option<(Site, usize)>> = near.iter().map(|&site| (site, None)).collect();
        let mut queue = VecDeque::from(near);
        while let Some(mut site) = queue.pop_front() {
            if far.contains(&site) {
                while let Some((previous, line)) = came_by[&site] {
                    lines[line].kind = LinkKind::Winning;
                    site = previous;
                }
                return;
            }
            for &(next, line) in neighbours.get(&site).into_iter().flatten() {
                came_by.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    Some((site, line))
                });
            }
        }
    }
}
