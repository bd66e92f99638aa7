//! The clock by which pieces are shown moving.

use tablas_app::{Animation, Stamp};
use tablas_diagram::Flight;

/// How long one piece takes to move, in seconds.
const FLIGHT_TIME: f64 = 0.17;

/// How far the animation on show has come.
#[derive(Default)]
pub struct FlightClock {
    animation: Option<Stamp>,
    began: f64,
    /// Whether the next animation's first piece has been carried there already.
    skips_first: bool,
}

impl FlightClock {
    /// A piece that the user has just put down must not fly there again.
    pub fn note_drop(&mut self) {
        self.skips_first = true;
    }

    /// The pieces that have not arrived by `now`. They move one after another.
    pub fn flights(&mut self, animation: &Animation, now: f64) -> Vec<Flight> {
        if self.animation != Some(animation.stamp) {
            self.animation = Some(animation.stamp);
            self.began = if self.skips_first { now - FLIGHT_TIME } else { now };
        }
        self.skips_first = false;

        let flown = ((now - self.began) / FLIGHT_TIME) as f32;
        let mut flights: Vec<Flight> = Vec::new();
        for (index, motion) in animation.motions.iter().enumerate() {
            let progress: f32 = flown - index as f32;
            if progress < 1.0 {
                flights.push(Flight {
                    from: motion.from,
                    to: motion.to,
                    progress: progress.max(0.0),
                });
            }
        }
        flights
    }
}
