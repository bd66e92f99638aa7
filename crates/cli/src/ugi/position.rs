//! `position`, and the queries about it.

use crate::ugi::error::UgiError;
use tablas_loader::{Failure, Turn};
use tablas_record::{Outcome, Record};

/// A player, as UGI names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ordinal {
    P1,
    P2,
}

/// Whose turn it is, or would be if the game were not over.
pub(crate) fn to_move(record: &Record) -> Result<Ordinal, Failure> {
    let variant = record.variant();
    if variant.game().setup(record.state())?.mover == variant.first_player()? {
        Ok(Ordinal::P1)
    } else {
        Ok(Ordinal::P2)
    }
}

/// The game that the words after `position` give. `startpos` is where `start` stands.
pub(crate) fn read_position(start: &Record, words: &[&str]) -> Result<Record, UgiError> {
    let moves_at: usize = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
    let (beginning, moves) = words.split_at(moves_at);
    let mut record: Record = match beginning {
        ["startpos"] => start.clone(),
        ["fen", text @ ..] => {
            let state = start.variant().game().read_state(&text.join(" "))?;
            Record::new(start.variant().clone(), state)?
        }
        _ => return Err(UgiError::NoStart),
    };

    // The word `moves` itself is number 0.
    for (number, turn) in moves.iter().enumerate().skip(1) {
        play(&mut record, turn).map_err(|reason| UgiError::BadTurn {
            number,
            turn: turn.to_string(),
            reason: Box::new(reason),
        })?;
    }
    Ok(record)
}

fn play(record: &mut Record, name: &str) -> Result<(), UgiError> {
    let turn: Turn = record.variant().game().read_turn(record.state(), name)?;
    Ok(record.play(turn)?)
}

/// The answer to `query`.
pub(crate) fn answer(record: &Record, question: &str) -> Result<String, UgiError> {
    match question {
        "p1turn" => Ok((to_move(record)? == Ordinal::P1).to_string()),
        "gameover" => Ok(record.here().outcome().is_some().to_string()),
        "result" => Ok(result(record)?.to_owned()),
        _ => Err(UgiError::UnknownQuery {
            question: question.to_owned(),
        }),
    }
}

fn result(record: &Record) -> Result<&'static str, Failure> {
    let first = record.variant().first_player()?;
    Ok(match record.here().outcome().map(Outcome::winner) {
        None => "none",
        Some(None) => "draw",
        Some(Some(winner)) if winner == first => "p1win",
        Some(Some(_)) => "p2win",
    })
}
