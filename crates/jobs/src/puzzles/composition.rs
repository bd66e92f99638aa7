//! What a composer is shown of a position.

use serde::{Deserialize, Serialize};
use tablas_engine::puzzles::Repair;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Puzzle;
use tablas_rules::{Motion, Setup};
use tablas_text::Message;

/// What is known so far of a position as a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Composition {
    /// What it is: `White wins in 3; one solution`.
    pub finding: Message,
    /// The puzzle that it makes, if it makes one.
    pub puzzle: Option<Puzzle>,
    /// How many first turns solve it.
    pub solution_count: usize,
    /// A line for each of those, up to a limit.
    pub solutions: Vec<Vec<ShownTurn>>,
    /// For a defence, a turn that looks good and how it loses.
    pub failure: Vec<ShownTurn>,
    /// The ways to leave it one solution.
    pub mending: Mending,
}

impl Composition {
    /// A position that makes no puzzle.
    pub(super) fn only_saying(finding: Message) -> Composition {
        Composition {
            finding,
            puzzle: None,
            solution_count: 0,
            solutions: Vec::new(),
            failure: Vec::new(),
            mending: Mending::NotNeeded,
        }
    }
}

/// How far the search for edits has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Mending {
    /// There are not too many solutions.
    NotNeeded,
    /// It goes on.
    Looking,
    /// It has ended with these, which may be none.
    Done(Vec<Remedy>),
}

/// A repair, and what to say of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remedy {
    /// The edits, and where they lead.
    pub repair: Repair,
    /// A sentence.
    pub words: Message,
}

/// A turn of a line, with all that it takes to draw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShownTurn {
    /// In the game's notation.
    pub name: String,
    /// The piece that each step moves or places.
    pub motions: Vec<Motion>,
    /// The position that it leads to.
    pub after: Setup,
}

impl ShownTurn {
    /// The turns of a line that begins in `start`.
    pub(super) fn line(game: &Game, start: &[u64], turns: &[Turn]) -> Result<Vec<ShownTurn>, Failure> {
        let mut before: &[u64] = start;
        let mut line: Vec<ShownTurn> = Vec::new();
        for turn in turns {
            line.push(ShownTurn {
                name: game.write_turn(before, &turn.steps)?,
                motions: game.main_motions(before, &turn.steps)?,
                after: game.setup(&turn.after)?,
            });
            before = &turn.after;
        }
        Ok(line)
    }
}
