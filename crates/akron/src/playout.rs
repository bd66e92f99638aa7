//! Fast games to the end.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::links::{LinkSets, with_levels};
use crate::pile::Pile;
use crate::rules::{CONNECTION, NO_MOVES};
use crate::step::AkronStep;
use fastrand::Rng;
use tablas_plugin::{Cpu, Player, Playout, PlayoutStyle, Status, accelerated};

/// After this many illegal draws, the legal turns are listed instead.
const MOST_DRAWS: u32 = 200;

/// With nothing urgent, an informed playout places a ball in all but one turn of so many.
const PLACING_ODDS: u8 = 8;

impl<B: LevelBits, const N: usize> Playout for Pyramid<B, N> {
    fn play_out(&self, state: &mut [u64], style: PlayoutStyle, seed: u64, limit: u32) -> (Status, u32) {
        let mut pile: Pile<B, N> = self.load(state);
        let mut rng = Rng::with_seed(seed);
        let result: (Status, u32) = accelerated(
            #[inline(always)]
            |cpu| {
                for played in 0..limit {
                    let mut action: Option<AkronStep<B>> = None;
                    if style == PlayoutStyle::Informed {
                        action = self.informed_action(&pile, &mut rng);
                    }
                    if action.is_none() {
                        action = with_levels!(levels = pile.height, self.uniform_action(cpu, &pile, levels, &mut rng));
                    }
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
        let me: Player = pile.mover;
        let them: Player = me.other();
        let uncovers: bool = match action {
            AkronStep::Move(from, _) => from.level > 0 || from.bit.above().meets(pile.filled(1)),
            _ => false,
        };
        pile.apply(action);

        if !self.config.after_reply && self.is_connected(pile, me) {
            Some(me)
        } else if (uncovers || self.config.after_reply) && self.is_connected(pile, them) {
            Some(them)
        } else {
            None
        }
    }

    /// Draws any ball that can move and any site beside the mover's balls, until the two make a
    /// legal move. That is uniform, and floods only the groups that it draws.
    #[inline(always)]
    fn uniform_action(&self, cpu: Cpu, pile: &Pile<B, N>, levels: usize, rng: &mut Rng) -> Option<AkronStep<B>> {
        let links: LinkSets<B, N> = self.links(pile, pile.mover);
        let holes: B = self.placements(pile);
        let mut linked: [B; N] = [B::NONE; N];
        let mut balls: [B; N] = [B::NONE; N];
        let mut ball_count: u32 = 0;
        for level in 0..levels {
            linked[level] = links.linked(level);
            balls[level] = self.movable(pile, &links, level);
            ball_count += balls[level].count();
        }
        let mut sites: [B; N] = [B::NONE; N];
        let mut site_count: u32 = 0;
        for (level, sites) in sites.iter_mut().enumerate().take(levels + 1) {
            *sites = self.open(pile, level) & self.touching(&linked, level);
            site_count += sites.count();
        }

        let moves: u32 = ball_count * site_count;
        let others: u32 = holes.count() + u32::from(self.may_swap(pile));
        let draws: u32 = if moves + others > 0 { MOST_DRAWS } else { 0 };
        let mut group: [B; N] = [B::NONE; N];
        for _ in 0..draws {
            let drawn: u32 = rng.u32(..moves + others);
            if let Some(index) = drawn.checked_sub(moves) {
                return Some(if index < holes.count() {
                    AkronStep::Place(nth(cpu, holes, index))
                } else {
                    AkronStep::Swap
                });
            }
            let from: SiteBit<B> = nth_spot(cpu, &balls[..levels], drawn / site_count);
            let to: SiteBit<B> = nth_spot(cpu, &sites[..=levels], drawn % site_count);
            if !from.is_in(&group) {
                let seeds: [B; N] = std::array::from_fn(|level| if level == from.level { from.bit } else { B::NONE });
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

    /// Any legal step, each as likely as any other.
    #[cold]
    fn listed_action(&self, pile: &Pile<B, N>, rng: &mut Rng) -> Option<AkronStep<B>> {
        let mut chosen: Option<AkronStep<B>> = None;
        let mut seen: u32 = 0;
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
        let holes: B = self.placements(pile);
        for player in [pile.mover, pile.mover.other()] {
            let urgent: [B; N] = self.joining_sites(pile, player);
            if urgent[0].meets(holes) {
                return Some(AkronStep::Place((urgent[0] & holes).lowest()));
            }
            if urgent.iter().any(|sites| sites.any())
                && let Some(action) = self.urgent_move(pile, player, urgent)
            {
                return Some(action);
            }
        }

        if !holes.any() || rng.u8(..PLACING_ODDS) == 0 {
            return None;
        }
        let index: usize = rng.usize(..holes.count() as usize);
        holes.squares().nth(index).map(AkronStep::Place)
    }

    /// A move to one of the `urgent` sites that connects `player`, if that is the mover, or else leaves it unconnected.
    #[inline(always)]
    fn urgent_move(&self, pile: &Pile<B, N>, player: Player, urgent: [B; N]) -> Option<AkronStep<B>> {
        let mut found: Option<AkronStep<B>> = None;
        let works = |action: AkronStep<B>| -> bool {
            let connected: bool = self.is_connected(&pile.after(action), player);
            let is_wanted: bool = connected == (player == pile.mover);
            if is_wanted {
                found = Some(action);
            }
            is_wanted
        };
        self.any_move(pile, |_, _| urgent, works);
        found
    }
}

/// The site of `set` with `index` others before it.
#[inline(always)]
fn nth<B: LevelBits>(cpu: Cpu, set: B, mut index: u32) -> B {
    let mut word: usize = 0;
    while word + 1 < B::WORDS && index >= set.word(word).count_ones() {
        index -= set.word(word).count_ones();
        word += 1;
    }
    B::at(64 * word as u32 + cpu.deposit(1 << index, set.word(word)).trailing_zeros())
}

/// As [`nth`], over all the levels of `sets`.
#[inline(always)]
fn nth_spot<B: LevelBits>(cpu: Cpu, sets: &[B], index: u32) -> SiteBit<B> {
    let mut level: usize = 0;
    let mut skipped: u32 = 0;
    let mut total: u32 = 0;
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
