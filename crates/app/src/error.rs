//! Why something that the user asked for was not done.

use std::path::PathBuf;
use tablas_catalog::{EditError, IdError, RenameError, SpellingError};
use tablas_diagram::DiagramError;
use tablas_files::{Problem, ProblemList, SaveError, WatchError};
use tablas_jobs::JobError;
use tablas_loader::{Failure, Refusal};
use tablas_record::{LinkError, PuzzleSetError, RecordError, WriteError};
use tablas_text::{Message, Say};

/// All that can go wrong in the app.
#[derive(Debug, Say, thiserror::Error)]
#[allow(
    missing_docs,
    reason = "each variant's message says what it is, and its fields are the arguments"
)]
pub enum AppError {
    Plugin(#[from] Failure),
    Refused(#[from] Refusal),
    Record(#[from] RecordError),
    Job(#[from] JobError),
    Save(#[from] SaveError),
    Write(#[from] WriteError),
    Edit(#[from] EditError),
    Id(#[from] IdError),
    Rename(#[from] RenameError),
    PuzzleSet(#[from] PuzzleSetError),
    Watch(#[from] WatchError),
    Diagram(#[from] DiagramError),
    Link(#[from] LinkError),
    Problems(#[from] ProblemList),
    /// Something that a lower crate has found, and that the work went on despite.
    Warning(Message),

    // Background work.
    #[say("app-panicked")]
    Panicked {
        reason: String,
    },
    #[say("app-no-thread")]
    NoThread {
        reason: String,
    },

    // Starting and closing.
    #[say("app-no-variant")]
    NoVariant,
    #[say("app-settings-unreadable")]
    SettingsUnreadable {
        reason: Message,
        whereabouts: Message,
    },
    #[say("app-work-not-resumed")]
    WorkNotResumed {
        whereabouts: Message,
        report: Message,
    },
    #[say("app-later-version")]
    LaterVersion,
    /// In the words of the TOML library.
    Toml(String),
    #[say("app-not-being-saved")]
    NotBeingSaved {
        reason: Message,
    },
    #[say("app-kept-in-memory")]
    KeptInMemory {
        reason: Message,
    },

    // Playing.
    NoSuchStep(Message),
    #[say("app-step-not-offered")]
    StepNotOffered,
    #[say("app-game-over")]
    GameOver {
        outcome: Message,
    },
    #[say("app-computers-turn")]
    ComputersTurn,

    // Lessons.
    #[say("app-no-such-lesson")]
    NoSuchLesson,

    // Opening and pasting.
    #[say("app-text-too-long")]
    TextTooLong {
        megabytes: usize,
    },
    #[say("app-field-too-long")]
    TooLongForField {
        characters: usize,
    },
    #[say("app-clipboard-refused")]
    ClipboardRefused,
    #[say("app-plugin-in-browser")]
    PluginInBrowser {
        name: PathBuf,
    },
    #[say("app-pasted-variant")]
    PastedVariant,
    #[say("app-pasted-puzzles")]
    PastedPuzzles,
    #[say("app-pasted-lesson")]
    PastedLesson,
    #[say("app-nothing-in-record")]
    NothingInRecord,
    #[say("app-game-opened-in-part")]
    GameOpenedInPart {
        report: ProblemList,
    },
    #[say("app-game-has-stray-lines")]
    GameHasStrayLines {
        report: ProblemList,
    },
    #[say("app-no-file-chosen")]
    NoFileChosen,
    #[say("app-no-such-file")]
    NoSuchFile {
        path: PathBuf,
    },
    #[say("app-not-opened")]
    NotOpened {
        path: PathBuf,
    },
    #[say("app-wrong-extension")]
    WrongExtension {
        path: PathBuf,
        extensions: Message,
    },

    // The editor.
    #[say("app-position-too-long")]
    PositionTooLong {
        bytes: usize,
    },
    #[say("app-position-over")]
    PositionOver {
        outcome: Message,
    },
    #[say("app-position-not-saved")]
    PositionNotSaved {
        fault: Message,
    },
    PositionFaulty(Message),
    #[say("app-no-mirror-image")]
    NoMirrorImage,
    #[say("app-no-colour-swap")]
    NoColourSwap,
    #[say("app-own-mirror-image")]
    OwnMirrorImage,
    #[say("app-already-empty")]
    AlreadyEmpty,
    #[say("app-already-at-start")]
    AlreadyAtStart,
    #[say("app-nothing-to-erase")]
    NothingToErase {
        site: String,
    },
    #[say("app-nothing-to-pick-up")]
    NothingToPickUp {
        site: String,
    },

    // Inventing.
    #[say("app-no-draft")]
    NoDraft,
    #[say("app-link-draft-has-mistakes")]
    DraftHasMistakes,
    #[say("app-name-not-free")]
    NameNotFree {
        name: String,
    },
    Spelling(#[from] SpellingError),
    #[say("app-draft-too-long")]
    DraftTooLong {
        megabytes: usize,
    },
    #[say("app-draft-not-saved")]
    DraftNotSaved,
    #[say("app-nothing-deleted")]
    NothingDeleted,

    // Puzzles.
    #[say("app-no-such-puzzle")]
    NoSuchPuzzle,
    #[say("app-set-unreadable")]
    SetUnreadable,
    #[say("app-set-shipped")]
    SetShipped,
    #[say("app-set-changed-elsewhere")]
    SetChangedElsewhere,
    #[say("app-set-has-other-rules")]
    SetHasOtherRules {
        title: Message,
    },
    #[say("app-not-a-puzzle")]
    NotAPuzzle,
    #[say("app-puzzle-is-there")]
    PuzzleIsThere {
        number: usize,
        title: Message,
    },
    #[say("app-nothing-selected")]
    NothingSelected,
    #[say("app-nothing-to-undo")]
    NothingToUndo,
    #[say("app-too-late-to-undo")]
    TooLateToUndo {
        path: PathBuf,
    },
    #[say("app-no-puzzle-found")]
    NoPuzzleFound,
    #[say("app-finder-stopped")]
    FinderStopped,

    // The lab.
    #[say("app-no-such-game")]
    NoSuchGame,
}

impl AppError {
    /// What it is about, without any excerpt of a file.
    pub(crate) fn headline(&self) -> Message {
        match self.problems().and_then(|problems| problems.first()) {
            Some(first) => first.message(),
            None => self.message(),
        }
    }

    /// All of it, where that is more than the headline.
    pub(crate) fn report(&self) -> Option<Message> {
        let report: Message = match self {
            AppError::GameOpenedInPart { report } | AppError::GameHasStrayLines { report } => report.message(),
            AppError::WorkNotResumed { report, .. } => report.clone(),
            _ => return self.problems().map(Say::message),
        };
        Some(Message::joined("\n", [self.message(), report]))
    }

    fn problems(&self) -> Option<&ProblemList> {
        match self {
            AppError::Problems(problems) | AppError::Job(JobError::Problems(problems)) => Some(problems),
            _ => None,
        }
    }
}

impl From<Problem> for AppError {
    fn from(problem: Problem) -> AppError {
        AppError::Problems(problem.into())
    }
}

impl From<toml::de::Error> for AppError {
    fn from(error: toml::de::Error) -> AppError {
        AppError::Toml(error.message().trim().to_owned())
    }
}

impl From<toml::ser::Error> for AppError {
    fn from(error: toml::ser::Error) -> AppError {
        AppError::Toml(error.to_string())
    }
}

impl From<std::io::Error> for AppError {
    /// Files have errors of their own, so this comes only from a [`Runner`](crate::Runner).
    fn from(error: std::io::Error) -> AppError {
        AppError::NoThread {
            reason: error.to_string(),
        }
    }
}
