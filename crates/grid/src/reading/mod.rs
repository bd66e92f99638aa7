//! From options to a rulebook, and to all their mistakes.
//!
//! The host has checked that each value has the shape that the manifest gives. What is wrong beyond that is noted and
//! left out, so that the reading goes on and there is always a rulebook for the form to draw.

mod areas;
mod board;
mod endings;
mod exclusions;
mod finding;
mod key;
mod picture;
mod pieces;
mod turn;
mod vocabulary;
mod ways;

pub(crate) use areas::{HOME, cell_words};
pub(crate) use finding::Finding;
pub(crate) use key::OptionKey;
pub(crate) use picture::{BoardPicture, EMPTY, MISSING, WALL};
pub(crate) use pieces::{LETTER_KEYS, letters};
pub(crate) use vocabulary::{area_words, is_same_name};

use crate::rulebook::{EndingRule, NamedArea, PieceKind, PieceRule, Rulebook, StepRule};
use board::BoardReading;
use finding::Notebook;
use tablas_plugin::{Options, Setup};
use vocabulary::Vocabulary;

/// The rules, which may be played only if there is no mistake.
pub(crate) struct ReadOptions {
    pub rules: Rulebook,
    pub mistakes: Vec<Finding>,
    /// The start as the options draw it, with any letters that no piece has.
    pub picture: BoardPicture,
}

pub(crate) fn read(options: &Options) -> ReadOptions {
    let option = |name: &str| OptionKey::option(options, name);
    let mut notes = Notebook::default();
    exclusions::check(options, &mut notes);

    let names: Vec<String> = pieces::names_in_order(&option("pieces"), &option("turn"), &mut notes);
    let kinds: Vec<PieceKind> = pieces::read_kinds(&option("pieces"), &names, &mut notes);
    let board = BoardReading::of(&option("board"), &kinds, &mut notes);
    let areas: Vec<NamedArea> = areas::read(&option("areas"), &board.geometry, &mut notes);

    let vocabulary = Vocabulary {
        geometry: &board.geometry,
        areas: &areas,
        pieces: &names,
    };
    let pieces: Vec<PieceRule> = pieces::read(&option("pieces"), &vocabulary, &mut notes);
    let steps: Vec<StepRule> = turn::read(&option("turn"), &vocabulary, &mut notes);
    let endings: Vec<EndingRule> = endings::read(&option("endings"), &vocabulary, &mut notes);
    let start: Setup = board.start(&option("board"), &kinds, steps.len(), &mut notes);

    ReadOptions {
        rules: Rulebook {
            geometry: board.geometry,
            start,
            areas,
            pieces,
            kinds,
            steps,
            endings,
        },
        mistakes: notes.into_findings(),
        picture: board.picture,
    }
}
