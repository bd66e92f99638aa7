//! Fast games to the end.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::links::with_levels;
use crate::pile::Pile;
use crate::steps::{AkronStep, CONNECTION, NO_MOVES};
use fastrand::Rng;
use tablas_plugin::{Cpu, Player, Playout, PlayoutStyle, Status, accelerated};

/// After this many illegal draws, the legal turns are listed instead.
const MOST_DRAWS: u32 = 200;

impl<B: LevelBits, const N: usize> Playout for Pyramid<B, N> {
    fn play_out(&self, state: &mut [u64], style: PlayoutStyle, seed: u64, limit: u32) -> (Status, u32) {
        let (mut pile, mut rng) = (self.load(state), Rng::with_seed(seed));
        let result = accelerated(
            #[inline(always)]
            |cpu| {
                for played in 0..limit {
                    let informed = if style == PlayoutStyle::Informed {
                        self.informed_action(&pile, &mut rng)
                    } else {
                        None
                    };
                    let action = match informed {
                        None => with_levels!(levels = pile.height, self.uniform_action(cpu, &pile, levels, &mut rng)),
                        chosen => chosen,
                    };
                    let Some(action) = action else {
                        return (Status::won(pile.mover.other(), NO_MOVES), played);
                    };
                    if let Some(winner) = self.play_and_judge(&mut pile, action) {
                        return (Status::won(winner, CONNECTION), played + 1);
                    }
                }
                (self.status_of(&pile), limit)
            },
        );
        self.store(&pile, state);
        result
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// Plays `action`, and gives the winner if there is now a connection that counts.
    #[inline(always)]
    fn play_and_judge(&self, pile: &mut Pile<B, N>, action: AkronStep<B>) -> Option<Player> {
        let (me, them) = (pile.mover, pile.mover.other());
        let uncovers =
            matches!(action, AkronStep::Move(from, _) if from.level > 0 || from.bit.above().meets(pile.filled(1)));
        pile.apply(action);
        if !self.config.after_reply && self.is_connected(pile, me) {
            return Some(me);
        }
        ((uncovers || self.config.after_reply) && self.is_connected(pile, them)).then_some(them)
    }

    /// Draws any ball that can move and any site beside the mover's balls, until the two make a
    /// legal move. That is uniform, and floods only the groups that it draws.
    #[inline(always)]
    fn uniform_action(&self, cpu: Cpu, pile: &Pile<B, N>, levels: usize, rng: &mut Rng) -> Option<AkronStep<B>> {
        let (links, holes) = (self.links(pile, pile.mover), self.placements(pile));
        let (mut linked, mut balls, mut sites) = ([B::NONE; N], [B::NONE; N], [B::NONE; N]);
        let (mut ball_count, mut site_count) = (0, 0);
        for level in 0..levels {
            linked[level] = links.linked(level);
            balls[level] = self.movable(pile, &links, level);
            ball_count += balls[level].count();
        }
        for (level, sites) in sites.iter_mut().enumerate().take(levels + 1) {
            *sites = self.open(pile, level) & self.touching(&linked, level);
            site_count += sites.count();
        }
        let (moves, others) = (ball_count * site_count, holes.count() + u32::from(self.may_swap(pile)));
        let mut group = [B::NONE; N];
        for _ in 0..if moves + others > 0 { MOST_DRAWS } else { 0 } {
            let drawn = rng.u32(..moves + others);
            if let Some(index) = drawn.checked_sub(moves) {
                return Some(if index < holes.count() {
                    AkronStep::Place(nth(cpu, holes, index))
                } else {
                    AkronStep::Swap
                });
            }
            let from = nth_spot(cpu, &balls[..levels], drawn / site_count);
            let to = nth_spot(cpu, &sites[..=levels], drawn % site_count);
            if !from.is_in(&group) {
                let seeds = std::array::from_fn(|level| if level == from.level { from.bit } else { B::NONE });
                group = links.flood_levels(seeds, levels);
            }
            if self.touching(&group, to.level).meets(to.bit)
                && self
                    .destinations(pile, &group, &pile.column(from), to.level)
                    .meets(to.bit)
            {
                return Some(AkronStep::Move(from, to));
            }
        }
        self.listed_action(pile, rng)
    }

    #[cold]
    fn listed_action(&self, pile: &Pile<B, N>, rng: &mut Rng) -> Option<AkronStep<B>> {
        let (mut chosen, mut seen) = (None, 0);
        self.any_action(pile, |action| {
            seen += 1;
            if rng.u32(..seen) == 0 {
                chosen = Some(action);
            }
            false
        });
        chosen
    }

    /// Joins the edges if one ball does it, else takes the site where the opponent would, else mostly places a ball.
    fn informed_action(&self, pile: &Pile<B, N>, rng: &mut Rng) -> Option<AkronStep<B>> {
        let (me, holes) = (pile.mover, self.placements(pile));
        for player in [me, me.other()] {
            let urgent = self.joining_sites(pile, player);
            if urgent[0].meets(holes) {
                return Some(AkronStep::Place((urgent[0] & holes).lowest()));
            }
            let mut found = None;
            let mut works = |action: AkronStep<B>| {
                let after = pile.after(action);
                let good = if player == me {
                    self.is_connected(&after, me)
                } else {
                    !self.is_connected(&after, player)
                };
                found = good.then_some(action);
                good
            };
            if urgent.iter().any(|sites| sites.any()) && self.any_move(pile, |_| urgent, &mut works) {
                return found;
            }
        }
        let places = holes.any() && rng.u8(..8) > 0;
        places
            .then(|| holes.squares().nth(rng.usize(..holes.count() as usize)))
            .flatten()
            .map(AkronStep::Place)
    }
}

/// The site of `set` with `index` others before it.
#[inline(always)]
fn nth<B: LevelBits>(cpu: Cpu, set: B, mut index: u32) -> B {
    let mut word = 0;
    while word + 1 < B::WORDS && index >= set.word(word).count_ones() {
        index -= set.word(word).count_ones();
        word += 1;
    }
    B::at(64 * word as u32 + cpu.deposit(1 << index, set.word(word)).trailing_zeros())
}

#[inline(always)]
fn nth_spot<B: LevelBits>(cpu: Cpu, sets: &[B], index: u32) -> SiteBit<B> {
    let (mut level, mut skipped, mut total) = (0, 0, 0);
    for set in &sets[..sets.len() - 1] {
        total += set.count();
        level += usize::from(index >= total);
        skipped = std::hint::select_unpredictable(index >= total, total, skipped);
    }
    SiteBit {
        level,
        bit: nth(cpu, sets[level], index - skipped),
    }
}
