//! A set of puzzles.
//!
//! Each `[[puzzle]]` is parsed by itself and keeps its text, so damage to one spoils no other, and
//! saving loses nothing that a person wrote.

use crate::head::{Head, WriteError, header, one_line, text_line, within_limit};
use crate::puzzle_split::{comments, split};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant, edit};
use tablas_files::{Problem, Source, TomlEntry, TomlValue};
use tablas_loader::State;
use tablas_rules::OptionValue;

/// The longest win that a puzzle may claim.
pub const MOST_PUZZLE_TURNS: u16 = 100;

/// A position in which the player to move is said to win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle {
    /// It may be empty, as may the hint and the note.
    pub title: String,
    /// The position.
    pub state: State,
    /// The same, as its plugin writes it.
    pub position: String,
    /// The N of "win in N".
    pub turns: u16,
    /// Whether it also claims that only one first turn does it.
    pub unique: bool,
    /// Both players' turns, against the longest defence.
    pub solution: Vec<String>,
    /// Shown on request.
    pub hint: String,
    /// Shown once it is solved.
    pub note: String,
    /// Computed, 1 to 5.
    pub difficulty: Option<u8>,
}

/// One puzzle's place in a set.
#[derive(Clone, Debug)]
pub struct Slot {
    /// The puzzle, or what is wrong with its text.
    pub puzzle: Result<Puzzle, Vec<Problem>>,
    source: Source,
}

impl Slot {
    /// A problem with this puzzle as a whole, which is the `index`-th of its set.
    pub fn problem(&self, index: usize, message: &str) -> Problem {
        let comments = self
            .source
            .text
            .split_inclusive('\n')
            .take_while(|line| line.starts_with('#'));
        let at: usize = comments.map(str::len).sum();
        let title = self.puzzle.as_ref().ok().filter(|puzzle| !puzzle.title.is_empty());
        let title = title.map_or(String::new(), |puzzle| format!(" (\"{}\")", puzzle.title));
        Problem::at(
            &self.source,
            at..at + "[[puzzle]]".len(),
            format!("puzzle {}{title}: {message}", index + 1),
        )
    }
}

/// Puzzles of one variant.
#[derive(Clone, Debug)]
pub struct PuzzleSet {
    /// The set's name.
    pub title: String,
    /// What it is about.
    pub description: String,
    /// The rules of every puzzle.
    pub variant: Arc<Variant>,
    /// The puzzles, sound or not.
    pub slots: Vec<Slot>,
    head: String,
    head_problems: Vec<Problem>,
}

const KEYS: [&str; 8] = [
    "title",
    "position",
    "turns",
    "unique",
    "solution",
    "hint",
    "note",
    "difficulty",
];

impl PuzzleSet {
    /// A set with no puzzles yet.
    pub fn new(title: &str, variant: Arc<Variant>) -> PuzzleSet {
        let head = format!(
            "{}{}\n{}",
            header("puzzles"),
            text_line("title", title),
            variant.embedded()
        );
        let (title, description) = (title.to_owned(), String::new());
        PuzzleSet {
            title,
            description,
            variant,
            slots: Vec::new(),
            head,
            head_problems: Vec::new(),
        }
    }

    /// Reads a set. It fails only if the rules cannot be told.
    pub fn read(catalog: &Catalog, source: &Source) -> Result<PuzzleSet, Vec<Problem>> {
        let (head_text, parts) = split(source);
        let head = Head::read(
            catalog,
            &Source {
                text: head_text.as_str().into(),
                ..source.clone()
            },
            "puzzles",
            &["title", "description"],
        )?;
        let mut head_problems = head.problems.clone();
        let mut text = |key: &str| {
            head.get(key)
                .and_then(|entry| entry.text().map_err(|problem| head_problems.push(problem)).ok())
                .unwrap_or("")
                .to_owned()
        };
        let (title, description) = (text("title"), text("description"));
        let slot = |(index, source): (usize, Source)| {
            let mut puzzle = read_puzzle(&head.variant, &source);
            for problem in puzzle.as_mut().err().into_iter().flatten() {
                *problem = problem
                    .clone()
                    .in_context(|message| tablas_text::Message::verbatim(format!("puzzle {}: {message}", index + 1)));
            }
            Slot { puzzle, source }
        };
        let slots = parts.into_iter().enumerate().map(slot).collect();
        Ok(PuzzleSet {
            title,
            description,
            variant: head.variant,
            slots,
            head: head_text,
            head_problems,
        })
    }

    /// Everything that is wrong with the text.
    pub fn problems(&self) -> Vec<Problem> {
        let damaged = self.slots.iter().filter_map(|slot| slot.puzzle.as_ref().err());
        self.head_problems.iter().chain(damaged.flatten()).cloned().collect()
    }

    /// The sound puzzles, each with its index.
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.slots
            .iter()
            .enumerate()
            .filter_map(|(index, slot)| Some((index, slot.puzzle.as_ref().ok()?)))
    }

    /// Puts `puzzle` in place of the one at `index`, whose comments stay; or at the end, if there is none.
    pub fn put(&mut self, index: usize, puzzle: Puzzle) {
        let mut text: String = self
            .slots
            .get(index)
            .map(|old| comments(&old.source))
            .unwrap_or_default();
        text += &format!("[[puzzle]]\n{}", text_line("title", &puzzle.title));
        text += &text_line("position", &puzzle.position);
        text += &format!(
            "turns = {}\n{}",
            puzzle.turns,
            if puzzle.unique { "unique = true\n" } else { "" }
        );
        text += &format!(
            "solution = [{}]\n",
            puzzle
                .solution
                .iter()
                .map(|turn| one_line(turn))
                .collect::<Vec<_>>()
                .join(", ")
        );
        text += &(text_line("hint", &puzzle.hint) + &text_line("note", &puzzle.note));
        text.extend(puzzle.difficulty.map(|grade| format!("difficulty = {grade}\n")));
        let slot = Slot {
            puzzle: Ok(puzzle),
            source: Source::new(&self.title, &text),
        };
        match self.slots.get_mut(index) {
            Some(old) => *old = slot,
            None => self.slots.push(slot),
        }
    }

    /// Gives the set another title.
    pub fn retitle(&mut self, title: &str) -> Result<(), String> {
        self.head = edit(&self.head, "title", Some(&OptionValue::Text(title.replace('\n', " "))))?;
        self.title = title.to_owned();
        Ok(())
    }

    /// The text of its file.
    pub fn write(&self) -> Result<String, WriteError> {
        let parts = std::iter::once(&*self.head).chain(self.slots.iter().map(|slot| &*slot.source.text));
        within_limit(parts.map(str::trim).collect::<Vec<_>>().join("\n\n") + "\n")
    }
}

fn read_puzzle(variant: &Variant, source: &Source) -> Result<Puzzle, Vec<Problem>> {
    let (entries, mut problems) = source.parse();
    let mut puzzle = Puzzle::default();
    for table in entries.iter().filter(|_| problems.is_empty()).collect::<Vec<_>>() {
        let keys = match &table.value {
            TomlValue::List(tables) if table.key == "puzzle" => {
                tables.first().and_then(|only| only.table().ok()).unwrap_or(&[])
            }
            _ => return Err(vec![table.key_problem("a puzzle must begin with the line [[puzzle]]")]),
        };
        problems.extend(
            keys.iter()
                .filter_map(|entry| read_key(variant, entry, &mut puzzle).err()),
        );
        let missing = ["position", "turns"]
            .into_iter()
            .filter(|&key| keys.iter().all(|entry| entry.key != key));
        problems.extend(missing.map(|key| table.key_problem(format!("it has no `{key}`"))));
    }
    if problems.is_empty() && puzzle.turns == 0 {
        problems.push(Problem::at(
            source,
            0..1,
            "a puzzle needs a position and a number of turns",
        ));
    }
    if problems.is_empty() { Ok(puzzle) } else { Err(problems) }
}

fn read_key(variant: &Variant, entry: &TomlEntry, puzzle: &mut Puzzle) -> Result<(), Problem> {
    match &*entry.key {
        "title" => puzzle.title = entry.text()?.to_owned(),
        "hint" => puzzle.hint = entry.text()?.to_owned(),
        "note" => puzzle.note = entry.text()?.to_owned(),
        "turns" => puzzle.turns = entry.integer(1..=MOST_PUZZLE_TURNS.into())? as u16,
        "unique" => puzzle.unique = entry.choice(&["true", "false"])? == 0,
        "difficulty" => puzzle.difficulty = Some(entry.integer(1..=5)? as u8),
        "position" => {
            let unfit = |why: String| entry.problem(format!("the position does not fit: {why}"));
            puzzle.state = variant
                .game()
                .read_state(entry.text()?)
                .map_err(|why| unfit(why.into()))?;
            puzzle.position = variant
                .game()
                .write_state(&puzzle.state)
                .map_err(|why| unfit(why.into()))?;
            let status = variant.game().status(&puzzle.state).map_err(|why| unfit(why.into()))?;
            status
                .mover()
                .ok_or_else(|| entry.problem("the game is over in this position"))?;
        }
        "solution" => {
            puzzle.solution = match &entry.value {
                TomlValue::List(turns) => turns
                    .iter()
                    .map(|turn| turn.text().map(str::to_owned))
                    .collect::<Result<_, _>>()?,
                _ => entry.text()?.split_whitespace().map(str::to_owned).collect(),
            }
        }
        _ => return Err(entry.unknown(tablas_files::KeyKind::Key, &KEYS)),
    }
    Ok(())
}
