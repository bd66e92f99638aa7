//! The words to save a puzzle with, and the puzzle that it was opened from.

use super::action::PuzzleField;
use std::path::{Path, PathBuf};
use tablas_loader::State;
use tablas_record::Puzzle;
use tablas_text::{Language, Translated};

/// A puzzle that has been taken to the editor.
#[derive(Clone, Debug)]
pub(crate) struct ReopenedPuzzle {
    pub puzzle: Puzzle,
    /// The file in which saving replaces it. A shipped set has none.
    pub set: Option<PathBuf>,
}

/// The title, the hint and the note.
#[derive(Debug, Default)]
pub struct PuzzleForm {
    /// In the order of [`PuzzleField::ALL`]. A text keeps its translations until it is changed.
    texts: [Translated<String>; 3],
    reopened: Option<ReopenedPuzzle>,
}

impl PuzzleForm {
    pub(super) fn of(reopened: ReopenedPuzzle) -> PuzzleForm {
        let puzzle: &Puzzle = &reopened.puzzle;
        PuzzleForm {
            texts: [puzzle.title.clone(), puzzle.hint.clone(), puzzle.note.clone()],
            reopened: Some(reopened),
        }
    }

    /// One of the texts.
    pub fn text(&self, field: PuzzleField, language: Language) -> &str {
        self.texts[field as usize].get(language)
    }

    /// The set in which saving takes the place of the puzzle that was opened.
    pub fn replaces_in(&self) -> Option<&Path> {
        self.reopened.as_ref()?.set.as_deref()
    }

    /// The texts without their translations, in the order of [`PuzzleField::ALL`].
    pub(crate) fn original_texts(&self) -> [String; 3] {
        self.texts.each_ref().map(|text| text.original().clone())
    }

    pub(super) fn set_text(&mut self, field: PuzzleField, text: String) {
        self.texts[field as usize] = Translated::new(text);
    }

    pub(super) fn replace_nothing(&mut self) {
        self.reopened = None;
    }

    /// The N of the "win in N" that the puzzle claimed when it was opened.
    pub(super) fn claimed_turns(&self) -> Option<u16> {
        Some(self.reopened.as_ref()?.puzzle.turns)
    }

    /// The position of the puzzle that saving in `set` replaces.
    pub(crate) fn replaced_in(&self, set: &Path) -> Option<State> {
        let reopened: &ReopenedPuzzle = self.reopened.as_ref()?;
        (self.replaces_in() == Some(set)).then(|| reopened.puzzle.state.clone())
    }

    pub(super) fn describe(&self, proven: &Puzzle) -> Puzzle {
        let [title, hint, note] = self.texts.clone();
        Puzzle {
            title,
            hint,
            note,
            ..proven.clone()
        }
    }
}
