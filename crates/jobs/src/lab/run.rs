//! The games of one variant.

use crate::error::JobError;
use crate::lab::ending::ending_in_words;
use crate::lab::game::LabGame;
use crate::lab::log::{Maker, RunKey, RunLog};
use crate::lab::openings::{LegalOpenings, legal_openings};
use crate::news::reopen;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_loader::GameSetting;
use tablas_record::{Notation, Record};
use tablas_rules::{Player, Value};
use tablas_text::{Message, Say, message};

/// What a run gains while it is played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RunAddition {
    /// The value of its start, for the player who moves first.
    Proof(Value),
    /// A game that has ended.
    Game(LabGame),
}

/// The games of one variant at one level. [`Summary::of`](crate::Summary::of) adds them up.
#[derive(Clone, Debug)]
pub struct LabRun {
    log: RunLog,
    start: Arc<Record>,
    first_player: Player,
    openings: Arc<LegalOpenings>,
    rules_in_brief: Message,
}

impl LabRun {
    pub(crate) fn open(catalog: &Catalog, log: RunLog) -> Result<LabRun, JobError> {
        let start: Arc<Record> = log.subject.start.open(catalog)?;
        if let Some(outcome) = start.situation().outcome() {
            let outcome: Message = outcome.message(start.variant());
            return Err(JobError::OverBeforeLab { outcome });
        }
        Ok(LabRun {
            first_player: start.variant().game().setup(start.state())?.mover,
            openings: Arc::new(legal_openings(&start)?),
            rules_in_brief: rules_in_brief(start.variant()),
            log,
            start,
        })
    }

    /// Another run from the same start.
    pub(crate) fn with_log(&self, log: RunLog) -> LabRun {
        LabRun { log, ..self.clone() }
    }

    /// What was played, as a command would name it: `hex size=4`.
    pub fn label(&self) -> Message {
        let name: Message = match &self.log.subject.name {
            Some(name) => name.message(),
            None => self.variant().name().message(),
        };
        match &self.log.subject.setting {
            Some(setting) => Message::joined(" ", [name, setting.message()]),
            None => name,
        }
    }

    /// The same in the form's words, unless a command has named it: `Hex (Size: 4)`.
    pub fn title(&self) -> Message {
        match self.swept_setting().filter(|_| self.log.subject.name.is_none()) {
            Some(setting) => message!(
                "lab-swept-title",
                variant = self.variant().name(),
                option = setting.label,
                value = setting.value_in_words,
            ),
            None => self.label(),
        }
    }

    /// What sets its rules apart from the game's usual ones: `Width: 7, Height: 7`. It may be empty.
    pub fn rules_in_brief(&self) -> &Message {
        &self.rules_in_brief
    }

    fn swept_setting(&self) -> Option<GameSetting> {
        let (key, _) = self.log.subject.setting.as_ref()?.split_once('=')?;
        self.variant()
            .game()
            .settings()
            .into_iter()
            .find(|setting| setting.key == key)
    }

    /// The rules.
    pub fn variant(&self) -> &Arc<Variant> {
        self.start.variant()
    }

    /// The game at whose cursor every one of these begins.
    pub fn start(&self) -> &Arc<Record> {
        &self.start
    }

    /// Who moves first there.
    pub fn first_player(&self) -> Player {
        self.first_player
    }

    /// Its number, its seed and its level.
    pub fn key(&self) -> RunKey {
        self.log.key
    }

    /// What played it.
    pub fn maker(&self) -> &Maker {
        &self.log.maker
    }

    /// Whether this program plays as its maker did, so that more games would belong with those that it has.
    pub fn can_go_on(&self) -> bool {
        self.log.maker == Maker::present(self.variant())
    }

    /// Where it is kept, if it is.
    pub fn file(&self) -> Option<&Path> {
        self.log.file.as_deref()
    }

    /// What is proven of the start, for the first player.
    pub fn proof(&self) -> Option<Value> {
        self.log.proof
    }

    /// The games, in the order in which they were added.
    pub fn played(&self) -> &[LabGame] {
        &self.log.played
    }

    /// All of it, for a request that goes on with it or exports it.
    pub fn log(&self) -> &RunLog {
        &self.log
    }

    /// How many games it was last asked to have.
    pub fn wanted(&self) -> usize {
        self.log.wanted
    }

    pub(crate) fn set_wanted(&mut self, games: usize) {
        self.log.wanted = games;
    }

    /// How many games between equals it has.
    pub fn games(&self) -> usize {
        self.played().iter().filter(|game| game.stronger.is_none()).count()
    }

    /// Those games, in the order of their numbers.
    pub(crate) fn games_between_equals(&self) -> Vec<&LabGame> {
        let mut games: Vec<&LabGame> = self.played().iter().filter(|game| game.stronger.is_none()).collect();
        games.sort_by_key(|game| game.number);
        games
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

    pub(crate) fn openings(&self) -> &LegalOpenings {
        &self.openings
    }

    /// Adds a proof or a game.
    pub fn take_in(&mut self, addition: RunAddition) {
        match addition {
            RunAddition::Proof(value) => self.log.proof = Some(value),
            RunAddition::Game(game) => self.log.played.push(game),
        }
    }
}

/// A run travels as its log, from which the rest follows.
impl Serialize for LabRun {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.log.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LabRun {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LabRun, D::Error> {
        let log: RunLog = RunLog::deserialize(deserializer)?;
        reopen(|catalog| LabRun::open(catalog, log))
    }
}

fn rules_in_brief(variant: &Variant) -> Message {
    let stated = |setting: GameSetting| Message::joined(": ", [setting.label, setting.value_in_words]);
    let mut parts: Vec<Message> = variant.unusual_settings().into_iter().map(stated).collect();
    if !variant.has_plain_start() {
        parts.push(message!("lab-own-start"));
    }
    if variant.draws().turn_limit > 0 {
        parts.push(message!("lab-turn-limit", turns = variant.draws().turn_limit));
    }
    Message::joined(", ", parts)
}
