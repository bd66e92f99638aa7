//! The marks that people put after a turn: signs such as `!` and `?!`, and PGN's numbers such as `$1`.

const SIGNS: [char; 8] = ['!', '?', '‼', '⁇', '⁉', '⁈', '+', '#'];

/// These stand apart from the turn, and judge the position after it.
const ASSESSMENTS: [&str; 12] = ["=", "+-", "-+", "+=", "=+", "+/-", "-/+", "±", "∓", "⩲", "⩱", "∞"];

/// The sign of a bad turn.
pub(crate) const MISTAKE: &str = "?";

/// What the signs that call a turn bad begin with, and those that call it good.
const BLAME: [char; 3] = ['?', '⁇', '⁈'];
const PRAISE: [char; 3] = ['!', '‼', '⁉'];

/// What `$1` to `$6` stand for.
const NUMBERED: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// No mark has more characters than this.
const LONGEST: usize = 4;

/// No turn has more marks than this.
pub(crate) const MOST_ON_A_TURN: usize = 16;

fn is_mark(word: &str) -> bool {
    let is_short: bool = (1..=LONGEST).contains(&word.chars().count());
    is_short && (is_sign(word) || is_number(word) || ASSESSMENTS.contains(&word))
}

fn is_sign(word: &str) -> bool {
    word.chars().all(|symbol| SIGNS.contains(&symbol))
}

fn is_number(word: &str) -> bool {
    let digits: &str = word.strip_prefix('$').unwrap_or("");
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// `word` without the marks that are written onto its end.
pub(crate) fn strip(word: &str) -> &str {
    let before_numbers: &str = word.split('$').next().unwrap_or(word);
    before_numbers.trim_end_matches(SIGNS)
}

/// The mark that `word` begins with, if it does. Several may be written without a space.
pub(crate) fn leading(word: &str) -> Option<&str> {
    // Each mark of a word looks at the whole word again.
    if word.len() > LONGEST * MOST_ON_A_TURN {
        return None;
    }
    let next_number: Option<usize> = word.match_indices('$').map(|(at, _)| at).find(|&at| at > 0);
    let mark: &str = &word[..next_number.unwrap_or(word.len())];
    is_mark(mark).then_some(mark)
}

/// The sign that a numbered mark stands for, or else the mark itself.
pub(crate) fn as_sign(mark: &str) -> &str {
    let number: Option<usize> = mark.strip_prefix('$').and_then(|digits| digits.parse().ok());
    match number {
        Some(number) if (1..=NUMBERED.len()).contains(&number) => NUMBERED[number - 1],
        _ => mark,
    }
}

pub(crate) fn is_blame(mark: &str) -> bool {
    as_sign(mark).starts_with(BLAME)
}

/// Whether it says that the turn was good or bad, and not something of the position.
pub(crate) fn judges_turn(mark: &str) -> bool {
    is_blame(mark) || as_sign(mark).starts_with(PRAISE)
}

/// The marks as they follow a turn's name. Only a first sign stands against it.
pub(crate) fn write<'a>(marks: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for mark in marks {
        if !text.is_empty() || !is_sign(mark) {
            text.push(' ');
        }
        text.push_str(mark);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_without_spaces_are_taken_one_at_a_time() {
        assert_eq!(strip("c4!?$14"), "c4");
        assert_eq!(leading("!?$14"), Some("!?"));
        assert_eq!(leading("$14$2"), Some("$14"));
        for word in ["", "$", "$x", "c4!", "!!!!!"] {
            assert_eq!(leading(word), None, "{word}");
        }
    }

    #[test]
    fn only_the_first_six_numbers_have_signs() {
        assert_eq!(["$0", "$1", "$6", "$7"].map(as_sign), ["$0", "!", "?!", "$7"]);
    }

    #[test]
    fn only_a_first_sign_stands_against_its_turn() {
        assert_eq!(write(["!", "?", "$14"]), "! ? $14");
        assert_eq!(write(["+-", "!"]), " +- !");
    }
}
