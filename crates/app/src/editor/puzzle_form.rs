//! The words to save a puzzle with, and the puzzle that it was opened from.

use super::action::PuzzleField;
use std::path::{Path, PathBuf};
use tablas_record::{Goal, Puzzle};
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

    /// The saved puzzle that saving takes the place of, and the file of its set.
    pub(crate) fn replaces(&self) -> Option<(&Puzzle, &Path)> {
        let reopened: &ReopenedPuzzle = self.reopened.as_ref()?;
        Some((&reopened.puzzle, reopened.set.as_deref()?))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.reopened.is_none() && self.texts.iter().all(|text| *text == Translated::default())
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

    /// The turns that the puzzle claimed when it was opened, if it had this goal.
    pub(super) fn claimed_turns(&self, goal: Goal) -> Option<u16> {
        let puzzle: &Puzzle = &self.reopened.as_ref()?.puzzle;
        (puzzle.goal == goal).then_some(puzzle.turns)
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
