//! What the files say of a variant's options, even if that makes no game.

use super::rewrite::Rewriter;
use crate::edit::EditError;
use std::collections::BTreeSet;
use std::sync::Arc;
use tablas_loader::LoadedPlugin;
use tablas_rules::{OptionPath, OptionSpec, Options};

/// The options that a variant and its ancestors set, as far as they have the right shape.
#[derive(Clone, Debug)]
pub struct StatedRules {
    plugin: Arc<LoadedPlugin>,
    in_force: Options,
    inherited: Options,
    /// The inherited lists that are written as one table alone, with which a table of the variant's own merges.
    bare_lists: BTreeSet<OptionPath>,
}

impl StatedRules {
    pub(super) fn new(
        plugin: Arc<LoadedPlugin>,
        in_force: Options,
        inherited: Options,
        bare_lists: BTreeSet<OptionPath>,
    ) -> StatedRules {
        StatedRules {
            plugin,
            in_force,
            inherited,
            bare_lists,
        }
    }

    /// Whose options they are.
    pub fn plugin(&self) -> &Arc<LoadedPlugin> {
        &self.plugin
    }

    /// Those that count, without the plugin's defaults.
    pub fn in_force(&self) -> &Options {
        &self.in_force
    }

    /// Those that the ancestors alone set.
    pub fn inherited(&self) -> &Options {
        &self.inherited
    }

    /// Whether the plugin has an option of this name that has parts.
    pub fn is_nested(&self, option: &str) -> bool {
        self.nested_options().any(|spec| spec.name == option)
    }

    /// The variant's own `text`, changed as little as gives the options that have parts their values in `wanted`.
    /// Comments stay. From then on, those are the values in force.
    pub fn edit(&mut self, text: &str, wanted: &Options) -> Result<String, EditError> {
        let mut after: Options = self.in_force.clone();
        for spec in self.nested_options() {
            match wanted.0.get(&spec.name) {
                // One that is at its default need not be written, unless it is already.
                Some(value) if *value != spec.default || after.0.contains_key(&spec.name) => {
                    after.0.insert(spec.name.clone(), value.clone())
                }
                _ => after.0.remove(&spec.name),
            };
        }

        let rewriter = Rewriter::new(&self.inherited, &self.bare_lists);
        let text: String = rewriter.rewrite(text, self.nested_options(), &self.in_force, &after)?;
        self.in_force = after;
        Ok(text)
    }

    fn nested_options(&self) -> impl Iterator<Item = &OptionSpec> {
        self.plugin
            .manifest()
            .options
            .iter()
            .filter(|spec| spec.domain.is_nested())
    }
}
