//! The states of a board of up to 64 cells, as a set of cells for each kind of piece.

use super::position::{GridPosition, StateLayout};
use crate::rulebook::Rulebook;
use tablas_plugin::Player;

/// How such a game's states are laid out.
pub(crate) struct NarrowLayout(StateLayout);

/// A state, with the means to read it.
pub(crate) struct NarrowState<'a> {
    layout: &'a StateLayout,
    words: &'a [u64],
}

impl NarrowLayout {
    /// Nothing, for a larger board.
    pub fn of(rules: &Rulebook) -> Option<NarrowLayout> {
        (rules.geometry.area() <= u64::BITS).then(|| NarrowLayout(StateLayout::of(rules)))
    }

    #[inline(always)]
    pub fn read<'a>(&'a self, state: &'a [u64]) -> NarrowState<'a> {
        NarrowState {
            layout: &self.0,
            words: state,
        }
    }

    /// Writes the start of a turn of `mover`, given the cells of each kind. Its status is not yet worked out.
    #[inline(always)]
    pub fn write(&self, pieces: &[u64], open: u64, mover: Player, state: &mut [u64]) {
        let mut position: GridPosition<u64> = GridPosition::bare(mover);
        position.open = open;
        for (kind, &cells) in (0..).zip(pieces) {
            position.toggle(self.0.code(kind), cells);
        }
        self.0.store(&position, state);
    }
}

impl NarrowState<'_> {
    #[inline(always)]
    pub fn pieces(&self, kind: u8) -> u64 {
        StateLayout::narrow_pieces(self.words, self.layout.code(kind))
    }

    /// The cells that are neither walls nor missing.
    #[inline(always)]
    pub fn open(&self) -> u64 {
        StateLayout::narrow_open(self.words)
    }

    #[inline(always)]
    pub fn mover(&self) -> Player {
        Player::from_bit(self.words[0])
    }

    /// It is 0 as a turn begins.
    #[inline(always)]
    pub fn phase(&self) -> u8 {
        StateLayout::phase_of(self.words)
    }
}
