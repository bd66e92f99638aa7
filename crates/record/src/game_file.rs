//! A saved game.

use crate::details::GameField;
use crate::head::{FileFormat, Head};
use crate::list::{self, ListStyle};
use crate::node::NodeId;
use crate::record::Record;
use crate::score::Score;
use crate::writing::{WriteError, text_line, within_limit};
use tablas_catalog::{Catalog, MOST_TURNS, Variant};
use tablas_files::{Problem, ProblemList, Source, TomlEntry};
use tablas_loader::State;
use tablas_text::message;
use toml_edit::Value;

const GAME_FILE: FileFormat = FileFormat {
    id: "game",
    keys: &["white", "black", "event", "date", "result", "start", "at", "turns"],
};

/// The text of a game's file. It carries the whole variant, so that it replays the same without it.
pub fn write_game(record: &Record) -> Result<String, WriteError> {
    let variant: &Variant = record.variant();
    let start: String = variant.game().write_state(record.start().state())?;
    let at: Option<usize> = record.nodes().iter().position(|&id| id == record.cursor());
    let turns = Value::from(list::write(record, &ListStyle::OWN) + "\n");

    let mut text: String = GAME_FILE.first_lines();
    for field in GameField::ALL {
        text += &text_line(field.key(), record.details().get(field));
    }
    if let Some(score) = record.details().score() {
        text += &text_line("result", score.id());
    }
    text += &text_line("start", &start);
    text += &format!("at = {}\n", at.unwrap_or(0));
    text += &format!("turns = {turns}\n\n");
    text += &variant.embedded();
    within_limit(text)
}

/// Reads a game, as far as it is sound, with the problems of the rest. With warnings alone, it is whole.
pub fn read_game(catalog: &Catalog, source: &Source) -> Result<(Record, Vec<Problem>), ProblemList> {
    let mut head = Head::read(catalog, source, &GAME_FILE)?;
    let mut record: Record = match begin_record(&head) {
        Ok(record) => record,
        Err(problem) => {
            head.note(problem);
            return Err(head.into_problems().into());
        }
    };

    read_details(&mut head, &mut record);
    if let Some(turns) = head.entry("turns")
        && let Err(problem) = play_turns(turns, &mut record)
    {
        head.note(problem);
    }
    read_cursor(&mut head, &mut record);
    Ok((record, head.into_problems()))
}

/// A game at the file's start, or else at its variant's.
fn begin_record(head: &Head) -> Result<Record, Problem> {
    let start: State = match head.entry("start") {
        Some(entry) => {
            let read = head.variant().game().read_state(entry.text()?);
            read.map_err(|reason| entry.problem(message!("game-file-unfit-start", reason)))?
        }
        None => head.variant().start().clone(),
    };
    Record::new(head.variant().clone(), start).map_err(Problem::new)
}

/// The players, the event, the date and the result.
fn read_details(head: &mut Head, record: &mut Record) {
    for field in GameField::ALL {
        record.details_mut().set(field, head.text(field.key()));
    }
    if let Some(index) = head.value("result", |entry| entry.choice(&Score::ALL.map(Score::id))) {
        record.details_mut().set_score(Some(Score::ALL[index]));
    }
}

fn play_turns(entry: &TomlEntry, record: &mut Record) -> Result<(), Problem> {
    let result = list::play(record, entry.text()?).result;
    result.map_err(|error| entry.problem_within(error.span(), error))
}

fn read_cursor(head: &mut Head, record: &mut Record) {
    let nodes: Vec<NodeId> = record.nodes();
    // Where turns have been lost, `at` may rightly name one of them.
    let last: i64 = if head.is_whole() {
        nodes.len() as i64 - 1
    } else {
        i64::from(MOST_TURNS)
    };
    if let Some(at) = head.value("at", |entry| entry.integer(0..=last))
        && let Some(&id) = nodes.get(at as usize)
    {
        record.go_to(id);
    }
}
