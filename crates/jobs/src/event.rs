//! What a job tells while it runs.

use crate::lab::run::{LabRun, RunAddition};
use crate::puzzles::composition::Composition;
use crate::puzzles::worked::WorkedAnswer;
use crate::tables::damage::DamagedTable;
use crate::tables::needs::TableNeeds;
use serde::{Deserialize, Serialize};
use tablas_engine::{Analysis, Reviewed};
use tablas_text::{Message, Say};

/// Progress, a part of the result, or a warning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// How far the job has come.
    Progress(Progress),
    /// Something that the job goes on despite.
    Warning(Warning),
    /// A round of the analysis is done.
    Analysis(Analysis),
    /// All that the review has found so far.
    Reviewed(Vec<Reviewed>),
    /// More is known of a position as a puzzle.
    Composed(Box<Composition>),
    /// A puzzle's answer has been worked out.
    Answered {
        /// The puzzle's index in its set.
        index: usize,
        /// What came of it.
        answer: WorkedAnswer,
    },
    /// The lab has something to add.
    Lab(LabEvent),
    /// A table is about to be built.
    TablePlanned(TableNeeds),
}

/// How far a job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say, Serialize, Deserialize)]
pub enum Progress {
    /// Of finding puzzles.
    #[say("progress-finding")]
    Finding {
        /// The puzzles so far.
        found: usize,
        /// The games that were played for them.
        games: u64,
    },
    /// Of proving a set's puzzles.
    #[say("progress-proving")]
    Proving {
        /// The puzzle at hand, from 1.
        number: usize,
        /// How many the set has.
        count: usize,
    },
    /// Of the lab, in the run at hand.
    #[say("progress-playing")]
    Playing {
        /// The game that has just ended, from 1.
        number: usize,
        /// How many each run has.
        count: usize,
    },
    /// Of a review, by its time.
    #[say("progress-reviewing")]
    Reviewing {
        /// From 0 to 100.
        percent: u8,
    },
    /// Of building a table.
    #[say("progress-building")]
    Building {
        /// From 0 to 100.
        percent: u8,
    },
}

/// Something that a job goes on despite.
#[derive(Clone, Debug, Say, Serialize, Deserialize)]
pub enum Warning {
    /// A table was left unused, and a search gives the answer.
    DamagedTable(DamagedTable),
    /// A run of the lab could not be saved.
    #[say("lab-run-not-kept")]
    RunNotKept {
        /// Why not.
        reason: Message,
    },
}

/// What the lab tells of its runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LabEvent {
    /// Comes first: every run, with the games that it had already.
    Planned(Vec<LabRun>),
    /// One of them has gained something. [`LabRun::take_in`] keeps a copy of it up to date.
    Grown {
        /// The run's index.
        run: usize,
        /// What it has gained.
        addition: RunAddition,
    },
}
