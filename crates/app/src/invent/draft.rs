//! A variant's file in the making.

use super::draft_text::DraftText;
use crate::board::LiveGame;
use crate::error::AppError;
use crate::stamp::Stamp;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::{MOST_MEGABYTES, Origin, Resolved, StatedValue, Variant, edit};
use tablas_files::{MEGABYTE, Problem};
use tablas_loader::{Game, LoadedPlugin, VariantNames};
use tablas_rules::OptionValue;
use tablas_text::{Message, message};

/// What saving a draft would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// Nothing: it is as its file has it.
    Saved,
    /// Write its file.
    Unsaved,
    /// Give its file another name, and write it.
    Renamed,
}

/// The text, and what it made when it was last resolved. Resolving reads files, so it lags a moment behind.
pub struct Draft {
    content: DraftText,
    resolved: Resolved,
    /// The values that the form has set since then, so that a field never shows an older one than was typed.
    fresh_values: BTreeMap<String, String>,
    /// A game under the last rules that were sound.
    preview: Option<LiveGame>,
    /// Those rules without the variant's names.
    unnamed_game: Option<Game>,
    /// Whether its file has gone, so that this may be the last copy.
    is_orphaned: bool,
    /// Changes with the content.
    stamp: Stamp,
}

/// What a view reads.
impl Draft {
    /// The id that it has, or will be saved under.
    pub fn id(&self) -> &str {
        &self.content.id
    }

    /// The TOML.
    pub fn text(&self) -> &str {
        &self.content.text
    }

    /// Whether it has a file.
    pub fn has_file(&self) -> bool {
        self.content.path.is_some()
    }

    /// What saving would do.
    pub fn save_status(&self) -> SaveStatus {
        if self.content.is_renamed() {
            SaveStatus::Renamed
        } else if self.is_changed() || !self.has_file() {
            SaveStatus::Unsaved
        } else {
            SaveStatus::Saved
        }
    }

    /// The variant that the text makes, if it is sound.
    pub fn variant(&self) -> Option<&Arc<Variant>> {
        self.resolved.variant()
    }

    /// What is wrong with the text; or, if it is sound, what its author may not have meant.
    pub fn problems(&self) -> &[Problem] {
        match self.resolved.result() {
            Ok(_) => self.resolved.warnings(),
            Err(problems) => problems,
        }
    }

    /// A game under the last rules that were sound.
    pub fn preview(&self) -> Option<&LiveGame> {
        self.preview.as_ref()
    }

    /// The line above the preview's board.
    pub fn status(&self) -> Message {
        match (&self.preview, self.variant()) {
            (Some(preview), Some(_)) => preview.standing(),
            _ => message!("app-draft-last-sound"),
        }
    }
}

impl Draft {
    pub(super) fn new(content: DraftText) -> Draft {
        Draft {
            content,
            resolved: Resolved::unread(),
            fresh_values: BTreeMap::new(),
            preview: None,
            unnamed_game: None,
            is_orphaned: false,
            stamp: Stamp::fresh(),
        }
    }

    pub(crate) fn content(&self) -> &DraftText {
        &self.content
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// Whether it has changes that are in no file.
    pub(crate) fn is_changed(&self) -> bool {
        self.content.is_changed() || self.is_orphaned
    }

    /// The files that were read for it.
    pub(crate) fn files(&self) -> &[PathBuf] {
        self.resolved.files()
    }

    pub(super) fn plugin(&self) -> Option<&Arc<LoadedPlugin>> {
        self.resolved.plugin()
    }

    /// What the game itself calls a piece. A row's label has this name, so that it stays while a new one is typed.
    pub(super) fn usual_piece_name(&self, kind: u8) -> Option<Message> {
        Some(self.unnamed_game.as_ref()?.piece_name(kind))
    }

    /// The value of the key at a dotted path, if any file sets it.
    pub(super) fn stated_value(&self, key: &str) -> Option<StatedValue> {
        match self.fresh_values.get(key) {
            Some(text) => Some(StatedValue {
                origin: Origin::Own,
                text: text.clone(),
            }),
            None => self.resolved.origins().get(key).cloned(),
        }
    }

    pub(super) fn preview_mut(&mut self) -> Option<&mut LiveGame> {
        self.preview.as_mut()
    }

    pub(super) fn content_mut(&mut self) -> &mut DraftText {
        self.stamp = Stamp::fresh();
        &mut self.content
    }

    pub(super) fn retype(&mut self, text: String) -> Result<(), AppError> {
        if text.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(AppError::DraftTooLong {
                megabytes: MOST_MEGABYTES,
            });
        }
        self.content_mut().text = text;
        Ok(())
    }

    pub(super) fn set(&mut self, key: String, value: &OptionValue) -> Result<(), AppError> {
        self.retype(edit(self.text(), &key, Some(value))?)?;
        self.fresh_values.insert(key, value.to_string());
        Ok(())
    }

    pub(super) fn reset(&mut self, key: &str) -> Result<(), AppError> {
        self.fresh_values.remove(key);
        self.retype(edit(self.text(), key, None)?)
    }

    /// Takes in what `text` makes. The draft may have moved on from that text.
    pub(super) fn take_resolution(&mut self, text: &str, resolved: Resolved) -> Result<(), AppError> {
        if text == self.text() {
            self.fresh_values.clear();
        }
        self.resolved = resolved;
        let Some(variant) = self.resolved.variant() else {
            return Ok(());
        };
        match &mut self.preview {
            Some(preview) if preview.variant() == variant => {}
            Some(preview) if preview.variant().plays_like(variant) => {
                preview.change(|record| record.restyle(variant))??;
            }
            preview => {
                *preview = Some(LiveGame::at_start(variant)?);
                self.unnamed_game = Some(variant.game().with_names(VariantNames::default()));
            }
        }
        Ok(())
    }

    /// Takes its file's new text, unless something would be lost.
    pub(super) fn follow_file(&mut self, text: String) {
        self.is_orphaned = false;
        if !self.is_changed() && text != self.text() {
            let content: &mut DraftText = self.content_mut();
            content.original.clone_from(&text);
            content.text = text;
        }
    }

    pub(super) fn note_file_gone(&mut self) {
        self.is_orphaned = true;
    }

    /// Takes in a save that turned `before` into `after`. What has been typed meanwhile stays, unsaved.
    pub(super) fn note_saved(&mut self, before: &DraftText, after: DraftText) {
        self.is_orphaned = false;
        let content: &mut DraftText = self.content_mut();
        if content.id == before.id {
            content.id = after.id;
        }
        if content.text == before.text {
            content.text = after.text;
        }
        content.path = after.path;
        content.original = after.original;
    }
}
