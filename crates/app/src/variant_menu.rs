//! The menu of variants, worked out in advance so that showing it reads no file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Item, Resolved, Variant};
use tablas_files::{Problem, ProblemList};
use tablas_rules::Setup;
use tablas_text::{Language, Message, Say, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The menu lists so many of a game's shipped variants, and as many of the user's.
const MOST_LISTED: usize = 4;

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
    start: Option<Setup>,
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

    /// The variants that the menu lists, and those that it leaves to a further one. The one on show is always listed.
    pub fn split(&self, id_on_show: &str) -> [Vec<&MenuEntry>; 2] {
        let (shipped, own): (Vec<&MenuEntry>, Vec<&MenuEntry>) =
            self.entries.iter().partition(|entry| entry.path.is_none());
        let mut listed: Vec<&MenuEntry> = Vec::new();
        let mut further: Vec<&MenuEntry> = Vec::new();
        for entries in [shipped, own] {
            // A further menu for one variant would take as much room as the variant.
            let all_fit: bool = entries.len() <= MOST_LISTED + 1;
            for (place, entry) in entries.into_iter().enumerate() {
                if all_fit || place < MOST_LISTED || entry.id == id_on_show {
                    listed.push(entry);
                } else {
                    further.push(entry);
                }
            }
        }
        [listed, further]
    }

    /// The variants that have every word of `search` in their name, their description, their id or the game's name.
    pub fn matching(&self, search: &str, language: Language) -> Vec<&MenuEntry> {
        let game: String = language.say(&self.name);
        let matches = |entry: &&MenuEntry| {
            let description: &str = entry
                .variant
                .as_ref()
                .map_or("", |variant| variant.description().get(language));
            let name: String = language.say(&entry.name());
            let text: String = folded(&[&*name, description, &entry.id, &game].join(" "));
            folded(search).split_whitespace().all(|word| text.contains(word))
        };
        self.entries.iter().filter(matches).collect()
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
            start: resolved
                .variant()
                .and_then(|variant| variant.game().setup(variant.start()).ok()),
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

    /// What the variant is, or the first thing that is wrong with it.
    pub fn summary(&self) -> Message {
        match &self.variant {
            Ok(variant) => variant.description().message(),
            Err(problems) => problems.first().map(Problem::message).message(),
        }
    }

    /// The variant, or what is wrong with its file.
    pub fn variant(&self) -> Result<&Arc<Variant>, &ProblemList> {
        self.variant.as_ref()
    }

    /// The pieces as its games begin, for its picture.
    pub fn start(&self) -> Option<&Setup> {
        self.start.as_ref()
    }

    /// Its file. A shipped variant has none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

/// In lower case and without accents, since people search as is quickest to type.
fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&symbol| !is_combining_mark(symbol));
    letters.flat_map(char::to_lowercase).collect()
}
