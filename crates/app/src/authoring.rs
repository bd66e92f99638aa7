//! Beginning, saving, copying and deleting variants.

use crate::author::Author;
use crate::question::Question;
use crate::{App, Mode};
use std::path::{Path, PathBuf};
use tablas_catalog::{Item, Variant, edit, template};
use tablas_files::{file_stem_for, folder_of, save, unused_path};
use tablas_rules::OptionValue;

const NO_DRAFT: &str = "no variant is being written";

impl App {
    /// Begins a variant that plays like the one on show. From the editor, its position is the start.
    pub fn new_variant(&mut self) -> Result<(), String> {
        let from_editor = self.mode == Mode::Edit;
        if from_editor {
            self.editor.playable()?;
        }
        self.put_in_author(self.derived_from(self.variant())?)?;
        if from_editor { self.start_from_editor() } else { Ok(()) }
    }

    /// Makes the editor's position the start of the variant being written.
    pub fn start_from_editor(&mut self) -> Result<(), String> {
        let position = self.editor.variant().game().write_state(&self.editor.playable()?)?;
        let author = self.author.as_mut().ok_or(NO_DRAFT)?;
        self.mode = Mode::Author;
        author.set(&self.catalog, "start.position", Some(OptionValue::Text(position)))
    }

    fn derived_from(&self, parent: &Variant) -> Result<Author, String> {
        let name = format!("My {}", parent.name().original());
        let text = match self.catalog.get(parent.id()) {
            Ok(listed) if *listed == *parent => template(&name, parent, parent.id()),
            // It came from a saved game or from outside, so there is no file to extend.
            _ => edit(&parent.export(), "name", Some(&OptionValue::Text(name)))?,
        };
        Author::new(
            &self.catalog,
            self.catalog.unused_id(&file_stem_for(&format!("my {}", parent.id()))),
            None,
            text,
        )
    }

    /// Opens the user's own variant for editing, or begins one from a shipped variant.
    pub(crate) fn author_like(&mut self, variant: &Variant) -> Result<(), String> {
        let outside = self
            .watch
            .opened
            .as_ref()
            .filter(|(_, opened)| **opened == *variant)
            .map(|(path, _)| &**path);
        match outside
            .or(self.catalog.item(variant.id()).and_then(Item::path))
            .map(Path::to_owned)
        {
            Some(path) => self.mend(&path),
            None => self.put_in_author(self.derived_from(variant)?),
        }
    }

    /// Changes that are in no file are kept first.
    pub(crate) fn put_in_author(&mut self, author: Author) -> Result<(), String> {
        if let Some(old) = self.author.as_ref().filter(|old| old.is_changed()) {
            save(
                &unused_path(
                    &self.catalog.folders().kept(),
                    &file_stem_for(&format!("draft {}", old.id)),
                    "toml",
                ),
                old.text(),
            )?;
            self.tell("The unsaved variant is kept, under Game › Kept");
        }
        self.watch.follow(author.resolved.files());
        (self.author, self.mode) = (Some(author), Mode::Author);
        Ok(())
    }

    /// Takes up a draft that was put aside, as a variant that has no file yet.
    pub(crate) fn resume_draft(&mut self, path: &Path, text: &str) -> Result<(), String> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let id = self.catalog.unused_id(stem.strip_prefix("draft-").unwrap_or(&stem));
        self.put_in_author(Author::new(&self.catalog, id, None, text.to_owned())?)
    }

    /// Saves the variant being written, which puts it in the menu. A new id renames its file.
    ///
    /// If its file has been changed from elsewhere, the user is asked first.
    pub fn save_variant(&mut self) -> Result<(), String> {
        if let Some(path) = self.author.as_ref().ok_or(NO_DRAFT)?.outdated_file() {
            self.question = Some(Question::OverwriteVariant(path.to_owned()));
            return Ok(());
        }
        self.write_variant()
    }

    pub(crate) fn write_variant(&mut self) -> Result<(), String> {
        let author = self.author.as_mut().ok_or(NO_DRAFT)?;
        if let Some(path) = author
            .path
            .clone()
            .filter(|path| path.file_stem().is_some_and(|stem| *stem != *author.id))
        {
            let tablas_catalog::Renamed {
                path: renamed,
                left_behind,
            } = self.catalog.rename(&path, &author.id)?;
            if let Some((opened, _)) = self.watch.opened.as_mut().filter(|(opened, _)| *opened == path) {
                opened.clone_from(&renamed);
            }
            author.path = Some(renamed);
            if !left_behind.is_empty() {
                self.workshop
                    .warn(tablas_text::Message::joined("\n", left_behind).to_string());
            }
        }
        let path: PathBuf = author.save(&self.catalog)?;
        self.tell(format!("Saved {}", path.display()));
        self.reload()
    }

    /// Goes on with a copy of the variant being written, under a new id.
    pub fn duplicate_variant(&mut self) -> Result<(), String> {
        let author = self.author.as_mut().ok_or(NO_DRAFT)?;
        let name = author
            .resolved
            .result()
            .as_ref()
            .map(|variant| OptionValue::Text(format!("{} (copy)", variant.name().original())))
            .ok();
        author.id = self.catalog.unused_id(&file_stem_for(&format!("{} copy", author.id)));
        // The copy of a file from outside stays beside it, where a relative `extends` means the same.
        let outside = author
            .path
            .take()
            .filter(|path| folder_of(path) != self.catalog.folders().variants());
        if let Some(original) = outside {
            let copy: PathBuf = unused_path(folder_of(&original), &author.id, "toml");
            author.id = copy.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            author.path = Some(copy);
        }
        name.map_or(Ok(()), |name| author.set(&self.catalog, "name", Some(name)))?;
        self.save_variant()
    }

    /// Moves the file of the variant being written to the trash. Its text stays on show.
    pub fn delete_variant(&mut self) -> Result<(), String> {
        let author = self.author.as_mut().ok_or(NO_DRAFT)?;
        let trashed = self
            .catalog
            .trash(author.path.as_deref().ok_or("it has not been saved")?)?;
        author.path = None;
        self.tell(format!("Moved to {}", trashed.place().display()));
        self.trashed = Some(trashed);
        self.reload()
    }

    /// Brings back the variant that was deleted last.
    pub fn undelete_variant(&mut self) -> Result<(), String> {
        let path: PathBuf = self
            .trashed
            .as_ref()
            .ok_or("no variant has been deleted")?
            .restore(&**self.catalog.store())?;
        self.trashed = None;
        self.tell(format!("Restored {}", path.display()));
        self.reload()?;
        self.mend(&path)
    }
}
