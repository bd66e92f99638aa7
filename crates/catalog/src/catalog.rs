//! Every variant that the user can pick, and the ways to open one.

use crate::ancestry::Ancestry;
use crate::build::build;
use crate::embedded::{EmbeddedVariant, embedded_layer, other_revision};
use crate::layer::Layer;
use crate::listing::{Item, ShippedVariants, VariantListing, is_path};
use crate::options::loose_setting;
use crate::own_files::{self, IdError, RenameError, Renamed};
use crate::resolved::Resolved;
use crate::setting::{Section, VariantSetting};
use crate::spelling::{SpellingError, spell_out};
use crate::trash::{Trashed, place_in};
use crate::variant::Variant;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_files::{Folders, ProblemList, SaveError, Source, Store, TomlEntry, TomlValue};
use tablas_loader::PluginRegistry;
use tablas_rules::OptionValue;
use tablas_text::Language;

/// The plugins and variants as they were when it was loaded.
#[derive(Debug)]
pub struct Catalog {
    plugins: PluginRegistry,
    shipped: ShippedVariants,
    folders: Folders,
    listing: VariantListing,
}

impl Catalog {
    /// Reads the shipped variants and those of the user. Each is resolved when it is first asked for.
    pub fn load(plugins: PluginRegistry, shipped: ShippedVariants, folders: Folders, store: Arc<dyn Store>) -> Catalog {
        let listing = VariantListing::read(shipped, store, folders.variants());
        Catalog {
            plugins,
            shipped,
            folders,
            listing,
        }
    }

    /// The same, as the files stand now.
    pub fn reloaded(&self) -> Catalog {
        Catalog::load(
            self.plugins.clone(),
            self.shipped,
            self.folders.clone(),
            self.store().clone(),
        )
    }

    /// The plugins.
    pub fn plugins(&self) -> &PluginRegistry {
        &self.plugins
    }

    /// The user's folders.
    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// Where those folders are kept.
    pub fn store(&self) -> &Arc<dyn Store> {
        self.listing.store()
    }

    /// Every variant, shipped ones first, with what came of it.
    pub fn items(&self) -> impl Iterator<Item = (&Item, &Resolved)> {
        self.listing.items().iter().map(|item| (item, self.resolved(item)))
    }

    /// The item with this id.
    pub fn item(&self, id: &str) -> Option<&Item> {
        self.listing.item(id)
    }

    /// The variant with this id, and never one that is merely a path.
    pub fn get(&self, id: &str) -> Result<Arc<Variant>, ProblemList> {
        let item: &Item = self.item(id).ok_or_else(|| self.listing.not_found(id, None))?;
        self.resolved(item).result().clone()
    }

    /// The variant with this id or in this file, with some options set and perhaps another start.
    ///
    /// Each option is a name, or the dotted path of a key within one, and a value as it was typed.
    /// Of two with one name, the later counts.
    pub fn open(
        &self,
        name: &str,
        options: &[(String, String)],
        start: Option<&str>,
    ) -> Result<Arc<Variant>, ProblemList> {
        self.open_resolved(name, options, start)?.into_result()
    }

    /// As [`Catalog::open`], with its files and warnings. It fails if there is no such variant at all.
    pub fn open_resolved(
        &self,
        name: &str,
        options: &[(String, String)],
        start: Option<&str>,
    ) -> Result<Resolved, ProblemList> {
        let path = Path::new(name);
        let mut layer: Layer = match self.item(name) {
            Some(item) => Layer::clone(item.layer()),
            None if is_path(name) || self.store().is_file(path) => Layer::read(&**self.store(), path),
            None => return Err(self.listing.not_found(name, None).into()),
        };

        if let Some(position) = start {
            let entry = TomlEntry::loose("position", TomlValue::Text(position.to_owned()));
            layer.overrule(VariantSetting::new(Section::Start, entry));
        }
        for (option, value) in options {
            layer.overrule(loose_setting(option, value));
        }
        Ok(self.resolve(Arc::new(layer)))
    }

    /// The variant that `source` would be, were it saved at `path`.
    pub fn resolve_source(&self, path: &Path, source: &Source) -> Resolved {
        match self.listing.item_at(path) {
            // An item with no text may be a file that could not be read.
            Some(item) if !item.text().is_empty() && *item.text() == *source.text => self.resolved(item).clone(),
            _ => self.resolve(Arc::new(Layer::of_file(path, source))),
        }
    }

    /// The variant with this id and text that is in no folder, such as the [export](Variant::export) of another.
    pub fn resolve_text(&self, id: &str, source: &Source) -> Resolved {
        self.resolve(Arc::new(Layer::of_text(id, source)))
    }

    /// `variant` with one option changed, as for a sweep of the lab.
    ///
    /// What was the game's own follows the change: its start, and each option that was at its default, since one default
    /// may depend on another option. The options named in `fixed` keep their values even so.
    pub fn with_option(&self, variant: &Variant, option: &str, value: &OptionValue, fixed: &[String]) -> Resolved {
        let name: String = format!("{} {option}={value}", variant.id());
        let source = Source::new(&name, &variant.export_for_change(fixed));
        let mut layer: Layer = Layer::of_text(variant.id(), &source);
        layer.overrule(loose_setting(option, &value.to_string()));
        self.resolve(Arc::new(layer))
    }

    /// A file that plays exactly like `variant`, with its whole rules written out for a plugin that can say more. Its
    /// comment is in `language`.
    pub fn spell_out(&self, variant: &Variant, language: Language) -> Result<String, SpellingError> {
        spell_out(&self.plugins, variant, language)
    }

    /// The variant that the key `variant` of a game or puzzle file gives: an id, or a [whole table](Variant::embedded).
    pub fn embedded(&self, entry: &TomlEntry) -> Result<EmbeddedVariant, ProblemList> {
        if let TomlValue::Text(id) = &entry.value {
            let item: &Item = self.item(id).ok_or_else(|| self.listing.not_found(id, Some(entry)))?;
            let variant: Arc<Variant> = self.resolved(item).result().clone()?;
            return Ok(EmbeddedVariant { variant, warning: None });
        }

        let table: &[TomlEntry] = entry.table()?;
        let saved: Arc<Variant> = self.resolve(Arc::new(embedded_layer(table))).into_result()?;
        Ok(EmbeddedVariant {
            warning: other_revision(table, &saved),
            variant: self.with_later_translations(saved),
        })
    }

    /// The menu's variant, if `saved` is that one from before it was translated.
    fn with_later_translations(&self, saved: Arc<Variant>) -> Arc<Variant> {
        match self.item(saved.id()).and_then(|item| self.resolved(item).variant()) {
            Some(listed) if listed.without_translations() == *saved => listed.clone(),
            _ => saved,
        }
    }

    fn resolved<'a>(&self, item: &'a Item) -> &'a Resolved {
        item.resolved(|layer| self.resolve(layer))
    }

    /// The one way from a file to a variant.
    fn resolve(&self, layer: Arc<Layer>) -> Resolved {
        build(&self.plugins, Ancestry::trace(&self.listing, layer))
    }

    /// The file for a new variant, unless `id` is taken or cannot be a file's name.
    pub fn path_for_new(&self, id: &str) -> Result<PathBuf, IdError> {
        own_files::path_for_new(&self.listing, id)
    }

    /// `stem`, or the first of `stem-2`, `stem-3` and so on that is free.
    pub fn unused_id(&self, stem: &str) -> String {
        own_files::unused_id(&self.listing, stem)
    }

    /// Gives the variant at `path` another id, in the folder where it is, and points the variants that extend it there.
    pub fn rename(&self, path: &Path, id: &str) -> Result<Renamed, RenameError> {
        own_files::rename(&self.listing, path, id)
    }

    /// Moves a file to the trash folder.
    pub fn trash(&self, path: &Path) -> Result<Trashed, SaveError> {
        Trashed::move_to(&**self.store(), &self.folders.trash(), path)
    }

    /// Leaves a copy of a file in the trash folder, before it is overwritten. Returns the copy's path.
    pub fn copy_to_trash(&self, path: &Path) -> Result<PathBuf, SaveError> {
        let place: PathBuf = place_in(&**self.store(), &self.folders.trash(), path);
        self.store().copy(path, &place)?;
        Ok(place)
    }
}
