//! The parts of a worksheet, in their order.

use super::grid::PuzzleGrid;
use super::pages::{PageFlow, Paper};
use super::words::{PrintedPuzzle, how_to_play};
use crate::error::DiagramError;
use crate::scene::Scene;
use crate::typesetting::TypeStyle;
use tablas_record::PuzzleSet;
use tablas_text::{Language, message};

const TITLE: TypeStyle = TypeStyle::bold(20.0);
const SUBTITLE: TypeStyle = TypeStyle::bold(16.0);
const BODY: TypeStyle = TypeStyle::regular(10.0);
const SMALL_PRINT: TypeStyle = TypeStyle::regular(8.5);

const GAP_BELOW_RULES: f32 = 6.0;

/// The pages of a worksheet for the sound puzzles of `set`. Those whose indices are in `unproven` claim nothing.
pub fn worksheet(
    set: &PuzzleSet,
    unproven: &[usize],
    paper: Paper,
    language: Language,
) -> Result<Vec<Scene>, DiagramError> {
    let mut puzzles: Vec<PrintedPuzzle<'_>> = Vec::new();
    for (index, puzzle) in set.puzzles() {
        puzzles.push(PrintedPuzzle {
            number: puzzles.len() + 1,
            puzzle,
            is_proven: !unproven.contains(&index),
        });
    }
    if puzzles.is_empty() {
        return Err(DiagramError::NoSoundPuzzle);
    }

    let mut pages = PageFlow::new(paper);
    introduction(&mut pages, set, language);

    let mut grid = PuzzleGrid::new(&mut pages, set.variant(), language);
    for puzzle in &puzzles {
        grid.add(puzzle)?;
    }

    pages.turn();
    answers(&mut pages, &puzzles, language);
    Ok(pages.finish())
}

fn introduction(pages: &mut PageFlow, set: &PuzzleSet, language: Language) {
    let mut title: String = language.say(set.title());
    if title.is_empty() {
        title = language.say(set.variant().name());
    }
    pages.paragraph(&title, TITLE);
    pages.paragraph(&language.say(set.description()), BODY);
    pages.paragraph(&language.say(&how_to_play(set.variant())), SMALL_PRINT);
    pages.skip(GAP_BELOW_RULES);
}

fn answers(pages: &mut PageFlow, puzzles: &[PrintedPuzzle<'_>], language: Language) {
    pages.paragraph(&language.say(&message!("worksheet-answers")), SUBTITLE);
    pages.paragraph(&language.say(&message!("worksheet-about-answers")), SMALL_PRINT);
    for puzzle in puzzles {
        pages.paragraph(&language.say(&puzzle.answer()), BODY);
    }
}
