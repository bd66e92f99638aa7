//! How the board is looked at.

use tablas_diagram::{Camera, Stacking, Theme, View};
use tablas_rules::Description;

/// A change in how the board is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    /// Turns it round.
    Flip,
    /// Lays the levels side by side, or stacks them again.
    ToggleApart,
    /// Shows the pile in three dimensions, or from above again.
    Toggle3d,
    /// Turns and tilts it by so many degrees, while it is shown so.
    Orbit {
        /// Clockwise.
        turn: f32,
        /// Away from straight above.
        tilt: f32,
    },
    /// Hides the top level that is on show.
    Peel,
    /// Shows one more.
    Unpeel,
}

/// Which way round the board is, and which of its levels are on show.
///
/// The methods take the `height` of the position: its highest level that has a piece.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewpoint {
    view: View,
    /// Where the pile was last seen from, to come back to.
    last_camera: Option<Camera>,
}

impl Viewpoint {
    /// The view to draw a board with. One that has no levels is always seen from above.
    pub fn view(self, board: &Description, theme: Theme) -> View {
        View {
            theme,
            camera: self.view.camera.filter(|_| board.has_levels()),
            ..self.view
        }
    }

    /// Whether the board is turned round from the way that its variant shows it.
    pub fn is_flipped(self) -> bool {
        self.view.flipped
    }

    /// Whether a pile is shown in three dimensions.
    pub fn is_in_3d(self) -> bool {
        self.view.camera.is_some()
    }

    /// Whether the levels lie side by side.
    pub fn is_apart(self) -> bool {
        self.view.levels == Stacking::Apart
    }

    /// The top level on show, if those above it are hidden.
    pub fn peeled_to(self, height: u8) -> Option<u8> {
        let is_peeled: bool = !self.is_apart() && self.view.levels != whole();
        is_peeled.then(|| self.top(height))
    }

    /// Whether there is a level to hide.
    pub fn can_peel(self, height: u8) -> bool {
        self.top(height) > 0
    }

    fn top(self, height: u8) -> u8 {
        match self.view.levels {
            Stacking::Stacked(top) => top.min(height),
            Stacking::Apart => height,
        }
    }

    pub(crate) fn set_flipped(&mut self, is_flipped: bool) {
        self.view.flipped = is_flipped;
    }

    pub(crate) fn set_3d(&mut self, is_in_3d: bool) {
        self.last_camera = self.view.camera.or(self.last_camera);
        self.view.camera = is_in_3d.then(|| self.last_camera.unwrap_or(Camera::USUAL));
        if is_in_3d && self.is_apart() {
            self.view.levels = whole();
        }
    }

    /// Looks from where `other` does, with its own levels and its own way round.
    pub(crate) fn follow_camera(&mut self, other: Viewpoint) {
        self.set_3d(other.is_in_3d());
        self.view.camera = other.view.camera;
    }

    pub(crate) fn handle(&mut self, action: ViewAction, height: u8) {
        let top: u8 = self.top(height);
        match action {
            ViewAction::Flip => self.view.flipped = !self.view.flipped,
            ViewAction::ToggleApart if self.is_apart() => self.view.levels = whole(),
            ViewAction::ToggleApart => {
                self.set_3d(false);
                self.view.levels = Stacking::Apart;
            }
            ViewAction::Toggle3d => self.set_3d(!self.is_in_3d()),
            ViewAction::Orbit { turn, tilt } => {
                let moved = |camera: Camera| Camera::new(camera.turn() + turn, camera.tilt() + tilt);
                self.view.camera = self.view.camera.map(moved);
            }
            ViewAction::Peel if top == 0 => {}
            ViewAction::Unpeel if self.is_apart() => {}
            ViewAction::Peel => self.view.levels = Stacking::Stacked(top.saturating_sub(1)),
            ViewAction::Unpeel if top.saturating_add(1) >= height => self.view.levels = whole(),
            ViewAction::Unpeel => self.view.levels = Stacking::Stacked(top + 1),
        }
    }
}

fn whole() -> Stacking {
    View::default().levels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpeeling_the_top_level_shows_whatever_is_built_later() {
        let mut viewpoint = Viewpoint::default();
        viewpoint.handle(ViewAction::Peel, 2);
        viewpoint.handle(ViewAction::Peel, 2);
        assert_eq!(viewpoint.peeled_to(2), Some(0));
        assert!(!viewpoint.can_peel(2));
        viewpoint.handle(ViewAction::Unpeel, 2);
        assert_eq!(viewpoint.peeled_to(2), Some(1));
        viewpoint.handle(ViewAction::Unpeel, 2);
        assert_eq!(viewpoint.peeled_to(5), None);
    }
}
