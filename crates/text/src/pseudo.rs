//! The pseudo-language.

use std::borrow::Cow;

/// Accents each vowel and doubles it, which makes text about a third longer, as a translation often is.
pub(crate) fn padded(text: &str) -> Cow<'_, str> {
    const PLAIN: &str = "aeiouyAEIOUY";
    const ACCENTED: [&str; 12] = ["àà", "èè", "ì", "òò", "ùù", "ÿ", "Àà", "Èè", "Ì", "Òò", "Ùù", "Ÿ"];
    let mut padded = String::new();
    for letter in text.chars() {
        match PLAIN.find(letter) {
            Some(index) => padded.push_str(ACCENTED[index]),
            None => padded.push(letter),
        }
    }
    padded.into()
}
