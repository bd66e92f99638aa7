//! A step, and the code in which it crosses the plugin table.

use crate::board::{LevelBits, SiteBit};
use tablas_plugin::Step;

// From the highest bits down, a code is the kind of step, the site that a ball leaves, and the site that it reaches.
// A site is its level, then its bit.
const INDEX_BITS: u32 = 8;
const LEVEL_BITS: u32 = 4;
const SITE_BITS: u32 = LEVEL_BITS + INDEX_BITS;
const KIND_SHIFT: u32 = 2 * SITE_BITS;

const PLACE: u32 = 0;
const MOVE: u32 = 1;
const SWAP: u32 = 2;

/// A step, which in Akron is a whole turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AkronStep<B> {
    /// A new ball in this hole.
    Place(B),
    /// A ball from the first site to the second.
    Move(SiteBit<B>, SiteBit<B>),
    Swap,
}

impl<B: LevelBits> AkronStep<B> {
    pub fn step(self) -> Step {
        let code = |spot: SiteBit<B>| (spot.level as u32) << INDEX_BITS | spot.bit.first();
        Step(match self {
            AkronStep::Place(hole) => PLACE << KIND_SHIFT | hole.first(),
            AkronStep::Move(from, to) => MOVE << KIND_SHIFT | code(from) << SITE_BITS | code(to),
            AkronStep::Swap => SWAP << KIND_SHIFT,
        })
    }

    pub fn of(Step(code): Step) -> Self {
        let spot = |code: u32| SiteBit {
            level: (code >> INDEX_BITS) as usize % (1 << LEVEL_BITS),
            bit: B::at(code % (1 << INDEX_BITS)),
        };
        match code >> KIND_SHIFT {
            PLACE => AkronStep::Place(spot(code).bit),
            MOVE => AkronStep::Move(spot(code >> SITE_BITS), spot(code)),
            _ => AkronStep::Swap,
        }
    }
}

/// Stands for the site to which a placing or a move brings its ball.
pub(crate) fn target_of(Step(code): Step) -> u32 {
    code % (1 << SITE_BITS)
}
