//! Every way in which alpha-beta trades the exact score at its depth for strength.
//!
//! The thresholds are chosen, not fitted.

/// A position searched this deep, or deeper, reduces its late turns by a ply.
const REDUCING_DEPTH: i32 = 3;
const LATE_TURN: u32 = 3;

/// One searched this deep reduces its very late turns by two.
const TWICE_REDUCING_DEPTH: i32 = 4;
const VERY_LATE_TURN: u32 = 10;

/// The same for the root, whose turns are in the order of the last iteration.
const ROOT_REDUCING_DEPTH: u32 = 4;
const LATE_ROOT_TURN: usize = 6;

/// Whether some turns are searched less deeply than others. Up to three plies deep it makes no difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selectivity {
    /// Late turns get a shallower look first, and what is remembered of a deeper search is used.
    Selective,
    /// Every line is followed to just the depth, so the score is that of plain minimax.
    FullWidth,
}

impl Selectivity {
    /// The plies taken off the first look at a turn, after `searched` others in its position.
    #[inline]
    pub(super) fn reduction(self, depth: i32, searched: u32) -> i32 {
        if self == Selectivity::FullWidth {
            0
        } else if depth >= TWICE_REDUCING_DEPTH && searched >= VERY_LATE_TURN {
            2
        } else if depth >= REDUCING_DEPTH && searched >= LATE_TURN {
            1
        } else {
            0
        }
    }

    /// Whether the root's turn at `index` is first looked at a ply less deeply.
    pub(super) fn reduces_at_root(self, depth: u32, index: usize) -> bool {
        self == Selectivity::Selective && depth >= ROOT_REDUCING_DEPTH && index >= LATE_ROOT_TURN
    }

    /// Whether the result of a deeper search may stand for a shallower one.
    #[inline]
    pub(super) fn accepts_deeper_results(self) -> bool {
        self == Selectivity::Selective
    }
}
