//! Where a board is seen from, when it is seen in three dimensions.

/// Any flatter, and the far holes could not be told apart.
const MOST_TILT: f32 = 75.0;

/// A direction to look from. Both angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    turn: f32,
    tilt: f32,
}

impl Camera {
    /// From the front and a little to the side, so that few pieces hide one another.
    pub const USUAL: Camera = Camera { turn: 14.0, tilt: 52.0 };

    /// The board is turned clockwise by `turn`, and seen from `tilt` away from straight above, as far as that goes.
    pub fn new(turn: f32, tilt: f32) -> Camera {
        Camera {
            turn: turn.rem_euclid(360.0),
            tilt: tilt.clamp(0.0, MOST_TILT),
        }
    }

    /// From 0 to 360.
    pub fn turn(self) -> f32 {
        self.turn
    }

    /// From 0, straight above, to 75.
    pub fn tilt(self) -> f32 {
        self.tilt
    }
}
