//! Looking through the solver's lines on the editor's board.

use tablas_diagram::{Arrow, Marks};
use tablas_jobs::{Composition, ShownTurn};

/// So many solutions are drawn at once. More arrows would hide the position.
const MOST_DRAWN: usize = 4;

/// Those after the first are fainter.
const WEIGHT_OF_OTHERS: f32 = 0.2;

/// The position after one turn of one of the solver's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinePlace {
    /// The index of the solution. The line of a defence's failure comes after the last.
    pub line: usize,
    /// The index of the turn.
    pub turn: usize,
}

impl LinePlace {
    pub(super) const FIRST: LinePlace = LinePlace { line: 0, turn: 0 };

    /// The turn that leads to it, if the lines have one there.
    pub(super) fn turn_in(self, composition: &Composition) -> Option<&ShownTurn> {
        let mut lines = composition.solutions.iter().chain([&composition.failure]);
        lines.nth(self.line)?.get(self.turn)
    }

    pub(super) fn next(self) -> LinePlace {
        LinePlace {
            turn: self.turn.saturating_add(1),
            ..self
        }
    }

    pub(super) fn previous(self) -> Option<LinePlace> {
        let turn: usize = self.turn.checked_sub(1)?;
        Some(LinePlace { turn, ..self })
    }

    /// The turn that led here, and an arrow for the next.
    pub(super) fn marks(self, composition: &Composition) -> Marks {
        let mut marks = Marks::default();
        if let Some(turn) = self.turn_in(composition) {
            marks.last.clone_from(&turn.motions);
        }
        if let Some(next) = self.next().turn_in(composition) {
            marks.arrows.extend(Arrow::along(&next.motions, 1.0));
        }
        marks
    }
}

/// The first turns of the first few solutions. A step that several share is drawn once.
pub(super) fn first_turn_arrows(composition: &Composition) -> Vec<Arrow> {
    let first_turns = composition.solutions.iter().filter_map(|line| line.first());
    let mut arrows: Vec<Arrow> = Vec::new();
    for (index, turn) in first_turns.take(MOST_DRAWN).enumerate() {
        let weight: f32 = if index == 0 { 1.0 } else { WEIGHT_OF_OTHERS };
        for arrow in Arrow::along(&turn.motions, weight) {
            if arrows.iter().all(|drawn| drawn.motion != arrow.motion) {
                arrows.push(arrow);
            }
        }
    }
    arrows
}
