//! The handles that speak for one game, a language each.

use super::extension::WordingExtension;
use super::names::VariantNames;
use super::phrase::in_any_language;
use crate::checks::DescriptionCounts;
use crate::failure::Failure;
use crate::handle::{GameHandle, Opening};
use crate::misconduct::Misconduct;
use crate::reply::TextReading;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use tablas_plugin::abi::Query;
use tablas_rules::{Description, Options, Wording};
use tablas_text::{Language, Message};

/// A game that is open for text alone.
pub(crate) struct WordedGame {
    handle: GameHandle,
    board: Description,
}

impl WordedGame {
    /// Takes a worded handle of the game whose plain description has these counts.
    pub fn new(handle: GameHandle, plain: DescriptionCounts) -> Result<WordedGame, Failure> {
        let board: Description = handle.ask(&Query::Describe)?;
        if DescriptionCounts::of(&board) != plain {
            return Err(handle.failure(Misconduct::WordingChangesCounts));
        }
        Ok(WordedGame { handle, board })
    }

    /// It has as many of everything as the plain description. Nothing else in it is checked, so read only its text.
    pub fn board(&self) -> &Description {
        &self.board
    }

    pub fn ask<T: DeserializeOwned>(&self, query: &Query) -> Result<T, Failure> {
        self.handle.ask(query)
    }
}

/// Speaks for one game with one variant's names. It opens a [`WordedGame`] for a language when that is first needed.
pub(crate) struct Interpreter {
    extension: Arc<WordingExtension>,
    options: Options,
    counts: DescriptionCounts,
    names: VariantNames,
    /// Nothing, for a language in which the plain words must do.
    opened: Mutex<HashMap<Language, Option<Arc<WordedGame>>>>,
}

impl Interpreter {
    pub fn new(
        extension: Arc<WordingExtension>,
        options: Options,
        board: &Description,
        names: VariantNames,
    ) -> Interpreter {
        Interpreter {
            extension,
            options,
            counts: DescriptionCounts::of(board),
            names,
            opened: Mutex::default(),
        }
    }

    pub fn names(&self) -> &VariantNames {
        &self.names
    }

    /// What `ask` gets from the worded game in the reader's language, or else `plain`.
    pub fn message(
        self: &Arc<Self>,
        plain: Message,
        ask: impl Fn(&WordedGame) -> Option<Message> + Send + Sync + 'static,
    ) -> Message {
        let interpreter: Arc<Interpreter> = self.clone();
        in_any_language(plain, move |language| ask(&*interpreter.worded(language)?))
    }

    /// The reason for which the plugin refused to read the text in `query`.
    pub fn refusal(self: &Arc<Self>, query: Query, reason: String) -> Message {
        self.message(Message::verbatim(reason), move |worded| {
            let reading: TextReading<IgnoredAny> = worded.ask(&query).ok()?;
            reading.refusal().map(Message::verbatim)
        })
    }

    fn worded(&self, language: Language) -> Option<Arc<WordedGame>> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.entry(language).or_insert_with(|| self.open(language)).clone()
    }

    /// Why this fails is for `tablas check` to tell. A reader is better served by English.
    fn open(&self, language: Language) -> Option<Arc<WordedGame>> {
        let wording: Wording = self.names.wording(language);
        if wording == Wording::default() {
            return None;
        }
        let Ok(Some(Opening::Opened { handle, .. })) = self.extension.open(&self.options, &wording) else {
            return None;
        };
        WordedGame::new(handle, self.counts).ok().map(Arc::new)
    }
}
