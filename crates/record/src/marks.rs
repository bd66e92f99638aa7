//! The marks that people put after a turn: signs such as `!` and `?!`, and PGN's numbers such as `$1`.

const SIGNS: [char; 8] = ['!', '?', '‼', '⁇', '⁉', '⁈', '+', '#'];

/// These stand apart from the turn, and judge the position after it.
const ASSESSMENTS: [&str; 12] = ["=", "+-", "-+", "+=", "=+", "+/-", "-/+", "±", "∓", "⩲", "⩱", "∞"];

/// What `$1` to `$6` stand for.
const NUMBERED: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// No mark has more characters than this.
const LONGEST: usize = 4;

/// No turn has more marks than this.
pub(crate) const MOST_ON_A_TURN: usize = 16;

pub(crate) fn is_mark(word: &str) -> bool {
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_short: bool = (1..=LONGEST).contains(&word.chars().take(LONGEST + 1).count());
    is_short && (is_sign(word) || ASSESSMENTS.contains(&word) || word.strip_prefix('$').is_some_and(is_number))
}

fn is_sign(word: &str) -> bool {
    word.chars().all(|symbol| SIGNS.contains(&symbol))
}

/// `word` without the marks that are written onto its end.
pub(crate) fn strip(word: &str) -> &str {
    word.split('$').next().unwrap_or(word).trim_end_matches(SIGNS)
}

/// The length of the mark that `word` begins with, if it does. Several may be written without a space.
pub(crate) fn first_length(word: &str) -> Option<usize> {
    // Each mark of a word looks at the whole word again.
    let word: &str = Some(word).filter(|word| word.len() <= LONGEST * MOST_ON_A_TURN)?;
    let end: usize = word
        .char_indices()
        .skip(1)
        .find(|&(_, symbol)| symbol == '$')
        .map_or(word.len(), |(at, _)| at);
    is_mark(&word[..end]).then_some(end)
}

pub(crate) fn as_sign(mark: &str) -> &str {
    let number: Option<usize> = mark.strip_prefix('$').and_then(|digits| digits.parse().ok());
    number
        .and_then(|number| NUMBERED.get(number.checked_sub(1)?).copied())
        .unwrap_or(mark)
}

/// The marks as they follow a turn's name.
pub(crate) fn write(marks: &[String]) -> String {
    let mut text = String::new();
    for mark in marks {
        if !text.is_empty() || !is_sign(mark) {
            text.push(' ');
        }
        text.push_str(mark);
    }
    text
}
