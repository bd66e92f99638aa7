//! How many steps each player has to choose from.

use super::counting::size;
use crate::machine::Machine;
use crate::machine::position::{GridPosition, NOWHERE};
use crate::machine::step::StepGroup;
use crate::machine::turns::USUAL_GROUPS;
use crate::rulebook::{Consequence, Rulebook, StepRule};
use tablas_bits::Bits;
use tablas_plugin::Player;

/// All the steps against none, where a player who has few soon has only bad ones.
const ALL_THE_ROOM: i32 = 500;

/// The same where pieces are captured. There, to have steps mostly means to have pieces, which is counted already.
const ALL_THE_ROOM_AMID_CAPTURES: i32 = 150;

/// Added to both players' steps together, so that two steps against one is not taken for a rout.
const DAMPING: i32 = 4;

/// Each step with a shared piece, up to a few. The mover has them and the opponent does not yet.
const SHARED_STEP: i32 = 20;
const ENOUGH_SHARED_STEPS: i32 = 5;

/// The steps of a turn whose choices count.
pub(super) struct RoomTerms(Vec<CountedStep>);

struct CountedStep {
    step: usize,
    /// 1 if it is good to have choices, and -1 if a player who has none wins.
    sign: i32,
    /// What all the room is worth; nothing, if both players have the same pieces for this step.
    weight: Option<i32>,
}

impl RoomTerms {
    pub fn new(rules: &Rulebook) -> RoomTerms {
        let captures: bool = rules.moves_in_play().any(|way| way.can_capture());
        let weight: i32 = if captures {
            ALL_THE_ROOM_AMID_CAPTURES
        } else {
            ALL_THE_ROOM
        };
        let term = |(index, step): (usize, &StepRule)| -> Option<CountedStep> {
            // Most placings are open to both players alike, and so tell nothing.
            let depends_on_player = |&piece: &usize| {
                let placing = &rules.pieces[piece].placing;
                placing.proviso.must_take || placing.next_to.is_some()
            };
            let is_own: bool =
                step.moved.iter().any(|&piece| !rules.is_shared(piece)) || step.placed.iter().any(depends_on_player);
            (is_own || !step.moved.is_empty()).then_some(CountedStep {
                step: index,
                sign: if step.if_stuck == Some(Consequence::Win) { -1 } else { 1 },
                weight: is_own.then_some(weight),
            })
        };
        RoomTerms(rules.steps.iter().enumerate().filter_map(term).collect())
    }

    #[inline(always)]
    pub fn score<B: Bits>(&self, machine: &Machine<B>, at: &GridPosition<B>) -> i32 {
        if self.0.is_empty() {
            return 0;
        }
        let mut groups: Vec<StepGroup<B>> = Vec::with_capacity(USUAL_GROUPS);
        let mut seen: GridPosition<B> = *at;
        seen.focus = NOWHERE;
        let mut choices = |player: Player, step: usize| -> i32 {
            seen.mover = player;
            groups.clear();
            machine.list_all(&seen, &machine.plans[player.index()][step], &mut groups);
            groups.iter().map(|group| size(group.ends)).sum()
        };

        let mut score: i32 = 0;
        for term in &self.0 {
            let mine: i32 = choices(at.mover, term.step);
            let worth: i32 = match term.weight {
                Some(weight) => {
                    let theirs: i32 = choices(at.mover.other(), term.step);
                    weight * (mine - theirs) / (mine + theirs + DAMPING)
                }
                None => SHARED_STEP * (mine - ENOUGH_SHARED_STEPS).min(0),
            };
            score += term.sign * worth;
        }
        score
    }
}
