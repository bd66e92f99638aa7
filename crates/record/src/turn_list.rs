//! A game's turns as text: `1. c4 {a comment} d5 (1... e5 2. e4) 2. d4`.

use crate::record::{DEEPEST_SIDE_LINE, NodeId, Record, resignation, too_deep};
use std::ops::Range;
use tablas_rules::Player;

/// Why a list of turns was not read to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListError {
    /// The bytes at fault.
    pub span: Range<usize>,
    /// Which turn, and why.
    pub message: String,
}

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

/// Brackets, braces and spaces end a word.
fn word_length(text: &str) -> usize {
    text.find(|c: char| c.is_whitespace() || "(){}".contains(c)).unwrap_or(text.len())
}

/// `text` from its next word, past spaces, stray punctuation and numbers such as `1.` and `12...`.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || ",;.…\u{feff}".contains(c));
        match text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', '…']) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// The comment that `text` holds before its closing brace, and what follows that.
fn read_comment(text: &str) -> Option<(String, &str)> {
    let (mut comment, mut symbols) = (String::new(), text.chars());
    loop {
        match symbols.next()? {
            '}' => return Some((comment, symbols.as_str())),
            '\\' if symbols.as_str().starts_with(['}', '\\']) => comment.extend(symbols.next()),
            symbol => comment.push(symbol),
        }
    }
}

impl Record {
    /// Plays a list of turns from the cursor. At a bad turn it stops, and keeps those before.
    pub fn play_list(&mut self, text: &str) -> Result<(), ListError> {
        let (mut rest, mut returns, mut count) = (skip_filler(text), Vec::new(), 0);
        while let Some(first) = rest.chars().next() {
            let at = text.len() - rest.len();
            let fail = |length: usize, message: String| ListError { span: at..at + length, message };
            rest = match first {
                '{' => {
                    let (comment, after) =
                        read_comment(&rest[1..]).ok_or_else(|| fail(1, "this comment has no `}`".to_owned()))?;
                    let old = self.comment_mut();
                    *old += if old.is_empty() { "" } else { " " };
                    *old += &comment;
                    after
                }
                '(' if returns.len() == DEEPEST_SIDE_LINE => return Err(fail(1, too_deep())),
                '(' => {
                    let parent =
                        self.here().parent.ok_or_else(|| fail(1, "a side line must follow a turn".to_owned()))?;
                    returns.push((self.cursor(), at));
                    self.go_to(parent);
                    &rest[1..]
                }
                ')' | '}' => {
                    let opened = returns.pop().filter(|_| first == ')');
                    self.go_to(opened.ok_or_else(|| fail(1, format!("this `{first}` closes nothing")))?.0);
                    &rest[1..]
                }
                _ => {
                    count += 1;
                    let refused = |(length, why): (usize, String)| {
                        let turn: String = rest[..length].chars().take(40).collect();
                        fail(length, format!("turn {count}, `{turn}`, cannot be played: {why}"))
                    };
                    &rest[self.play_words(rest).map_err(refused)?..]
                }
            };
            rest = skip_filler(rest);
        }
        returns.pop().map_or(Ok(()), |(_, at)| {
            Err(ListError { span: at..at + 1, message: "this side line has no `)`".to_owned() })
        })
    }

    /// Plays the turn at the front of `text`, which people may have typed with spaces in it, and returns its length.
    fn play_words(&mut self, text: &str) -> Result<usize, (usize, String)> {
        let mut end = word_length(text);
        if let Some(player) =
            Player::BOTH.into_iter().find(|&player| text[..end].eq_ignore_ascii_case(&resignation(player)))
        {
            return self.resign(player).map(|()| end).map_err(|why| (end, why));
        }
        if let Some(outcome) = &self.here().outcome {
            return Err((end, format!("the game is over ({outcome})")));
        }
        let mut refusals = Vec::new();
        while refusals.len() < 6 {
            match self.variant().game.read_turn(self.state(), text[..end].trim_end_matches([',', ';', '.'])) {
                Ok(turn) => return self.play(turn).map(|()| end).map_err(|why| (end, why)),
                Err(refusal) => refusals.push((end, self.variant().in_own_words(&refusal.to_string()))),
            }
            let next = text[end..].trim_start();
            if word_length(next) == 0 {
                break;
            }
            end = text.len() - next.len() + word_length(next);
        }
        // A turn's only comma, with a space after it, most likely belongs inside the turn.
        let first = &text[..refusals[0].0];
        let split = first.find(',') == Some(first.len() - 1) && refusals.len() > 1 && self.turns_have_commas();
        Err(refusals.swap_remove(usize::from(split)))
    }

    fn turns_have_commas(&self) -> bool {
        let game = &self.variant().game;
        let named = |turn: &tablas_loader::Turn| {
            game.write_turn(self.state(), &turn.steps).is_ok_and(|name| name.contains(','))
        };
        game.turns(self.state()).is_ok_and(|turns| turns.iter().any(named))
    }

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

    /// The whole game, with comments and side lines, a pair of turns to a line.
    pub fn write_list(&self) -> String {
        let comment = |id: NodeId| match &*self.node(id).comment {
            "" => String::new(),
            comment => format!(" {{{}}}", comment.replace('\\', "\\\\").replace('}', "\\}")),
        };
        let (mut text, mut nesting, mut follows_on) = (comment(Record::START), 0, false);
        for token in self.tokens() {
            text += &match token {
                Token::Open => " (".to_owned(),
                Token::Close => ")".to_owned(),
                Token::Turn(id) => {
                    let node = self.node(id);
                    let (opens_pair, number) = (node.depth % 2 == 1, node.depth.div_ceil(2));
                    let gap = if text.ends_with('(') {
                        ""
                    } else if opens_pair && nesting == 0 {
                        "\n"
                    } else {
                        " "
                    };
                    let number = match (opens_pair, follows_on) {
                        (true, _) => format!("{number}. "),
                        (false, false) => format!("{number}... "),
                        (false, true) => String::new(),
                    };
                    format!("{gap}{number}{}{}", node.name, comment(id))
                }
            };
            nesting += i32::from(token == Token::Open) - i32::from(token == Token::Close);
            follows_on = matches!(token, Token::Turn(_));
        }
        text.trim_start().to_owned()
    }
}
