//! The words of a text that stand outside its comments.

use crate::list::words::{Comment, first_word};

/// A word that is in no comment, and where it stands.
pub(super) struct PlacedWord<'a> {
    /// Its first byte.
    pub at: usize,
    pub text: &'a str,
    pub begins_line: bool,
    pub in_side_line: bool,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = PlacedWord<'_>> {
    WordScanner {
        text,
        at: 0,
        open_side_lines: 0,
        at_line_start: true,
        has_unclosed_comment: false,
    }
}

struct WordScanner<'a> {
    text: &'a str,
    at: usize,
    open_side_lines: usize,
    at_line_start: bool,
    /// Once a comment has no end, none after it has, and looking for it again would take quadratic time.
    has_unclosed_comment: bool,
}

impl WordScanner<'_> {
    /// Moves past a space, a bracket, or a comment.
    fn skip(&mut self, symbol: char) {
        match symbol {
            '\n' => self.at_line_start = true,
            '(' => self.open_side_lines += 1,
            ')' => self.open_side_lines = self.open_side_lines.saturating_sub(1),
            '{' if !self.has_unclosed_comment => {
                if let Some(comment) = Comment::leading(&self.text[self.at..]) {
                    self.at += comment.length;
                    return;
                }
                self.has_unclosed_comment = true;
            }
            _ => {}
        }
        self.at += symbol.len_utf8();
    }
}

impl<'a> Iterator for WordScanner<'a> {
    type Item = PlacedWord<'a>;

    fn next(&mut self) -> Option<PlacedWord<'a>> {
        loop {
            let rest: &str = &self.text[self.at..];
            let text: &str = first_word(rest);
            if text.is_empty() {
                self.skip(rest.chars().next()?);
                continue;
            }

            let word = PlacedWord {
                at: self.at,
                text,
                begins_line: self.at_line_start,
                in_side_line: self.open_side_lines > 0,
            };
            self.at += text.len();
            self.at_line_start = false;
            return Some(word);
        }
    }
}
