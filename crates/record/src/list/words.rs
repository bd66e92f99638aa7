//! The words, numbers and comments of a list of turns, as far as they can be told without the rules.

/// What word processors make of a hyphen.
pub(crate) const DASHES: [char; 5] = ['–', '—', '‑', '‐', '−'];

const DOTS: [char; 2] = ['.', '…'];

/// Brackets, braces and spaces end a word.
pub(crate) fn first_word(text: &str) -> &str {
    let ends_word = |symbol: char| symbol.is_whitespace() || "(){}".contains(symbol);
    text.split(ends_word).next().unwrap_or("")
}

/// Whether it means nothing between two words.
pub(crate) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.…\u{feff}\u{200b}".contains(symbol)
}

pub(crate) fn without_punctuation(word: &str) -> &str {
    word.trim_end_matches([',', ';', '.'])
}

pub(crate) fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|symbol: char| symbol.is_ascii_digit())
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Whether a word has letters and digits, as most turns have and most prose has not.
pub(crate) fn may_be_turn(word: &str) -> bool {
    has_digit(word) && word.contains(char::is_alphabetic)
}

/// Whether a number stands before something like a turn, anywhere in `text`.
pub(crate) fn has_numbered_turn(text: &str) -> bool {
    let mut follows_number: bool = false;
    for word in text.split_whitespace() {
        let is_joined_to_number: bool =
            TurnNumber::leading(word).is_some_and(|number| may_be_turn(&word[number.length..]));
        if is_joined_to_number || (follows_number && may_be_turn(word)) {
            return true;
        }
        follows_number = word.trim_end_matches(DOTS).parse::<u32>().is_ok();
    }
    false
}

/// The number of a turn, with its dots.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TurnNumber {
    pub value: u32,
    /// Whether it is written as in `3...`, for the second turn of a pair.
    pub is_second: bool,
    /// In bytes, with the dots and the spaces after them.
    pub length: usize,
}

impl TurnNumber {
    /// The number that `text` begins with, if it has a dot after it.
    pub fn leading(text: &str) -> Option<TurnNumber> {
        let from_dots: &str = after_digits(text);
        let digits: &str = &text[..text.len() - from_dots.len()];
        if digits.is_empty() || !from_dots.starts_with(DOTS) {
            return None;
        }

        let rest: &str = from_dots.trim_start_matches(|symbol| symbol == ' ' || DOTS.contains(&symbol));
        let dots: &str = from_dots[..from_dots.len() - rest.len()].trim_end();
        Some(TurnNumber {
            value: digits.parse().unwrap_or(u32::MAX),
            is_second: dots != ".",
            length: text.len() - rest.len(),
        })
    }
}

/// A comment between braces.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    /// Without its braces and escapes.
    pub text: String,
    /// In bytes as it is written, with both braces.
    pub length: usize,
}

impl Comment {
    /// The comment that `written` begins with, unless it has no end.
    pub fn leading(written: &str) -> Option<Comment> {
        let mut symbols = written.strip_prefix('{')?.chars();
        let mut text = String::new();
        loop {
            match symbols.next()? {
                '}' => break,
                '\\' if symbols.as_str().starts_with(['}', '\\']) => text.extend(symbols.next()),
                symbol => text.push(symbol),
            }
        }
        let length: usize = written.len() - symbols.as_str().len();
        Some(Comment { text, length })
    }
}

/// Makes any text fit to stand between braces.
pub(crate) fn escape_comment(text: &str) -> String {
    text.replace('\\', "\\\\").replace('}', "\\}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_one_dot_numbers_the_second_turn_of_a_pair() {
        for (text, is_second) in [
            ("12. c4", false),
            ("12... c4", true),
            ("12…c4", true),
            ("12. ... c4", true),
        ] {
            let number: TurnNumber = TurnNumber::leading(text).unwrap();
            assert_eq!(number.value, 12, "{text}");
            assert_eq!(number.is_second, is_second, "{text}");
            assert_eq!(&text[number.length..], "c4");
        }
        assert_eq!(TurnNumber::leading("12 c4"), None);
        assert_eq!(TurnNumber::leading(". c4"), None);
    }

    #[test]
    fn an_escaped_comment_reads_back() {
        let text: &str = r"a } and a \ and a \}";
        let written: String = format!("{{{}}} c4", escape_comment(text));
        let comment: Comment = Comment::leading(&written).unwrap();
        assert_eq!(comment.text, text);
        assert_eq!(&written[comment.length..], " c4");
        assert_eq!(Comment::leading(r"{no end\}"), None);
    }

    #[test]
    fn a_number_in_prose_is_no_numbered_turn() {
        assert!(has_numbered_turn("and then 1. c4"));
        assert!(has_numbered_turn("and then 1.c4"));
        assert!(has_numbered_turn("1 c4"));
        assert!(!has_numbered_turn("on time, after 40 turns"));
        assert!(!has_numbered_turn("c4 was best in round 2."));
    }
}
