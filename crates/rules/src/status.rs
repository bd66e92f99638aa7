//! Players, sites, steps, and how a game stands.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the two players. Either may move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Index 0.
    White,
    /// Index 1.
    Black,
}

impl Player {
    /// Both players, in the order of [`Player::index`].
    pub const BOTH: [Player; 2] = [Player::White, Player::Black];

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player whose index is the lowest bit of `bit`.
    #[inline]
    pub const fn from_bit(bit: u64) -> Player {
        if bit & 1 == 0 { Player::White } else { Player::Black }
    }

    /// The opponent.
    #[inline]
    pub const fn other(self) -> Player {
        Player::from_bit(self as u64 ^ 1)
    }

    /// `white` or `black`, as in files and JSON.
    pub const fn id(self) -> &'static str {
        ["white", "black"][self.index()]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["White", "Black"][self.index()])
    }
}

/// An index into [`Description::sites`](crate::Description::sites).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site(pub u16);

impl Site {
    /// The site as a slice index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One action, in a code of the plugin's choosing. It is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Step(pub u32);

/// Whose step is due, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status {
    /// The game goes on, and the mover has at least one step.
    Playing {
        /// Who takes the next step.
        mover: Player,
        /// An index into [`Description::phases`](crate::Description::phases).
        phase: u8,
    },
    /// The game is over.
    Over {
        /// Nobody, in a game that has draws of its own.
        winner: Option<Player>,
        /// An index into [`Description::endings`](crate::Description::endings).
        ending: u8,
    },
}

// The parts of a status code.
const OVER: u16 = 1 << 1;
const DRAWN: u16 = 1 << 2;
const INDEX_SHIFT: u32 = 8;

impl Status {
    /// The start of a turn of `mover`.
    #[inline]
    pub const fn turn_of(mover: Player) -> Status {
        Status::Playing { mover, phase: 0 }
    }

    /// A game that `winner` has won.
    #[inline]
    pub const fn won(winner: Player, ending: u8) -> Status {
        Status::Over {
            winner: Some(winner),
            ending,
        }
    }

    /// Who is to move, unless the game is over.
    #[inline]
    pub const fn mover(self) -> Option<Player> {
        match self {
            Status::Playing { mover, .. } => Some(mover),
            Status::Over { .. } => None,
        }
    }

    /// Who has won, if anybody has.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Status::Playing { .. } => None,
            Status::Over { winner, .. } => winner,
        }
    }

    /// The form that crosses the plugin table: bit 0 is the player, bit 1 is set when the game is
    /// over, bit 2 when it is drawn, and bits 8 to 15 hold the phase or the ending.
    #[inline]
    pub const fn code(self) -> u16 {
        match self {
            Status::Playing { mover, phase } => mover as u16 | (phase as u16) << INDEX_SHIFT,
            Status::Over {
                winner: Some(winner),
                ending,
            } => OVER | winner as u16 | (ending as u16) << INDEX_SHIFT,
            Status::Over { winner: None, ending } => OVER | DRAWN | (ending as u16) << INDEX_SHIFT,
        }
    }

    /// The reverse of [`Status::code`].
    #[inline]
    pub const fn from_code(code: u16) -> Status {
        let player = Player::from_bit(code as u64);
        let index = (code >> INDEX_SHIFT) as u8;
        if code & OVER == 0 {
            Status::Playing {
                mover: player,
                phase: index,
            }
        } else {
            Status::Over {
                winner: if code & DRAWN == 0 { Some(player) } else { None },
                ending: index,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn status_codes_are_those_of_the_plugin_table() {
        let second_phase = Status::Playing {
            mover: Player::Black,
            phase: 1,
        };
        let drawn = Status::Over {
            winner: None,
            ending: 255,
        };
        let cases: [(Status, u16); 4] = [
            (Status::turn_of(Player::White), 0x0000),
            (second_phase, 0x0101),
            (Status::won(Player::Black, 2), 0x0203),
            (drawn, 0xFF06),
        ];
        for (status, code) in cases {
            assert_eq!(status.code(), code);
            assert_eq!(Status::from_code(code), status);
        }
    }
}
