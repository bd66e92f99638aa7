//! The wheel, counted in notches.

use eframe::egui::{Event, MouseWheelUnit, Ui};

/// On a touchpad, so many points of scrolling make a notch.
const POINTS_PER_NOTCH: f32 = 40.0;

/// Two notches that come closer together than this, in seconds, count as one. Some mice report each twice.
const SHORTEST_GAP: f64 = 0.025;

/// Adds up the small movements of a touchpad.
#[derive(Default)]
pub struct WheelCounter {
    part_of_a_notch: f32,
    time_of_last_notch: f64,
}

impl WheelCounter {
    /// The notches of this frame; downwards is positive. With a modifier held, the wheel is for something else.
    pub fn read(&mut self, ui: &Ui) -> i32 {
        ui.input(|input| {
            for event in &input.events {
                if let Event::MouseWheel {
                    unit, delta, modifiers, ..
                } = event
                    && modifiers.is_none()
                {
                    self.part_of_a_notch -= self.notches_of(*unit, delta.y, input.time);
                }
            }
        });
        let notches: f32 = self.part_of_a_notch.trunc();
        self.part_of_a_notch -= notches;
        notches as i32
    }

    fn notches_of(&mut self, unit: MouseWheelUnit, distance: f32, now: f64) -> f32 {
        if unit == MouseWheelUnit::Point {
            return distance / POINTS_PER_NOTCH;
        }
        // A fine wheel sends parts of a notch, and all of those count.
        if distance.abs() >= 1.0 {
            if now - self.time_of_last_notch < SHORTEST_GAP {
                return 0.0;
            }
            self.time_of_last_notch = now;
        }
        distance
    }
}
