//! The ways in which a game ends.

use super::regions::Region;
use crate::compass::Compass;
use tablas_plugin::{Player, Status};

#[derive(Clone, Debug)]
pub(crate) struct EndingRule {
    pub name: String,
    /// For the player for whom it holds.
    pub result: Consequence,
    /// The one player for whom it can hold, if not both.
    pub only_for: Option<Player>,
    /// The pieces that count, if not all that the player owns.
    pub pieces: Option<Vec<usize>>,
    pub on: Option<Region>,
    pub criterion: Criterion,
    /// The directions of a line, a chain or a group.
    pub directions: Compass,
}

impl EndingRule {
    pub fn can_hold_for(&self, player: Player) -> bool {
        self.only_for != Some(player.other())
    }
}

/// What a game comes to for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Consequence {
    Win,
    Lose,
    Draw,
}

impl Consequence {
    pub const ALL: [Consequence; 3] = [Consequence::Win, Consequence::Lose, Consequence::Draw];

    /// As a file has it.
    pub fn id(self) -> &'static str {
        match self {
            Consequence::Win => "win",
            Consequence::Lose => "lose",
            Consequence::Draw => "draw",
        }
    }

    pub fn status(self, player: Player, ending: u8) -> Status {
        let winner: Option<Player> = match self {
            Consequence::Win => Some(player),
            Consequence::Lose => Some(player.other()),
            Consequence::Draw => None,
        };
        Status::Over { winner, ending }
    }

    /// 1 if the player wants it, -1 if the opponent does, and otherwise 0.
    pub fn sign(self) -> i32 {
        match self {
            Consequence::Win => 1,
            Consequence::Lose => -1,
            Consequence::Draw => 0,
        }
    }
}

/// The test that an ending makes of the pieces that count.
#[derive(Clone, Debug)]
pub(crate) enum Criterion {
    AtLeast(u32),
    AtMost(u32),
    Line(u32),
    Shape(Figure),
    Joins(Vec<Region>),
    OneGroup,
    Most,
}

/// A picture for pieces to cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    /// Its width and height.
    pub size: [u32; 2],
    /// The files and ranks that need a piece, counted from its lower left corner.
    pub spots: Vec<[u32; 2]>,
}
