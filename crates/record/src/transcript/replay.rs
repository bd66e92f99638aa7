//! What came of playing a transcript through, and the steps by which it comes about.

use super::written::{GameHeader, PlayerNames, RESIGNATION};
use super::{heading, position_line};
use crate::details::GameField;
use crate::list::{self, Closing, ListProgress};
use crate::outcome::Outcome;
use crate::record::Record;
use crate::score::Score;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::{Problem, Source};
use tablas_loader::{Refusal, State};
use tablas_rules::{Player, Setup};
use tablas_text::{Message, Say, message};

/// The result that a transcript gives is not the one on the board.
#[derive(Clone, Debug)]
pub struct Contradiction {
    written: Score,
    outcome: Outcome,
    variant: Arc<Variant>,
}

impl Contradiction {
    /// The result that is written down.
    pub fn written(&self) -> Score {
        self.written
    }

    /// How the game ends by the rules.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }
}

impl Say for Contradiction {
    fn message(&self) -> Message {
        let written: Message = self.written.message(&self.variant);
        let outcome: Message = self.outcome.message(&self.variant);
        message!("transcript-contradiction", written, outcome)
    }
}

/// A transcript as a game, as far as it could be played.
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    played: usize,
    states_start: bool,
    problem: Option<Problem>,
    /// The position that was given, if it fits the board but breaks the rules.
    faulty_setup: Option<Setup>,
}

impl Replay {
    /// With nothing played yet.
    pub(super) fn after(base: &Record) -> Replay {
        Replay {
            record: base.clone(),
            played: 0,
            states_start: false,
            problem: None,
            faulty_setup: None,
        }
    }

    /// The game, as far as it could be played.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The same, to keep.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// How many turns were played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whether the transcript gave a start of its own, so that this is a new game.
    pub fn states_start(&self) -> bool {
        self.states_start
    }

    /// Whether the transcript gave a start or a turn that could be played.
    pub fn has_content(&self) -> bool {
        self.played > 0 || self.states_start
    }

    /// Why it was not played to its end.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// A position that could be mended in the editor.
    pub fn faulty_setup(&self) -> Option<&Setup> {
        self.faulty_setup.as_ref()
    }

    /// A warning, if the result that is written down is not the one on the board.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let written: Score = self.record.details().score()?;
        let outcome: &Outcome = self.record.end().outcome()?;
        if outcome.score() == written {
            return None;
        }
        Some(Contradiction {
            written,
            outcome: outcome.clone(),
            variant: self.record.variant().clone(),
        })
    }

    /// The result that is written down, if the board shows none.
    pub fn result_off_the_board(&self) -> Option<Score> {
        match self.record.end().outcome() {
            Some(_) => None,
            None => self.record.details().score(),
        }
    }

    /// Begins a new game in a position.
    pub(super) fn set_up(&mut self, position: &str) {
        self.states_start = true;
        let setup: Setup = match self.record.variant().game().read_setup(position) {
            Ok(setup) => setup,
            Err(refusal) => return self.refuse_position(&refusal),
        };
        match record_from(self.record.variant(), &setup) {
            Ok(record) => self.record = record,
            Err(refusal) => {
                self.refuse_position(&refusal);
                self.faulty_setup = Some(setup);
            }
        }
    }

    fn refuse_position(&mut self, reason: &Refusal) {
        self.problem = Some(Problem::new(message!("transcript-unfit-position", reason)));
    }

    /// Notes the players, the event, the date and the result.
    pub(super) fn take_header(&mut self, header: &GameHeader) {
        let first: Player = match self.record.variant().first_player() {
            Ok(first) => first,
            Err(failure) => {
                self.problem = Some(Problem::new(failure));
                return;
            }
        };
        self.take_names(&header.names, first);

        let details = self.record.details_mut();
        details.set(GameField::Event, &header.event);
        details.set(GameField::Date, &header.date);
        details.set_score(Closing::of(&header.result).and_then(|closing| closing.score(first)));
    }

    fn take_names(&mut self, names: &PlayerNames, first: Player) {
        let details = self.record.details_mut();
        details.set(GameField::Name(first), &names.first);
        details.set(GameField::Name(first.other()), &names.second);
    }

    /// A heading may give the start and, in its last line, the players. The rest of it becomes the first comment.
    pub(super) fn take_heading(&mut self, heading: &str) {
        let mut lines: Vec<&str> = heading.lines().filter(|line| !line.trim().is_empty()).collect();
        let last_line: &str = lines.last().copied().unwrap_or("");

        if let Some((line, position)) = position_line::first_among(&lines) {
            // A line that has more than its position stays in the comment.
            if self.record.variant().game().read_setup(line).is_ok() {
                self.set_up(line);
                lines.retain(|&other| other != line);
            } else {
                self.set_up(&position);
            }
        }
        if let Some(names) = heading::names_in(last_line)
            && let Ok(first) = self.record.variant().first_player()
        {
            self.take_names(&names, first);
            lines.retain(|&other| other != last_line);
        }

        if !lines.is_empty() {
            let trimmed: Vec<&str> = lines.into_iter().map(str::trim).collect();
            self.record.append_comment(&trimmed.join("\n"));
        }
    }

    /// Plays the list that begins at the byte `beginning` of `turns`, unless there is a problem already.
    pub(super) fn take_turns(&mut self, turns: &Source, beginning: usize) {
        if self.problem.is_some() {
            return;
        }
        let progress: ListProgress = list::play(&mut self.record, &turns.text[beginning..]);
        self.played = progress.played;
        if let Err(error) = progress.result {
            let span = error.span();
            self.problem = Some(Problem::at(turns, beginning + span.start..beginning + span.end, error));
        }
    }

    /// A resignation becomes the last turn, if the result says whose it is. Any other termination is a comment.
    pub(super) fn take_termination(&mut self, termination: &str) {
        if termination == RESIGNATION
            && let Some(Score::Won(winner)) = self.record.details().score()
            && self.record.resign(winner.other()).is_ok()
        {
            self.record.details_mut().set_score(None);
        } else if !termination.is_empty() {
            self.record.append_comment(termination);
        }
    }
}

fn record_from(variant: &Arc<Variant>, setup: &Setup) -> Result<Record, Refusal> {
    let start: State = variant.game().validate(setup)?;
    Ok(Record::new(variant.clone(), start)?)
}
