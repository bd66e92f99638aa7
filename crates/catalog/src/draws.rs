//! The `[draws]` table: the host's rules for ending games that go round in circles.

use crate::checker::SettingChecker;
use crate::keys::DRAW_KEYS;
use crate::setting::Section;
use tablas_files::{Expected, KeyKind, Problem, TomlEntry};
use tablas_text::{Message, message};

/// The longest game.
pub const MOST_TURNS: u32 = 100_000;

/// The most occurrences of a position that a variant may ask for.
pub const MOST_REPETITIONS: u32 = 1_000;

/// When the host ends a game as a draw. 0 switches either rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draws {
    /// The occurrence of a position that draws.
    pub repetitions: u32,
    /// Both players' turns together.
    pub turn_limit: u32,
}

impl Default for Draws {
    fn default() -> Draws {
        Draws {
            repetitions: 3,
            turn_limit: 0,
        }
    }
}

impl Draws {
    /// Both rules off.
    pub const NEVER: Draws = Draws {
        repetitions: 0,
        turn_limit: 0,
    };

    pub(crate) fn read(checker: &mut SettingChecker<'_>) -> Draws {
        let mut draws = Draws::default();
        checker.each(Section::Draws, |checker, setting| {
            match setting.key() {
                "repetitions" => draws.repetitions = read_repetitions(&setting.entry)?,
                "turn_limit" => draws.turn_limit = read_count(&setting.entry, MOST_TURNS)?,
                _ => return Err(checker.stray(&setting.entry, KeyKind::Key, &DRAW_KEYS)),
            }
            Ok(())
        });
        draws
    }

    /// The rules that are on, as one sentence.
    pub(crate) fn in_words(self) -> Option<Message> {
        match (self.repetitions, self.turn_limit) {
            (0, 0) => None,
            (repetitions, 0) => Some(message!("variant-drawn-by-repetition", repetitions)),
            (0, turns) => Some(message!("variant-drawn-by-limit", turns)),
            (repetitions, turns) => Some(message!("variant-drawn-by-either", repetitions, turns)),
        }
    }
}

fn read_repetitions(entry: &TomlEntry) -> Result<u32, Problem> {
    let repetitions: u32 = read_count(entry, MOST_REPETITIONS)?;
    if repetitions == 1 {
        let expected: Message = message!("variant-must-be-repetitions", most = MOST_REPETITIONS);
        return Err(entry.must_be(Expected::Other(expected)));
    }
    Ok(repetitions)
}

fn read_count(entry: &TomlEntry, most: u32) -> Result<u32, Problem> {
    Ok(entry.integer(0..=most.into())? as u32)
}
