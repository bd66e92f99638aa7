//! The words of a text that stand outside its comments.

use crate::list_words::{first_word, read_comment};

/// A word that is in no comment.
pub(super) struct Word<'a> {
    pub at: usize,
    pub text: &'a str,
    pub begins_line: bool,
    pub in_side_line: bool,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut at: usize = 0;
    let mut nesting: usize = 0;
    let mut begins_line: bool = true;
    // Once a comment has no end, none after it has.
    let mut comments_end: bool = true;
    std::iter::from_fn(move || {
        loop {
            let symbol: char = text[at..].chars().next()?;
            let word: &str = first_word(&text[at..]);
            if !word.is_empty() {
                let found = Word {
                    at,
                    text: word,
                    begins_line,
                    in_side_line: nesting > 0,
                };
                at += word.len();
                begins_line = false;
                return Some(found);
            }
            at += symbol.len_utf8();
            match symbol {
                '\n' => begins_line = true,
                '(' => nesting += 1,
                ')' => nesting = nesting.saturating_sub(1),
                '{' if comments_end => match read_comment(&text[at..]) {
                    Some((_, length)) => at += length,
                    None => comments_end = false,
                },
                _ => {}
            }
        }
    })
}
