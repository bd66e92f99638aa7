//! Saying what a position is, to whoever composes a puzzle.

use crate::words::verdict::value_message;
use tablas_catalog::Variant;
use tablas_engine::Solution;
use tablas_engine::puzzles::PieceEdit;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::{Goal, Situation};
use tablas_rules::{Description, Player, Value};
use tablas_text::{Message, Say, message};

/// Of more first steps than this, the rest are left out.
const MOST_FIRST_STEPS: usize = 8;

/// More ways than this to go on from one first step are only counted.
const MOST_FOLLOW_UPS: usize = 4;

/// What a composer wants to know of a position: `White wins in 3; one solution`.
pub(crate) fn describe(situation: &Situation, solution: &Solution) -> Result<Message, Failure> {
    let Some(proven) = solution.value else {
        return Ok(message!("composer-no-win-within", turns = solution.cleared));
    };
    let mover: Player = situation.game().setup(situation.state())?.mover;
    let value: Message = value_message(situation.variant(), proven, mover);
    Ok(match (proven, solution.best.as_slice()) {
        (Value::Win(_), []) => value,
        (Value::Win(_), [_]) => message!("composer-one-solution", value),
        (Value::Win(_), turns) => message!("composer-several-solutions", value, count = turns.len()),
        _ => message!("composer-no-win", player = situation.variant().side(mover), value),
    })
}

/// What a composer is told of a repair: `Move the white stone from a1 to b4, and it is a win in 2 with one solution.`
pub(crate) fn describe_repair(variant: &Variant, edits: &[PieceEdit], goal: Goal, turns: u16) -> Message {
    let edits = Message::joined(", ", edits.iter().map(|&edit| describe_edit(variant, edit)));
    match goal {
        Goal::Win => message!("composer-repaired-win", edits, turns),
        Goal::Defend => message!("composer-repaired-defence", edits, turns),
    }
}

fn describe_edit(variant: &Variant, edit: PieceEdit) -> Message {
    let board: &Description = variant.game().board();
    match edit {
        PieceEdit::Move { kind, from, to } => {
            let piece: Message = variant.piece_name(kind);
            message!(
                "composer-edit-move",
                piece,
                from = board.name(from),
                to = board.name(to)
            )
        }
        PieceEdit::Remove { kind, site } => {
            message!(
                "composer-edit-remove",
                piece = variant.piece_name(kind),
                site = board.name(site)
            )
        }
        PieceEdit::Add { kind, site } => {
            message!(
                "composer-edit-add",
                piece = variant.piece_name(kind),
                site = board.name(site)
            )
        }
    }
}

/// `two first turns win: …`.
pub(crate) fn several_solutions(game: &Game, state: &[u64], turns: &[Turn]) -> Result<Message, Failure> {
    let count: usize = turns.len();
    let turns: Message = grouped_turns(game, state, turns)?;
    Ok(message!("composer-winning-turns", count, turns))
}

/// `3 turns do not lose within 2: …`.
pub(crate) fn several_defences(game: &Game, state: &[u64], turns: &[Turn], within: u16) -> Result<Message, Failure> {
    let count: usize = turns.len();
    let turns: Message = grouped_turns(game, state, turns)?;
    Ok(message!("composer-holding-turns", count, within, turns))
}

/// A list of turns, with those that share their first step as one entry.
fn grouped_turns(game: &Game, state: &[u64], turns: &[Turn]) -> Result<Message, Failure> {
    let mut groups = turns.chunk_by(|a, b| a.steps.first() == b.steps.first());
    let mut entries: Vec<Message> = Vec::new();
    for group in groups.by_ref().take(MOST_FIRST_STEPS) {
        entries.push(entry(game, state, group)?);
    }
    if groups.next().is_some() {
        entries.push(Message::verbatim("…"));
    }
    Ok(Message::joined("; ", entries))
}

/// Turns that have the same first step, of which there is at least one.
fn entry(game: &Game, state: &[u64], group: &[Turn]) -> Result<Message, Failure> {
    if let [only] = group {
        return Ok(game.write_turn(state, &only.steps)?.message());
    }
    let step: String = game.write_turn(state, &group[0].steps[..1])?;
    if group.len() > MOST_FOLLOW_UPS {
        return Ok(message!("composer-any-follow-up", step, count = group.len()));
    }

    let mut follow_ups: Vec<String> = Vec::new();
    for turn in group {
        let name: String = game.write_turn(state, &turn.steps)?;
        let rest: &str = name.strip_prefix(&step).unwrap_or(&name);
        follow_ups.push(rest.trim_start_matches(',').to_owned());
    }
    Ok(message!(
        "composer-follow-ups",
        step,
        follow_ups = Message::either(follow_ups)
    ))
}
