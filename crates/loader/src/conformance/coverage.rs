//! What a check has been through.

use super::breach::assignments;
use std::collections::BTreeSet;
use tablas_rules::{Ending, Options};
use tablas_text::{Message, Say, message};

/// What a check has been through.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    positions: usize,
    refused: Vec<RefusedOptions>,
    declared_endings: BTreeSet<String>,
    reached_endings: BTreeSet<String>,
}

impl Coverage {
    /// How many positions passed.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// Each set of options that the plugin refused.
    pub fn refused(&self) -> &[RefusedOptions] {
        &self.refused
    }

    /// The ids of the endings that no game came to, and that are therefore untested.
    pub fn endings_not_reached(&self) -> Vec<&str> {
        let missed = self.declared_endings.difference(&self.reached_endings);
        missed.map(String::as_str).collect()
    }

    pub(super) fn count_position(&mut self) {
        self.positions += 1;
    }

    pub(super) fn note_refused(&mut self, options: Options, why: Message) {
        self.refused.push(RefusedOptions { options, why });
    }

    pub(super) fn note_declared(&mut self, endings: &[Ending]) {
        self.declared_endings
            .extend(endings.iter().map(|ending| ending.id.clone()));
    }

    pub(super) fn note_reached(&mut self, ending: &Ending) {
        self.reached_endings.insert(ending.id.clone());
    }
}

/// A set of options for which a plugin has no game, as is its right.
#[derive(Clone, Debug)]
pub struct RefusedOptions {
    /// Those that were set.
    pub options: Options,
    /// The plugin's reason.
    pub why: Message,
}

impl Say for RefusedOptions {
    fn message(&self) -> Message {
        message!(
            "conformance-refused-options",
            options = assignments(&self.options),
            why = self.why
        )
    }
}
