//! Reading a list of turns, as people and programs write them.

use crate::list_words::{Closing, DASHES, dotted_number, first_word, is_filler, may_be_turn, read_comment};
use crate::marks;
use crate::record::{DEEPEST_SIDE_LINE, NodeId, Record, resignation, too_deep};
use std::ops::Range;
use tablas_loader::{Refusal, Turn};
use tablas_rules::Player;

/// People may type one turn with spaces in it, as up to this many words.
const MOST_WORDS_IN_A_TURN: usize = 6;

/// A line with more words than this is not taken for a remark.
const MOST_WORDS_IN_A_REMARK: usize = 100;

/// A message quotes this many characters of a turn.
const QUOTED_LENGTH: usize = 40;

/// Why a list of turns was not read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ListError {
    /// The bytes at fault.
    pub span: Range<usize>,
    /// Which turn, and why.
    pub message: String,
}

/// What the list calls the turn that comes next.
#[derive(Clone, Copy, Default)]
struct Numbering {
    /// The last number that was written.
    number: Option<u32>,
    /// The turns since that number, or since the beginning.
    since: u32,
}

impl Numbering {
    fn next(self) -> u32 {
        self.number
            .map_or(self.since + 1, |number| number.saturating_add(self.since / 2))
    }
}

/// Where reading goes on when a side line ends.
struct SideLine {
    bracket: usize,
    cursor: NodeId,
    numbering: Numbering,
}

struct Reader<'a> {
    record: &'a mut Record,
    text: &'a str,
    at: usize,
    side_lines: Vec<SideLine>,
    numbering: Numbering,
    played: usize,
    /// Whether the game has turns that are plain numbers, once that has been looked into.
    has_numeric_turns: Option<bool>,
}

impl Record {
    /// Plays a list of turns from the cursor. At a bad turn it stops, and keeps those before.
    pub fn play_list(&mut self, text: &str) -> Result<(), ListError> {
        self.play_counting(text).1
    }

    /// The same, and how many turns were played.
    pub(crate) fn play_counting(&mut self, text: &str) -> (usize, Result<(), ListError>) {
        let numbering = Numbering::default();
        let mut reader = Reader {
            record: self,
            text,
            at: 0,
            side_lines: Vec::new(),
            numbering,
            played: 0,
            has_numeric_turns: None,
        };
        let result: Result<(), ListError> = reader.read();
        (reader.played, result)
    }

    /// Adds to the comment at the cursor, unless it says that already.
    pub(crate) fn append_comment(&mut self, words: &str) {
        let comment: &mut String = self.comment_mut();
        if comment != words {
            comment.push_str(if comment.is_empty() { "" } else { " " });
            comment.push_str(words);
        }
    }
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, length: usize, message: impl Into<String>) -> ListError {
        ListError {
            span: self.at..self.at + length,
            message: message.into(),
        }
    }

    fn read(&mut self) -> Result<(), ListError> {
        loop {
            self.at = self.text.len() - self.rest().trim_start_matches(is_filler).len();
            if let Some((closing, length)) = Closing::spelt_out(self.rest()).filter(|_| self.side_lines.is_empty()) {
                self.at += self.close(closing, &self.rest()[..length])?;
                continue;
            }
            let length: usize = match self.rest().chars().next() {
                None => break,
                Some('{') => self.comment()?,
                Some('(') => self.open_side_line()?,
                Some(')') => self.close_side_line()?,
                Some('}') => return Err(self.error(1, "this `}` closes nothing")),
                Some(_) => self.word()?,
            };
            self.at += length;
        }
        match self.side_lines.pop() {
            Some(SideLine { bracket, .. }) => Err(ListError {
                span: bracket..bracket + 1,
                message: "this side line has no `)`".to_owned(),
            }),
            None => Ok(()),
        }
    }

    // Each of the following reads what is at the front of the rest, and returns its length.

    fn comment(&mut self) -> Result<usize, ListError> {
        let (comment, length) =
            read_comment(&self.rest()[1..]).ok_or_else(|| self.error(1, "this comment has no `}`"))?;
        self.record.append_comment(&comment);
        Ok(1 + length)
    }

    fn open_side_line(&mut self) -> Result<usize, ListError> {
        if self.side_lines.len() == DEEPEST_SIDE_LINE {
            return Err(self.error(1, too_deep()));
        }
        let parent: NodeId = self
            .record
            .here()
            .parent
            .ok_or_else(|| self.error(1, "a side line must follow a turn"))?;
        self.side_lines.push(SideLine {
            bracket: self.at,
            cursor: self.record.cursor(),
            numbering: self.numbering,
        });
        self.numbering.since = self.numbering.since.saturating_sub(1);
        self.record.go_to(parent);
        Ok(1)
    }

    fn close_side_line(&mut self) -> Result<usize, ListError> {
        let side_line: SideLine = self
            .side_lines
            .pop()
            .ok_or_else(|| self.error(1, "this `)` closes nothing"))?;
        self.record.go_to(side_line.cursor);
        self.numbering = side_line.numbering;
        Ok(1)
    }

    fn word(&mut self) -> Result<usize, ListError> {
        if let Some(number) = dotted_number(self.rest()).filter(|_| !self.rest().starts_with("0.5-")) {
            self.numbering = Numbering {
                number: Some(number.value),
                since: number.is_second.into(),
            };
            return Ok(number.length);
        }
        let word: &str = without_punctuation(first_word(self.rest()));
        if let Some((player, length)) = resigning(self.rest()) {
            self.record.resign(player).map_err(|why| self.refused(length, &why))?;
            self.count_turn();
            return Ok(length);
        }
        // The plugin has the first word, since its turns may look like anything.
        let is_turn = |reader: &Reader<'_>| reader.record.mover().is_some() && reader.read_turn(word).is_ok();
        if let Some(length) = marks::first_length(word).filter(|_| !is_turn(self)) {
            return self.mark(&word[..length]);
        }
        if let Some(closing) = Closing::of(word).filter(|_| self.side_lines.is_empty() && !is_turn(self)) {
            return self.close(closing, word);
        }
        self.bare_number(word)
            .unwrap_or_else(|| self.turn().or_else(|error| self.remark().ok_or(error)))
    }

    /// A line of prose after a numbered turn, such as a page's foot, is a comment. One that may hold a turn is not.
    fn remark(&mut self) -> Option<usize> {
        let begins_line: bool = self.text[..self.at].trim_end_matches([' ', '\t']).ends_with('\n');
        if self.played == 0 || self.numbering.number.is_none() || !begins_line {
            return None;
        }
        let line: &str = self.rest().lines().next()?.trim_end();
        let words: Vec<&str> = line.split_whitespace().take(MOST_WORDS_IN_A_REMARK + 1).collect();
        let is_of_game = |word: &&str| {
            let word: &str = without_punctuation(word);
            may_be_turn(word) || Closing::of(word).is_some() || self.read_turn(word).is_ok()
        };
        let is_plain_word = |word: &&str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
        let is_prose: bool = (2..=MOST_WORDS_IN_A_REMARK).contains(&words.len())
            && !line.contains(['{', '}', '(', ')'])
            && words.iter().any(is_plain_word)
            && !words.iter().any(is_of_game);
        if !is_prose {
            return None;
        }
        self.record.append_comment(line);
        Some(line.len())
    }

    /// A number without a dot, as in Abstract Play's tables. They must count up, so that a slip is not passed over.
    fn bare_number(&mut self, word: &str) -> Option<Result<usize, ListError>> {
        let number: u32 = word
            .strip_suffix(':')
            .unwrap_or(word)
            .parse()
            .ok()
            .filter(|_| !word.starts_with('+'))?;
        if self.has_numeric_turns.is_none() {
            self.has_numeric_turns = Some(self.any_turn_name(|name| name.bytes().all(|byte| byte.is_ascii_digit())));
        }
        if self.has_numeric_turns == Some(true) {
            return None;
        }
        if let Some(last) = self.numbering.number.filter(|last| last.checked_add(1) != Some(number)) {
            return Some(Err(self.error(
                word.len(),
                format!("the numbers go from {last} to {number}; they must count up"),
            )));
        }
        self.numbering = Numbering {
            number: Some(number),
            since: 0,
        };
        let has_bracket: bool = self.side_lines.is_empty() && self.rest()[word.len()..].starts_with(')');
        Some(Ok(word.len() + usize::from(has_bracket)))
    }

    fn mark(&mut self, mark: &str) -> Result<usize, ListError> {
        if self.record.here().parent.is_none() {
            return Err(self.error(mark.len(), format!("the mark `{mark}` must follow a turn")));
        }
        let marks: &mut Vec<String> = self.record.marks_mut();
        if !marks.iter().any(|known| known == mark) {
            if marks.len() == marks::MOST_ON_A_TURN {
                return Err(self.error(
                    mark.len(),
                    format!("a turn has too many marks; the limit is {}", marks::MOST_ON_A_TURN),
                ));
            }
            marks.push(mark.to_owned());
        }
        Ok(mark.len())
    }

    /// A result ends the list. What follows it, such as "on time", is a comment.
    fn close(&mut self, closing: Closing, word: &str) -> Result<usize, ListError> {
        let first: Player = self
            .record
            .variant()
            .first_player()
            .map_err(|failure| self.error(word.len(), failure))?;
        if let Some(score) = closing.score(first) {
            self.record.details_mut().set_score(Some(score));
        }
        if closing == Closing::OffTheBoard {
            self.record.append_comment(word);
        }
        let after: &str = self.rest()[word.len()..].trim_start_matches(is_filler);
        // In Abstract Play's records, both players' agreement to a draw has a number.
        let unnumbered: &str = after
            .trim_start_matches(|symbol: char| symbol.is_ascii_digit())
            .trim_start_matches(is_filler);
        if after.starts_with('{')
            || [after, unnumbered]
                .iter()
                .any(|text| Closing::of(first_word(text)).is_some())
        {
            return Ok(word.len());
        }
        let begins_with_turn: bool =
            !after.is_empty() && self.read_turn(without_punctuation(first_word(after))).is_ok();
        if begins_with_turn || has_numbered_turn(after) {
            return Err(self.error(
                word.len(),
                format!("the list goes on after `{word}`; give one game at a time"),
            ));
        }
        if !after.is_empty() {
            self.record.append_comment(after.trim_end());
        }
        Ok(self.rest().len())
    }

    fn turn(&mut self) -> Result<usize, ListError> {
        let text: &str = self.rest();
        let mut end: usize = first_word(text).len();
        if let Some(outcome) = &self.record.here().outcome {
            return Err(self.refused(end, &format!("the game is over ({outcome})")));
        }
        let mut refusals: Vec<(usize, Refusal)> = Vec::new();
        while refusals.len() < MOST_WORDS_IN_A_TURN {
            match self.read_marked_turn(without_punctuation(&text[..end])) {
                Ok((turn, length)) => {
                    self.record.play(turn).map_err(|why| self.refused(length, &why))?;
                    self.count_turn();
                    return Ok(length);
                }
                Err(refusal) => refusals.push((end, refusal)),
            }
            let next: &str = text[end..].trim_start();
            if first_word(next).is_empty() {
                break;
            }
            end = text.len() - next.len() + first_word(next).len();
        }
        // A turn's only comma, with a space after it, most likely belongs inside the turn.
        let first: &str = first_word(text);
        let ends_in_comma: bool = first.find(',') == Some(first.len() - 1);
        let is_split: bool = ends_in_comma && refusals.len() > 1 && self.any_turn_name(|name| name.contains(','));
        let (length, refusal) = refusals.swap_remove(usize::from(is_split));
        Err(self.refused(length, &self.record.variant().in_own_words(&refusal.to_string())))
    }

    /// The turn, and the length of its name without any marks, which are read next.
    fn read_marked_turn(&self, text: &str) -> Result<(Turn, usize), Refusal> {
        let name: &str = marks::strip(text);
        let whole: Result<Turn, Refusal> = self.read_turn(text);
        // A game may have such signs in the names of its turns.
        if name == text || name.is_empty() || whole.as_ref().is_ok_and(|turn| self.is_named(turn, text)) {
            return Ok((whole?, text.len()));
        }
        Ok((self.read_turn(name)?, name.len()))
    }

    fn read_turn(&self, name: &str) -> Result<Turn, Refusal> {
        let read = |name: &str| self.record.variant().game().read_turn(self.record.state(), name);
        read(name).or_else(|refusal| {
            if name.contains(DASHES) {
                read(&name.replace(DASHES, "-"))
            } else {
                Err(refusal)
            }
        })
    }

    fn is_named(&self, turn: &Turn, name: &str) -> bool {
        let own = self
            .record
            .variant()
            .game()
            .write_turn(self.record.state(), &turn.steps);
        own.is_ok_and(|own| own.eq_ignore_ascii_case(name))
    }

    fn any_turn_name(&self, test: impl Fn(&str) -> bool) -> bool {
        let game = self.record.variant().game();
        let passes = |turn: &Turn| {
            game.write_turn(self.record.state(), &turn.steps)
                .is_ok_and(|name| test(&name))
        };
        game.turns(self.record.state())
            .is_ok_and(|turns| turns.iter().any(passes))
    }

    fn count_turn(&mut self) {
        self.played += 1;
        self.numbering.since += 1;
    }

    fn refused(&self, length: usize, why: &str) -> ListError {
        let turn: String = self.rest()[..length].chars().take(QUOTED_LENGTH).collect();
        self.error(
            length,
            format!("turn {}, `{turn}`, cannot be played: {why}", self.numbering.next()),
        )
    }
}

fn without_punctuation(word: &str) -> &str {
    word.trim_end_matches([',', ';', '.'])
}

/// Who resigns, if `text` begins with `white-resigns` or `White resigns`; and the length of that.
fn resigning(text: &str) -> Option<(Player, usize)> {
    Player::BOTH.into_iter().find_map(|player| {
        let name: String = resignation(player);
        let (beginning, rest) = text.split_at_checked(name.len())?;
        let is_it: bool =
            beginning.replace(' ', "-").eq_ignore_ascii_case(&name) && !rest.starts_with(char::is_alphanumeric);
        is_it.then_some((player, name.len()))
    })
}

/// Whether a number stands before something like a turn, anywhere in `text`.
fn has_numbered_turn(text: &str) -> bool {
    let is_number = |word: &str| word.trim_end_matches(['.', '…']).parse::<u32>().is_ok();
    let is_joined = |word: &str| dotted_number(word).is_some_and(|number| may_be_turn(&word[number.length..]));
    let mut pairs = text.split_whitespace().zip(text.split_whitespace().skip(1).chain([""]));
    pairs.any(|(word, next)| is_joined(word) || (is_number(word) && may_be_turn(next)))
}
