//! The functions that a catalogue may call. Each takes one argument.

use fluent_bundle::FluentValue;

/// A function from the text of its argument to text.
pub(crate) type Function = fn(&str) -> String;

/// Each with its name in a catalogue.
pub(crate) const FUNCTIONS: [(&str, Function); 4] = [
    ("CAPITAL", capitalised),
    ("GIVEN", given),
    ("FIRST_WORD", first_word),
    ("A_AZ", hungarian_article),
];

pub(crate) fn text_of(value: &FluentValue<'_>) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    }
}

/// `words` with a capital first letter, as at the start of a sentence. Notation, such as `c4`, stays as it is.
pub fn capitalised(words: &str) -> String {
    if words.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
        return words.to_owned();
    }
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn given(text: &str) -> String {
    let answer: &str = if text.is_empty() { "no" } else { "yes" };
    answer.to_owned()
}

fn first_word(text: &str) -> String {
    text.split_whitespace().next().unwrap_or("").to_lowercase()
}

/// `az` before what is spoken with a vowel first, and else `a`.
fn hungarian_article(text: &str) -> String {
    const VOWELS: &str = "aáeéiíoóöőuúüűàèìòù";
    /// By itself, as in the name of a site, each is spoken with a vowel first: "ef", "el", "iksz".
    const LETTERS_NAMED_WITH_A_VOWEL: &str = "flmnrsxy";

    let spoken: String = text
        .trim_start_matches(|sign: char| !sign.is_alphanumeric())
        .to_lowercase();
    let mut signs = spoken.chars();
    let digits: usize = spoken.chars().take_while(char::is_ascii_digit).count();
    let begins_with_vowel: bool = match signs.next() {
        // "Öt", "ötven" and "ötszáz"; "egy", "ezer" and "egymillió", but "tíz" and "száz".
        Some('5') => true,
        Some('1') => digits % 3 == 1,
        Some(letter) if VOWELS.contains(letter) => true,
        Some(letter) => LETTERS_NAMED_WITH_A_VOWEL.contains(letter) && !signs.next().is_some_and(char::is_alphabetic),
        None => false,
    };
    let article: &str = if begins_with_vowel { "az" } else { "a" };
    article.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hungarian_article_goes_by_sound() {
        for word in [
            "a1",
            "e4",
            "f3",
            "Anna",
            "`extends`",
            "1",
            "5",
            "57",
            "1000",
            "üres",
            "x",
        ] {
            assert_eq!(hungarian_article(word), "az", "{word}");
        }
        for word in ["b2", "h8", "fekete", "malac", "„sötét”", "2", "10", "100", "12000", ""] {
            assert_eq!(hungarian_article(word), "a", "{word}");
        }
    }
}
