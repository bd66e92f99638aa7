//! Telling whether a file is still as it was read.

use crate::source::Source;
use crate::store::Store;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Stands for a file's text while the program runs. Line ends and encoding make no difference to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Of text that was read or is being written.
    pub fn of(text: &str) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        Source::new("", text).text.hash(&mut hasher);
        Fingerprint(hasher.finish())
    }

    /// Whether saving over `path` would lose something other than this text. `megabytes` is the file's limit.
    pub fn is_outdated_by(self, store: &dyn Store, path: &Path, megabytes: usize) -> bool {
        match store.read_source(path, megabytes) {
            Ok(source) => Fingerprint::of(&source.text) != self,
            Err(_) => store.exists(path),
        }
    }
}
