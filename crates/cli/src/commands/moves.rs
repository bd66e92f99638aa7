//! `moves`.

use crate::arguments::shared::GameFlags;
use crate::error::CommandError;
use crate::session::Session;
use crate::terminal::board::text_board;
use serde_json::{Value, json};
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game};
use tablas_record::{Outcome, Record};
use tablas_rules::{Player, Setup};
use tablas_text::{Message, Say, message};

const TURNS_PER_LINE: usize = 8;

pub(crate) fn moves(session: &Session<'_>, flags: &GameFlags) -> Result<(), CommandError> {
    let record: Record = session.game(flags).record()?;
    let variant: &Variant = record.variant();
    let setup: Setup = variant.game().setup(record.state())?;
    let position: String = variant.game().write_state(record.state())?;
    let outcome: Option<&Outcome> = record.here().outcome();
    let turns: Vec<String> = legal_turns(&record)?;

    let standing: Message = match outcome {
        Some(outcome) => message!("cli-moves-over", outcome = outcome.message(variant)),
        None => message!(
            "cli-moves-to-move",
            player = variant.side(setup.mover),
            count = turns.len()
        ),
    };
    let mut lines: Vec<Message> = vec![
        text_board(variant.game().board(), &setup),
        Message::verbatim(""),
        position.message(),
        standing,
    ];
    lines.extend(turns.chunks(TURNS_PER_LINE).map(|names| Message::joined(" ", names)));

    let json: Value = json!({
        "position": position,
        "to_move": setup.mover.id(),
        "turns": turns,
        "outcome": outcome_json(outcome),
    });
    session.console().result(json, Message::joined("\n", lines))
}

/// Sorted. There are none once the game is over, even by a draw of the host's.
fn legal_turns(record: &Record) -> Result<Vec<String>, Failure> {
    if record.mover().is_none() {
        return Ok(Vec::new());
    }
    let game: &Game = record.variant().game();
    let mut names: Vec<String> = Vec::new();
    for turn in game.turns(record.state())? {
        names.push(game.write_turn(record.state(), &turn.steps)?);
    }
    names.sort();
    Ok(names)
}

/// Null, or `{"winner", "reason"}`.
pub(crate) fn outcome_json(outcome: Option<&Outcome>) -> Value {
    match outcome {
        Some(outcome) => json!({ "winner": outcome.winner().map(Player::id), "reason": outcome.reason_id() }),
        None => Value::Null,
    }
}
