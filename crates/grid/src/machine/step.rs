//! One step, and the groups in which steps are found.

use crate::compass::Bearing;
use std::hint::select_unpredictable;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Step};

/// The step of a player who must pass. No action has this code.
pub(super) const PASS: Step = Step(u32::MAX);

// Where the parts of a step's code are. The lowest bits have the cell on which it ends.
const CELL_MASK: u32 = (1 << FROM_SHIFT) - 1;
const FROM_SHIFT: u32 = 9;
const BEARING_SHIFT: u32 = 18;
const WAY_SHIFT: u32 = 21;

/// A move or a placing.
#[derive(Clone, Copy, Debug)]
pub(super) struct PieceAction {
    /// An index into the machine's ways.
    pub way: usize,
    /// 0 for a placing.
    pub from: u32,
    pub to: u32,
    /// The direction of the move, if its way minds that.
    pub bearing: Bearing,
}

impl PieceAction {
    #[inline(always)]
    pub fn of(Step(code): Step) -> PieceAction {
        PieceAction {
            way: (code >> WAY_SHIFT) as usize,
            from: code >> FROM_SHIFT & CELL_MASK,
            to: code & CELL_MASK,
            bearing: Bearing::from_bits(code >> BEARING_SHIFT),
        }
    }

    #[inline(always)]
    pub fn step(self) -> Step {
        let way: u32 = (self.way as u32) << WAY_SHIFT;
        Step(way | (self.bearing.index() as u32) << BEARING_SHIFT | self.from << FROM_SHIFT | self.to)
    }
}

/// Steps by one way that differ only in where they end. It may have none.
#[derive(Clone, Copy)]
pub(super) struct StepGroup<B> {
    pub ends: B,
    /// A step's code is `base + stride * end`, in wrapping arithmetic.
    base: u32,
    stride: u16,
    way: u16,
}

impl<B: Bits> StepGroup<B> {
    /// The moves of the piece on `from`; or, from 0, placings.
    #[inline(always)]
    pub fn from_cell(way: usize, from: u32, bearing: Bearing, ends: B) -> StepGroup<B> {
        let Step(base) = PieceAction {
            way,
            from,
            to: 0,
            bearing,
        }
        .step();
        StepGroup {
            ends,
            base,
            stride: 1,
            way: way as u16,
        }
    }

    /// No moves yet, of pieces that each go `travel` cells on in the board's order.
    pub fn of_hops(way: usize, travel: i32, bearing: Bearing) -> StepGroup<B> {
        let Step(base) = PieceAction {
            way,
            from: 0,
            to: 0,
            bearing,
        }
        .step();
        StepGroup {
            ends: B::NONE,
            base: base.wrapping_add_signed(-travel << FROM_SHIFT),
            stride: 1 + (1 << FROM_SHIFT),
            way: way as u16,
        }
    }

    /// The index of its way.
    #[inline(always)]
    pub fn way(&self) -> usize {
        self.way.into()
    }

    #[inline(always)]
    pub fn step_to(&self, end: u32) -> Step {
        Step(self.base.wrapping_add(u32::from(self.stride) * end))
    }

    /// The step with this place in the group, counted from 0.
    #[inline(always)]
    pub fn nth(&self, mut place: u32, cpu: Cpu) -> Step {
        let mut word: u64 = self.ends.word(0);
        let mut skipped: u32 = 0;
        for index in 1..B::WORDS {
            let is_later: bool = place >= word.count_ones();
            place -= select_unpredictable(is_later, word.count_ones(), 0);
            skipped += select_unpredictable(is_later, u64::BITS, 0);
            word = select_unpredictable(is_later, self.ends.word(index), word);
        }
        self.step_to(skipped + cpu.deposit(1 << place, word).trailing_zeros())
    }
}
