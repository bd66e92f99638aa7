//! The scale of alpha-beta's scores.
//!
//! A score is the mover's. It is the plugin's evaluation, unless the end is forced: then it is [`WIN`] less the plies
//! to the end, or the negative of that. A ply is one player's turn, and a turn that loses on the spot takes none.

use crate::verdict::Verdict;

/// Above every score.
pub(crate) const WIN: i32 = 30_000;

pub(crate) const DRAW: i32 = 0;

/// Scores beyond this are forced ends. It is far above any evaluation, and further below `WIN` than any search goes.
const FORCED: i32 = WIN - 1_000;

/// An evaluation of 100 is three games in five, an expectation of 0.2. This is 100 / atanh(0.2).
const EXPECTATION_SCALE: f32 = 493.0;

/// The score of a mover who wins in one, `ply` plies from the root.
#[inline]
pub(crate) const fn win_in_one(ply: usize) -> i32 {
    WIN - ply as i32 - 1
}

/// The score of a mover who loses on the spot, `ply` plies from the root.
#[inline]
pub(crate) const fn loss_on_the_spot(ply: usize) -> i32 {
    ply as i32 - WIN
}

#[inline]
pub(crate) fn is_forced(score: i32) -> bool {
    score.abs() > FORCED
}

/// The winner's turns to a forced end that a search from the root has seen.
pub(crate) fn forced_in(score: i32) -> Option<u16> {
    let plies: i32 = WIN - score.abs();
    is_forced(score).then_some(((plies + 1) / 2) as u16)
}

/// Moves a forced end `plies` nearer, since the cache counts from the position and the search from the root.
#[inline]
pub(crate) fn nearer(score: i32, plies: i32) -> i32 {
    if is_forced(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

/// Even a forced score is only an estimate, since the search leaves turns out.
pub(crate) fn verdict_of(score: i32) -> Verdict {
    Verdict::estimate((score as f32 / EXPECTATION_SCALE).tanh())
}
