//! All that a draft does with files. It runs in chores.

use super::draft_text::{DraftSource, DraftText};
use crate::error::AppError;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{
    Catalog, MOST_MEGABYTES, Origin, Renamed, Resolved, StatedValue, StrandedChild, Trashed, Variant, edit, edit_name,
    fill_in, template,
};
use tablas_files::{Fingerprint, Problem, Source, Store, file_stem_for, folder_of, stem_of};
use tablas_rules::OptionValue;
use tablas_text::{Language, Translated, message};

/// Something to do with the draft's files.
#[derive(Clone, Debug)]
pub(super) enum DraftOrder {
    Open(DraftSource),
    /// Works out what the text makes.
    Resolve,
    /// Takes in changes made from outside to its own file.
    Reread,
    /// Writes out the whole rules of what the text makes.
    SpellOut,
    /// Bases the text on another variant.
    SetParent(Arc<Variant>),
    Save,
    Overwrite,
    /// Saves a copy, under this name if the draft is sound enough to have one.
    Duplicate(Option<Translated<String>>),
    Delete,
    Undelete(Trashed),
}

/// What came of an order.
pub(super) enum DraftNews {
    Opened(DraftText, Resolved),
    /// What this text makes.
    Resolved(String, Resolved),
    /// The text to take the place of its own.
    SpelledOut(String),
    /// The text with another parent.
    Reparented(String),
    /// A new text, for a parent that the old one's rules would not suit.
    BegunAgain(String),
    /// Its file has this text now.
    Reread(String),
    FileIsGone,
    /// It has no file, or the file cannot be read.
    Nothing,
    ChangedElsewhere(PathBuf),
    Saved(SavedDraft),
    Deleted(Trashed),
    Restored(PathBuf),
}

pub(super) struct SavedDraft {
    /// As it was when the save began.
    pub before: DraftText,
    /// As it is in its file.
    pub after: DraftText,
    /// Where the version went that was overwritten.
    pub other_version: Option<PathBuf>,
    /// The variants that could not be pointed at its new id.
    pub left_behind: Vec<StrandedChild>,
}

impl DraftOrder {
    /// `draft` is the one in the tab. New names are in `language`.
    pub fn run(self, draft: Option<DraftText>, language: Language, catalog: &Catalog) -> Result<DraftNews, AppError> {
        match (self, draft) {
            (DraftOrder::Open(source), _) => {
                let draft: DraftText = open(source, language, catalog)?;
                let resolved: Resolved = resolve(&draft, catalog);
                Ok(DraftNews::Opened(draft, resolved))
            }
            (DraftOrder::Undelete(trashed), _) => Ok(DraftNews::Restored(trashed.restore(&**catalog.store())?)),
            (DraftOrder::Resolve | DraftOrder::Reread, None) => Ok(DraftNews::Nothing),
            (_, None) => Err(AppError::NoDraft),
            (DraftOrder::Resolve, Some(draft)) => {
                let resolved: Resolved = resolve(&draft, catalog);
                Ok(DraftNews::Resolved(draft.text, resolved))
            }
            (DraftOrder::SpellOut, Some(draft)) => {
                let resolved: Resolved = resolve(&draft, catalog);
                let variant = resolved
                    .outgrown()
                    .cloned()
                    .map_or_else(|| resolved.into_result(), Ok)?;
                Ok(DraftNews::SpelledOut(catalog.spell_out(&variant, language)?))
            }
            (DraftOrder::SetParent(parent), Some(draft)) => with_parent(&draft, &parent, language, catalog),
            (DraftOrder::Reread, Some(draft)) => Ok(reread(&draft, catalog)),
            (DraftOrder::Save, Some(draft)) => match outdated_file(&draft, catalog) {
                Some(path) => Ok(DraftNews::ChangedElsewhere(path.to_owned())),
                None => Ok(DraftNews::Saved(save(draft, catalog)?)),
            },
            (DraftOrder::Overwrite, Some(draft)) => {
                let copy: PathBuf = catalog.copy_to_trash(draft.path.as_deref().ok_or(AppError::DraftNotSaved)?)?;
                let mut saved: SavedDraft = save(draft, catalog)?;
                saved.other_version = Some(copy);
                Ok(DraftNews::Saved(saved))
            }
            (DraftOrder::Duplicate(name), Some(draft)) => {
                let mut saved: SavedDraft = save(copy_of(&draft, name, catalog)?, catalog)?;
                saved.before = draft;
                Ok(DraftNews::Saved(saved))
            }
            (DraftOrder::Delete, Some(draft)) => {
                let path: PathBuf = draft.path.ok_or(AppError::DraftNotSaved)?;
                Ok(DraftNews::Deleted(catalog.trash(&path)?))
            }
        }
    }
}

/// A file's text, with stand-ins for what is not UTF-8, so that even such a file can be mended here.
fn read(path: &Path, catalog: &Catalog) -> Result<String, Problem> {
    match catalog.store().read_source(path, MOST_MEGABYTES) {
        Ok(source) => Ok(source.text.to_string()),
        Err(problem) => problem.file().map(|file| file.text.to_string()).ok_or(problem),
    }
}

fn resolve(draft: &DraftText, catalog: &Catalog) -> Resolved {
    let name: String = format!("{}.toml", draft.id);
    let source = Source::new(&name, &draft.text);
    match &draft.path {
        Some(path) => catalog.resolve_source(path, &source),
        None => catalog.resolve_source(&catalog.folders().variants().join(&name), &source),
    }
}

fn open(source: DraftSource, language: Language, catalog: &Catalog) -> Result<DraftText, AppError> {
    match source {
        DraftSource::File(path) => {
            let text: String = read(&path, catalog)?;
            Ok(DraftText::unchanged(stem_of(&path), Some(path), text))
        }
        DraftSource::Kept { id, text } => Ok(DraftText::unchanged(catalog.unused_id(&id), None, text)),
        DraftSource::SpelledOut(parent) => {
            let name = Translated::new(derived_name(&parent, language));
            let text: String = edit_name(&catalog.spell_out(&parent, language)?, &name)?;
            Ok(DraftText::unchanged(derived_id(&parent, catalog), None, text))
        }
        DraftSource::Derived { parent, start } => {
            let id: String = derived_id(&parent, catalog);
            let mut draft = DraftText::unchanged(id, None, derived_text(&parent, language, catalog)?);
            if let Some(position) = start {
                draft.text = fill_in(&draft.text, "start.position", Some(&OptionValue::Text(position)))?;
            }
            Ok(draft)
        }
    }
}

fn derived_id(parent: &Variant, catalog: &Catalog) -> String {
    catalog.unused_id(&file_stem_for(&format!("my {}", parent.id())))
}

fn derived_name(parent: &Variant, language: Language) -> String {
    language.say(&message!("app-derived-variant-name", parent = parent.name()))
}

fn derived_text(parent: &Variant, language: Language, catalog: &Catalog) -> Result<String, AppError> {
    let name: String = derived_name(parent, language);
    match catalog.get(parent.id()) {
        Ok(listed) if *listed == *parent => Ok(template(&name, parent, parent.id(), language)),
        // It came from a saved game or from outside, so there is no file to extend.
        _ => Ok(edit_name(&parent.export(), &Translated::new(name))?),
    }
}

/// The draft's own rules stay if they are plain options of the parent's game too. Otherwise only its words do.
fn with_parent(
    draft: &DraftText,
    parent: &Variant,
    language: Language,
    catalog: &Catalog,
) -> Result<DraftNews, AppError> {
    let resolved: Resolved = resolve(draft, catalog);
    let is_own = |stated: &&StatedValue| stated.origin == Origin::Own;
    let own_value = |key: &str| resolved.origins().get(key).filter(is_own);

    // A name that was made from the old parent's follows the new one.
    let old_parent: Option<Arc<Variant>> = own_value("extends").and_then(|stated| catalog.get(stated.text.trim()).ok());
    let made_up_name: Option<String> = old_parent.map(|old| derived_name(&old, language));
    let name: String = match own_value("name") {
        Some(stated) if Some(&stated.text) != made_up_name.as_ref() => stated.text.clone(),
        _ => derived_name(parent, language),
    };
    let with_name = |text: &str| edit(text, "name", Some(&OptionValue::text(&name)));

    let plugin = parent.game().plugin();
    let is_same_game: bool = resolved
        .plugin()
        .is_none_or(|own| own.manifest().id == plugin.manifest().id);
    if is_same_game && !plugin.has_nested_options() && own_value("plugin").is_none() {
        let text: String = edit(&draft.text, "extends", Some(&OptionValue::text(parent.id())))?;
        let has_name: bool = own_value("name").is_some();
        return Ok(DraftNews::Reparented(if has_name { with_name(&text)? } else { text }));
    }

    let mut text: String = with_name(&derived_text(parent, language, catalog)?)?;
    if let Some(description) = own_value("description") {
        text = edit(&text, "description", Some(&OptionValue::text(&description.text)))?;
    }
    Ok(DraftNews::BegunAgain(text))
}

fn reread(draft: &DraftText, catalog: &Catalog) -> DraftNews {
    match &draft.path {
        None => DraftNews::Nothing,
        Some(path) if !catalog.store().exists(path) => DraftNews::FileIsGone,
        Some(path) => read(path, catalog).map_or(DraftNews::Nothing, DraftNews::Reread),
    }
}

/// Its file, if that has been changed from elsewhere since it was read.
fn outdated_file<'a>(draft: &'a DraftText, catalog: &Catalog) -> Option<&'a Path> {
    let path: &Path = draft.path.as_deref()?;
    let is_as_read = |text: String| Fingerprint::of(&text) == Fingerprint::of(&draft.original);
    let is_outdated: bool = catalog.store().exists(path) && !read(path, catalog).is_ok_and(is_as_read);
    is_outdated.then_some(path)
}

fn copy_of(draft: &DraftText, name: Option<Translated<String>>, catalog: &Catalog) -> Result<DraftText, AppError> {
    let mut id: String = catalog.unused_id(&file_stem_for(&format!("{} copy", draft.id)));
    let mut path: Option<PathBuf> = None;
    // The copy of a file from outside stays beside it, where a relative `extends` means the same.
    if let Some(folder) = draft.path.as_deref().map(folder_of)
        && folder != catalog.folders().variants()
    {
        let beside: PathBuf = catalog.store().unused_path(folder, &id, "toml");
        id = stem_of(&beside);
        path = Some(beside);
    }
    let text: String = match name {
        Some(name) => edit_name(&draft.text, &name)?,
        None => draft.text.clone(),
    };
    Ok(DraftText::unchanged(id, path, text))
}

fn save(draft: DraftText, catalog: &Catalog) -> Result<SavedDraft, AppError> {
    // The app's catalog may not have heard yet of the last file that was saved or deleted.
    let catalog: Catalog = catalog.reloaded();
    let mut left_behind: Vec<StrandedChild> = Vec::new();
    let path: PathBuf = match draft.path.clone() {
        None => {
            let path: PathBuf = catalog.path_for_new(&draft.id)?;
            catalog.store().save_new(&path, &draft.text)?;
            path
        }
        Some(mut path) => {
            if draft.is_renamed() {
                // A file that cannot take the text must not be renamed either.
                catalog.store().check_writable(&path)?;
                Renamed { path, left_behind } = catalog.rename(&path, &draft.id)?;
            }
            save_over(&path, &draft.text, &catalog)?;
            path
        }
    };
    Ok(SavedDraft {
        after: DraftText::unchanged(draft.id.clone(), Some(path), draft.text.clone()),
        before: draft,
        other_version: None,
        left_behind,
    })
}

fn save_over(path: &Path, text: &str, catalog: &Catalog) -> Result<(), AppError> {
    let store: &dyn Store = &**catalog.store();
    // The stand-ins for bytes that are not UTF-8 cannot be turned back.
    if store.exists(path) && store.read_source(path, MOST_MEGABYTES).is_err() {
        catalog.copy_to_trash(path)?;
    }
    Ok(store.save(path, text)?)
}
