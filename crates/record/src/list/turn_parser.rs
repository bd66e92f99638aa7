//! Asking the plugin which turn some text means, and forgiving the ways in which people type one.

use super::words::{DASHES, first_word, without_punctuation};
use crate::marks;
use crate::record::Record;
use tablas_loader::{Game, Refusal, State, Turn};

/// People may type one turn with spaces in it, as up to this many words.
const MOST_WORDS_IN_A_TURN: usize = 6;

/// A turn that a text begins with.
pub(super) struct LeadingTurn {
    pub turn: Turn,
    /// The bytes of its name, without any marks.
    pub length: usize,
}

/// The beginning of a text, which is no turn.
pub(super) struct RefusedText {
    pub refusal: Refusal,
    /// The bytes that were refused.
    pub length: usize,
}

/// Reads the turns of one position.
#[derive(Clone, Copy)]
pub(super) struct TurnParser<'a> {
    game: &'a Game,
    state: &'a State,
}

impl<'a> TurnParser<'a> {
    pub fn at_cursor(record: &'a Record) -> TurnParser<'a> {
        TurnParser {
            game: record.variant().game(),
            state: record.state(),
        }
    }

    /// Whether `word` is a legal turn.
    pub fn accepts(self, word: &str) -> bool {
        self.named(word).is_ok()
    }

    /// Whether a legal turn's name is a plain number.
    pub fn has_numeric_turns(self) -> bool {
        self.any_name(|name| name.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// The turn that `text` begins with, in as few words as will make one.
    pub fn leading(self, text: &str) -> Result<LeadingTurn, RefusedText> {
        let word: &str = first_word(text);
        let word_refused: RefusedText = match self.marked(word) {
            Ok(found) => return Ok(found),
            Err(refused) => refused,
        };

        let mut pair_refused: Option<RefusedText> = None;
        let longer = std::iter::successors(Some(word), |words| with_next_word(text, words));
        for words in longer.take(MOST_WORDS_IN_A_TURN).skip(1) {
            match self.marked(words) {
                Ok(found) => return Ok(found),
                Err(refused) => pair_refused = pair_refused.or(Some(refused)),
            }
        }

        match pair_refused {
            Some(refused) if self.is_half_a_turn(word) => Err(refused),
            _ => Err(word_refused),
        }
    }

    /// A turn's only comma, with a space after it, most likely belongs inside the turn.
    fn is_half_a_turn(self, word: &str) -> bool {
        let ends_in_only_comma: bool = word.ends_with(',') && word.matches(',').count() == 1;
        ends_in_only_comma && self.any_name(|name| name.contains(','))
    }

    /// The turn that `words` name, though marks and punctuation may follow it.
    fn marked(self, words: &str) -> Result<LeadingTurn, RefusedText> {
        let name: &str = self.without_marks(without_punctuation(words));
        match self.named(name) {
            Ok(turn) => Ok(LeadingTurn {
                turn,
                length: name.len(),
            }),
            Err(refusal) => Err(RefusedText {
                refusal,
                length: words.len(),
            }),
        }
    }

    /// A game may have the signs of marks in the names of its turns, and those stay.
    fn without_marks(self, text: &str) -> &str {
        let stripped: &str = marks::strip(text);
        if stripped == text || stripped.is_empty() || self.is_exact_name(text) {
            text
        } else {
            stripped
        }
    }

    fn is_exact_name(self, text: &str) -> bool {
        let Ok(turn) = self.named(text) else { return false };
        self.name_of(&turn).is_some_and(|name| name.eq_ignore_ascii_case(text))
    }

    fn named(self, name: &str) -> Result<Turn, Refusal> {
        match self.game.read_turn(self.state, name) {
            Err(_) if name.contains(DASHES) => self.game.read_turn(self.state, &name.replace(DASHES, "-")),
            as_written => as_written,
        }
    }

    fn name_of(self, turn: &Turn) -> Option<String> {
        self.game.write_turn(self.state, &turn.steps).ok()
    }

    fn any_name(self, test: impl Fn(&str) -> bool) -> bool {
        let turns: Vec<Turn> = self.game.turns(self.state).unwrap_or_default();
        turns
            .iter()
            .filter_map(|turn| self.name_of(turn))
            .any(|name| test(&name))
    }
}

/// `words`, which `text` begins with, and the word after them, if one comes next.
fn with_next_word<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let rest: &str = text[words.len()..].trim_start();
    let next: &str = first_word(rest);
    if next.is_empty() {
        return None;
    }
    Some(&text[..text.len() - rest.len() + next.len()])
}
