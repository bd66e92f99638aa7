//! Writing a game's turns as a list.

use super::words::escape_comment;
use crate::marks;
use crate::node::{Node, NodeId};
use crate::record::Record;
use crate::tree::Token;

/// What differs between our own lists and those of PGN.
pub(crate) struct ListStyle {
    /// 1 if the first turn is the second of its pair.
    pub skipped_turns: u32,
    /// Makes a comment fit to stand between braces.
    pub escape: fn(&str) -> String,
    /// A turn that is left out, though its comment is not.
    pub unwritten: Option<NodeId>,
}

impl ListStyle {
    /// That of our own lists and files.
    pub const OWN: ListStyle = ListStyle {
        skipped_turns: 0,
        escape: escape_comment,
        unwritten: None,
    };
}

/// The whole game, with marks, comments and side lines, a pair of turns to a line.
pub(crate) fn write(record: &Record, style: &ListStyle) -> String {
    let mut writer = ListWriter {
        style,
        text: String::new(),
        open_side_lines: 0,
        previous: None,
    };
    writer.write_comment(record.start());
    for token in record.tokens() {
        match token {
            Token::Open => writer.open_side_line(),
            Token::Close => writer.close_side_line(),
            Token::Turn(id) => {
                if style.unwritten != Some(id) {
                    writer.write_turn(record.node(id));
                }
                writer.write_comment(record.node(id));
            }
        }
        writer.previous = Some(token);
    }
    writer.text.trim_start().to_owned()
}

struct ListWriter<'a> {
    style: &'a ListStyle,
    text: String,
    open_side_lines: usize,
    previous: Option<Token>,
}

impl ListWriter<'_> {
    fn open_side_line(&mut self) {
        self.text += " (";
        self.open_side_lines += 1;
    }

    fn close_side_line(&mut self) {
        self.text += ")";
        self.open_side_lines -= 1;
    }

    fn write_turn(&mut self, node: &Node) {
        let count: u32 = node.depth() + self.style.skipped_turns;
        let opens_pair: bool = count % 2 == 1;
        if self.previous != Some(Token::Open) {
            let begins_line: bool = opens_pair && self.open_side_lines == 0;
            self.text.push(if begins_line { '\n' } else { ' ' });
        }

        // The second turn of a pair needs its number only where the first does not stand just before it.
        let number: u32 = count.div_ceil(2);
        if opens_pair {
            self.text += &format!("{number}. ");
        } else if !matches!(self.previous, Some(Token::Turn(_))) {
            self.text += &format!("{number}... ");
        }

        self.text += node.name();
        self.text += &marks::write(node.marks().iter().map(String::as_str));
    }

    fn write_comment(&mut self, node: &Node) {
        if !node.comment().is_empty() {
            let escaped: String = (self.style.escape)(node.comment());
            self.text += &format!(" {{{escaped}}}");
        }
    }
}
