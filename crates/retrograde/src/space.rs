//! What the solver needs to know of a game.

use crate::value::value_of_ending;
use std::ops::Range;
use tablas_plugin::{Glance, Player, Status, Value};

/// What a turn leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The end of the game. This is the turn's value for its player.
    End(Value),
    /// The position with this number.
    Position(u64),
}

impl Sequel {
    /// The end that a turn of `mover` has brought about, if it has.
    #[inline(always)]
    pub fn of_ending(status: Status, mover: Player) -> Option<Sequel> {
        let Status::Over { winner, .. } = status else {
            return None;
        };
        Some(Sequel::End(value_of_ending(winner, mover)))
    }
}

/// Positions at the start of a turn, numbered from 0. A number need not stand for a position.
pub trait PositionSpace: Sync {
    /// Room for one thread to work in.
    type Scratch: Default;
    /// Why a position could not be looked at.
    type Error: Send;

    /// All the numbers, in order. A turn leads to a position of its own stage, or of an earlier one.
    fn stages(&self) -> Vec<Range<u64>>;

    /// What the next turn decides. Nothing, if the number stands for no game that goes on.
    fn glance(&self, number: u64, scratch: &mut Self::Scratch) -> Result<Option<Glance>, Self::Error>;

    /// Adds what each turn leads to, from a position in which the game goes on.
    fn sequels(&self, number: u64, scratch: &mut Self::Scratch, out: &mut Vec<Sequel>) -> Result<(), Self::Error>;
}
