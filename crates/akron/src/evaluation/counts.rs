//! The inputs that say how many there are of something. Each number, up to a cap, is an input of its own.

use super::survey::PlayerSurvey;
use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;

/// The numbers that each count tells apart. Larger ones are taken as the last.
const VALUES: u32 = 16;

const COUNTS_OF_EACH_PLAYER: usize = 15;
const COUNTS_OF_BOTH: usize = 5;
const COUNTS: usize = COUNTS_OF_BOTH + 2 * COUNTS_OF_EACH_PLAYER;

pub(super) const COUNT_INPUTS: usize = COUNTS * VALUES as usize;

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// The inputs for the counts of a position, given its mover and then the other player.
    #[inline(always)]
    pub(super) fn add_counts(&self, pile: &Pile<B, N>, surveys: &[PlayerSurvey<B, N>; 2], out: &mut Vec<u16>) {
        let [mover, waiter] = surveys;
        let lead = |own: u32, other: u32| (own + VALUES / 2).saturating_sub(other);
        let of_both: [u32; COUNTS_OF_BOTH] = [
            lead(waiter.paths.distance, mover.paths.distance),
            lead(pile.placed[mover.player.index()], pile.placed[waiter.player.index()]),
            u32::from(self.config.after_reply) + 2 * u32::from(self.config.cuts),
            (self.config.width + self.config.height) / 2,
            self.open(pile, 0).count() / 4,
        ];

        let mut counts: [u32; COUNTS] = [0; COUNTS];
        let (shared, own) = counts.split_at_mut(COUNTS_OF_BOTH);
        shared.copy_from_slice(&of_both);
        for (own, survey) in own.chunks_exact_mut(COUNTS_OF_EACH_PLAYER).zip(surveys) {
            own.copy_from_slice(&self.counts_of(pile, survey));
        }
        let input = |(number, count): (usize, &u32)| (number as u32 * VALUES + (VALUES - 1).min(*count)) as u16;
        out.extend(counts.iter().enumerate().map(input));
    }

    #[inline(always)]
    fn counts_of(&self, pile: &Pile<B, N>, survey: &PlayerSurvey<B, N>) -> [u32; COUNTS_OF_EACH_PLAYER] {
        let PlayerSurvey {
            player,
            links,
            paths,
            loose,
            climbers,
        } = survey;
        let climbs = |level: usize| self.open(pile, level) & self.touching(climbers, level);
        let edges_touched = self.edges[player.index()].map(|edge| u32::from(paths.held[0].meets(edge)));
        [
            paths.distance,
            (paths.needed[0].count() + paths.needed[1].count()) / 2,
            paths.unsupported,
            (paths.detours[0].count() + paths.detours[1].count()) / 3,
            paths.one_way_turns,
            paths.two_way_turns,
            (paths.held[0].count() + paths.held[1].count()) / 2,
            edges_touched[0] + edges_touched[1],
            (loose[0] & paths.held[0]).count() + (loose[1] & paths.held[1]).count(),
            loose[0].count() + loose[1].count(),
            climbs(1).count() + climbs(2).count(),
            (climbs(1) & paths.needed[1]).count(),
            links.visible[1].count(),
            links.visible[2].count() + links.visible[3].count(),
            self.balls_in_supply(pile, *player),
        ]
    }
}
