//! What mail programs, forums and word processors put around a text.

use super::words::{Word, words};
use crate::list_words::{Closing, may_be_turn};
use tablas_files::Source;
use tablas_loader::QUOTES;

/// The text without a mail's `> `, Markdown's fences, or quotes around it all. Every line keeps its number.
pub(super) fn unquoted(source: &Source) -> Source {
    let words: Vec<Word<'_>> = words(&source.text).filter(|word| word.begins_line).collect();
    let is_quoted: bool = words.iter().any(|word| word.text.starts_with('>'));
    let is_fenced: bool = words.iter().any(|word| word.text.starts_with("```"));
    let mut text = String::new();
    let own_words: &str = if is_quoted {
        words_after_quotation(&source.text)
    } else {
        ""
    };
    for mut line in source.text[..source.text.len() - own_words.len()].split_inclusive('\n') {
        if is_quoted && line.trim_start().starts_with('>') {
            line = line.trim_start_matches(['>', ' ', '\u{a0}']);
        }
        let is_fence: bool = is_fenced && line.trim_start().starts_with("```") && !line.trim().contains(' ');
        text.push_str(if is_fence { "\n" } else { line });
    }
    if text.trim_start().starts_with(QUOTES) && text.trim_end().ends_with(QUOTES) {
        text = text.trim().trim_matches(QUOTES).to_owned();
    }
    Source {
        text: text.into(),
        ..source.clone()
    }
}

/// What the writer of a mail adds below the last quoted line, unless it could be more of the game.
fn words_after_quotation(text: &str) -> &str {
    let unquoted = text
        .split_inclusive('\n')
        .rev()
        .take_while(|line| !line.trim_start().starts_with('>'));
    let after: &str = &text[text.len() - unquoted.map(str::len).sum::<usize>()..];
    let is_of_game = |word: &str| may_be_turn(word) || Closing::of(word).is_some() || word.contains(['}', ')']);
    let is_prose: bool = after.split_whitespace().count() > 1 && !after.split_whitespace().any(is_of_game);
    if is_prose { after } else { "" }
}
