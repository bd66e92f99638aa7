//! Writing a game's turns as text: `1. c4! {a comment} d5 (1... e5 2. e4) 2. d4`.

use crate::marks;
use crate::record::{Node, NodeId, Record};

/// A part of a game, in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A turn.
    Turn(NodeId),
    /// A side line begins, in place of the turn before it.
    Open,
    /// It ends.
    Close,
}

/// What differs between our own lists and those of PGN.
pub(crate) struct Style {
    /// 1 if the first turn is the second of its pair.
    pub skipped_turns: u32,
    /// Makes a comment fit to stand between braces.
    pub escape: fn(&str) -> String,
    /// A turn that is left out, though its comment is not.
    pub unwritten: Option<NodeId>,
}

pub(crate) fn escape_comment(comment: &str) -> String {
    comment.replace('\\', "\\\\").replace('}', "\\}")
}

impl Record {
    /// Every turn and side line, in the order of writing.
    pub fn tokens(&self) -> Vec<Token> {
        fn follow(record: &Record, mut id: NodeId, tokens: &mut Vec<Token>) {
            while let Some((&main, others)) = record.node(id).children.split_first() {
                tokens.push(Token::Turn(main));
                for &other in others {
                    tokens.extend([Token::Open, Token::Turn(other)]);
                    follow(record, other, tokens);
                    tokens.push(Token::Close);
                }
                id = main;
            }
        }
        let mut tokens = Vec::new();
        follow(self, Record::START, &mut tokens);
        tokens
    }

    /// The whole game, with marks, comments and side lines, a pair of turns to a line.
    pub fn write_list(&self) -> String {
        self.write_in(&Style {
            skipped_turns: 0,
            escape: escape_comment,
            unwritten: None,
        })
    }

    pub(crate) fn write_in(&self, style: &Style) -> String {
        let comment = |id: NodeId| match &*self.node(id).comment {
            "" => String::new(),
            comment => format!(" {{{}}}", (style.escape)(comment)),
        };
        let mut text: String = comment(Record::START);
        let mut nesting: usize = 0;
        let mut follows_on: bool = false;
        for token in self.tokens() {
            match token {
                Token::Open => {
                    text += " (";
                    nesting += 1;
                }
                Token::Close => {
                    text += ")";
                    nesting -= 1;
                }
                Token::Turn(id) if style.unwritten == Some(id) => text += &comment(id),
                Token::Turn(id) => {
                    let node: &Node = self.node(id);
                    let count: u32 = node.depth + style.skipped_turns;
                    let opens_pair: bool = count % 2 == 1;
                    if !text.ends_with('(') {
                        text.push(if opens_pair && nesting == 0 { '\n' } else { ' ' });
                    }
                    if opens_pair || !follows_on {
                        text += &format!("{}{} ", count.div_ceil(2), if opens_pair { "." } else { "..." });
                    }
                    text += &format!("{}{}{}", node.name, marks::write(&node.marks), comment(id));
                }
            }
            follows_on = matches!(token, Token::Turn(_));
        }
        text.trim_start().to_owned()
    }
}
