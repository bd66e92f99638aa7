//! How a position is looked at.

use crate::palette::Theme;

/// How a board with several levels is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// From above, with everything over this level peeled off.
    Stacked(u8),
    /// Each level on a board of its own.
    Apart,
}

impl Stacking {
    /// From above, with nothing peeled off.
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
    /// The width of the room for it over the height, which decides how levels lie side by side.
    pub aspect: f32,
}

impl Default for View {
    fn default() -> View {
        View {
            theme: Theme::default(),
            flipped: false,
            levels: Stacking::WHOLE,
            aspect: 1.0,
        }
    }
}
