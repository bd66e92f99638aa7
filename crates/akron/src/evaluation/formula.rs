//! The evaluation on the largest boards, of which the network has seen too little: how far each player is from a
//! connection, and by how many ways. Its weights are chosen, not fitted, and are on the scale of an evaluation.

use super::survey::PlayerSurvey;
use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;

/// For being the player to move.
const TEMPO: i32 = 40;
/// Each turn between a player's edges.
const DISTANCE: i32 = -40;
/// The last turns count most: a player also gets this, divided by the distance plus [`CLOSENESS_OFFSET`].
const CLOSENESS: i32 = 2_000;
const CLOSENESS_OFFSET: i32 = 3;
/// The most that a choice among the shortest paths is worth, and one among those a turn longer.
const CHOICE: i32 = 100;
const CHOICE_OF_DETOURS: i32 = 200;
/// Each ball on the board.
const PLACED_BALL: i32 = 12;
/// Each visible ball above level 0.
const RAISED_BALL: i32 = 12;

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// The mover's prospects.
    pub(super) fn prospects_by_formula(&self, pile: &Pile<B, N>) -> i32 {
        let [mover, waiter] = &self.surveys(pile);
        merit(pile, mover) - merit(pile, waiter) + TEMPO
    }
}

fn merit<B: LevelBits, const N: usize>(pile: &Pile<B, N>, survey: &PlayerSurvey<B, N>) -> i32 {
    let count = |sets: &[B]| sets.iter().map(|set| set.count() as i32).sum::<i32>();
    let distance = survey.paths.distance as i32;
    let choice = |most: i32, sites: i32| most * sites / (sites + 2 * distance + 1);
    CLOSENESS / (distance + CLOSENESS_OFFSET)
        + DISTANCE * distance
        + choice(CHOICE, count(&survey.paths.needed) - survey.paths.unsupported as i32)
        + choice(CHOICE_OF_DETOURS, count(&survey.paths.detours))
        + PLACED_BALL * pile.placed[survey.player.index()] as i32
        + RAISED_BALL * count(&survey.links.visible[1..pile.height])
}
