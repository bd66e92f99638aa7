//! What comes of reading a variant.

use crate::inheritance::StatedValue;
use crate::options::StatedRules;
use crate::variant::Variant;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_files::{Problem, ProblemList};
use tablas_loader::LoadedPlugin;

/// A variant or all its problems, with what was learned on the way.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub(crate) result: Result<Arc<Variant>, ProblemList>,
    pub(crate) plugin: Option<Arc<LoadedPlugin>>,
    pub(crate) rules: Option<StatedRules>,
    pub(crate) outgrown: Option<Arc<Variant>>,
    pub(crate) without_start: Option<Arc<Variant>>,
    pub(crate) origins: BTreeMap<String, StatedValue>,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) warnings: Vec<Problem>,
}

impl Resolved {
    /// Before anything is read: no variant, and no problem either.
    pub fn unread() -> Resolved {
        Resolved {
            result: Err(ProblemList::default()),
            plugin: None,
            rules: None,
            outgrown: None,
            without_start: None,
            origins: BTreeMap::new(),
            files: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The variant, or all its problems.
    pub fn result(&self) -> &Result<Arc<Variant>, ProblemList> {
        &self.result
    }

    /// The variant, or all its problems.
    pub fn into_result(self) -> Result<Arc<Variant>, ProblemList> {
        self.result
    }

    /// The variant, if it is sound.
    pub fn variant(&self) -> Option<&Arc<Variant>> {
        self.result.as_ref().ok()
    }

    /// Its plugin, if the reading got that far.
    pub fn plugin(&self) -> Option<&Arc<LoadedPlugin>> {
        self.plugin.as_ref()
    }

    /// What the files say of its plugin's options, if the reading got that far.
    pub fn rules(&self) -> Option<&StatedRules> {
        self.rules.as_ref()
    }

    /// If it asks for an option that its plugin lacks, and spelling its rules out would help: the variant without that.
    pub fn outgrown(&self) -> Option<&Arc<Variant>> {
        self.outgrown.as_ref()
    }

    /// If its start position will not do for its rules: the variant with the game's own start.
    pub fn without_start(&self) -> Option<&Arc<Variant>> {
        self.without_start.as_ref()
    }

    /// Each value in force, by its dotted path, such as `rules.width` or `translations.hu.sides.white`.
    pub fn origins(&self) -> &BTreeMap<String, StatedValue> {
        &self.origins
    }

    /// The files that were read for it.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// What its author may not have meant, though the variant is sound.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}
