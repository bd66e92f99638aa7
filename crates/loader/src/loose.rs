//! Positions as people type and mail them.

/// The quotation marks that people put around a position or a list.
pub const QUOTES: [char; 10] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»'];

/// What mail programs put before a line that is quoted.
const MAIL_QUOTE: char = '>';

/// The zero-width space and the byte order mark, which come along with pasted text.
const INVISIBLE: [char; 2] = ['\u{200b}', '\u{feff}'];

const ROW_SEPARATOR: char = '/';
const SEPARATORS: [char; 2] = [ROW_SEPARATOR, '|'];

/// At most so many words follow the rows of a position, such as the side to move.
const WORDS_AFTER_THE_ROWS: usize = 2;

/// A position without the quotes, the quoting and the spaces that people and mail programs put in and around it.
pub(crate) fn tidied(text: &str) -> String {
    let is_wrapping = |symbol: char| is_space(symbol) || QUOTES.contains(&symbol) || symbol == MAIL_QUOTE;
    let words = text.trim_matches(is_wrapping).split(is_space);

    let mut tidy = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        let joins: bool = tidy.is_empty() || tidy.ends_with(SEPARATORS) || word.starts_with(SEPARATORS);
        if !joins {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    tidy
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || INVISIBLE.contains(&symbol)
}

/// A position without the spaces inside its rows. Its last word or two are not rows, so there is a guess for each.
pub(crate) fn packed(text: &str) -> Vec<String> {
    if !text.contains(ROW_SEPARATOR) {
        return Vec::new();
    }
    let words: Vec<&str> = text.split(' ').collect();

    let mut guesses: Vec<String> = Vec::new();
    for trailing in 1..=WORDS_AFTER_THE_ROWS {
        let (rows, rest) = words.split_at(words.len().saturating_sub(trailing));
        if rows.len() > 1 {
            guesses.push(format!("{} {}", rows.concat(), rest.join(" ")));
        }
    }
    guesses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_spaces_around_separators_go() {
        assert_eq!(tidied("> „2b / w2\n  w”"), "2b/w2 w");
        assert_eq!(tidied("\u{feff}`3/3 | 2/2\u{a0}b`"), "3/3|2/2 b");
        assert_eq!(tidied("\"\""), "");
    }

    #[test]
    fn rows_are_packed_with_one_or_two_words_left_over() {
        assert_eq!(packed("2 b/w 2 w half"), ["2b/w2w half", "2b/w2 w half"]);
        assert_eq!(packed("2 b/w2 w"), ["2b/w2 w"]);
    }

    #[test]
    fn there_is_no_guess_without_rows_or_without_spaces_in_them() {
        assert!(packed("a b c d").is_empty());
        assert!(packed("2b/w2 w").is_empty());
    }
}
