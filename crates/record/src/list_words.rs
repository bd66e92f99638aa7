//! The words of a list of turns that are not turns.

use crate::details::Score;
use tablas_rules::Player;

/// Brackets, braces and spaces end a word.
pub(crate) fn first_word(text: &str) -> &str {
    text.split(|symbol: char| symbol.is_whitespace() || "(){}".contains(symbol))
        .next()
        .unwrap_or("")
}

/// Whether it means nothing between two words.
pub(crate) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.…\u{feff}\u{200b}".contains(symbol)
}

/// Whether a word has letters and digits, as most turns have and most prose has not.
pub(crate) fn may_be_turn(word: &str) -> bool {
    word.contains(|symbol: char| symbol.is_ascii_digit()) && word.contains(char::is_alphabetic)
}

/// What word processors make of a hyphen.
pub(crate) const DASHES: [char; 5] = ['–', '—', '‑', '‐', '−'];

/// The number of a turn, with its dots.
pub(crate) struct Number {
    pub value: u32,
    /// Whether it is written as in `3...`, for the second turn of a pair.
    pub is_second: bool,
    pub length: usize,
}

/// The number that `text` begins with, if it has a dot after it.
pub(crate) fn dotted_number(text: &str) -> Option<Number> {
    let after_digits: &str = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits: &str = &text[..text.len() - after_digits.len()];
    if digits.is_empty() || !after_digits.starts_with(['.', '…']) {
        return None;
    }
    let rest: &str = after_digits.trim_start_matches(['.', '…', ' ']);
    let dots: &str = after_digits[..after_digits.len() - rest.len()].trim_end();
    Some(Number {
        value: digits.parse().unwrap_or(u32::MAX),
        is_second: dots != ".",
        length: text.len() - rest.len(),
    })
}

/// A word that closes a list.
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
        // No such word is longer, and it saves copying a long one.
        let word: &str = Some(word).filter(|word| word.len() <= "abandoned".len())?;
        match &*word.to_lowercase().replace(DASHES, "-").replace(':', "-") {
            "1-0" => Some(Closing::FirstWon),
            "0-1" => Some(Closing::SecondWon),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "draw" => Some(Closing::Drawn),
            "*" => Some(Closing::Unfinished),
            "resign" | "resigns" | "timeout" | "abandoned" => Some(Closing::OffTheBoard),
            _ => None,
        }
    }

    /// A result that takes the rest of the line, as in `Result: 1 - 0` or `(1-0)`; and its length.
    pub fn spelt_out(text: &str) -> Option<(Closing, usize)> {
        const LONGEST: usize = 30;
        let end: usize = text
            .bytes()
            .take(LONGEST)
            .position(|byte| byte == b'\n')
            .unwrap_or(text.len());
        let line: &str = text.get(..end).filter(|line| line.len() <= LONGEST)?;
        let packed: String = line
            .to_lowercase()
            .replace(|symbol: char| symbol.is_whitespace() || "()[]".contains(symbol), "");
        let closing: Closing = Closing::of(packed.strip_prefix("result:").unwrap_or(&packed))?;
        let is_balanced: bool = line.matches('(').count() == line.matches(')').count();
        (is_balanced && first_word(line) != line.trim_end()).then_some((closing, end))
    }

    /// `first` is the player who moves first in the variant, whom `1-0` means whatever the colour.
    pub fn score(self, first: Player) -> Option<Score> {
        match self {
            Closing::FirstWon => Some(Score::Won(first)),
            Closing::SecondWon => Some(Score::Won(first.other())),
            Closing::Drawn => Some(Score::Drawn),
            Closing::Unfinished | Closing::OffTheBoard => None,
        }
    }
}

/// The comment that `text` holds before its closing brace, and the length of it with that brace.
pub(crate) fn read_comment(text: &str) -> Option<(String, usize)> {
    let mut comment = String::new();
    let mut symbols = text.chars();
    loop {
        match symbols.next()? {
            '}' => return Some((comment, text.len() - symbols.as_str().len())),
            '\\' if symbols.as_str().starts_with(['}', '\\']) => comment.extend(symbols.next()),
            symbol => comment.push(symbol),
        }
    }
}
