//! Spelling out a variant's rules, for a plugin that can say more than its own.

use crate::draws::Draws;
use crate::edit::rename_kind;
use crate::options::rules_table;
use crate::variant::Variant;
use std::sync::Arc;
use tablas_loader::{Failure, Game, LoadedPlugin, PluginRegistry};
use tablas_rules::SpelledOut;
use tablas_text::{Language, Message, Say, message};
use toml_edit::{DocumentMut, Item, Table, value};

/// Why a variant's rules cannot be spelled out.
#[derive(Clone, Debug, Say, thiserror::Error)]
pub enum SpellingError {
    /// Its plugin does not offer that.
    #[say("variant-cannot-spell-out")]
    NotOffered {
        /// The game's name.
        game: Message,
    },
    /// The plugin that they would be written for is not loaded.
    #[say("variant-plugin-not-found")]
    PluginMissing {
        /// Its id.
        id: String,
    },
    /// The plugin failed.
    Plugin(#[from] Failure),
}

pub(crate) fn spell_out(
    plugins: &PluginRegistry,
    variant: &Variant,
    language: Language,
) -> Result<String, SpellingError> {
    let game: &Game = variant.game();
    let mut table: Table = variant.to_table();
    match game.spelled_out(&game.setup(variant.start())?)? {
        Some(spelled) => replace_rules(&mut table, plugins, spelled)?,
        // Its rules are all in its options already, and the export has them.
        None if game.plugin().has_nested_options() => {}
        None => {
            return Err(SpellingError::NotOffered {
                game: game.plugin().name(),
            });
        }
    }
    if variant.draws() == Draws::default() {
        table.remove("draws");
    }
    let advice: String = language.say(&message!("template-spelled-out"));
    Ok(format!("# {advice}\n{}", DocumentMut::from(table)))
}

fn replace_rules(variant: &mut Table, plugins: &PluginRegistry, spelled: SpelledOut) -> Result<(), SpellingError> {
    let found: Option<&Arc<LoadedPlugin>> = plugins
        .loaded()
        .iter()
        .find(|plugin| plugin.manifest().id == spelled.plugin);
    let Some(plugin) = found else {
        return Err(SpellingError::PluginMissing { id: spelled.plugin });
    };
    variant["plugin"] = value(&spelled.plugin);
    variant["rules"] = Item::Table(rules_table(&plugin.manifest().options, &spelled.options));
    variant.remove("start");
    for (from, to) in &spelled.kinds {
        rename_kind(variant, from, Some(to));
    }
    Ok(())
}
