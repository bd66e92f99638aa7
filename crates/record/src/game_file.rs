//! A saved game.

use crate::document::{Head, header, text_line};
use crate::record::{NodeId, Record};
use crate::turn_list::Token;
use tablas_catalog::{Catalog, MOST_TURNS};
use tablas_files::{Entry, Problem, Source};

/// The nodes in the order of writing, which is how a file names the cursor.
fn written_order(record: &Record) -> impl Iterator<Item = NodeId> {
    let turns =
        record.tokens().into_iter().filter_map(|token| if let Token::Turn(id) = token { Some(id) } else { None });
    std::iter::once(Record::START).chain(turns)
}

/// The text of a game's file. It carries the whole variant, so that it replays the same without it.
pub fn write_game(record: &Record) -> Result<String, String> {
    let variant = record.variant();
    let start = variant.game.write_state(&record.node(Record::START).turn.after)?;
    let at = written_order(record).position(|id| id == record.cursor()).unwrap_or(0);
    let turns = toml_edit::Value::from(record.write_list() + "\n");
    Ok(format!("{}{}at = {at}\nturns = {turns}\n\n{}", header("game"), text_line("start", &start), variant.embedded()))
}

/// Reads a game, as far as it is sound, with the problems of the rest.
pub fn read_game(catalog: &Catalog, source: &Source) -> Result<(Record, Vec<Problem>), Vec<Problem>> {
    let head = Head::read(catalog, source, "game", &["start", "at", "turns"])?;
    let (variant, mut problems) = (head.variant.clone(), head.problems.clone());
    let read_start = |entry: &Entry| {
        variant
            .game
            .read_state(entry.text()?)
            .map_err(|why| entry.problem(format!("the start position does not fit: {why}")))
    };
    let start = head.get("start").map_or(Ok(variant.start.clone()), read_start);
    let begun =
        start.and_then(|start| Record::new(variant.clone(), start).map_err(|failure| failure.to_string().into()));
    let mut record = begun.map_err(|problem| [head.problems.clone(), vec![problem]].concat())?;
    if let Some(entry) = head.get("turns") {
        let played = entry
            .text()
            .and_then(|text| record.play_list(text).map_err(|bad| entry.problem_within(bad.span, bad.message)));
        problems.extend(played.err());
    }
    let last = if problems.is_empty() { written_order(&record).count() as i64 - 1 } else { MOST_TURNS.into() };
    let at = head.get("at").and_then(|entry| entry.integer(0..=last).map_err(|problem| problems.push(problem)).ok());
    if let Some(id) = at.and_then(|at| written_order(&record).nth(at as usize)) {
        record.go_to(id);
    }
    Ok((record, problems))
}
