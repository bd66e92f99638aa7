//! What is worked out once of a position, for the evaluation and for the ranking of turns alike.

use super::paths::{PlayerPaths, TOLD_LEVELS};
use crate::board::{LevelBits, Pyramid};
use crate::links::LinkSets;
use crate::pile::Pile;
use tablas_plugin::{Player, accelerated};

pub(super) struct PlayerSurvey<B, const N: usize> {
    pub player: Player,
    pub links: LinkSets<B, N>,
    pub paths: PlayerPaths<B>,
    /// The balls of the two lowest levels that have a link, and nothing on them.
    pub loose: [B; TOLD_LEVELS],
    /// The groups with a loose ball that no open site rests on, and which can therefore climb.
    pub climbers: [B; N],
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// Of the mover, and then of the other player.
    #[inline(never)]
    pub(super) fn surveys(&self, pile: &Pile<B, N>) -> [PlayerSurvey<B, N>; 2] {
        accelerated(
            #[inline(always)]
            |_| {
                let players: [Player; 2] = [pile.mover, pile.mover.other()];
                let links: [LinkSets<B, N>; 2] = [self.links(pile, players[0]), self.links(pile, players[1])];
                let [own_paths, other_paths] = self.paths(pile, &links);
                let [own_links, other_links] = links;
                [
                    self.survey(pile, players[0], own_links, own_paths),
                    self.survey(pile, players[1], other_links, other_paths),
                ]
            },
        )
    }

    #[inline(always)]
    fn survey(
        &self,
        pile: &Pile<B, N>,
        player: Player,
        links: LinkSets<B, N>,
        paths: PlayerPaths<B>,
    ) -> PlayerSurvey<B, N> {
        let mut loose: [B; TOLD_LEVELS] = [B::NONE; TOLD_LEVELS];
        let mut spare: [B; N] = [B::NONE; N];
        for level in 0..TOLD_LEVELS {
            loose[level] = links.linked(level) & !pile.filled(level + 1).below();
            spare[level] = loose[level] & !self.open(pile, level + 1).below();
        }
        PlayerSurvey {
            player,
            climbers: links.flood_levels(spare, TOLD_LEVELS),
            links,
            paths,
            loose,
        }
    }
}

/// A binary digit from each of the sets.
#[inline(always)]
pub(super) fn bits_at<B: LevelBits, const COUNT: usize>(sets: &[B; COUNT], bit: u32) -> usize {
    let mut digits: usize = 0;
    for (digit, &set) in sets.iter().enumerate() {
        digits |= ((set >> bit).word(0) as usize & 1) << digit;
    }
    digits
}
