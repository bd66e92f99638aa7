//! How a position is looked at.

use crate::camera::Camera;
use crate::palette::Theme;

/// How a board with several levels is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// As one pile, with everything over this level peeled off.
    Stacked(u8),
    /// Each level on a board of its own.
    Apart,
}

impl Stacking {
    /// As one pile, with nothing peeled off.
    pub const WHOLE: Stacking = Stacking::Stacked(u8::MAX);
}

/// How a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The colours.
    pub theme: Theme,
    /// Whether the board is turned round from the way that the variant shows it.
    pub flipped: bool,
    /// How levels are shown.
    pub levels: Stacking,
    /// Where it is seen from, if not from above. Levels that lie apart are always seen from above.
    pub camera: Option<Camera>,
    /// The width of the room for it over the height, which decides how levels lie side by side.
    pub aspect: f32,
}

impl Default for View {
    fn default() -> View {
        View {
            theme: Theme::default(),
            flipped: false,
            levels: Stacking::WHOLE,
            camera: None,
            aspect: 1.0,
        }
    }
}
