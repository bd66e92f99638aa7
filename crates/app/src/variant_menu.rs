//! The menu of variants, worked out in advance so that showing it reads no file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Item, Resolved, Variant};
use tablas_files::ProblemList;
use tablas_text::{Message, Say, message};

/// The variants of one game.
#[derive(Clone, Debug)]
pub struct MenuGroup {
    name: Message,
    entries: Vec<MenuEntry>,
}

/// A variant, or a file that does not make one.
#[derive(Clone, Debug)]
pub struct MenuEntry {
    id: String,
    path: Option<PathBuf>,
    variant: Result<Arc<Variant>, ProblemList>,
}

impl MenuGroup {
    /// A group for each game that has variants, and a last one for the files of no known game.
    pub(crate) fn all_of(catalog: &Catalog) -> Vec<MenuGroup> {
        let mut groups: Vec<MenuGroup> = Vec::new();
        for plugin in catalog.plugins().loaded() {
            groups.push(MenuGroup::of(catalog, Some(&plugin.manifest().id), plugin.name()));
        }
        groups.push(MenuGroup::of(catalog, None, message!("app-no-known-game")));
        groups.retain(|group| !group.entries.is_empty());
        groups
    }

    fn of(catalog: &Catalog, plugin_id: Option<&str>, name: Message) -> MenuGroup {
        let entries: Vec<MenuEntry> = catalog
            .items()
            .filter(|(_, resolved)| resolved.plugin().map(|plugin| plugin.manifest().id.as_str()) == plugin_id)
            .map(|(item, resolved)| MenuEntry::of(item, resolved))
            .collect();
        MenuGroup { name, entries }
    }

    /// The name of the game.
    pub fn name(&self) -> &Message {
        &self.name
    }

    /// Its variants, the shipped ones first.
    pub fn entries(&self) -> &[MenuEntry] {
        &self.entries
    }
}

impl MenuEntry {
    fn of(item: &Item, resolved: &Resolved) -> MenuEntry {
        MenuEntry {
            id: item.id().to_owned(),
            path: item.path().map(Path::to_owned),
            variant: resolved.result().clone(),
        }
    }

    /// The variant's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name, or its id if it is broken.
    pub fn name(&self) -> Message {
        match &self.variant {
            Ok(variant) => variant.name().message(),
            Err(_) => self.id.message(),
        }
    }

    /// The variant, or what is wrong with its file.
    pub fn variant(&self) -> Result<&Arc<Variant>, &ProblemList> {
        self.variant.as_ref()
    }

    /// Its file. A shipped variant has none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}
