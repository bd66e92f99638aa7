//! What a worksheet says of its game and of each puzzle.

use super::options::SheetAnswer;
use crate::caption::{standing, supplies};
use tablas_catalog::Variant;
use tablas_record::{Goal, Puzzle};
use tablas_rules::Setup;
use tablas_text::{Message, Say, message};

/// A puzzle as it stands on the sheet.
pub(super) struct PrintedPuzzle<'a> {
    /// Counted from 1, among those that are printed.
    pub number: usize,
    pub variant: &'a Variant,
    pub puzzle: &'a Puzzle,
    pub setup: Setup,
    pub answer: &'a SheetAnswer,
}

impl PrintedPuzzle<'_> {
    /// From above, a piece two levels up hides one.
    pub fn hides_a_piece(&self) -> bool {
        self.variant.game().board().top_level(&self.setup) > 1
    }

    pub fn heading(&self) -> Message {
        message!("worksheet-heading", number = self.number, title = self.puzzle.title)
    }

    /// What is to be found, what is left in the supplies, and a star for each grade of difficulty.
    pub fn task(&self) -> Message {
        let mut parts: Vec<Message> = vec![self.claim()];
        parts.extend(supplies(self.variant, &self.setup));
        if let Some(grade) = self.puzzle.difficulty {
            parts.push(Message::verbatim("★".repeat(grade.into())));
        }
        Message::joined(" ", parts)
    }

    pub fn claim(&self) -> Message {
        let player: Message = self.variant.side(self.setup.mover);
        let turns: u16 = self.puzzle.turns;
        let phase: Option<Message> = match self.setup.phase {
            0 => None,
            half_played => Some(self.variant.game().phase_name(half_played)),
        };
        match (self.puzzle.goal, self.answer.is_proven) {
            (Goal::Win, true) => message!("worksheet-claim", player, turns, phase),
            (Goal::Win, false) => message!("worksheet-question", player, turns, phase),
            (Goal::Defend, is_proven) => {
                let task: Message = if is_proven {
                    message!("worksheet-defence", turns)
                } else {
                    message!("worksheet-defence-question", turns)
                };
                Message::joined(" ", [standing(self.variant, &self.setup, None), task])
            }
        }
    }

    /// The first turns that are right, which is what a teacher looks for.
    pub fn solutions(&self) -> Message {
        let SheetAnswer {
            line, other_solutions, ..
        } = self.answer;
        if !self.answer.is_proven {
            return message!("worksheet-not-proven", turns = line.join(" "));
        }
        let turns = Message::joined("; ", line.first().into_iter().chain(other_solutions));
        message!("worksheet-solutions", count = 1 + other_solutions.len(), turns)
    }

    /// How the game goes on, in sentences.
    pub fn explanation(&self) -> Message {
        let opponent: Message = self.variant.side(self.setup.mover.other());
        if let [mistake, rest @ ..] = &self.answer.failure[..] {
            return message!("worksheet-failure", mistake, player = opponent, line = rest.join("; "));
        }
        let mut sentences: Vec<Message> = Vec::new();
        if let [first, rest @ ..] = &self.answer.line[..]
            && self.answer.is_proven
        {
            for (index, pair) in rest.chunks(2).enumerate() {
                sentences.push(match pair {
                    [reply, turn] if index == 0 => {
                        message!("worksheet-first-reply", first, player = opponent, reply, turn)
                    }
                    [reply, turn] => message!("worksheet-later-reply", reply, turn),
                    _ => message!("worksheet-last-reply", reply = pair[0]),
                });
            }
        }
        Message::joined(" ", sentences)
    }

    pub fn note(&self) -> Message {
        self.puzzle.note.message()
    }
}

/// The rules as the game gives them, as one paragraph.
pub fn usual_rules(variant: &Variant) -> Message {
    message!(
        "worksheet-how-to-play",
        variant = variant.name(),
        rules = Message::joined(" ", variant.rules_in_words())
    )
}
