//! `engine`: the Universal Game Interface, as match runners speak it.
//!
//! A move is one whole turn, and `p1` is the player who moves first in the variant. A line that
//! cannot be used gets an `info string` and changes nothing, except that after a refused `position`
//! there is no position to search.

use crate::arguments;
use crate::output::Refused;
use crate::position::table_for;
use std::io::{BufRead, Read, Write};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use tablas_catalog::Catalog;
use tablas_engine::tables::PerfectPlay;
use tablas_engine::{Cancel, Choice, Engine, Level, Limits};
use tablas_record::{Record, Situation};
use tablas_rules::Player;

/// A longer line is refused. A game of the greatest length fits.
const LONGEST_LINE: u64 = 4 << 20;

/// Kept back from every move's time, for stopping and answering.
const MARGIN: Duration = Duration::from_millis(8);

/// How long a search may go on once the next command needs the engine, or the input has ended.
const PATIENCE: Duration = Duration::from_secs(5);

/// The largest value of the option `seed`. Many runners keep a number in 32 bits with a sign.
pub(crate) const LARGEST_SEED: u64 = i32::MAX as u64;

/// Takes each line that the engine says.
pub type Say = Arc<dyn Fn(&str) + Send + Sync>;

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
    limits: Limits,
    level: Level,
    megabytes: usize,
    say: Say,
    /// The engine, unless it is thinking.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
}

struct Thinking {
    thread: JoinHandle<Engine>,
    cancel: Cancel,
    endless: bool,
}

pub(crate) fn serve(catalog: &Catalog, arguments: &arguments::Engine) -> Result<(), Refused> {
    let record = arguments.at.record(catalog)?;
    // A runner that has gone away closes the input too, which ends the loop below.
    let say: Say = Arc::new(|line| drop(writeln!(std::io::stdout(), "{line}")));
    let seed: u64 = arguments.seed.unwrap_or_else(|| fastrand::u64(..=LARGEST_SEED));
    let limits = Limits {
        threads: arguments.threads.count(),
        seed,
        ..Limits::default()
    };
    let mut ugi = Ugi::new(record.clone(), table_for(catalog, &record), limits, say);
    let (mut input, mut line) = (std::io::stdin().lock(), Vec::new());
    while input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .is_ok_and(|length| length > 0)
    {
        if line.len() as u64 == LONGEST_LINE {
            ugi.inform("the line is too long; the limit is 4 MB");
            ugi.is_lost |= line.trim_ascii_start().starts_with(b"position");
            input.skip_until(b'\n').map_err(|error| error.to_string())?;
        } else if !ugi.hear(&String::from_utf8_lossy(&line)) {
            break;
        }
        line.clear();
    }
    ugi.settle();
    Ok(())
}

impl Ugi {
    /// A conversation in which `startpos` is where `start` stands.
    pub fn new(start: Record, table: Option<Arc<PerfectPlay>>, limits: Limits, say: Say) -> Ugi {
        let megabytes = Engine::DEFAULT_MEGABYTES;
        Ugi {
            record: start.clone(),
            start,
            is_lost: false,
            games: 0,
            has_begun: false,
            table,
            limits,
            level: Level::TOP,
            megabytes,
            say,
            engine: None,
            thinking: None,
        }
    }

    /// Acts on one line, and says whether to go on.
    pub fn hear(&mut self, line: &str) -> bool {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let result = match words[..] {
            [] => Ok(()),
            ["quit", ..] | ["stop", ..] => {
                self.thinking.iter().for_each(|thinking| thinking.cancel.cancel());
                self.settle();
                return words[0] == "stop";
            }
            ["ugi"] => {
                (self.say)(&format!(
                    "id name Tablas {}\nid author The Tablas developers",
                    env!("CARGO_PKG_VERSION")
                ));
                (self.say)(&format!(
                    "option name threads type spin default {} min 1 max 256",
                    self.limits.threads
                ));
                (self.say)(&format!(
                    "option name hash type spin default {} min 1 max 4096",
                    self.megabytes
                ));
                (self.say)("option name level type spin default 8 min 0 max 8");
                let seed: u64 = self.limits.seed;
                (self.say)(&format!(
                    "option name seed type spin default {seed} min 0 max {}",
                    seed.max(LARGEST_SEED)
                ));
                (self.say)("ugiok");
                Ok(())
            }
            ["isready"] => {
                if self.thinking.is_none()
                    && self.engine.is_none()
                    && let Err(why) = self.prepare(self.megabytes)
                {
                    self.inform(&why);
                }
                (self.say)("readyok");
                Ok(())
            }
            ["uginewgame"] => {
                self.settle();
                self.record = self.start.clone();
                self.is_lost = false;
                self.engine = None;
                self.games += u64::from(std::mem::take(&mut self.has_begun));
                Ok(())
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value),
            ["setoption", "name", ..] => Ok(()),
            ["position", ref rest @ ..] => {
                let result: Result<(), String> = self.position(rest);
                self.is_lost = result.is_err();
                result
            }
            ["query", question] => self.query(question),
            ["go", ref rest @ ..] => self.go(rest),
            _ => Err(format!("`{}` is not understood", words.join(" "))),
        };
        result.unwrap_or_else(|why| self.inform(&why));
        true
    }

    fn inform(&self, text: &str) {
        (self.say)(&information(text));
    }

    /// Ends the search, if there is one. A script that did not wait for its answer is given a little time for it.
    pub fn settle(&mut self) {
        if let Some(Thinking {
            thread,
            cancel,
            endless,
        }) = self.thinking.take()
        {
            let began = Instant::now();
            while !endless && !thread.is_finished() && began.elapsed() < PATIENCE {
                std::thread::sleep(Duration::from_micros(200));
            }
            cancel.cancel();
            thread.thread().unpark();
            self.engine = thread.join().ok();
        }
    }

    fn new_engine(&self) -> Engine {
        let mut engine = Engine::with_table(self.table.clone());
        engine.set_megabytes(self.megabytes);
        engine.vary_openings();
        engine
    }

    /// Does off the clock what the first search would otherwise wait for. If it fails, the size stays as it was.
    fn prepare(&mut self, megabytes: usize) -> Result<(), String> {
        self.engine = None;
        let mut engine: Engine = self.new_engine();
        engine.set_megabytes(megabytes);
        engine
            .prepare()
            .map_err(|error| format!("{error}; hash stays at {}", self.megabytes))?;
        self.megabytes = megabytes;
        self.engine = Some(engine);
        if let Some(table) = &self.table {
            // The first look-up builds the table's index.
            table.value(self.start.state())?;
        }
        Ok(())
    }

    /// The same for every search of one turn of one game, and otherwise unrelated.
    fn seed_of_search(&self) -> u64 {
        let of_game = Limits {
            seed: self.limits.seed_of(self.games),
            ..Limits::default()
        };
        of_game.seed_of(self.record.here().depth().into())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |least: usize, most: usize| {
            value
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .ok_or(format!("{name} is {value}; it must be {least} to {most}"))
        };
        match &*name.to_lowercase() {
            "threads" => self.limits.threads = number(1, 256)?,
            "level" => self.level = Level::new(number(0, 8)? as u8),
            "hash" => {
                let megabytes: usize = number(1, 4096)?;
                self.settle();
                self.prepare(megabytes)?;
            }
            "seed" => {
                self.limits.seed = value
                    .parse()
                    .map_err(|_| format!("seed is {value}; it must be a whole number from 0"))?;
                self.games = 0;
                self.has_begun = false;
            }
            _ => {}
        }
        Ok(())
    }

    fn position(&mut self, words: &[&str]) -> Result<(), String> {
        let (start, turns) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let variant = self.start.variant();
        let mut record = match start {
            ["startpos"] => self.start.clone(),
            ["fen", text @ ..] => Record::new(variant.clone(), variant.game().read_state(&text.join(" "))?)?,
            _ => return Err("`position` needs `startpos` or `fen`".to_owned()),
        };
        for (number, name) in turns.iter().enumerate().skip(1) {
            let played = variant
                .game()
                .read_turn(record.state(), name)
                .map_err(String::from)
                .and_then(|turn| Ok(record.play(turn)?));
            played.map_err(|why| format!("turn {number}, `{name}`, cannot be played: {why}"))?;
        }
        self.record = record;
        Ok(())
    }

    fn first_player(&self) -> Result<Player, String> {
        Ok(self.start.variant().first_player()?)
    }

    fn first_player_moves(&self) -> Result<bool, String> {
        Ok(self.record.variant().game().setup(self.record.state())?.mover == self.first_player()?)
    }

    fn query(&self, question: &str) -> Result<(), String> {
        let outcome = self.record.here().outcome();
        let answer = match (question, outcome.map(|outcome| outcome.winner())) {
            ("p1turn", _) => self.first_player_moves()?.to_string(),
            ("gameover", _) => outcome.is_some().to_string(),
            ("result", None) => "none".to_owned(),
            ("result", Some(None)) => "draw".to_owned(),
            ("result", Some(Some(winner))) => (if winner == self.first_player()? {
                "p1win"
            } else {
                "p2win"
            })
            .to_owned(),
            _ => {
                return Err(format!(
                    "there is no query `{question}`; there are p1turn, gameover and result"
                ));
            }
        };
        (self.say)(&format!("response {answer}"));
        Ok(())
    }

    /// The limits that the words after `go` set, and whether they say `infinite`.
    fn read_limits(&self, words: &[&str]) -> Result<(Limits, bool), String> {
        let mut limits = Limits {
            cancel: Cancel::default(),
            seed: self.seed_of_search(),
            ..self.limits.clone()
        };
        let (mut words, mut endless, mut fixed, mut clock, mut increment) = (words.iter(), false, None, None, 0);
        let own = if self.first_player_moves()? { "p1" } else { "p2" };
        while let Some(&word) = words.next() {
            let mut number = || {
                words
                    .next()
                    .and_then(|text| text.parse::<i64>().ok())
                    .map(|number| number.max(0) as u64)
                    .ok_or(format!("`{word}` needs a number"))
            };
            match word {
                "infinite" => endless = true,
                "movetime" => fixed = Some(number()?),
                "depth" => limits.depth = Some(number()?.min(1000) as u32),
                "nodes" => limits.nodes = Some(number()?),
                "p1time" | "p2time" => clock = Some(number()?).filter(|_| word.starts_with(own)).or(clock),
                "p1inc" | "p2inc" => increment = Some(number()?).filter(|_| word.starts_with(own)).unwrap_or(increment),
                "movestogo" => drop(number()?),
                _ => return Err(format!("`go` does not take `{word}`")),
            }
        }
        let unlimited = !endless && limits.depth.is_none() && limits.nodes.is_none();
        let time = fixed
            .or(clock.map(|left| (left / 25 + increment / 2).min(left / 2)))
            .or(unlimited.then_some(2_000));
        let time = time
            .map(Duration::from_millis)
            .map(|time| time.saturating_sub(MARGIN).max(time / 2));
        Ok((time.map_or(limits.clone(), |time| limits.within(time)), endless))
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        self.read_limits(words)?;
        self.settle();
        if self.is_lost {
            (self.say)(&no_move("the last `position` was refused, so there is none to search"));
            return Ok(());
        }
        self.has_begun = true;
        let ((limits, endless), level, say) = (self.read_limits(words)?, self.level, self.say.clone());
        let (mut engine, situation, cancel) = (
            self.engine.take().unwrap_or_else(|| self.new_engine()),
            self.record.situation(),
            limits.cancel.clone(),
        );
        let thread = std::thread::Builder::new().spawn(move || {
            let began = Instant::now();
            let mut report = |choice: &Choice| say(&progress(&situation, choice, began.elapsed()));
            let chosen = engine
                .choose(&situation, level, &limits, &mut report)
                .map_err(String::from)
                .inspect(&mut report);
            let name =
                chosen.and_then(|choice| Ok(situation.game().write_turn(situation.state(), &choice.turn().steps)?));
            while endless && name.is_ok() && !limits.cancel.is_cancelled() {
                std::thread::park();
            }
            say(&name.map_or_else(|why| no_move(&why), |name| format!("bestmove {name}")));
            engine
        });
        match thread {
            Ok(thread) => {
                self.thinking = Some(Thinking {
                    thread,
                    cancel,
                    endless,
                })
            }
            Err(error) => (self.say)(&no_move(&format!("no thread could be started: {error}"))),
        }
        Ok(())
    }
}

fn no_move(why: &str) -> String {
    format!("{}\nbestmove none", information(why))
}

/// An `info string` of one line, whatever `text` holds.
fn information(text: &str) -> String {
    let line: String = text
        .chars()
        .take(500)
        .map(|symbol| {
            if symbol.is_control() || symbol.is_whitespace() {
                ' '
            } else {
                symbol
            }
        })
        .collect();
    format!("info string {line}")
}

fn progress(situation: &Situation, choice: &Choice, time: Duration) -> String {
    let line = situation
        .game()
        .write_line(situation.state(), &choice.line)
        .unwrap_or_default()
        .join(" ");
    let (score, speed) = (
        (1000.0 * choice.verdict.expectation()) as i32,
        (choice.nodes as f64 / time.as_secs_f64().max(1e-3)) as u64,
    );
    format!(
        "info depth {} score cp {score} nodes {} time {} nps {speed} pv {line}",
        choice.depth,
        choice.nodes,
        time.as_millis()
    )
}
