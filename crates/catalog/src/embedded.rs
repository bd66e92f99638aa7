//! The `[variant]` table of a game or puzzle file: a whole variant, with its id and the revision of its rules.

use crate::layer::Layer;
use crate::mistake::VariantMistake;
use crate::variant::Variant;
use std::sync::Arc;
use tablas_files::{Problem, TomlEntry};

const ID: &str = "id";
const REVISION: &str = "revision";

/// The id of a variant whose table gives none.
const DEFAULT_ID: &str = "variant";

/// The variant of a game or puzzle file.
#[derive(Clone, Debug)]
pub struct EmbeddedVariant {
    /// The variant.
    pub variant: Arc<Variant>,
    /// That its plugin's rules have been revised since it was saved.
    pub warning: Option<Problem>,
}

/// The variant file that the table stands for.
pub(crate) fn embedded_layer(table: &[TomlEntry]) -> Layer {
    let id: Option<&str> = find(table, ID).and_then(|id| id.text().ok());
    let mut entries: Vec<TomlEntry> = table.to_vec();
    entries.retain(|entry| entry.key != ID && entry.key != REVISION);
    Layer::of_entries(id.unwrap_or(DEFAULT_ID), &entries)
}

/// The problem, if the table was saved under another revision of the rules than `variant` now has.
pub(crate) fn other_revision(table: &[TomlEntry], variant: &Variant) -> Option<Problem> {
    let saved: &TomlEntry = find(table, REVISION)?;
    let manifest = variant.game().plugin().manifest();
    let revision = i64::from(manifest.revision);
    if saved.integer(revision..=revision).is_ok() {
        return None;
    }
    let plugin: String = manifest.id.clone();
    Some(saved.problem(VariantMistake::OtherRevision { plugin, revision }))
}

fn find<'a>(table: &'a [TomlEntry], key: &str) -> Option<&'a TomlEntry> {
    table.iter().find(|entry| entry.key == key)
}
