//! Every way in which alpha-beta trades the exact score at its depth for strength.
//!
//! The thresholds are chosen, not fitted.

use super::score::is_forced;
use tablas_loader::Game;

/// A position searched this deep, or deeper, reduces its late turns by a ply.
const REDUCING_DEPTH: i32 = 3;
const LATE_TURN: u32 = 3;

/// One searched this deep reduces its very late turns by two.
const TWICE_REDUCING_DEPTH: i32 = 4;
const VERY_LATE_TURN: u32 = 10;

/// The same two among preselected turns, which are few and come in a better order.
const LATE_LIKELY_TURN: u32 = 2;
const VERY_LATE_LIKELY_TURN: u32 = 5;

/// The same for the root, whose turns are in the order of the last iteration.
const ROOT_REDUCING_DEPTH: u32 = 4;
const LATE_ROOT_TURN: usize = 6;

/// So many likely turns are searched, and two more for each ply of depth, up to the most.
const FEWEST_LIKELY_TURNS: u32 = 3;
pub(super) const MOST_LIKELY_TURNS: u32 = 16;

/// What each place in the plugin's order is worth, on the scale of an evaluation.
pub(super) const WORTH_OF_A_PLACE: i32 = 8;

/// The most that a search is hoped to add to a turn's evaluation, for each further ply.
const HOPE_PER_PLY: i32 = 100;

/// Where every likely turn loses, a position searched less deeply than this is given up with that score.
pub(super) const DEFENDING_DEPTH: i32 = 3;
pub(super) const LIKELY_LOST: i32 = -2_000;

/// Whether some turns are searched less deeply than others, or not at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selectivity {
    /// Late turns get a shallower look first, and what is remembered of a deeper search is used. Up to three plies
    /// deep that makes no difference.
    Reducing,
    /// The same, and past the root only the turns that the plugin thinks likely are searched, and only if they evaluate
    /// well enough to have a hope.
    Preselecting,
    /// Every line is followed to just the depth, so the score is that of plain minimax.
    FullWidth,
}

impl Selectivity {
    /// The one that plays this game best.
    pub fn strongest_for(game: &Game) -> Selectivity {
        if game.has_preselection() {
            Selectivity::Preselecting
        } else {
            Selectivity::Reducing
        }
    }

    /// The plies taken off the first look at a turn, after `searched` others in its position.
    #[inline]
    pub(super) fn reduction(self, depth: i32, searched: u32) -> i32 {
        let (late, very_late): (u32, u32) = match self {
            Selectivity::Reducing => (LATE_TURN, VERY_LATE_TURN),
            Selectivity::Preselecting => (LATE_LIKELY_TURN, VERY_LATE_LIKELY_TURN),
            Selectivity::FullWidth => return 0,
        };
        if depth >= TWICE_REDUCING_DEPTH && searched >= very_late {
            2
        } else if depth >= REDUCING_DEPTH && searched >= late {
            1
        } else {
            0
        }
    }

    /// The plies taken off the first look at the root's turn at `index`, which has a score `to_beat`.
    pub(super) fn root_reduction(self, depth: u32, index: usize, to_beat: i32) -> u32 {
        match self {
            Selectivity::Reducing => u32::from(depth >= ROOT_REDUCING_DEPTH && index >= LATE_ROOT_TURN),
            // Each time that the number of turns before it doubles, it loses a ply.
            Selectivity::Preselecting if !is_forced(to_beat) => (index.div_ceil(2) + 1).ilog2().min(depth - 1),
            Selectivity::Preselecting | Selectivity::FullWidth => 0,
        }
    }

    /// The most that a turn which evaluates to `promise` is hoped to score, if that is too little to be worth a search.
    #[inline]
    pub(super) fn hopeless_score(self, promise: i32, depth: i32, to_beat: i32) -> Option<i32> {
        let hope: i32 = promise + HOPE_PER_PLY * (depth - 1);
        (self == Selectivity::Preselecting && hope <= to_beat && !is_forced(to_beat)).then_some(hope)
    }

    /// Whether the result of a deeper search may stand for a shallower one.
    #[inline]
    pub(super) fn accepts_deeper_results(self) -> bool {
        self != Selectivity::FullWidth
    }
}

/// How many of the likely turns are searched in a position, at this depth.
#[inline]
pub(super) fn likely_turns_at(depth: i32) -> u32 {
    MOST_LIKELY_TURNS.min(FEWEST_LIKELY_TURNS + 2 * depth as u32)
}
