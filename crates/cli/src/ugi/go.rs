//! The limits that `go` sets, and how the clock is shared out.

use crate::ugi::error::UgiError;
use crate::ugi::position::Ordinal;
use std::time::Duration;

/// Kept back from every move's time, for stopping and answering.
const MARGIN: Duration = Duration::from_millis(8);

/// How long a `go` with no limit thinks.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// The time on the clock is shared out as if this many moves were left.
const MOVES_TO_COME: u32 = 25;

/// A greater depth is taken as this one.
const DEEPEST: u64 = 1_000;

/// What the words after `go` ask of the player to move.
#[derive(Debug, Default)]
pub(crate) struct GoLimits {
    /// Whether the answer waits for `stop`.
    pub infinite: bool,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    move_time: Option<Duration>,
    clock: Option<Duration>,
    increment: Duration,
}

impl GoLimits {
    pub fn parse(words: &[&str], mover: Ordinal) -> Result<GoLimits, UgiError> {
        let mut limits = GoLimits::default();
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let mut number = || number_after(word, words.next());
            match (word, mover) {
                ("infinite", _) => limits.infinite = true,
                ("depth", _) => limits.depth = Some(number()?.min(DEEPEST) as u32),
                ("nodes", _) => limits.nodes = Some(number()?),
                ("movetime", _) => limits.move_time = Some(Duration::from_millis(number()?)),
                ("p1time", Ordinal::P1) | ("p2time", Ordinal::P2) => {
                    limits.clock = Some(Duration::from_millis(number()?));
                }
                ("p1inc", Ordinal::P1) | ("p2inc", Ordinal::P2) => limits.increment = Duration::from_millis(number()?),
                // The opponent's clock and the moves to go are read, and not used.
                ("p1time" | "p2time" | "p1inc" | "p2inc" | "movestogo", _) => {
                    number()?;
                }
                _ => return Err(UgiError::UnknownLimit { word: word.to_owned() }),
            }
        }
        Ok(limits)
    }

    /// How long to search, if the clock limits it.
    pub fn time(&self) -> Option<Duration> {
        let allowed: Duration = self.allowed_time()?;
        Some(allowed.saturating_sub(MARGIN).max(allowed / 2))
    }

    fn allowed_time(&self) -> Option<Duration> {
        if self.move_time.is_some() {
            return self.move_time;
        }
        if let Some(left) = self.clock {
            return Some((left / MOVES_TO_COME + self.increment / 2).min(left / 2));
        }
        let has_other_limit: bool = self.infinite || self.depth.is_some() || self.nodes.is_some();
        (!has_other_limit).then_some(USUAL_TIME)
    }
}

/// A clock that has run out may be sent as a negative number, which counts as 0.
fn number_after(word: &str, text: Option<&str>) -> Result<u64, UgiError> {
    match text.map(str::parse::<i64>) {
        Some(Ok(number)) => Ok(number.max(0) as u64),
        _ => Err(UgiError::NeedsNumber { word: word.to_owned() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(line: &str, mover: Ordinal) -> Option<u128> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let time: Option<Duration> = GoLimits::parse(&words, mover).unwrap().time();
        time.map(|time| time.as_millis())
    }

    #[test]
    fn only_the_movers_clock_counts() {
        let line = "p1time 25000 p2time 2500 p1inc 200 movestogo 3";
        assert_eq!(millis(line, Ordinal::P1), Some(1_092));
        assert_eq!(millis(line, Ordinal::P2), Some(92));
    }

    #[test]
    fn an_increment_never_spends_more_than_half_the_clock() {
        assert_eq!(millis("p1time 100 p1inc 5000", Ordinal::P1), Some(42));
        assert_eq!(millis("p1time -5 p1inc 5000", Ordinal::P1), Some(0));
    }

    #[test]
    fn only_a_search_with_no_limit_gets_the_usual_time() {
        assert_eq!(millis("", Ordinal::P1), Some(1_992));
        assert_eq!(millis("nodes 10", Ordinal::P1), None);
        assert_eq!(millis("infinite", Ordinal::P1), None);
    }
}
