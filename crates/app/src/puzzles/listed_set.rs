//! One set of the library.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{ProblemList, Source, stem_of};
use tablas_record::{MOST_MEGABYTES, PuzzleSet};
use tablas_text::Translated;

/// A puzzle set as it was read, sound or not.
#[derive(Clone, Debug)]
pub struct ListedSet {
    name: Translated<String>,
    path: Option<PathBuf>,
    set: Option<Arc<PuzzleSet>>,
    problems: ProblemList,
    /// The file as it was read or written, to tell whether it has been changed from elsewhere.
    text: Arc<str>,
}

impl ListedSet {
    /// Its title, or else its file's name.
    pub fn name(&self) -> &Translated<String> {
        &self.name
    }

    /// Its file. A set that has none, such as a shipped one, cannot be changed.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The set, if its rules could be told.
    pub fn set(&self) -> Option<&Arc<PuzzleSet>> {
        self.set.as_ref()
    }

    /// What is wrong with it.
    pub fn problems(&self) -> &ProblemList {
        &self.problems
    }

    pub(super) fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// Whether it is the same set with the same puzzles, though it may have been read again.
    pub(super) fn is_same_as(&self, other: &ListedSet) -> bool {
        self.path == other.path
            && self.name == other.name
            && (Arc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }

    pub(super) fn has_rules_of(&self, variant: &Variant) -> bool {
        self.set
            .as_ref()
            .is_some_and(|set| set.variant().game() == variant.game())
    }

    /// A set that has no file.
    pub(super) fn loose(stem: &str, read: Result<PuzzleSet, ProblemList>) -> ListedSet {
        let mut listed = ListedSet {
            name: Translated::new(stem.to_owned()),
            path: None,
            set: None,
            problems: ProblemList::default(),
            text: Arc::default(),
        };
        match read {
            Err(problems) => listed.problems = problems,
            Ok(set) => {
                if !set.title().original().is_empty() {
                    listed.name = set.title().clone();
                }
                listed.problems = set.problems().into();
                listed.set = Some(Arc::new(set));
            }
        }
        listed
    }

    /// The set that `text`, in the file at `path`, was read as.
    pub(super) fn in_file(path: &Path, text: Arc<str>, read: Result<PuzzleSet, ProblemList>) -> ListedSet {
        ListedSet {
            path: Some(path.to_owned()),
            text,
            ..ListedSet::loose(&stem_of(path), read)
        }
    }

    pub(super) fn read(catalog: &Catalog, path: &Path) -> ListedSet {
        match catalog.store().read_source(path, MOST_MEGABYTES) {
            Ok(source) => ListedSet::in_file(path, source.text.clone(), PuzzleSet::read(catalog, &source)),
            Err(problem) => ListedSet::in_file(path, Arc::default(), Err(problem.into())),
        }
    }

    pub(super) fn shipped(catalog: &Catalog, stem: &str, text: &str) -> ListedSet {
        ListedSet::loose(stem, PuzzleSet::read(catalog, &Source::new(stem, text)))
    }
}
