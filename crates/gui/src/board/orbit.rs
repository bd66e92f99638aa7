//! Turning a board that is seen in three dimensions, by dragging or by Shift and the arrows.

use eframe::egui::{Key, PointerButton, Response, Vec2};
use tablas_app::ViewAction;

const DEGREES_PER_POINT: f32 = 0.4;
const DEGREES_PER_KEY: f32 = 10.0;

/// A drag that has gone no further than this, in points, is a slow click.
const LONGEST_CLICK: f32 = 12.0;

/// Follows a drag that takes no piece along.
#[derive(Default)]
pub struct OrbitDrag {
    travelled: f32,
}

impl OrbitDrag {
    /// Whether the drag that is under way, or has just ended, is one that turns the board.
    pub fn has_turned(&self) -> bool {
        self.travelled > LONGEST_CLICK
    }

    /// `is_main_button_free` says that a drag with it means nothing else. One with the middle button never does.
    pub fn read(&mut self, response: &Response, is_main_button_free: bool) -> Option<ViewAction> {
        if !response.dragged() && !response.drag_stopped() {
            self.travelled = 0.0;
        }
        let is_free: bool = is_main_button_free && response.dragged_by(PointerButton::Primary);
        if !is_free && !response.dragged_by(PointerButton::Middle) {
            return None;
        }
        self.travelled += response.drag_delta().length();
        self.has_turned()
            .then(|| orbit(response.drag_delta() * DEGREES_PER_POINT))
    }
}

/// What an arrow key does while Shift is held.
pub fn orbit_by_key(key: Key) -> Option<ViewAction> {
    Some(orbit(super::keyboard::direction_of(key)? * DEGREES_PER_KEY))
}

/// The near edge of the board follows the hand.
fn orbit(degrees: Vec2) -> ViewAction {
    ViewAction::Orbit {
        turn: -degrees.x,
        tilt: -degrees.y,
    }
}
