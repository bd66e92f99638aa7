//! How well the computer plays.

use serde::{Deserialize, Serialize};
use tablas_loader::Game;

/// The positions that each level searches. Each is six to ten times the last.
const NODES: [u64; 9] = [0, 0, 0, 200, 2_000, 15_000, 100_000, 700_000, 5_000_000];

/// A game that preselects turns sees much further with as many positions. So each level searches those of the level
/// below, and misjudges each of its own turns by up to this much, on the scale of an evaluation.
const CARELESSNESS: [i32; 9] = [0, 0, 0, 500, 360, 240, 140, 60, 0];

/// How well the computer plays, from 0 to 8. It is stored as that number.
///
/// Level 0 is uniformly random. Level 1 sees only the turns that end the game, and level 2 wins and
/// losses in one. Levels 3 to 7 search a fixed number of positions, and level 8 all that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// Any legal turn.
    pub const RANDOM: Level = Level(0);

    /// Takes a turn that wins on the spot, and avoids one that loses so.
    pub const SEES_ENDINGS: Level = Level(1);

    /// Never overlooks a win or a loss in one.
    pub const SEES_ONE_TURN: Level = Level(2);

    /// Full strength.
    pub const TOP: Level = Level(8);

    /// That level, or the top one.
    pub const fn new(number: u8) -> Level {
        if number < Level::TOP.0 {
            Level(number)
        } else {
            Level::TOP
        }
    }

    /// 0 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The positions that it searches in a game. The top level keeps to this only where results must repeat.
    pub fn nodes(self, game: &Game) -> u64 {
        NODES[usize::from(self.0.saturating_sub(game.has_preselection().into()))]
    }

    /// The most that it gives up at random in a game, on the scale of an evaluation.
    pub(crate) fn carelessness(self, game: &Game) -> i32 {
        if game.has_preselection() {
            CARELESSNESS[usize::from(self.0)]
        } else {
            0
        }
    }
}

impl From<u8> for Level {
    fn from(number: u8) -> Level {
        Level::new(number)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.number()
    }
}
