//! What a worksheet says of its game and of each puzzle.

use crate::caption::supplies;
use tablas_catalog::Variant;
use tablas_record::Puzzle;
use tablas_rules::{Description, Setup};
use tablas_text::{Message, message};

/// A puzzle as it stands on the sheet.
pub(super) struct PrintedPuzzle<'a> {
    /// Counted from 1, among those that are printed.
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// One that is not proven claims nothing.
    pub is_proven: bool,
}

impl PrintedPuzzle<'_> {
    pub fn heading(&self) -> Message {
        message!("worksheet-heading", number = self.number, title = self.puzzle.title)
    }

    /// Who is to win in how many turns, what is left in the supplies, and a star for each grade of difficulty.
    pub fn task(&self, variant: &Variant, setup: &Setup) -> Message {
        let player: Message = variant.side(setup.mover);
        let turns: u16 = self.puzzle.turns;
        let phase: Option<Message> = match setup.phase {
            0 => None,
            half_played => Some(variant.game().phase_name(half_played)),
        };
        let claim: Message = if self.is_proven {
            message!("worksheet-claim", player, turns, phase)
        } else {
            message!("worksheet-question", player, turns, phase)
        };

        let mut parts: Vec<Message> = vec![claim];
        parts.extend(supplies(variant, setup));
        if let Some(grade) = self.puzzle.difficulty {
            parts.push(Message::verbatim("★".repeat(grade.into())));
        }
        Message::joined(" ", parts)
    }

    /// Its line on the page of answers.
    pub fn answer(&self) -> Message {
        let with_defences: Vec<String> = self.puzzle.solution.chunks(2).map(|pair| pair.join(" ")).collect();
        let turns: Message = Message::joined("; ", with_defences);
        let solution: Message = if self.is_proven {
            turns
        } else {
            message!("worksheet-not-proven", turns)
        };
        message!(
            "worksheet-answer",
            number = self.number,
            title = self.puzzle.title,
            solution,
            note = self.puzzle.note
        )
    }
}

/// The rules as one paragraph, with how to read the diagrams of a game that has levels.
pub(super) fn how_to_play(variant: &Variant) -> Message {
    let mut rules: Vec<Message> = variant.rules_in_words();
    rules.extend(key_to_levels(variant.game().board()));
    message!(
        "worksheet-how-to-play",
        variant = variant.name(),
        rules = Message::joined(" ", rules)
    )
}

fn key_to_levels(board: &Description) -> Option<Message> {
    let raised = board.sites.iter().find(|site| !site.rests_on.is_empty())?;
    let under: Vec<&str> = raised.rests_on.iter().map(|&site| board.name(site)).collect();
    Some(message!("worksheet-key-to-levels", site = raised.name, under))
}
