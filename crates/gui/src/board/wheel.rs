//! The wheel, counted in notches.

use eframe::egui::{Event, MouseWheelUnit, Ui};

/// On a touchpad, so many points of scrolling make a notch.
const POINTS_PER_NOTCH: f32 = 40.0;

/// Adds up the small movements of a touchpad.
#[derive(Default)]
pub struct WheelCounter {
    part_of_a_notch: f32,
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
                    self.part_of_a_notch -= match unit {
                        MouseWheelUnit::Point => delta.y / POINTS_PER_NOTCH,
                        MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
                    };
                }
            }
        });
        let notches: f32 = self.part_of_a_notch.trunc();
        self.part_of_a_notch -= notches;
        notches as i32
    }
}
