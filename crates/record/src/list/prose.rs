//! The plain words that people put among the turns of a list.

use super::closing::Closing;
use super::words::{after_digits, first_word, is_filler, may_be_turn, without_punctuation};
use crate::node::resignation_name;
use tablas_rules::Player;

/// A line with more words than this is not taken for a remark.
const MOST_WORDS_IN_A_REMARK: usize = 100;

/// A remark has a word of at least this many letters.
const SHORTEST_PLAIN_WORD: usize = 3;

/// Who resigns, if `text` begins with `white-resigns` or `White resigns`.
pub(super) fn resigning_player(text: &str) -> Option<Player> {
    Player::BOTH.into_iter().find(|&player| {
        let name: String = resignation_name(player);
        let Some((beginning, rest)) = text.split_at_checked(name.len()) else {
            return false;
        };
        beginning.replace(' ', "-").eq_ignore_ascii_case(&name) && !rest.starts_with(char::is_alphanumeric)
    })
}

/// Whether a line is prose, such as a page's foot, with no word that could be a turn or a result.
pub(super) fn is_remark(line: &str, is_legal_turn: impl Fn(&str) -> bool) -> bool {
    let is_plain = |word: &str| word.chars().count() >= SHORTEST_PLAIN_WORD && word.chars().all(char::is_alphabetic);
    let is_of_game = |word: &str| may_be_turn(word) || Closing::of(word).is_some() || is_legal_turn(word);

    let word_count: usize = line.split_whitespace().take(MOST_WORDS_IN_A_REMARK + 1).count();
    (2..=MOST_WORDS_IN_A_REMARK).contains(&word_count)
        && !line.contains(['{', '}', '(', ')'])
        && line.split_whitespace().any(is_plain)
        && !line.split_whitespace().map(without_punctuation).any(is_of_game)
}

/// Whether `text` begins with a result. In Abstract Play's records, each player's agreement to a draw has a number.
pub(super) fn begins_with_result(text: &str) -> bool {
    let unnumbered: &str = after_digits(text).trim_start_matches(is_filler);
    Closing::of(first_word(text)).is_some() || Closing::of(first_word(unnumbered)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resignation_says_whose_it_is() {
        assert_eq!(resigning_player("white-resigns"), Some(Player::White));
        assert_eq!(resigning_player("Black resigns."), Some(Player::Black));
        for text in ["resigns", "white-resignsx", "white", "white-resigné"] {
            assert_eq!(resigning_player(text), None, "{text}");
        }
    }

    #[test]
    fn a_line_that_may_hold_a_turn_is_no_remark() {
        let is_legal_turn = |word: &str| word == "swap";
        assert!(is_remark("Printed on 3 May, page 2", is_legal_turn));
        for line in [
            "then c4 wins",
            "they swap, then",
            "ends in a draw",
            "footer",
            "a b",
            "see (this) page",
        ] {
            assert!(!is_remark(line, is_legal_turn), "{line}");
        }
    }

    #[test]
    fn a_second_result_may_have_a_number() {
        assert!(begins_with_result("draw"));
        assert!(begins_with_result("14\tdraw"));
        assert!(!begins_with_result("14. c4"));
    }
}
