//! How to read the diagrams, and how to write an answer.

use super::pages::PageFlow;
use super::words::PrintedPuzzle;
use crate::board::gaps;
use crate::colour::Colour;
use crate::palette::Theme;
use crate::pieces::piece;
use crate::point::{Point, point};
use crate::typesetting::{TextColumn, TypeStyle};
use std::collections::BTreeSet;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game, State, Turn};
use tablas_rules::{Description, Motion, Setup};
use tablas_text::{Language, Message, message};

/// Examples of notation are looked for in so many positions from the start, and among so many turns of each.
const POSITIONS_TO_LOOK_IN: usize = 24;
const TURNS_TO_LOOK_AT: usize = 100;
const MOST_EXAMPLES: usize = 2;

const NAME: TypeStyle = TypeStyle::regular(8.5);
const ICON_SIZE: f32 = 13.0;
const GAP_AFTER_ICON: f32 = 3.0;
const GAP_AFTER_NAME: f32 = 10.0;

/// What a diagram may have on it that the rules do not explain, a sentence each.
pub(super) fn key_to_board(board: &Description, puzzles: &[PrintedPuzzle<'_>]) -> Vec<Message> {
    let mut sentences: Vec<Message> = Vec::new();
    if let Some(raised) = board.sites.iter().find(|site| !site.rests_on.is_empty()) {
        let under: Vec<&str> = raised.rests_on.iter().map(|&site| board.name(site)).collect();
        sentences.push(message!("worksheet-key-to-levels", site = raised.name, under));
    }
    if puzzles.iter().any(PrintedPuzzle::hides_a_piece) {
        sentences.push(message!("worksheet-key-to-floors"));
    }
    if !gaps(board).is_empty() {
        sentences.push(message!("worksheet-key-to-gaps"));
    }
    sentences
}

/// How a turn is written, by an example of each form that a game soon shows. None is from a puzzle.
pub(super) fn key_to_notation(variant: &Variant) -> Result<Vec<Message>, Failure> {
    let game: &Game = variant.game();
    let mut examples: Vec<Message> = Vec::new();
    // A form is, for each step, whether it moves a piece and does not place one.
    let mut forms: BTreeSet<Vec<bool>> = BTreeSet::new();
    let mut state: State = variant.start().clone();

    for _ in 0..POSITIONS_TO_LOOK_IN {
        let mut turns: Vec<Turn> = game.turns(&state)?;
        turns.retain(|turn| turn.status.mover().is_some());
        for turn in turns.iter().take(TURNS_TO_LOOK_AT) {
            let motions: Vec<Motion> = game.main_motions(&state, &turn.steps)?;
            let form: Vec<bool> = motions.iter().map(|motion| motion.from.is_some()).collect();
            if motions.len() == turn.steps.len() && examples.len() < MOST_EXAMPLES && forms.insert(form) {
                examples.push(example(variant, &state, turn, &motions)?);
            }
        }
        match turns.into_iter().next() {
            Some(turn) if examples.len() < MOST_EXAMPLES => state = turn.after,
            _ => break,
        }
    }
    if !examples.is_empty() {
        examples.insert(0, message!("worksheet-key-to-notation"));
    }
    Ok(examples)
}

/// `motions` has one for each step of the turn.
fn example(variant: &Variant, before: &State, turn: &Turn, motions: &[Motion]) -> Result<Message, Failure> {
    let game: &Game = variant.game();
    let board: &Description = game.board();
    let mut state: State = before.clone();
    let mut steps: Vec<Message> = Vec::new();
    for (&step, motion) in turn.steps.iter().zip(motions) {
        game.play(&mut state, step)?;
        let after: Setup = game.setup(&state)?;
        let Some(kind) = after.pieces[motion.to.index()] else {
            continue;
        };
        let piece: Message = variant.piece_name(kind);
        let to: &str = board.name(motion.to);
        steps.push(match motion.from {
            Some(from) => message!("worksheet-step-moves", piece, from = board.name(from), to),
            None => message!("worksheet-step-places", piece, to),
        });
    }
    let turn: String = game.write_turn(before, &turn.steps)?;
    Ok(message!("worksheet-example", turn, steps = Message::all_of(steps)))
}

/// A picture and the name of each kind of piece that the puzzles have.
pub(super) fn write_key_to_pieces(
    pages: &mut PageFlow,
    variant: &Variant,
    puzzles: &[PrintedPuzzle<'_>],
    language: Language,
) {
    let pieces = puzzles.iter().flat_map(|printed| &printed.setup.pieces);
    let kinds: BTreeSet<u8> = pieces.flatten().copied().collect();

    let mut indent: f32 = 0.0;
    pages.make_room(ICON_SIZE);
    for kind in kinds {
        let name: String = language.say(&variant.piece_name(kind));
        let width: f32 = ICON_SIZE + GAP_AFTER_ICON + NAME.width_of(&name) + GAP_AFTER_NAME;
        if indent > 0.0 && indent + width > pages.width() {
            indent = 0.0;
            pages.skip(ICON_SIZE + GAP_AFTER_ICON);
            pages.make_room(ICON_SIZE);
        }

        let corner: Point = pages.next() + point(indent, 0.0);
        let icon = piece(&variant.look().kinds[usize::from(kind)], Theme::Print);
        pages.page().place(icon, corner, ICON_SIZE);
        let beside: Point = corner + point(ICON_SIZE + GAP_AFTER_ICON, (ICON_SIZE - NAME.line_height()) / 2.0);
        let mut column = TextColumn::new(beside, pages.width() - ICON_SIZE, Colour::BLACK);
        column.write_at_most(pages.page(), &name, NAME, 1);
        indent += width;
    }
    pages.skip(ICON_SIZE + GAP_AFTER_ICON);
}
