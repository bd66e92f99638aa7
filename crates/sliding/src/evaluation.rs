//! A guess at who stands better, from the open lines to each goal and the room to move.

use crate::board::{SlidingBoard, TOWARDS_FIRST_RANK, TOWARDS_LAST_RANK};
use crate::config::MoveLength;
use crate::position::BitPosition;
use tablas_bits::Bits;
use tablas_plugin::{Evaluation, Player, accelerated};

// The weights are on the scale of `Evaluation`. These are for the squares on which the mover can leave the neutron.

/// Each from which the opponent cannot score.
const SAFE_STOP: i32 = 40;
const NO_SAFE_STOP: i32 = -60;
/// Each from which the opponent has one way to score, which a soldier may block.
const BLOCKABLE_STOP: i32 = 15;
/// All of them give the opponent two ways to score.
const ONLY_FORKED_STOPS: i32 = -300;
/// Each from which the mover could score in turn.
const THREATENING_STOP: i32 = 10;

// These count for the mover and against the opponent alike.

/// Each square from which the neutron reaches the player's goal.
const SCORING_SQUARE: i32 = 10;
/// Each empty square of the player's goal.
const OPEN_GOAL: i32 = 30;
/// Each soldier that stands in the other player's goal.
const GOALKEEPER: i32 = 20;
/// Each empty square next to the player's soldiers.
const ROOM: i32 = 5;

/// The squares from which the neutron reaches one player's goal in one move.
struct ScoringSquares<B> {
    all: B,
    /// Those with two ways to.
    forks: B,
}

impl<B: Bits> Evaluation for SlidingBoard<B> {
    fn evaluate(&self, state: &[u64]) -> i16 {
        accelerated(
            #[inline(always)]
            |_| self.score(&BitPosition::load(state)),
        )
    }
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    fn score(&self, position: &BitPosition<B>) -> i16 {
        let me: Player = position.mover;
        let empty: B = self.all & !position.obstacles();
        let mine: ScoringSquares<B> = self.scoring_squares(me, empty);
        let theirs: ScoringSquares<B> = self.scoring_squares(me.other(), empty);

        let stops: B = self.neutron_choices(position) & !self.homes;
        let safe_stops: i32 = size(stops & !theirs.all);
        let choice: i32 = SAFE_STOP * safe_stops
            + NO_SAFE_STOP * i32::from(safe_stops == 0)
            + BLOCKABLE_STOP * size(stops & theirs.all & !theirs.forks)
            + ONLY_FORKED_STOPS * i32::from(!stops.meets(!theirs.forks))
            + THREATENING_STOP * size(stops & mine.all);

        let my_goal: B = self.goal[me.index()];
        let their_goal: B = self.goal[me.other().index()];
        let balance: i32 = SCORING_SQUARE * (size(mine.all) - size(theirs.all))
            + OPEN_GOAL * (size(my_goal & empty) - size(their_goal & empty))
            + GOALKEEPER * (size(their_goal & position.mine) - size(my_goal & position.theirs))
            + ROOM * (size(self.around(position.mine) & empty) - size(self.around(position.theirs) & empty));

        (choice + balance) as i16
    }

    #[inline(always)]
    fn scoring_squares(&self, player: Player, empty: B) -> ScoringSquares<B> {
        let goal: B = self.goal[player.index()];
        let reach: u32 = if self.config.neutron_reach == MoveLength::Step {
            1
        } else {
            self.config.height - 2
        };
        let lines = |directions: [usize; 3]| -> [B; 3] {
            let mut fronts: [B; 3] = [goal & empty; 3];
            let mut lines: [B; 3] = [B::NONE; 3];
            for _ in 0..reach {
                for way in 0..3 {
                    fronts[way] = self.shift(fronts[way], directions[way]) & empty;
                    lines[way] |= fronts[way];
                }
            }
            lines
        };
        let [straight, rising, falling] = if goal == self.home[Player::White.index()] {
            lines(TOWARDS_LAST_RANK)
        } else {
            lines(TOWARDS_FIRST_RANK)
        };
        ScoringSquares {
            all: straight | rising | falling,
            forks: straight & rising | straight & falling | rising & falling,
        }
    }
}

#[inline(always)]
fn size<B: Bits>(set: B) -> i32 {
    set.count() as i32
}
