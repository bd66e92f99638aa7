//! Why a library was not loaded.

use crate::misconduct::Misconduct;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use tablas_text::Say;

/// A library that was not loaded.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
#[say("load-refused")]
pub struct LoadError {
    /// Its file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: LibraryFault,
}

/// What is wrong with a library. It can be serialised, since a child process finds most of these.
///
/// A `reason` is in the words of the operating system, or of the plugin.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum LibraryFault {
    // The file.
    #[say("load-missing")]
    Missing,
    #[say("load-forbidden")]
    Forbidden,
    #[say("load-unreadable")]
    Unreadable {
        reason: String,
    },
    #[say("load-not-a-file")]
    NotAFile,
    #[say("load-not-a-library")]
    NotALibrary {
        reason: String,
    },

    // Trying it.
    #[say("load-no-process")]
    NoProcess {
        reason: String,
    },
    #[say("load-no-thread")]
    NoThread {
        reason: String,
    },
    #[say("load-crashed")]
    Crashed,
    #[say("load-timed-out")]
    TimedOut {
        seconds: u64,
    },
    #[say("load-panicked")]
    LoaderPanicked,

    // What it exports.
    #[say("load-no-entry")]
    NoEntry,
    #[say("load-no-table")]
    NoTable,
    #[say("load-other-version")]
    OtherVersion {
        found: u32,
        supported: u32,
    },
    #[say("load-null-call")]
    NullCall,
    Manifest(#[from] Misconduct),
    #[say("load-id-taken")]
    IdTaken {
        id: String,
        holder: PathBuf,
    },

    // Its default game.
    #[say("load-defaults-refused")]
    DefaultsRefused {
        plugin: String,
        reason: String,
    },
    #[say("load-defaults-failed")]
    DefaultsFailed {
        plugin: String,
        misconduct: Box<Misconduct>,
    },
}

#[cfg(not(target_family = "wasm"))]
impl LibraryFault {
    pub(crate) fn unreadable(error: std::io::Error) -> LibraryFault {
        match error.kind() {
            std::io::ErrorKind::NotFound => LibraryFault::Missing,
            std::io::ErrorKind::PermissionDenied => LibraryFault::Forbidden,
            _ => LibraryFault::Unreadable {
                reason: error.to_string(),
            },
        }
    }

    pub(crate) fn no_thread(error: std::io::Error) -> LibraryFault {
        LibraryFault::NoThread {
            reason: error.to_string(),
        }
    }
}
