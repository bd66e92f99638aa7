//! One search, on a thread of its own so that `stop` and `isready` are heard meanwhile.

use crate::ugi::error::UgiError;
use crate::ugi::speaker::Speaker;
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};
use tablas_engine::{Cancel, Choice, Engine, Level, Limits};
use tablas_record::Situation;

/// How long a search may go on once the next command needs the engine, or the input has ended.
const PATIENCE: Duration = Duration::from_secs(5);

/// How often it is looked at meanwhile.
const POLLING_TIME: Duration = Duration::from_micros(200);

/// All that a search is asked.
pub(crate) struct SearchOrder {
    pub situation: Situation,
    pub level: Level,
    pub limits: Limits,
    /// Whether the answer waits for `stop`.
    pub infinite: bool,
}

impl SearchOrder {
    fn carry_out(&self, engine: &mut Engine, speaker: &Speaker) {
        match self.best_turn(engine, speaker) {
            Ok(turn) => {
                while self.infinite && !self.limits.cancel.is_cancelled() {
                    std::thread::park();
                }
                speaker.say(&format!("bestmove {turn}"));
            }
            Err(error) => speaker.no_move(&error),
        }
    }

    fn best_turn(&self, engine: &mut Engine, speaker: &Speaker) -> Result<String, UgiError> {
        let situation: &Situation = &self.situation;
        let began = Instant::now();
        let mut report = |choice: &Choice| speaker.progress(situation, choice, began.elapsed());
        let choice: Choice = engine.choose(situation, self.level, &self.limits, &mut report)?;
        report(&choice);
        Ok(situation.game().write_turn(situation.state(), &choice.turn().steps)?)
    }
}

/// A search under way, which has the engine until it is finished.
pub(crate) struct Thinking {
    thread: JoinHandle<Engine>,
    cancel: Cancel,
    infinite: bool,
}

impl Thinking {
    pub fn start(mut engine: Engine, order: SearchOrder, speaker: Speaker) -> Result<Thinking, UgiError> {
        let cancel: Cancel = order.limits.cancel.clone();
        let infinite: bool = order.infinite;
        let search = move || {
            order.carry_out(&mut engine, &speaker);
            engine
        };
        Ok(Thinking {
            thread: Builder::new().spawn(search).map_err(UgiError::NoThread)?,
            cancel,
            infinite,
        })
    }

    /// Ends the search at once, and takes the engine back.
    pub fn stop(self) -> Option<Engine> {
        self.cancel.cancel();
        self.thread.thread().unpark();
        self.thread.join().ok()
    }

    /// The same, but a script that did not wait for its answer is given a little time for it.
    pub fn finish(self) -> Option<Engine> {
        let began = Instant::now();
        while !self.infinite && !self.thread.is_finished() && began.elapsed() < PATIENCE {
            std::thread::sleep(POLLING_TIME);
        }
        self.stop()
    }
}
