//! The variants of the menu: those that are shipped, and those in the user's folder.

use crate::layer::Layer;
use crate::mistake::VariantMistake;
use crate::resolved::Resolved;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tablas_files::{Problem, Source, Store, TomlEntry, did_you_mean, folder_of, same_word};
use tablas_text::message;

/// Files built into the program: each one's stem and text.
pub type Shipped = &'static [(&'static str, &'static str)];

/// The variants that are built into the program, in the order of the menu.
#[derive(Clone, Copy, Debug)]
pub struct ShippedVariants {
    /// Those whose ids no user's file may have.
    pub reserved: Shipped,
    /// Those that came later. A user's file may have had the same id before, so each gives way to such a file.
    pub yielding: Shipped,
}

/// One variant of the menu, sound or broken.
#[derive(Debug)]
pub struct Item {
    layer: Arc<Layer>,
    /// Its id in lower case, in which no two items should be alike.
    lower_id: String,
    /// Whether it is shipped, and gives way to a file with its id.
    yields: bool,
    resolved: OnceLock<Resolved>,
}

impl Item {
    fn of(layer: Layer) -> Item {
        Item {
            lower_id: layer.id().to_lowercase(),
            layer: Arc::new(layer),
            yields: false,
            resolved: OnceLock::new(),
        }
    }

    /// The stem of its file.
    pub fn id(&self) -> &str {
        self.layer.id()
    }

    /// Its file, unless it is shipped.
    pub fn path(&self) -> Option<&Path> {
        self.layer.path()
    }

    /// The text of its file.
    pub fn text(&self) -> &str {
        self.layer.text()
    }

    pub(crate) fn yields(&self) -> bool {
        self.yields
    }

    pub(crate) fn layer(&self) -> &Arc<Layer> {
        &self.layer
    }

    /// What came of it. `resolve` is called only the first time.
    pub(crate) fn resolved(&self, resolve: impl FnOnce(Arc<Layer>) -> Resolved) -> &Resolved {
        self.resolved.get_or_init(|| resolve(self.layer.clone()))
    }
}

/// The items of the menu, shipped ones first, and the store in which other files are looked for.
#[derive(Debug)]
pub(crate) struct VariantListing {
    store: Arc<dyn Store>,
    folder: PathBuf,
    items: Vec<Item>,
}

impl VariantListing {
    pub fn read(shipped: ShippedVariants, store: Arc<dyn Store>, folder: PathBuf) -> VariantListing {
        let paths: Vec<PathBuf> = store.files_in(&folder, "toml");
        let own: Vec<Item> = paths.iter().map(|path| Item::of(Layer::read(&*store, path))).collect();
        let built_in =
            |&(id, text): &(&str, &str)| Item::of(Layer::of_text(id, &Source::new(&format!("{id}.toml"), text)));

        let mut items: Vec<Item> = shipped.reserved.iter().map(built_in).collect();
        let unclaimed = shipped
            .yielding
            .iter()
            .filter(|(id, _)| !own.iter().any(|item| same_word(item.id(), id)));
        items.extend(unclaimed.map(built_in).map(|item| Item { yields: true, ..item }));
        items.extend(own);
        VariantListing { store, folder, items }
    }

    pub fn store(&self) -> &Arc<dyn Store> {
        &self.store
    }

    /// The folder of the user's variants.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The item with this id in any case, or else with one that is the same word.
    pub fn item(&self, id: &str) -> Option<&Item> {
        let lower_id: String = id.to_lowercase();
        let exact: Option<&Item> = self.items.iter().find(|item| item.lower_id == lower_id);
        exact.or_else(|| self.items.iter().find(|item| same_word(item.id(), id)))
    }

    /// The item whose file `path` names.
    ///
    /// What a link in the folder leads to is not that item: there it may have another id, and other files beside it.
    pub fn item_at(&self, path: &Path) -> Option<&Item> {
        let has_its_name = |item: &&Item| item.path().is_some_and(|own| own.file_name() == path.file_name());
        let item: &Item = self.items.iter().find(has_its_name)?;
        self.is_own_folder(folder_of(path)).then_some(item)
    }

    fn is_own_folder(&self, folder: &Path) -> bool {
        let real_path = |folder: &Path| self.store.real_path(folder).ok();
        folder == self.folder || real_path(folder).is_some_and(|real| Some(real) == real_path(&self.folder))
    }

    /// The problem, if `layer` is a file of the menu and an earlier item has its id.
    pub fn clash_of_id(&self, layer: &Layer) -> Option<Problem> {
        let own: &Item = self.item_at(layer.path()?)?;
        let first: &Item = self.item(own.id()).filter(|first| first.path() != own.path())?;

        let file: String = own.layer.file_name();
        let id: String = own.id().to_owned();
        let mistake: VariantMistake = match first.path().map(Path::to_owned) {
            Some(other) => VariantMistake::SameIdAsFile { file, id, other },
            None => VariantMistake::SameIdAsShipped { file, id },
        };
        Some(Problem::new(mistake).help(message!("variant-id-is-shared-help")))
    }

    /// The problem that no item has this id, at the entry that asked for it if there is one.
    pub fn not_found(&self, id: &str, asked_by: Option<&TomlEntry>) -> Problem {
        let mistake = VariantMistake::NoSuchVariant { id: id.to_owned() };
        let problem: Problem = match asked_by {
            Some(entry) => entry.problem(mistake),
            None => Problem::new(mistake),
        };
        match did_you_mean(id, self.items.iter().map(Item::id)) {
            Some(suggestion) => problem.help(suggestion),
            None => problem.help(message!("variant-not-found-help")),
        }
    }
}

/// Whether a variant's name can only be a path, and not an id.
pub(crate) fn is_path(name: &str) -> bool {
    name.contains(['/', '\\']) || name.to_lowercase().ends_with(".toml")
}
