//! Why a command did not succeed.

use std::path::PathBuf;
use tablas_catalog::{EditError, IdError};
use tablas_diagram::DiagramError;
use tablas_files::{HomeError, Problem, ProblemList, SaveError, StoreError};
use tablas_jobs::JobError;
use tablas_loader::Failure;
use tablas_record::{LinkError, RecordError};
use tablas_text::{Message, Say};

/// Why a command did not succeed.
#[derive(Debug, Say, thiserror::Error)]
pub(crate) enum CommandError {
    Problems(#[from] ProblemList),
    Job(#[from] JobError),
    Plugin(#[from] Failure),
    Record(#[from] RecordError),
    Edit(#[from] EditError),
    Id(#[from] IdError),
    Diagram(#[from] DiagramError),
    Link(#[from] LinkError),
    Save(#[from] SaveError),
    Home(#[from] HomeError),

    #[say("cli-no-own-file")]
    NoOwnFile {
        reason: StoreError,
    },
    #[say("cli-output-failed")]
    OutputFailed {
        reason: StoreError,
    },
    #[say("cli-input-failed")]
    InputFailed {
        reason: StoreError,
    },
    #[say("cli-bad-path")]
    BadPath {
        path: PathBuf,
        reason: StoreError,
    },
    #[say("cli-no-such-file")]
    NoSuchFile {
        path: PathBuf,
    },

    #[say("cli-nothing-to-review")]
    NothingToReview {
        name: String,
    },
    #[say("cli-has-own-rules")]
    HasOwnRules {
        name: String,
    },
    #[say("cli-two-starts")]
    TwoStarts,
    #[say("cli-play-not-turns")]
    PlayIsNotTurns,
    #[say("cli-play-other-rules")]
    PlayHasOtherRules {
        own: Message,
        asked: Message,
    },

    #[say("cli-worksheet-flags")]
    WorksheetWithFlags,
    #[say("cli-no-such-puzzle")]
    NoSuchPuzzle {
        number: u32,
        count: usize,
    },
    #[say("cli-bad-arrow")]
    BadArrow {
        text: String,
    },
    #[say("cli-no-such-site")]
    NoSuchSite {
        name: String,
        example: String,
    },

    #[say("check-empty-folder")]
    EmptyFolder {
        path: PathBuf,
    },
    #[say("check-file-failed")]
    FileFailed {
        path: PathBuf,
    },
    #[say("check-files-failed")]
    FilesFailed {
        failed: usize,
        count: usize,
    },
}

impl CommandError {
    /// As compiler-like reports: those that it holds, or else one with no place.
    pub fn into_problems(self) -> ProblemList {
        match self {
            CommandError::Problems(problems) => problems,
            CommandError::Job(error) => error.into_problems(),
            other => Problem::new(other).into(),
        }
    }
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> CommandError {
        CommandError::Problems(problem.into())
    }
}
