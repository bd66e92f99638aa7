//! Reading a list of turns, as people and programs write them.
//!
//! The reader looks at the front of the text that is left, decides what stands there, and takes it into the record.
//! Each `take_…` method does that for one kind of thing, and moves past it.

use super::closing::Closing;
use super::error::{ListError, ListFault, TurnFault};
use super::prose;
use super::turn_parser::TurnParser;
use super::words::{Comment, TurnNumber, first_word, has_numbered_turn, is_filler, without_punctuation};
use crate::marks;
use crate::node::{NodeId, resignation_name};
use crate::record::{DEEPEST_SIDE_LINE, Record, RecordError};
use tablas_rules::Player;

/// A message quotes this many characters of a turn.
const QUOTED_LENGTH: usize = 40;

/// How far a list was played.
pub(crate) struct ListProgress {
    /// How many turns, side lines included.
    pub played: usize,
    pub result: Result<(), ListError>,
}

/// Plays a list of turns from the cursor. At a bad turn it stops, and keeps those before.
pub(crate) fn play(record: &mut Record, text: &str) -> ListProgress {
    let mut reader = ListReader {
        record,
        text,
        at: 0,
        side_lines: Vec::new(),
        numbering: Numbering::default(),
        played: 0,
        has_numeric_turns: None,
    };
    let result: Result<(), ListError> = reader.take_all();
    ListProgress {
        played: reader.played,
        result,
    }
}

/// What the list calls the turn that comes next.
#[derive(Clone, Copy, Default)]
struct Numbering {
    /// The last number that was written.
    last: Option<u32>,
    /// The turns since that number, or since the beginning.
    turns_since: u32,
}

impl Numbering {
    /// A written number counts pairs of turns. Without one, every turn counts.
    fn next(self) -> u32 {
        match self.last {
            Some(last) => last.saturating_add(self.turns_since / 2),
            None => self.turns_since + 1,
        }
    }
}

/// A side line that has begun, and where reading goes on when it ends.
struct OpenSideLine {
    /// The byte of its `(`.
    bracket: usize,
    cursor: NodeId,
    numbering: Numbering,
}

struct ListReader<'a> {
    record: &'a mut Record,
    text: &'a str,
    /// The first byte that has not been taken.
    at: usize,
    side_lines: Vec<OpenSideLine>,
    numbering: Numbering,
    played: usize,
    /// Whether the game has turns that are plain numbers, once that has been looked into.
    has_numeric_turns: Option<bool>,
}

impl<'a> ListReader<'a> {
    fn take_all(&mut self) -> Result<(), ListError> {
        while let Some(symbol) = self.skip_filler() {
            if self.in_main_line()
                && let Some((closing, line)) = Closing::spelt_out(self.rest())
            {
                self.take_result(closing, line)?;
                continue;
            }
            match symbol {
                '{' => self.take_comment()?,
                '}' => return Err(self.error(1, ListFault::StrayBrace)),
                '(' => self.open_side_line()?,
                ')' => self.close_side_line()?,
                _ => self.take_word()?,
            }
        }

        match self.side_lines.last() {
            Some(open) => Err(ListError::new(
                open.bracket..open.bracket + 1,
                ListFault::UnclosedSideLine,
            )),
            None => Ok(()),
        }
    }

    /// Moves to the next symbol that means something, and returns it.
    fn skip_filler(&mut self) -> Option<char> {
        let rest: &str = self.rest().trim_start_matches(is_filler);
        self.at = self.text.len() - rest.len();
        rest.chars().next()
    }

    fn take_comment(&mut self) -> Result<(), ListError> {
        let Some(comment) = Comment::leading(self.rest()) else {
            return Err(self.error(1, ListFault::UnclosedComment));
        };
        self.record.append_comment(&comment.text);
        self.at += comment.length;
        Ok(())
    }

    /// A side line stands in place of the turn before it, so that turn is taken back.
    fn open_side_line(&mut self) -> Result<(), ListError> {
        if self.side_lines.len() == DEEPEST_SIDE_LINE {
            return Err(self.error(1, ListFault::Record(RecordError::TOO_DEEP)));
        }
        let Some(parent) = self.record.here().parent() else {
            return Err(self.error(1, ListFault::SideLineBeforeTurn));
        };

        self.side_lines.push(OpenSideLine {
            bracket: self.at,
            cursor: self.record.cursor(),
            numbering: self.numbering,
        });
        self.record.go_to(parent);
        self.numbering.turns_since = self.numbering.turns_since.saturating_sub(1);
        self.at += 1;
        Ok(())
    }

    fn close_side_line(&mut self) -> Result<(), ListError> {
        let Some(side_line) = self.side_lines.pop() else {
            return Err(self.error(1, ListFault::StrayBracket));
        };
        self.record.go_to(side_line.cursor);
        self.numbering = side_line.numbering;
        self.at += 1;
        Ok(())
    }

    fn take_word(&mut self) -> Result<(), ListError> {
        let rest: &str = self.rest();
        let word: &str = without_punctuation(first_word(rest));

        // The draw `0.5-0.5` begins as a number does.
        if let Some(number) = TurnNumber::leading(rest)
            && !rest.starts_with("0.5-")
        {
            self.take_dotted_number(&number);
            return Ok(());
        }
        if let Some(player) = prose::resigning_player(rest) {
            return self.take_resignation(player);
        }

        // The plugin has the first say on the others, since its turns may look like anything.
        if let Some(mark) = marks::leading(word)
            && !self.can_play(word)
        {
            return self.take_mark(mark);
        }
        if let Some(closing) = Closing::of(word)
            && self.in_main_line()
            && !self.can_play(word)
        {
            return self.take_result(closing, word);
        }
        if let Some(number) = bare_number(word)
            && !self.has_numeric_turns()
        {
            return self.take_bare_number(number, word);
        }
        self.take_turn_or_remark()
    }

    fn take_dotted_number(&mut self, number: &TurnNumber) {
        self.numbering = Numbering {
            last: Some(number.value),
            turns_since: u32::from(number.is_second),
        };
        self.at += number.length;
    }

    /// A number without a dot, as in Abstract Play's tables. They must count up, so that a slip is not passed over.
    fn take_bare_number(&mut self, number: u32, word: &str) -> Result<(), ListError> {
        if let Some(last) = self.numbering.last
            && last.checked_add(1) != Some(number)
        {
            return Err(self.error(word.len(), ListFault::NumberOutOfOrder { last, number }));
        }
        self.numbering = Numbering {
            last: Some(number),
            turns_since: 0,
        };
        self.at += word.len();

        // The bracket of `3)` closes no side line.
        if self.in_main_line() && self.rest().starts_with(')') {
            self.at += 1;
        }
        Ok(())
    }

    fn take_mark(&mut self, mark: &str) -> Result<(), ListError> {
        if self.record.cursor() == Record::START {
            return Err(self.error(mark.len(), ListFault::MarkBeforeTurn { mark: mark.to_owned() }));
        }

        let known: &[String] = self.record.here().marks();
        if !known.iter().any(|known| known == mark) {
            let limit: usize = marks::MOST_ON_A_TURN;
            if known.len() == limit {
                return Err(self.error(mark.len(), ListFault::TooManyMarks { limit }));
            }
            self.record.marks_mut().push(mark.to_owned());
        }
        self.at += mark.len();
        Ok(())
    }

    /// A result ends the list. What follows it, such as "on time", is a comment.
    fn take_result(&mut self, closing: Closing, written: &str) -> Result<(), ListError> {
        let first_player = self.record.variant().first_player();
        let first: Player =
            first_player.map_err(|failure| self.error(written.len(), ListFault::Record(failure.into())))?;
        if let Some(score) = closing.score(first) {
            self.record.details_mut().set_score(Some(score));
        }
        if closing == Closing::OffTheBoard {
            self.record.append_comment(written);
        }

        let after: &str = self.rest()[written.len()..].trim_start_matches(is_filler);
        if after.is_empty() || after.starts_with('{') || prose::begins_with_result(after) {
            self.at += written.len();
            return Ok(());
        }
        if self.parser().accepts(without_punctuation(first_word(after))) || has_numbered_turn(after) {
            let result: String = written.to_owned();
            return Err(self.error(written.len(), ListFault::GoesOn { result }));
        }
        self.record.append_comment(after.trim_end());
        self.at = self.text.len();
        Ok(())
    }

    fn take_resignation(&mut self, player: Player) -> Result<(), ListError> {
        let length: usize = resignation_name(player).len();
        self.record
            .resign(player)
            .map_err(|error| self.unplayable(length, error))?;
        self.pass_turn(length);
        Ok(())
    }

    fn take_turn_or_remark(&mut self) -> Result<(), ListError> {
        let Err(error) = self.take_turn() else { return Ok(()) };
        let remark: &str = self.remark().ok_or(error)?;
        self.record.append_comment(remark);
        self.at += remark.len();
        Ok(())
    }

    /// It leaves the turn's marks to be taken next.
    fn take_turn(&mut self) -> Result<(), ListError> {
        if let Err(game_over) = self.record.check_goes_on() {
            return Err(self.unplayable(first_word(self.rest()).len(), game_over));
        }
        let found = match self.parser().leading(self.rest()) {
            Ok(found) => found,
            Err(refused) => return Err(self.unplayable(refused.length, refused.refusal)),
        };
        self.record
            .play(found.turn)
            .map_err(|error| self.unplayable(found.length, error))?;
        self.pass_turn(found.length);
        Ok(())
    }

    /// Moves past a turn that has been played.
    fn pass_turn(&mut self, length: usize) {
        self.played += 1;
        self.numbering.turns_since += 1;
        self.at += length;
    }

    /// The line that begins here, if it is prose and follows a numbered turn.
    fn remark(&self) -> Option<&'a str> {
        let follows_numbered_turn: bool = self.played > 0 && self.numbering.last.is_some();
        let begins_line: bool = self.text[..self.at].trim_end_matches([' ', '\t']).ends_with('\n');
        if !follows_numbered_turn || !begins_line {
            return None;
        }
        let line: &str = self.rest().lines().next()?.trim_end();
        prose::is_remark(line, |word| self.parser().accepts(word)).then_some(line)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn in_main_line(&self) -> bool {
        self.side_lines.is_empty()
    }

    fn parser(&self) -> TurnParser<'_> {
        TurnParser::at_cursor(self.record)
    }

    fn can_play(&self, word: &str) -> bool {
        self.record.mover().is_some() && self.parser().accepts(word)
    }

    fn has_numeric_turns(&mut self) -> bool {
        let parser = TurnParser::at_cursor(self.record);
        *self.has_numeric_turns.get_or_insert_with(|| parser.has_numeric_turns())
    }

    /// A fault in the next `length` bytes.
    fn error(&self, length: usize, fault: ListFault) -> ListError {
        ListError::new(self.at..self.at + length, fault)
    }

    /// The turn in the next `length` bytes cannot be played.
    fn unplayable(&self, length: usize, reason: impl Into<TurnFault>) -> ListError {
        let text: &str = &self.rest()[..length];
        let turn: String = text.chars().take(QUOTED_LENGTH).collect();
        let reason: TurnFault = reason.into();
        let fault: ListFault = if text == self.text.trim() {
            ListFault::UnplayableAlone { turn, reason }
        } else {
            let number: u32 = self.numbering.next();
            ListFault::UnplayableTurn { number, turn, reason }
        };
        self.error(length, fault)
    }
}

/// `3` or `3:`.
fn bare_number(word: &str) -> Option<u32> {
    // Parsing alone would allow a sign.
    if word.starts_with('+') {
        return None;
    }
    word.strip_suffix(':').unwrap_or(word).parse().ok()
}
