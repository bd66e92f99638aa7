//! A draft as its file has it or will have it, and where one comes from.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;

/// All of a draft that cannot be worked out again. It is stored as it stands, as work in progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DraftText {
    /// The id that it has, or will be saved under.
    pub id: String,
    /// Its file, once it has one.
    pub path: Option<PathBuf>,
    pub text: String,
    /// The text as it was begun, opened or last saved.
    pub original: String,
}

impl DraftText {
    pub fn unchanged(id: String, path: Option<PathBuf>, text: String) -> DraftText {
        DraftText {
            id,
            path,
            original: text.clone(),
            text,
        }
    }

    pub fn is_changed(&self) -> bool {
        self.text != self.original
    }

    /// Whether saving would give its file another name.
    pub fn is_renamed(&self) -> bool {
        let stem = self.path.as_ref().and_then(|path| path.file_stem());
        stem.is_some_and(|stem| *stem != *self.id)
    }
}

/// What a draft is begun from.
#[derive(Clone, Debug)]
pub(crate) enum DraftSource {
    /// A variant's file.
    File(PathBuf),
    /// A variant that the new one plays like, perhaps from another start.
    Derived {
        parent: Arc<Variant>,
        start: Option<String>,
    },
    /// A variant that the new one plays like, with its whole rules written out.
    SpelledOut(Arc<Variant>),
    /// The text of a draft that was put aside. It becomes a variant that has no file yet.
    Kept { id: String, text: String },
}
