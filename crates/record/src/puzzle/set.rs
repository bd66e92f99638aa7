//! A set of puzzles, and the changes that can be made to it.

use super::claim::Puzzle;
use super::slot::Slot;
use super::split::{SetParts, split};
use crate::head::{FileFormat, Head};
use crate::translations::{TRANSLATIONS, TranslationTable, translated_key, write_translations};
use crate::writing::{WriteError, text_line, within_limit};
use std::sync::Arc;
use tablas_catalog::{Catalog, EditError, Variant, edit};
use tablas_files::{Problem, ProblemList, Source};
use tablas_rules::OptionValue;
use tablas_text::{Language, Say, Translated};

const PUZZLE_FILE: FileFormat = FileFormat {
    id: "puzzles",
    keys: &["title", "description", HOW_TO_PLAY, TRANSLATIONS],
};

const HOW_TO_PLAY: &str = "how_to_play";
const TRANSLATED_KEYS: [&str; 3] = ["title", "description", HOW_TO_PLAY];

/// Why a set was not changed.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum PuzzleSetError {
    /// It has no puzzle with that index.
    #[say("puzzle-file-no-such-puzzle")]
    NoSuchPuzzle,
    /// A puzzle was to move beyond its end.
    #[say("puzzle-file-no-such-place")]
    NoSuchPlace,
    /// The top of its file is too damaged to be edited.
    Edit(#[from] EditError),
}

/// Puzzles of one variant.
#[derive(Clone, Debug)]
pub struct PuzzleSet {
    title: Translated<String>,
    description: Translated<String>,
    how_to_play: Translated<String>,
    variant: Arc<Variant>,
    slots: Vec<Slot>,
    /// The text of its file, without the puzzles.
    head: String,
    head_problems: Vec<Problem>,
}

impl PuzzleSet {
    /// A set with no puzzles yet.
    pub fn new(title: &str, variant: Arc<Variant>) -> PuzzleSet {
        PuzzleSet::with_title(Translated::new(title.to_owned()), variant)
    }

    /// The same, with a title in several languages.
    pub fn with_title(title: Translated<String>, variant: Arc<Variant>) -> PuzzleSet {
        PuzzleSet::with_words([title, Translated::default(), Translated::default()], variant)
    }

    /// `words` are those of the [`TRANSLATED_KEYS`].
    fn with_words(words: [Translated<String>; 3], variant: Arc<Variant>) -> PuzzleSet {
        let keyed: Vec<(&str, &Translated<String>)> = TRANSLATED_KEYS.into_iter().zip(&words).collect();
        let mut head: String = PUZZLE_FILE.first_lines();
        for (key, text) in &keyed {
            head += &text_line(key, text.original());
        }
        head += &write_translations(&keyed);
        head += "\n";
        head += &variant.embedded();

        let [title, description, how_to_play] = words;
        PuzzleSet {
            title,
            description,
            how_to_play,
            variant,
            slots: Vec::new(),
            head,
            head_problems: Vec::new(),
        }
    }

    /// Reads a set. It fails only if the rules cannot be told.
    pub fn read(catalog: &Catalog, source: &Source) -> Result<PuzzleSet, ProblemList> {
        let parts: SetParts = split(source);
        let mut head = Head::read(catalog, &parts.head, &PUZZLE_FILE)?;
        let variant: Arc<Variant> = head.variant().clone();

        let mut title = Translated::new(head.text("title"));
        let mut description = Translated::new(head.text("description"));
        let mut how_to_play = Translated::new(head.text(HOW_TO_PLAY));
        let mut translation_problems: Vec<Problem> = Vec::new();
        if let Some(entry) = head.entry(TRANSLATIONS) {
            let translations = TranslationTable::read(entry, &TRANSLATED_KEYS, &mut translation_problems);
            translations.translate("title", &mut title);
            translations.translate("description", &mut description);
            translations.translate(HOW_TO_PLAY, &mut how_to_play);
        }

        let blocks = parts.puzzles.into_iter().enumerate();
        Ok(PuzzleSet {
            title,
            description,
            how_to_play,
            slots: blocks
                .map(|(index, block)| Slot::read(variant.game(), index, block))
                .collect(),
            variant,
            head: parts.head.text.to_string(),
            head_problems: [head.into_problems(), translation_problems].concat(),
        })
    }

    /// The text of its file.
    pub fn write(&self) -> Result<String, WriteError> {
        let mut parts: Vec<&str> = vec![self.head.trim()];
        parts.extend(self.slots.iter().map(|slot| slot.text().trim()));
        within_limit(parts.join("\n\n") + "\n")
    }

    /// The sound puzzles whose indices are chosen, as a set that has its rules in full and no comments.
    #[must_use]
    pub fn extract(&self, is_chosen: impl Fn(usize) -> bool) -> PuzzleSet {
        let words: [Translated<String>; 3] = [&self.title, &self.description, &self.how_to_play].map(Clone::clone);
        let mut extract: PuzzleSet = PuzzleSet::with_words(words, self.variant.clone());
        for (_, puzzle) in self.puzzles().filter(|&(index, _)| is_chosen(index)) {
            extract.push(puzzle.clone());
        }
        extract
    }

    /// Its sound puzzles under this title, with only the words that somebody needs to solve them in one language.
    #[must_use]
    pub fn abridged(&self, title: &str, language: Language) -> PuzzleSet {
        let in_language = |words: &Translated<String>| Translated::new(words.get(language).clone());
        let mut abridged = PuzzleSet::new(title, Arc::new(self.variant.abridged(language)));
        for (_, puzzle) in self.puzzles() {
            abridged.push(Puzzle {
                title: in_language(&puzzle.title),
                hint: in_language(&puzzle.hint),
                note: in_language(&puzzle.note),
                ..puzzle.clone()
            });
        }
        abridged
    }

    /// The set's name; it may be empty.
    pub fn title(&self) -> &Translated<String> {
        &self.title
    }

    /// What it is about; it may be empty.
    pub fn description(&self) -> &Translated<String> {
        &self.description
    }

    /// The rules in its author's own words, for a worksheet; it may be empty.
    pub fn how_to_play(&self) -> &Translated<String> {
        &self.how_to_play
    }

    /// The rules of every puzzle.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// The puzzles, sound or not.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// One of them.
    pub fn slot(&self, index: usize) -> Result<&Slot, PuzzleSetError> {
        self.slots.get(index).ok_or(PuzzleSetError::NoSuchPuzzle)
    }

    /// The sound puzzles, each with its index.
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((index, slot.puzzle().ok()?)))
    }

    /// The index of the puzzle that has the position and the goal of this one, whatever its words.
    pub fn index_of(&self, puzzle: &Puzzle) -> Option<usize> {
        let is_same = |own: &Puzzle| own.state == puzzle.state && own.goal == puzzle.goal;
        self.puzzles().find(|(_, own)| is_same(own)).map(|(index, _)| index)
    }

    /// Everything that is wrong with the text.
    pub fn problems(&self) -> Vec<Problem> {
        let of_puzzles = self.slots.iter().filter_map(|slot| slot.puzzle().err()).flatten();
        self.head_problems.iter().chain(of_puzzles).cloned().collect()
    }

    /// Adds a puzzle at the end.
    pub fn push(&mut self, puzzle: Puzzle) {
        self.push_slot(Slot::written(puzzle, "", self.title.original()));
    }

    /// Adds a puzzle of another set with the same rules, just as it is written there.
    pub fn push_slot(&mut self, slot: Slot) {
        self.slots.push(slot);
    }

    /// Puts `puzzle` in place of the one at `index`, whose comments stay; or at the end, if there is none.
    pub fn put(&mut self, index: usize, puzzle: Puzzle) {
        match self.slots.get_mut(index) {
            Some(slot) => *slot = Slot::written(puzzle, &slot.comments(), self.title.original()),
            None => self.push(puzzle),
        }
    }

    /// Takes a puzzle out.
    pub fn remove(&mut self, index: usize) -> Result<Slot, PuzzleSetError> {
        if index >= self.slots.len() {
            return Err(PuzzleSetError::NoSuchPuzzle);
        }
        Ok(self.slots.remove(index))
    }

    /// Makes two puzzles change places.
    pub fn swap(&mut self, one: usize, other: usize) -> Result<(), PuzzleSetError> {
        if one.max(other) >= self.slots.len() {
            return Err(PuzzleSetError::NoSuchPlace);
        }
        self.slots.swap(one, other);
        Ok(())
    }

    /// Sets the author's own words for the rules, in one language.
    pub fn reword(&mut self, language: Language, words: &str) -> Result<(), PuzzleSetError> {
        let key: String = translated_key(language.tag(), HOW_TO_PLAY);
        self.head = edit(&self.head, &key, Some(&OptionValue::text(words)))?;
        self.how_to_play.translate(language.tag(), words.to_owned());
        Ok(())
    }

    /// Gives the set another title. The translations of the old one go, so that the new one shows in every language.
    pub fn retitle(&mut self, title: &str) -> Result<(), PuzzleSetError> {
        let title: String = title.replace('\n', " ");
        let mut head: String = edit(&self.head, "title", Some(&OptionValue::Text(title.clone())))?;
        for (tag, _) in self.title.translations() {
            head = edit(&head, &translated_key(tag, "title"), None)?;
        }

        self.head = head;
        self.title = Translated::new(title);
        Ok(())
    }
}
