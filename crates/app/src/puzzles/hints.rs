//! The hints for one position of a puzzle.

use tablas_diagram::Arrow;
use tablas_loader::{Failure, Game, Turn};
use tablas_rules::{Motion, Site};
use tablas_text::{Message, message};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// The piece that moves.
    Piece,
    /// The first step.
    Step,
    /// The whole line.
    Line,
}

impl HintLevel {
    /// The one that comes after `level`, or the first.
    pub(super) fn after(level: Option<HintLevel>) -> Option<HintLevel> {
        match level {
            None => Some(HintLevel::Piece),
            Some(HintLevel::Piece) => Some(HintLevel::Step),
            Some(HintLevel::Step) => Some(HintLevel::Line),
            Some(HintLevel::Line) => None,
        }
    }
}

/// A line that solves the position, as far as hints tell of it.
pub(super) struct HintLine {
    /// What moves in each step of the first turn.
    motions: Vec<Motion>,
    /// The name of the site of the piece to look at, unless that is a new one.
    site: Option<String>,
    first_step: String,
    turns: Vec<String>,
}

impl HintLine {
    /// There is none for an empty line.
    pub fn of(game: &Game, state: &[u64], line: &[Turn]) -> Result<Option<HintLine>, Failure> {
        let Some(first) = line.first() else { return Ok(None) };
        let motions: Vec<Motion> = game.main_motions(state, &first.steps)?;
        Ok(Some(HintLine {
            site: telling_piece(&motions).map(|site| game.board().name(site).to_owned()),
            first_step: game.write_turn(state, &first.steps[..1])?,
            turns: game.write_line(state, line)?,
            motions,
        }))
    }

    pub fn words(&self, level: HintLevel) -> Message {
        match (level, &self.site) {
            (HintLevel::Piece, Some(site)) => message!("app-puzzle-hint-piece", site),
            (HintLevel::Piece, None) => message!("app-puzzle-hint-new-piece"),
            (HintLevel::Step, _) => message!("app-puzzle-hint-step", step = self.first_step),
            (HintLevel::Line, _) => message!("app-puzzle-hint-line", line = self.turns.join("  ")),
        }
    }

    pub fn arrows(&self, level: HintLevel) -> Vec<Arrow> {
        let ring: Option<Motion> = telling_piece(&self.motions).map(|to| Motion { from: None, to });
        let motions: Vec<Motion> = match level {
            HintLevel::Piece => ring.into_iter().collect(),
            HintLevel::Step => self.motions.first().copied().into_iter().chain(ring).collect(),
            HintLevel::Line => self.motions.clone(),
        };
        Arrow::along(&motions, 1.0).collect()
    }
}

/// Of several steps the first piece is often forced, so the last one says more.
fn telling_piece(motions: &[Motion]) -> Option<Site> {
    motions.last()?.from
}
