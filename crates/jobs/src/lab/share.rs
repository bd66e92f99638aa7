//! A count out of a total, and how far it can be trusted.

use std::fmt;
use tablas_text::{Message, Say, message};

/// How many standard deviations on either side hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.96;

/// So many of so many. It is said as `54% (47–61%)`, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    /// How many; a draw counts half where these are points.
    pub count: f64,
    /// Of how many.
    pub total: usize,
}

impl Share {
    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        self.count / self.total.max(1) as f64
    }

    /// The ends of Wilson's 95% interval, which holds up near 0 and 1 too.
    pub fn interval(self) -> [f64; 2] {
        self.interval_at(Z_95)
    }

    /// The same for a confidence that takes in `z` standard deviations on either side.
    pub(crate) fn interval_at(self, z: f64) -> [f64; 2] {
        let total = self.total as f64;
        let fraction: f64 = self.fraction();
        let z_squared: f64 = z * z;

        let centre: f64 = self.count + z_squared / 2.0;
        let margin: f64 = z * (total * fraction * (1.0 - fraction) + z_squared / 4.0).sqrt();
        [centre - margin, centre + margin].map(|end| (end / (total + z_squared)).clamp(0.0, 1.0))
    }

    /// The low end of its interval.
    pub fn at_least(self) -> f64 {
        self.interval()[0]
    }

    /// The high end of its interval.
    pub fn at_most(self) -> f64 {
        self.interval()[1]
    }

    /// Whether its interval lies wholly above the other's.
    pub fn exceeds(self, other: Share) -> bool {
        self.at_least() > other.at_most()
    }

    /// Takes in one more game.
    pub(crate) fn add(&mut self, points: f64) {
        self.count += points;
        self.total += 1;
    }
}

impl Say for Share {
    fn message(&self) -> Message {
        message!(
            "lab-share",
            percent = (100.0 * self.fraction()).round_ties_even() as u8,
            low = (100.0 * self.at_least()).floor() as u8,
            high = (100.0 * self.at_most()).ceil() as u8,
        )
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        // Newcombe (1998), table I.
        for (count, total, low, high) in [
            (81.0, 263, 0.2553, 0.3662),
            (0.0, 20, 0.0, 0.1611),
            (1.0, 29, 0.0061, 0.1718),
        ] {
            let share = Share { count, total };
            assert!((share.at_least() - low).abs() < 1e-4, "{share:?}");
            assert!((share.at_most() - high).abs() < 1e-4, "{share:?}");
        }
    }

    #[test]
    fn an_interval_is_rounded_outwards() {
        let share = Share {
            count: 81.0,
            total: 263,
        };
        assert_eq!(share.to_string(), "31% (25–37%)");
    }
}
