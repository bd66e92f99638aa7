//! The range of scores that can still make a difference.

use super::score::WIN;

/// A score at or below `alpha` is too low to be chosen, and one at or above `beta` too high to be allowed.
#[derive(Clone, Copy)]
pub(super) struct ScoreWindow {
    pub alpha: i32,
    pub beta: i32,
}

impl ScoreWindow {
    /// Every score above `alpha`.
    #[inline]
    pub fn above(alpha: i32) -> ScoreWindow {
        ScoreWindow { alpha, beta: WIN }
    }

    /// The window that only asks whether `alpha` is beaten, which is quicker to answer.
    #[inline]
    pub fn narrowest(self) -> ScoreWindow {
        ScoreWindow {
            alpha: self.alpha,
            beta: self.alpha + 1,
        }
    }

    /// The same window, as the opponent sees it.
    #[inline]
    pub fn flipped(self) -> ScoreWindow {
        ScoreWindow {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// The best of the turns that have been tried in a position.
pub(super) struct BestSoFar {
    /// What is left of the position's window.
    pub window: ScoreWindow,
    pub score: i32,
    /// Its index among the successors.
    pub turn: usize,
    /// How many turns needed a search.
    pub searched: u32,
}

impl BestSoFar {
    #[inline]
    pub fn new(window: ScoreWindow) -> BestSoFar {
        BestSoFar {
            window,
            score: -WIN,
            turn: 0,
            searched: 0,
        }
    }

    /// Takes in a turn's score.
    #[inline]
    pub fn consider(&mut self, turn: usize, score: i32) {
        if score > self.score {
            self.score = score;
            self.turn = turn;
            self.window.alpha = self.window.alpha.max(score);
        }
    }

    /// Whether the other turns no longer matter, since the opponent would not let the game come here.
    #[inline]
    pub fn cuts_off(&self) -> bool {
        self.score >= self.window.beta
    }
}
