//! The kinds of piece, and how they are drawn.

use crate::status::Player;
use serde::{Deserialize, Serialize};

const IVORY: [u8; 3] = [245, 241, 230];
const CHARCOAL: [u8; 3] = [48, 50, 58];

/// A kind of piece.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kind {
    /// Its key in the `[look]` table of a variant.
    pub id: String,
    /// A key of `[look]` that it shares with other kinds, such as `pawn` for the pawns of both colours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    /// Its name in a sentence, such as `white stone`.
    pub name: String,
    /// The name of several, where the language's plainest rule would get it wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plural: Option<String>,
    /// The gender of its name: `masculine`, `feminine` or `neuter`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<String>,
    /// Nobody, for a shared piece or an obstacle.
    #[serde(default)]
    pub owner: Option<Player>,
    /// How it is drawn.
    pub shape: Shape,
    /// A letter that it bears, to tell it from others of its shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// How many there are, on the board and off it together, if they can run out.
    #[serde(default)]
    pub supply: Option<u32>,
    /// Whether it is placed from a supply that never runs out, which the host then shows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlimited: bool,
}

impl Kind {
    /// A player's piece in that player's colour, named as in `white stone`.
    pub fn owned(owner: Player, noun: &str, shape: Shape) -> Kind {
        let colour: [u8; 3] = match owner {
            Player::White => IVORY,
            Player::Black => CHARCOAL,
        };
        Kind {
            name: format!("{} {noun}", owner.id()),
            owner: Some(owner),
            ..Kind::neutral(owner.id(), shape, colour)
        }
    }

    /// A piece that is nobody's.
    pub fn neutral(id: &str, shape: Shape, colour: [u8; 3]) -> Kind {
        Kind {
            id: id.to_owned(),
            family: None,
            name: id.to_owned(),
            plural: None,
            gender: None,
            owner: None,
            shape,
            letter: None,
            colour,
            supply: None,
            unlimited: false,
        }
    }
}

/// How a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A flat counter.
    Disc,
    /// A shaded ball that touches its neighbours.
    Ball,
    /// A counter that bears a star.
    Star,
    /// A block that fills its cell.
    Block,
    /// A pig's face.
    Pig,
    /// A counter that bears a crown.
    Crown,
}
