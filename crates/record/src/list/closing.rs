//! The results with which people and programs close a list.

use super::words::{DASHES, first_word};
use crate::score::Score;
use tablas_rules::Player;

/// No word that closes a list has more bytes than "abandoned".
const LONGEST_WORD: usize = 9;

/// No line that holds only a result has more bytes than this.
const LONGEST_LINE: usize = 30;

/// A word that closes a list. "First" is the player who moves first in the variant, whatever the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closing {
    FirstWon,
    SecondWon,
    Drawn,
    /// PGN's `*`.
    Unfinished,
    /// Abstract Play's word for how a game ended off the board. It does not say who lost.
    OffTheBoard,
}

impl Closing {
    pub fn of(word: &str) -> Option<Closing> {
        // This saves copying a long word.
        if word.len() > LONGEST_WORD {
            return None;
        }
        match &*word.to_lowercase().replace(DASHES, "-").replace(':', "-") {
            "1-0" => Some(Closing::FirstWon),
            "0-1" => Some(Closing::SecondWon),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "draw" => Some(Closing::Drawn),
            "*" => Some(Closing::Unfinished),
            "resign" | "resigns" | "timeout" | "abandoned" => Some(Closing::OffTheBoard),
            _ => None,
        }
    }

    /// A result of several words that takes the rest of the line, as in `Result: 1 - 0` or `(1-0)`; and that line.
    pub fn spelt_out(text: &str) -> Option<(Closing, &str)> {
        let line: &str = short_first_line(text)?;
        let is_one_word: bool = first_word(line) == line.trim_end();
        let is_balanced: bool = line.matches('(').count() == line.matches(')').count();
        if is_one_word || !is_balanced {
            return None;
        }

        let is_padding = |symbol: char| symbol.is_whitespace() || "()[]".contains(symbol);
        let packed: String = line.to_lowercase().replace(is_padding, "");
        let closing = Closing::of(packed.strip_prefix("result:").unwrap_or(&packed))?;
        Some((closing, line))
    }

    pub fn score(self, first: Player) -> Option<Score> {
        match self {
            Closing::FirstWon => Some(Score::Won(first)),
            Closing::SecondWon => Some(Score::Won(first.other())),
            Closing::Drawn => Some(Score::Drawn),
            Closing::Unfinished | Closing::OffTheBoard => None,
        }
    }
}

/// This is asked before every word of a list, so it never looks far.
fn short_first_line(text: &str) -> Option<&str> {
    let newline: Option<usize> = text.bytes().take(LONGEST_LINE).position(|byte| byte == b'\n');
    let line: &str = &text[..newline.unwrap_or(text.len())];
    (line.len() <= LONGEST_LINE).then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_read_however_it_is_typed() {
        for word in ["1-0", "1–0", "1:0"] {
            assert_eq!(Closing::of(word), Some(Closing::FirstWon), "{word}");
        }
        for word in ["1/2-1/2", "½–½", "Draw"] {
            assert_eq!(Closing::of(word), Some(Closing::Drawn), "{word}");
        }
        assert_eq!(Closing::of("abandoned"), Some(Closing::OffTheBoard));
        assert_eq!(Closing::of("1-1"), None);
    }

    #[test]
    fn a_spelt_out_result_takes_its_whole_line() {
        let spelt_out = Closing::spelt_out("Result: 0 - 1\nmore");
        assert_eq!(spelt_out, Some((Closing::SecondWon, "Result: 0 - 1")));
        assert_eq!(Closing::spelt_out("(1-0)"), Some((Closing::FirstWon, "(1-0)")));
        for text in ["1-0", "1-0)", "1 - 0 on time"] {
            assert_eq!(Closing::spelt_out(text), None, "{text}");
        }
    }

    #[test]
    fn the_first_player_may_be_black() {
        assert_eq!(Closing::FirstWon.score(Player::Black), Some(Score::Won(Player::Black)));
    }
}
