//! Reading and writing one `[[puzzle]]` block.

use super::claim::{Goal, MOST_PUZZLE_TURNS, Puzzle};
use crate::translations::{TRANSLATIONS, TranslationTable, write_translations};
use crate::writing::{one_line_string, text_line};
use std::ops::RangeInclusive;
use tablas_files::{KeyKind, ParsedToml, Problem, Source, TomlEntry, TomlValue, parse_toml};
use tablas_loader::{Game, Refusal};
use tablas_text::{Say, Translated};

/// The line that a block begins with.
pub(super) const HEADER: &str = "[[puzzle]]";

const KEYS: [&str; 10] = [
    "title",
    "position",
    "goal",
    "turns",
    "unique",
    "solution",
    "hint",
    "note",
    "difficulty",
    TRANSLATIONS,
];
const NEEDED_KEYS: [&str; 2] = ["position", "turns"];
const TRANSLATED_KEYS: [&str; 3] = ["title", "hint", "note"];

const DIFFICULTIES: RangeInclusive<i64> = 1..=5;

/// What can be wrong with a block that is sound as TOML.
#[derive(Debug, Say)]
enum BlockFault {
    #[say("puzzle-file-no-header")]
    NoHeader,
    #[say("puzzle-file-empty")]
    Empty,
    #[say("puzzle-file-missing-key")]
    MissingKey { key: &'static str },
    #[say("puzzle-file-unfit-position")]
    UnfitPosition { reason: Refusal },
    #[say("puzzle-file-game-over")]
    GameOver,
}

/// The puzzle, or everything that is wrong with it.
pub(super) fn read(game: &Game, source: &Source) -> Result<Puzzle, Vec<Problem>> {
    let ParsedToml { entries, problems } = parse_toml(source);
    if !problems.is_empty() {
        return Err(problems);
    }

    let is_block = |entry: &TomlEntry| entry.key == "puzzle" && matches!(entry.value, TomlValue::List(_));
    if let Some(stray) = entries.iter().find(|entry| !is_block(entry)) {
        return Err(vec![stray.key_problem(BlockFault::NoHeader)]);
    }
    match entries.first() {
        Some(block) => read_keys(game, block),
        None => Err(vec![Problem::at(source, 0..1, BlockFault::Empty)]),
    }
}

fn read_keys(game: &Game, block: &TomlEntry) -> Result<Puzzle, Vec<Problem>> {
    let entries: &[TomlEntry] = entries_of(block);
    let mut puzzle = Puzzle::default();
    let mut translations = TranslationTable::default();
    let mut problems: Vec<Problem> = Vec::new();

    for entry in entries {
        if entry.key == TRANSLATIONS {
            translations = TranslationTable::read(entry, &TRANSLATED_KEYS, &mut problems);
        } else if let Err(problem) = read_key(game, entry, &mut puzzle) {
            problems.push(problem);
        }
    }
    for key in NEEDED_KEYS {
        if entries.iter().all(|entry| entry.key != key) {
            problems.push(block.key_problem(BlockFault::MissingKey { key }));
        }
    }
    if !problems.is_empty() {
        return Err(problems);
    }

    translations.translate("title", &mut puzzle.title);
    translations.translate("hint", &mut puzzle.hint);
    translations.translate("note", &mut puzzle.note);
    Ok(puzzle)
}

/// To TOML, a block by itself is a list of one table.
fn entries_of(block: &TomlEntry) -> &[TomlEntry] {
    match &block.value {
        TomlValue::List(tables) if !tables.is_empty() => tables[0].table().unwrap_or_default(),
        _ => &[],
    }
}

fn read_key(game: &Game, entry: &TomlEntry, puzzle: &mut Puzzle) -> Result<(), Problem> {
    match &*entry.key {
        "title" => puzzle.title = Translated::new(entry.text()?.to_owned()),
        "hint" => puzzle.hint = Translated::new(entry.text()?.to_owned()),
        "note" => puzzle.note = Translated::new(entry.text()?.to_owned()),
        "goal" => puzzle.goal = Goal::ALL[entry.choice(&Goal::ALL.map(Goal::id))?],
        "turns" => puzzle.turns = entry.integer(1..=MOST_PUZZLE_TURNS.into())? as u16,
        "unique" => puzzle.unique = entry.flag()?,
        "difficulty" => puzzle.difficulty = Some(entry.integer(DIFFICULTIES)? as u8),
        "solution" => puzzle.solution = read_solution(entry)?,
        "position" => read_position(game, entry, puzzle)?,
        _ => return Err(entry.unknown(KeyKind::Key, &KEYS)),
    }
    Ok(())
}

fn read_position(game: &Game, entry: &TomlEntry, puzzle: &mut Puzzle) -> Result<(), Problem> {
    let unfit = |reason: Refusal| entry.problem(BlockFault::UnfitPosition { reason });
    puzzle.state = game.read_state(entry.text()?).map_err(unfit)?;
    puzzle.position = game
        .write_state(&puzzle.state)
        .map_err(|failure| unfit(failure.into()))?;

    let status = game.status(&puzzle.state).map_err(|failure| unfit(failure.into()))?;
    if status.mover().is_none() {
        return Err(entry.problem(BlockFault::GameOver));
    }
    Ok(())
}

/// A list of turns, or one text with spaces between them.
fn read_solution(entry: &TomlEntry) -> Result<Vec<String>, Problem> {
    match &entry.value {
        TomlValue::List(turns) => turns.iter().map(|turn| turn.text().map(str::to_owned)).collect(),
        _ => Ok(entry.text()?.split_whitespace().map(str::to_owned).collect()),
    }
}

/// The block, with a line to each key.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let solution: Vec<String> = puzzle.solution.iter().map(|turn| one_line_string(turn)).collect();

    let mut text: String = format!("{HEADER}\n");
    text += &text_line("title", puzzle.title.original());
    text += &text_line("position", &puzzle.position);
    if puzzle.goal != Goal::Win {
        text += &text_line("goal", puzzle.goal.id());
    }
    text += &format!("turns = {}\n", puzzle.turns);
    if puzzle.unique {
        text += "unique = true\n";
    }
    text += &format!("solution = [{}]\n", solution.join(", "));
    text += &text_line("hint", puzzle.hint.original());
    text += &text_line("note", puzzle.note.original());
    if let Some(difficulty) = puzzle.difficulty {
        text += &format!("difficulty = {difficulty}\n");
    }
    text += &write_translations(&[("title", &puzzle.title), ("hint", &puzzle.hint), ("note", &puzzle.note)]);
    text
}
