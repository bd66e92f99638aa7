//! A variant's file in the making.

use super::draft_text::DraftText;
use super::history::TextHistory;
use super::misfit::MisfitStart;
use super::rules::{AmendedText, RulesEditor};
use crate::board::LiveGame;
use crate::error::AppError;
use crate::stamp::Stamp;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::{Look, MOST_MEGABYTES, Origin, Resolved, StatedValue, Variant, fill_in};
use tablas_files::{MEGABYTE, Problem};
use tablas_loader::{Game, LoadedPlugin, VariantNames};
use tablas_rules::{Amendment, Canvas, Kind, OptionValue, Player, Sketch};
use tablas_text::{Language, Message, message};

const START_POSITION: &str = "start.position";

const MOST_BOARDS_REMEMBERED: usize = 16;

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
    /// Its options that have parts. They follow the form at once, and the text once that is resolved.
    rules: Option<RulesEditor>,
    can_spell_out: bool,
    misfit_start: Option<MisfitStart>,
    /// The last game on each of its last few boards, since Undo may bring back a start that was made for any of them.
    earlier_games: Vec<Game>,
    history: TextHistory,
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

    /// Its options that have parts, if its plugin has such.
    pub fn rules(&self) -> Option<&RulesEditor> {
        self.rules.as_ref()
    }

    /// Its board, if that can be painted.
    pub fn canvas(&self) -> Option<&Canvas> {
        self.rules.as_ref()?.canvas()
    }

    /// How the pieces of one of the plugin's pictures are drawn: as the variant has them, as far as it does.
    pub fn look_of(&self, sketch: &Sketch) -> Look {
        let own: Option<&Look> = self.preview.as_ref().map(|preview| preview.variant().look());
        let drawn = |kind: &Kind| -> Kind {
            let is_same =
                |other: &&Kind| other.id == kind.id && other.owner == kind.owner && other.letter == kind.letter;
            own.and_then(|look| look.kinds.iter().find(is_same))
                .unwrap_or(kind)
                .clone()
        };
        Look {
            bottom: own.map_or(Player::White, |look| look.bottom),
            board: own.and_then(|look| look.board),
            kinds: sketch.board.kinds.iter().map(drawn).collect(),
        }
    }

    /// Whether its whole rules can be written out, for a plugin that can say more than its own.
    pub fn can_spell_out(&self) -> bool {
        self.can_spell_out
    }

    /// Whether it asks for an option that its plugin lacks, so that spelling its rules out is what its author needs.
    pub fn outgrows_its_plugin(&self) -> bool {
        self.resolved.outgrown().is_some()
    }

    /// Its start position, if the rules do not accept that.
    pub fn misfit_start(&self) -> Option<&MisfitStart> {
        self.misfit_start.as_ref()
    }

    /// The id or the path of the variant that it is based on.
    pub fn parent(&self) -> Option<String> {
        Some(self.stated_value("extends")?.text.trim().to_owned())
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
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
            rules: None,
            can_spell_out: false,
            misfit_start: None,
            earlier_games: Vec::new(),
            history: TextHistory::default(),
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

    /// The options that it or its parents set.
    pub(crate) fn stated_options(&self) -> Vec<String> {
        tablas_jobs::stated_options(&self.resolved)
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

    /// Replaces the text. Changes in a row with the same `run` are undone together.
    pub(super) fn retype(&mut self, text: String, run: Option<String>) -> Result<(), AppError> {
        if text.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(AppError::DraftTooLong {
                megabytes: MOST_MEGABYTES,
            });
        }
        if text != self.text() {
            let before: String = std::mem::replace(&mut self.content_mut().text, text);
            self.history.note(before, run);
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        if let Some(text) = self.history.undo(&self.content.text) {
            self.go_back_to(text);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(text) = self.history.redo(&self.content.text) {
            self.go_back_to(text);
        }
    }

    fn go_back_to(&mut self, text: String) {
        self.fresh_values.clear();
        self.content_mut().text = text;
    }

    /// Whether some file gives a position as text, in place of the game's own start.
    pub(super) fn has_start_position(&self) -> bool {
        self.stated_value(START_POSITION)
            .is_some_and(|stated| !stated.text.is_empty())
    }

    pub(super) fn amend(&mut self, amendment: &Amendment) -> Result<(), AppError> {
        let Some(rules) = &mut self.rules else { return Ok(()) };
        let AmendedText {
            mut text,
            redraws_the_start,
        } = rules.amend(&self.content.text, amendment)?;
        // After a change of size, the user is offered to fit the position to the new board.
        let is_resized: bool = matches!(amendment, Amendment::Resize { .. });
        if redraws_the_start && !is_resized && self.has_start_position() {
            text = fill_in(&text, START_POSITION, Some(&OptionValue::text("")))?;
        }
        let run: Option<String> = match amendment {
            Amendment::Set {
                path,
                value: OptionValue::Integer(_) | OptionValue::Text(_),
            } => Some(path.to_string()),
            Amendment::Resize { .. } => Some("size".to_owned()),
            _ => None,
        };
        self.retype(text, run)
    }

    pub(super) fn follow_language(&mut self, language: Language) -> Result<(), AppError> {
        match &mut self.rules {
            Some(rules) => Ok(rules.follow_language(language)?),
            None => Ok(()),
        }
    }

    pub(super) fn set(&mut self, key: String, value: &OptionValue) -> Result<(), AppError> {
        self.retype(fill_in(self.text(), &key, Some(value))?, Some(key.clone()))?;
        self.fresh_values.insert(key, value.to_string());
        Ok(())
    }

    /// Makes games begin in this position, or for an empty one at the game's own start.
    pub(super) fn set_start(&mut self, position: String) -> Result<(), AppError> {
        self.retype(
            fill_in(self.text(), START_POSITION, Some(&OptionValue::Text(position)))?,
            None,
        )
    }

    pub(super) fn reset(&mut self, key: &str) -> Result<(), AppError> {
        self.fresh_values.remove(key);
        self.retype(fill_in(self.text(), key, None)?, None)
    }

    /// Takes in what `text` makes. The draft may have moved on from that text.
    pub(super) fn take_resolution(
        &mut self,
        text: &str,
        resolved: Resolved,
        language: Language,
    ) -> Result<(), AppError> {
        self.resolved = resolved;
        let sound: Option<&Arc<Variant>> = self.resolved.variant().or(self.resolved.outgrown());
        self.can_spell_out = sound.is_some_and(|variant| variant.can_be_spelled_out());
        self.misfit_start = self.resolved.without_start().map(|variant| {
            let position: Option<&StatedValue> = self.resolved.origins().get(START_POSITION);
            MisfitStart::new(
                variant.clone(),
                &self.earlier_games,
                position.map_or("", |stated| &stated.text),
            )
        });
        if text == self.text() {
            self.fresh_values.clear();
            let stated = self
                .resolved
                .rules()
                .filter(|stated| stated.plugin().has_nested_options());
            self.rules = stated
                .map(|stated| RulesEditor::new(stated.clone(), language))
                .transpose()?;
        }

        let Some(variant) = self.resolved.variant() else {
            return Ok(());
        };
        remember_board(&mut self.earlier_games, variant.game());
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

fn remember_board(games: &mut Vec<Game>, game: &Game) {
    games.retain(|earlier| earlier.board().sites != game.board().sites);
    games.push(game.clone());
    if games.len() > MOST_BOARDS_REMEMBERED {
        games.remove(0);
    }
}
