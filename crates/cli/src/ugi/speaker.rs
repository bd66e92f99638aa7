//! The lines that the engine says.

use crate::ugi::error::UgiError;
use std::sync::Arc;
use std::time::Duration;
use tablas_engine::Choice;
use tablas_record::Situation;

/// An `info string` is cut after this many characters.
const LONGEST_INFORMATION: usize = 500;

/// The score of a sure win.
const FULL_SCORE: f32 = 1000.0;

/// A search is taken to have lasted at least this long, so that its speed is finite.
const SHORTEST_SEARCH: Duration = Duration::from_millis(1);

/// Where the engine's lines go. Clones share it.
#[derive(Clone)]
pub struct Speaker(Arc<dyn Fn(&str) + Send + Sync>);

impl Speaker {
    /// `say` is called from any thread, with one line or several that belong together.
    pub fn new(say: impl Fn(&str) + Send + Sync + 'static) -> Speaker {
        Speaker(Arc::new(say))
    }

    pub(crate) fn say(&self, line: &str) {
        (self.0)(line);
    }

    pub(crate) fn complain(&self, error: &UgiError) {
        self.say(&information(error));
    }

    /// Answers `go`, since a runner waits for that, though there is no move to give.
    pub(crate) fn no_move(&self, error: &UgiError) {
        self.say(&format!("{}\nbestmove none", information(error)));
    }

    pub(crate) fn progress(&self, situation: &Situation, choice: &Choice, time: Duration) {
        let Choice { depth, nodes, .. } = choice;
        let score = (FULL_SCORE * choice.verdict.expectation()) as i32;
        let millis: u128 = time.as_millis();
        let speed = (*nodes as f64 / time.max(SHORTEST_SEARCH).as_secs_f64()) as u64;
        let turns = situation.game().write_line(situation.state(), &choice.line);
        let line: String = turns.unwrap_or_default().join(" ");
        self.say(&format!(
            "info depth {depth} score cp {score} nodes {nodes} time {millis} nps {speed} pv {line}"
        ));
    }
}

/// An `info string` of one line, whatever the error quotes.
fn information(error: &UgiError) -> String {
    let text: String = error.to_string().chars().take(LONGEST_INFORMATION).collect();
    let line: String = text.replace(|symbol: char| symbol.is_control() || symbol.is_whitespace(), " ");
    format!("info string {line}")
}
