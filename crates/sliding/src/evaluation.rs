//! A guess at who stands better, from the open lines to each goal and the room to move.

use crate::board::SlidingBoard;
use crate::config::Reach;
use crate::position::BitPosition;
use tablas_bits::Bits;
use tablas_plugin::{Evaluation, Player, accelerated};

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
        let (me, them) = (position.mover, position.mover.other());
        let empty = self.all & !position.obstacles();
        let (my_goal, their_goal) = (self.goal[me.index()], self.goal[them.index()]);
        let (my_lines, _) = self.scoring_squares(me, empty);
        let (their_lines, their_forks) = self.scoring_squares(them, empty);
        let stops = self.neutron_choices(position) & !self.homes;
        let safe = (stops & !their_lines).count();
        let terms = [
            (1, 0),
            (safe, 40),
            (u32::from(safe == 0), -60),
            ((stops & their_lines & !their_forks).count(), 15),
            (u32::from(!stops.meets(!their_forks)), -300),
            ((stops & my_lines).count(), 10),
            (my_lines.count(), 10),
            (their_lines.count(), -10),
            ((my_goal & empty).count(), 30),
            ((their_goal & empty).count(), -30),
            ((their_goal & position.mine).count(), 20),
            ((my_goal & position.theirs).count(), -20),
            ((self.around(position.mine) & empty).count(), 5),
            ((self.around(position.theirs) & empty).count(), -5),
        ];
        terms
            .iter()
            .map(|&(amount, weight)| amount as i32 * weight)
            .sum::<i32>() as i16
    }

    /// The squares from which the neutron reaches `player`'s goal in one move; and those with two ways to.
    #[inline(always)]
    fn scoring_squares(&self, player: Player, empty: B) -> (B, B) {
        let goal = self.goal[player.index()];
        let reach = if self.config.neutron_reach == Reach::Step {
            1
        } else {
            self.config.height - 2
        };
        let lines = |directions: [usize; 3]| {
            let (mut fronts, mut lines) = ([goal & empty; 3], [B::NONE; 3]);
            for _ in 0..reach {
                for way in 0..3 {
                    fronts[way] = self.shift(fronts[way], directions[way]) & empty;
                    lines[way] |= fronts[way];
                }
            }
            lines
        };
        let [a, b, c] = if goal == self.home[0] {
            lines([2, 4, 6])
        } else {
            lines([3, 5, 7])
        };
        (a | b | c, a & b | a & c | b & c)
    }
}
