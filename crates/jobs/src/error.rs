//! Why a job gave no report.

use crate::tables::damage::DamagedTable;
use crate::words::units::ByteSize;
use std::path::PathBuf;
use tablas_diagram::DiagramError;
use tablas_engine::EngineError;
use tablas_engine::tables::ListingError;
use tablas_files::{Problem, ProblemList, ReadError, SaveError, StoreError};
use tablas_loader::Failure;
use tablas_record::{ListError, WriteError};
use tablas_text::{Message, Say};

/// Why a job gave no report.
#[derive(Debug, Say, thiserror::Error)]
#[allow(missing_docs, reason = "each field is an argument of the variant's message")]
pub enum JobError {
    /// It was stopped, and has nothing to show.
    #[say("job-cancelled")]
    Cancelled,
    /// A search could not be done.
    /// Any of the others, from another process.
    Elsewhere(Message),
    Engine(#[from] EngineError),
    /// The plugin failed.
    Plugin(#[from] Failure),
    /// A file, or a text in the request, is not sound.
    Problems(#[from] ProblemList),
    /// A file could not be read.
    Read(#[from] ReadError),
    /// A file was not written.
    Save(#[from] SaveError),
    /// A game or a puzzle set has no file's text.
    Write(#[from] WriteError),
    /// Turns could not be played.
    Turns(#[from] ListError),
    /// A picture could not be made.
    Diagram(#[from] DiagramError),

    /// The output is one of the files that it is made from.
    #[say("job-output-is-source")]
    OutputIsSource {
        path: PathBuf,
    },
    /// The file would pass the limit on what is read.
    #[say("export-too-large")]
    TooLargeToOpen {
        megabytes: usize,
    },
    /// The lab's results were to go to a file of another kind.
    #[say("export-not-lab-format")]
    NotLabFormat {
        path: PathBuf,
    },
    /// The CSV writer refused a row.
    #[say("export-csv")]
    Csv {
        reason: String,
    },
    /// An arrow of a diagram names a site that the board does not have.
    #[say("export-arrow-off-the-board")]
    ArrowOffTheBoard,
    /// A worksheet would hold a false claim.
    #[say("export-false-puzzle")]
    FalsePuzzle {
        number: usize,
        reason: Message,
    },

    /// Puzzles were to be saved under a picture's name.
    #[say("find-picture-name")]
    PictureName {
        path: PathBuf,
    },
    /// Puzzles were to be added to something that is no set of their rules.
    #[say("find-other-file")]
    NotSuchASet {
        path: PathBuf,
    },
    /// The set would grow too large.
    #[say("find-set-too-large")]
    SetTooLarge {
        path: PathBuf,
        count: usize,
        megabytes: usize,
    },

    /// The lab has no game to play.
    #[say("lab-game-over")]
    OverBeforeLab {
        outcome: Message,
    },
    /// A sweep has no values, or too many.
    #[say("lab-sweep-values")]
    SweepValues {
        text: String,
        most: usize,
    },
    /// A subject's own position is none under one of the sweep's values.
    #[say("lab-sweep-start")]
    SweepStart {
        setting: String,
        reason: Message,
    },
    /// So is its variant's start.
    #[say("lab-sweep-own-start")]
    SweepOwnStart {
        setting: String,
    },
    /// A subject's game lacks the option that is swept.
    #[say("lab-sweep-lacks-option")]
    SweepLacksOption {
        variant: Message,
        option: Message,
    },
    /// A run was to go on, but this program may play otherwise than the one that began it.
    #[say("lab-run-of-other-version")]
    RunOfOtherMaker {
        title: Message,
    },
    /// A line of a run's file cannot be read.
    #[say("lab-run-damaged")]
    RunDamaged {
        path: PathBuf,
        line: usize,
    },
    /// A run's file is in a later format.
    #[say("lab-run-too-new")]
    RunTooNew {
        path: PathBuf,
    },
    /// The JSON writer refused a part of a run.
    #[say("lab-run-not-written")]
    RunNotWritten {
        reason: String,
    },

    /// The positions for a table could not be listed.
    Listing(ListingError),
    /// The machine has too little memory for a table.
    #[say("table-lacks-memory")]
    TableNeedsMemory {
        positions: Message,
        needed: ByteSize,
        free: ByteSize,
    },
    /// The disk has too little room for a table.
    #[say("table-too-large-for-browser")]
    TableNeedsDesktop {
        positions: Message,
    },
    #[say("table-lacks-disk")]
    TableNeedsDisk {
        needed: ByteSize,
        free: ByteSize,
    },
    /// The process may not take the memory for a table.
    #[say("table-cannot-be-built")]
    TableRefused {
        reason: EngineError,
    },
    /// A table that was just built cannot be read.
    TableDamaged(#[from] DamagedTable),
    /// A table that was just built is not there.
    #[say("table-vanished")]
    TableVanished,
    /// There is no such table to delete.
    #[say("table-unknown")]
    UnknownTable {
        name: PathBuf,
    },
    /// The store would not delete a table.
    #[say("table-not-deleted")]
    TableNotDeleted {
        path: PathBuf,
        reason: StoreError,
    },
}

impl JobError {
    /// As compiler-like reports: those that it holds, or else one with no place.
    pub fn into_problems(self) -> ProblemList {
        match self {
            JobError::Problems(problems) => problems,
            other => Problem::new(other).into(),
        }
    }
}

impl From<Problem> for JobError {
    fn from(problem: Problem) -> JobError {
        JobError::Problems(problem.into())
    }
}

impl From<ListingError> for JobError {
    fn from(error: ListingError) -> JobError {
        match error {
            ListingError::Cancelled => JobError::Cancelled,
            other => JobError::Listing(other),
        }
    }
}
