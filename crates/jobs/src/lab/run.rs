//! The games of one variant.

use crate::error::JobError;
use crate::lab::ending::ending_in_words;
use crate::lab::game::LabGame;
use crate::lab::subject::Subject;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_engine::Level;
use tablas_record::{Notation, Record};
use tablas_rules::{Player, Value};
use tablas_text::{Message, Say, message};

/// The games of one variant. [`Summary::of`](crate::Summary::of) adds them up.
#[derive(Clone, Debug)]
pub struct LabRun {
    subject: Subject,
    start: Arc<Record>,
    first_player: Player,
    level: Level,
}

impl LabRun {
    pub(crate) fn new(catalog: &Catalog, subject: Subject, level: Level) -> Result<LabRun, JobError> {
        let start: Arc<Record> = subject.start.open(catalog)?;
        if let Some(outcome) = start.situation().outcome() {
            let outcome: Message = outcome.message(start.variant());
            return Err(JobError::OverBeforeLab { outcome });
        }
        Ok(LabRun {
            first_player: start.variant().game().setup(start.state())?.mover,
            subject,
            start,
            level,
        })
    }

    /// What was played, in a few words: `Hex size=4`.
    pub fn label(&self) -> Message {
        let name: Message = match &self.subject.name {
            Some(name) => name.message(),
            None => self.variant().name().message(),
        };
        match &self.subject.setting {
            Some(setting) => Message::joined(" ", [name, setting.message()]),
            None => name,
        }
    }

    /// The rules.
    pub fn variant(&self) -> &Arc<Variant> {
        self.start.variant()
    }

    /// The game at whose cursor every one of these begins.
    pub fn start(&self) -> &Record {
        &self.start
    }

    /// Who moves first there.
    pub fn first_player(&self) -> Player {
        self.first_player
    }

    /// Both players' level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What is proven of the start, for the first player.
    pub fn proof(&self) -> Option<Value> {
        self.subject.proof
    }

    /// The games, in the order in which they were added.
    pub fn played(&self) -> &[LabGame] {
        &self.subject.played
    }

    /// All of it, for a request that goes on with it or exports it.
    pub fn subject(&self) -> Subject {
        self.subject.clone()
    }

    /// How one of its games ended, as a sentence without its full stop.
    pub fn outcome_of(&self, game: &LabGame) -> Message {
        let reason: Message = ending_in_words(self.variant(), &game.ending);
        match game.winner {
            Some(winner) => message!("outcome-win", winner = self.variant().side(winner), reason),
            None => message!("outcome-draw", reason),
        }
    }

    /// One of its games as a record, to open in the player.
    pub fn record_of(&self, game: &LabGame) -> Result<Record, JobError> {
        let mut record = Record::new(self.variant().clone(), self.start.state().clone())?;
        record.play_list(&game.turns.join(" "))?;
        Ok(record)
    }

    pub(crate) fn set_proof(&mut self, value: Value) {
        self.subject.proof = Some(value);
    }

    pub(crate) fn add(&mut self, game: LabGame) {
        self.subject.played.push(game);
    }
}
