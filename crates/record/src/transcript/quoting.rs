//! What mail programs, forums and word processors put around a text.

use super::words::words;
use crate::list::Closing;
use crate::list::words::may_be_turn;
use tablas_files::Source;
use tablas_loader::QUOTES;

const MAIL_QUOTE: &str = ">";
const FENCE: &str = "```";

/// The text without a mail's `> `, Markdown's fences, or quotes around it all. Every line keeps its number.
pub(super) fn unquoted(source: &Source) -> Source {
    let mut text: String = source.text.to_string();
    if has_line_beginning_with(&text, MAIL_QUOTE) {
        text = without_mail_quotes(&text);
    }
    if has_line_beginning_with(&text, FENCE) {
        text = without_fences(&text);
    }
    if text.trim_start().starts_with(QUOTES) && text.trim_end().ends_with(QUOTES) {
        text = text.trim().trim_matches(QUOTES).to_owned();
    }
    Source {
        text: text.into(),
        ..source.clone()
    }
}

/// A line inside a comment does not count.
fn has_line_beginning_with(text: &str, sign: &str) -> bool {
    words(text).any(|word| word.begins_line && word.text.starts_with(sign))
}

fn is_quoted(line: &str) -> bool {
    line.trim_start().starts_with(MAIL_QUOTE)
}

fn without_mail_quotes(text: &str) -> String {
    let mut unquoted = String::new();
    for line in without_reply(text).split_inclusive('\n') {
        if is_quoted(line) {
            unquoted += line.trim_start_matches(['>', ' ', '\u{a0}']);
        } else {
            unquoted += line;
        }
    }
    unquoted
}

/// Without what the writer of a mail adds below the last quoted line, unless it could be more of the game.
fn without_reply(text: &str) -> &str {
    let last_lines = text.split_inclusive('\n').rev().take_while(|line| !is_quoted(line));
    let reply_length: usize = last_lines.map(str::len).sum();
    let (quotation, reply) = text.split_at(text.len() - reply_length);

    let is_of_game = |word: &str| may_be_turn(word) || Closing::of(word).is_some() || word.contains(['}', ')']);
    let is_prose: bool = reply.split_whitespace().count() > 1 && !reply.split_whitespace().any(is_of_game);
    if is_prose { quotation } else { text }
}

fn without_fences(text: &str) -> String {
    let is_fence = |line: &str| line.starts_with(FENCE) && !line.contains(' ');
    let lines = text.split_inclusive('\n');
    lines
        .map(|line| if is_fence(line.trim()) { "\n" } else { line })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: &str) -> String {
        unquoted(&Source::new("mail", text)).text.to_string()
    }

    #[test]
    fn quoting_is_taken_off_and_lines_keep_their_numbers() {
        assert_eq!(plain("> ```pgn\n> > 1. c4\n> ```\n"), "\n1. c4\n\n");
        assert_eq!(plain("“1. c4”"), "1. c4");
    }

    #[test]
    fn a_reply_is_dropped_unless_it_may_be_more_of_the_game() {
        assert_eq!(plain("> 1. c4\nWhat do you think?"), "1. c4\n");
        assert_eq!(plain("> 1. c4\nd5 2. e4"), "1. c4\nd5 2. e4");
    }

    #[test]
    fn a_comment_may_quote() {
        let text: &str = "1. c4 {She wrote:\n> no\n}";
        assert_eq!(plain(text), text);
    }
}
