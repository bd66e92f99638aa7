//! A saved game.

use crate::details::{GameField, Score};
use crate::head::{Head, WriteError, header, text_line, within_limit};
use crate::record::{NodeId, Record};
use crate::turn_list::Token;
use tablas_catalog::{Catalog, MOST_TURNS};
use tablas_files::{Problem, Source, TomlEntry};

const KEYS: [&str; 8] = ["white", "black", "event", "date", "result", "start", "at", "turns"];

/// The nodes in the order of writing, which is how a file names the cursor.
fn written_order(record: &Record) -> impl Iterator<Item = NodeId> {
    let turns = record
        .tokens()
        .into_iter()
        .filter_map(|token| if let Token::Turn(id) = token { Some(id) } else { None });
    std::iter::once(Record::START).chain(turns)
}

/// The text of a game's file. It carries the whole variant, so that it replays the same without it.
pub fn write_game(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    let mut text: String = header("game");
    for detail in GameField::ALL {
        text += &text_line(detail.key(), record.details().get(detail));
    }
    text += &text_line("result", record.details().score().map_or("", Score::id));
    text += &text_line(
        "start",
        &variant.game().write_state(&record.node(Record::START).turn.after)?,
    );
    let at: usize = written_order(record).position(|id| id == record.cursor()).unwrap_or(0);
    let turns = toml_edit::Value::from(record.write_list() + "\n");
    within_limit(format!("{text}at = {at}\nturns = {turns}\n\n{}", variant.embedded()))
}

/// Takes in the players, the event, the date and the result, and returns the problems of any that cannot be read.
fn read_details(head: &Head, record: &mut Record) -> Vec<Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    for detail in GameField::ALL {
        match head.get(detail.key()).map(TomlEntry::text) {
            Some(Ok(text)) => record.details_mut().set(detail, text),
            Some(Err(problem)) => problems.push(problem),
            None => {}
        }
    }
    match head.get("result").map(|entry| entry.choice(&Score::ALL.map(Score::id))) {
        Some(Ok(index)) => record.details_mut().set_score(Some(Score::ALL[index])),
        Some(Err(problem)) => problems.push(problem),
        None => {}
    }
    problems
}

/// Reads a game, as far as it is sound, with the problems of the rest. With warnings alone, it is whole.
pub fn read_game(catalog: &Catalog, source: &Source) -> Result<(Record, Vec<Problem>), Vec<Problem>> {
    let head = Head::read(catalog, source, "game", &KEYS)?;
    let (variant, mut problems) = (head.variant.clone(), head.problems.clone());
    let read_start = |entry: &TomlEntry| {
        variant
            .game()
            .read_state(entry.text()?)
            .map_err(|why| entry.problem(format!("the start position does not fit: {why}")))
    };
    let start = head.get("start").map_or(Ok(variant.start().clone()), read_start);
    let begun =
        start.and_then(|start| Record::new(variant.clone(), start).map_err(|failure| failure.to_string().into()));
    let mut record = begun.map_err(|problem| [head.problems.clone(), vec![problem]].concat())?;
    problems.extend(read_details(&head, &mut record));
    if let Some(entry) = head.get("turns") {
        let played = entry.text().and_then(|text| {
            record
                .play_list(text)
                .map_err(|bad| entry.problem_within(bad.span, bad.message))
        });
        problems.extend(played.err());
    }
    let is_whole: bool = problems.iter().all(Problem::is_warning);
    let last = if is_whole {
        written_order(&record).count() as i64 - 1
    } else {
        MOST_TURNS.into()
    };
    let at = head
        .get("at")
        .and_then(|entry| entry.integer(0..=last).map_err(|problem| problems.push(problem)).ok());
    if let Some(id) = at.and_then(|at| written_order(&record).nth(at as usize)) {
        record.go_to(id);
    }
    Ok((record, problems))
}
