//! Games in other programs' notation: whether one goes on with the game in the player, replaces it, or does not fit.

use super::arrival::Arrival;
use crate::dialog::{Dialog, Misfit, Question};
use crate::error::AppError;
use crate::goto::Goto;
use crate::play::ComputerReply;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Problem, Source};
use tablas_record::{Fit, Record, Replay, Transcript};
use tablas_text::{Message, Say};

/// How a record came. Only pasted text may be turns to go on with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Provenance {
    Pasted,
    Opened,
}

/// A transcript that has been played through.
struct Trial {
    replay: Replay,
    /// Whether it goes on with the game in the player.
    goes_on: bool,
}

/// Reads records against the game in the player.
pub(super) struct Importer<'a> {
    current: &'a Record,
    provenance: Provenance,
    catalog: &'a Catalog,
}

impl<'a> Importer<'a> {
    pub fn new(current: &'a Record, provenance: Provenance, catalog: &'a Catalog) -> Importer<'a> {
        Importer {
            current,
            provenance,
            catalog,
        }
    }

    pub fn import_all(&self, source: &Source) -> Result<Arrival, AppError> {
        let games: Vec<Transcript> = Transcript::read_all(source)?;
        match &games[..] {
            [only] => self.import(only),
            _ => Ok(Arrival::of(Dialog::Question(Question::WhichGame(games)))),
        }
    }

    pub fn import(&self, transcript: &Transcript) -> Result<Arrival, AppError> {
        let Trial { replay, goes_on } = self.try_out(transcript)?;
        let is_whole: bool = self.provenance == Provenance::Opened || transcript.is_whole_game();

        if let Some(reason) = self.objection(transcript, &replay) {
            let mut fitting: Vec<Record> = transcript
                .fitting(self.catalog)
                .into_iter()
                .map(Fit::into_record)
                .collect();
            fitting.retain(|game| is_whole || self.is_likely_meant(game, &replay));
            let replaces_with_part: bool = !goes_on && replay.played() > 0 && !self.current.is_blank();
            if !fitting.is_empty() || replaces_with_part || replay.problem().is_none() {
                let misfit = Misfit {
                    reason,
                    fitting,
                    as_it_is: replay,
                };
                return Ok(Arrival::of(Dialog::Question(Question::WhichVariant(Box::new(misfit)))));
            }
        }
        if !goes_on || self.adds_nothing(&replay) {
            return open_replay(&replay);
        }

        // A single turn is the user's own, which the computer answers. More is there to be looked at.
        let is_own_turn: bool = replay.played() == 1 && !is_whole;
        let reply: ComputerReply = if is_own_turn {
            ComputerReply::AtOnce
        } else {
            ComputerReply::OnRequest
        };
        let trouble: Option<AppError> = shortcoming(&replay);
        Ok(Arrival::of(Goto::ContinueGame(replay.into_record(), reply)).despite(trouble))
    }

    fn try_out(&self, transcript: &Transcript) -> Result<Trial, AppError> {
        if self.provenance == Provenance::Opened {
            return self.try_from_usual_start(transcript);
        }
        let is_whole: bool = transcript.is_whole_game();
        let begins_again: bool = is_whole && self.current.start().main_child().is_some();
        let replay: Replay = if begins_again {
            let variant: Arc<Variant> = self.current.variant().clone();
            transcript.replay(&Record::new(variant, self.current.start().state().clone())?)
        } else {
            transcript.replay(self.current)
        };

        // The game in the player may have begun from a position that has nothing to do with this one.
        if is_whole && replay.problem().is_some() {
            let other: Trial = self.try_from_usual_start(transcript)?;
            if other.replay.played() > replay.played() {
                return Ok(other);
            }
        }
        Ok(Trial {
            goes_on: !begins_again && !replay.states_start(),
            replay,
        })
    }

    fn try_from_usual_start(&self, transcript: &Transcript) -> Result<Trial, AppError> {
        Ok(Trial {
            replay: transcript.replay(&Record::at_start(self.current.variant())?),
            goes_on: false,
        })
    }

    /// Why it does not fit the variant in the player, if it does not.
    fn objection(&self, transcript: &Transcript, replay: &Replay) -> Option<Message> {
        match transcript.disagreement(self.catalog, self.current.variant()) {
            Some(disagreement) => Some(disagreement.message()),
            None => replay.problem().map(Problem::message),
        }
    }

    /// Whether text without numbers or tags was meant as `game`, and is not a slip in the current one.
    fn is_likely_meant(&self, game: &Record, replay: &Replay) -> bool {
        let turns: u32 = game.end().depth();
        if turns == 0 {
            return replay.faulty_setup().is_none();
        }
        let is_same_game: bool = Arc::ptr_eq(game.variant().game().plugin(), self.current.variant().game().plugin());
        turns > 1 && (!is_same_game || self.current.is_blank())
    }

    fn adds_nothing(&self, replay: &Replay) -> bool {
        let old: &Record = self.current;
        let new: &Record = replay.record();
        let has_words: bool = old.here().comment() != new.here().comment()
            || old.here().marks() != new.here().marks()
            || old.details() != new.details();
        replay.played() == 0 && (replay.problem().is_some() || !has_words)
    }
}

/// Puts as much of a record in the player as could be played. A position with faults goes to the editor.
pub(super) fn open_replay(replay: &Replay) -> Result<Arrival, AppError> {
    let trouble: Option<AppError> = shortcoming(replay);
    let goto: Goto = if let Some(setup) = replay.faulty_setup() {
        Goto::Edit(replay.record().variant().clone(), setup.clone())
    } else if replay.played() > 0 || (replay.states_start() && replay.problem().is_none()) {
        Goto::Play(replay.record().clone())
    } else {
        return Err(trouble.unwrap_or(AppError::NothingInRecord));
    };
    Ok(Arrival::of(goto).despite(trouble))
}

fn shortcoming(replay: &Replay) -> Option<AppError> {
    match replay.problem() {
        // One line of text is in sight already, and needs no excerpt.
        Some(problem) if problem.line().is_none_or(|line| line == 1) => Some(AppError::Warning(problem.message())),
        Some(problem) => Some(problem.clone().into()),
        None => replay
            .contradiction()
            .map(|contradiction| AppError::Warning(contradiction.message())),
    }
}
