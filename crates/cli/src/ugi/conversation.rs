//! What the engine does about each line that it hears.

use crate::ugi::error::UgiError;
use crate::ugi::go::GoLimits;
use crate::ugi::options::{OptionChange, UgiOptions};
use crate::ugi::position::{answer, read_position, to_move};
use crate::ugi::speaker::Speaker;
use crate::ugi::thinking::{SearchOrder, Thinking};
use std::ops::ControlFlow;
use std::sync::Arc;
use tablas_engine::tables::PerfectPlay;
use tablas_engine::{Engine, Level, Limits, stable_hash};
use tablas_record::Record;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// One conversation with a match runner.
pub struct Ugi {
    start: Record,
    record: Record,
    /// Whether the last `position` was refused, so that `record` is not the game that the runner means.
    is_lost: bool,
    /// How many games have been searched in since the seed was set, besides the present one.
    games: u64,
    /// Whether the present game has been searched in.
    has_begun: bool,
    table: Option<Arc<PerfectPlay>>,
    options: UgiOptions,
    speaker: Speaker,
    /// The engine, unless it is thinking or has not been needed yet.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
}

impl Ugi {
    /// A conversation in which `startpos` is where `start` stands. `limits` gives the threads and the seed.
    pub fn new(start: Record, table: Option<Arc<PerfectPlay>>, limits: &Limits, speaker: Speaker) -> Ugi {
        Ugi {
            record: start.clone(),
            start,
            is_lost: false,
            games: 0,
            has_begun: false,
            table,
            options: UgiOptions {
                threads: limits.threads,
                megabytes: Engine::DEFAULT_MEGABYTES,
                level: Level::TOP,
                seed: limits.seed,
            },
            speaker,
            engine: None,
            thinking: None,
        }
    }

    /// Acts on one line, and breaks off at `quit`.
    pub fn hear(&mut self, line: &str) -> ControlFlow<()> {
        let words: Vec<&str> = line.trim_start_matches(BYTE_ORDER_MARK).split_whitespace().collect();
        if let ["quit", ..] = words[..] {
            self.stop();
            return ControlFlow::Break(());
        }
        if let Err(error) = self.obey(&words) {
            self.speaker.complain(&error);
        }
        ControlFlow::Continue(())
    }

    /// Refuses a line of which only the beginning was read.
    pub(crate) fn refuse(&mut self, beginning: &[u8], error: &UgiError) {
        self.speaker.complain(error);
        self.is_lost |= beginning.trim_ascii_start().starts_with(b"position");
    }

    /// Ends the search, if there is one, once it has had a little time to answer.
    pub fn settle(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            self.engine = thinking.finish();
        }
    }

    fn obey(&mut self, words: &[&str]) -> Result<(), UgiError> {
        match words {
            [] => {}
            ["ugi"] => self.introduce(),
            ["isready"] => self.get_ready(),
            ["uginewgame"] => self.new_game(),
            ["setoption", "name", name, "value", value] => self.set_option(OptionChange::parse(name, value)?)?,
            ["setoption", "name", ..] => {}
            ["position", rest @ ..] => self.set_position(rest)?,
            ["query", question] => self
                .speaker
                .say(&format!("response {}", answer(&self.record, question)?)),
            ["go", rest @ ..] => self.go(&GoLimits::parse(rest, to_move(&self.record)?)?),
            ["stop", ..] => self.stop(),
            _ => return Err(UgiError::NotUnderstood { line: words.join(" ") }),
        }
        Ok(())
    }

    fn introduce(&self) {
        self.speaker.say(concat!("id name Tablas ", env!("CARGO_PKG_VERSION")));
        self.speaker.say("id author The Tablas developers");
        for declaration in self.options.declarations() {
            self.speaker.say(&declaration);
        }
        self.speaker.say("ugiok");
    }

    fn get_ready(&mut self) {
        if self.thinking.is_none()
            && self.engine.is_none()
            && let Err(error) = self.prepare(self.options.megabytes)
        {
            self.speaker.complain(&error);
        }
        self.speaker.say("readyok");
    }

    fn new_game(&mut self) {
        self.settle();
        self.record = self.start.clone();
        self.is_lost = false;
        self.engine = None;
        if self.has_begun {
            self.games += 1;
            self.has_begun = false;
        }
    }

    fn set_option(&mut self, change: OptionChange) -> Result<(), UgiError> {
        match change {
            OptionChange::Threads(threads) => self.options.threads = threads,
            OptionChange::Level(level) => self.options.level = level,
            OptionChange::Hash(megabytes) => {
                self.settle();
                self.prepare(megabytes)?;
            }
            OptionChange::Seed(seed) => {
                self.options.seed = seed;
                self.games = 0;
                self.has_begun = false;
            }
            OptionChange::Unknown => {}
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), UgiError> {
        let read: Result<Record, UgiError> = read_position(&self.start, words);
        self.is_lost = read.is_err();
        self.record = read?;
        Ok(())
    }

    fn go(&mut self, asked: &GoLimits) {
        self.settle();
        match self.start_thinking(asked) {
            Ok(thinking) => self.thinking = Some(thinking),
            Err(error) => self.speaker.no_move(&error),
        }
    }

    fn start_thinking(&mut self, asked: &GoLimits) -> Result<Thinking, UgiError> {
        if self.is_lost {
            return Err(UgiError::NoPosition);
        }
        self.has_begun = true;

        let mut limits = Limits {
            threads: self.options.threads,
            seed: self.seed_of_search(),
            depth: asked.depth,
            nodes: asked.nodes,
            ..Limits::default()
        };
        if let Some(time) = asked.time() {
            limits = limits.within(time);
        }
        let order = SearchOrder {
            situation: self.record.situation(),
            level: self.options.level,
            limits,
            infinite: asked.infinite,
        };
        let engine: Engine = self
            .engine
            .take()
            .unwrap_or_else(|| self.new_engine(self.options.megabytes));
        Thinking::start(engine, order, self.speaker.clone())
    }

    fn stop(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            self.engine = thinking.stop();
        }
    }

    /// The same for every search of one turn of one game, and otherwise unrelated.
    fn seed_of_search(&self) -> u64 {
        let of_game: u64 = stable_hash(&[self.options.seed, self.games]);
        stable_hash(&[of_game, self.record.here().depth().into()])
    }

    fn new_engine(&self, megabytes: usize) -> Engine {
        let mut engine = Engine::with_table(self.table.clone());
        engine.set_megabytes(megabytes);
        engine.vary_openings();
        engine
    }

    /// Does off the clock what the first search would otherwise wait for. If it fails, the size stays as it was.
    fn prepare(&mut self, megabytes: usize) -> Result<(), UgiError> {
        // The old engine's memory is given back first.
        self.engine = None;
        let mut engine: Engine = self.new_engine(megabytes);
        engine.prepare().map_err(|reason| UgiError::HashRefused {
            reason,
            megabytes: self.options.megabytes,
        })?;
        self.options.megabytes = megabytes;
        self.engine = Some(engine);

        if let Some(table) = &self.table {
            // The first look-up builds the table's index.
            table.value(self.start.state())?;
        }
        Ok(())
    }
}
