//! The clock by which pieces are shown moving, and being captured or flipped.

use tablas_app::{AnimatedStep, Animation, Stamp};
use tablas_diagram::{Flight, Marks, Vanishing};
use tablas_rules::Setup;

/// How long one piece takes to move, in seconds.
const FLIGHT_TIME: f64 = 0.17;

/// How long pieces take to vanish, in flights.
const VANISHING_TIME: f32 = 1.5;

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

    /// Marks what is in motion by `now`, and gives the pieces as the step that is under way leaves them.
    pub fn advance<'a>(&mut self, animation: &'a Animation, now: f64, marks: &mut Marks) -> Option<&'a Setup> {
        if self.animation != Some(animation.stamp) {
            self.animation = Some(animation.stamp);
            self.began = if self.skips_first { now - FLIGHT_TIME } else { now };
        }
        self.skips_first = false;

        let mut flown = ((now - self.began) / FLIGHT_TIME) as f32;
        for step in &animation.steps {
            let vanishing_time: f32 = if step.vanishing.is_empty() { 0.0 } else { VANISHING_TIME };
            let length: f32 = step.motions.len() as f32 + vanishing_time;
            if flown < length {
                mark(step, flown, marks);
                return Some(&step.after);
            }
            flown -= length;
        }
        None
    }
}

/// Pieces move one after another, and then those that are taken vanish together.
fn mark(step: &AnimatedStep, flown: f32, marks: &mut Marks) {
    for (index, motion) in step.motions.iter().enumerate() {
        let progress: f32 = flown - index as f32;
        if progress < 1.0 {
            marks.flights.push(Flight {
                from: motion.from,
                to: motion.to,
                progress: progress.max(0.0),
            });
        }
    }
    let progress: f32 = (flown - step.motions.len() as f32).max(0.0) / VANISHING_TIME;
    marks.vanishing = step
        .vanishing
        .iter()
        .map(|&old| Vanishing { progress, ..old })
        .collect();
}
