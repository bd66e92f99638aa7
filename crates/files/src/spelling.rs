//! Words as people type them.

use tablas_text::Say;

/// Anything of this many bytes is no slip for a known word, and would be slow to compare.
const LONGEST_SLIP: usize = 100;

/// A word may be wrong in one of this many letters, and still be recognised.
const LETTERS_PER_EDIT: usize = 3;

/// A name that its author was free to choose must be closer still, to be taken for a slip.
const LETTERS_PER_SLIP: usize = 5;

/// A shorter word may be part of another by chance.
const SHORTEST_TELLING_PART: usize = 4;

/// The known word that somebody probably meant. It is said as "did you mean …?".
#[derive(Clone, Debug, PartialEq, Eq, Say)]
#[say("spelling-did-you-mean")]
pub struct Suggestion {
    word: String,
}

impl Suggestion {
    /// The word, as it is properly spelled.
    pub fn word(&self) -> &str {
        &self.word
    }
}

/// Whether two words differ only in case, in spaces around them, or in `-`, `_` and a space.
pub fn same_word(a: &str, b: &str) -> bool {
    plain(a) == plain(b)
}

/// The one of `known` that is closest to `word`, if any is close.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Suggestion> {
    let typed: String = plain(word);
    if typed.len() >= LONGEST_SLIP {
        return None;
    }

    let with_edits = |candidate: &'a str| Some((edits_if_close(&typed, &plain(candidate))?, candidate));
    let (_, closest) = known.into_iter().filter_map(with_edits).min()?;
    Some(Suggestion {
        word: closest.to_owned(),
    })
}

/// The one of `known` that a new `name` is so like that it was hardly meant as another. A number makes it another.
pub fn slip_for<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Suggestion> {
    let suggestion: Suggestion = did_you_mean(name, known)?;
    let [typed, meant] = [name, suggestion.word()].map(plain);
    let digits = |word: &str| -> String { word.chars().filter(char::is_ascii_digit).collect() };
    let is_close: bool = strsim::damerau_levenshtein(&typed, &meant) <= meant.chars().count() / LETTERS_PER_SLIP;
    (is_close && digits(&typed) == digits(&meant)).then_some(suggestion)
}

/// How many edits turn one word into the other, if they are few or one word is a part of the other.
fn edits_if_close(a: &str, b: &str) -> Option<usize> {
    let shorter: usize = a.chars().count().min(b.chars().count());
    let longer: usize = a.chars().count().max(b.chars().count());
    let edits: usize = strsim::damerau_levenshtein(a, b);

    let are_few: bool = edits <= longer.div_ceil(LETTERS_PER_EDIT);
    let is_part: bool = shorter >= SHORTEST_TELLING_PART && (a.contains(b) || b.contains(a));
    (are_few || is_part).then_some(edits)
}

fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' ', '–', '‑'], "-")
}
