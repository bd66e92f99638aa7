//! The exact look one turn ahead.

use crate::board::{EAST, SlidingBoard, WEST};
use crate::config::Ban;
use crate::position::BitPosition;
use tablas_bits::Bits;
use tablas_plugin::{Glance, Player, Tactics, accelerated};

impl<B: Bits> Tactics for SlidingBoard<B> {
    fn glance(&self, state: &[u64]) -> Glance {
        accelerated(
            #[inline(always)]
            |_| self.glance_at(&BitPosition::load(state)),
        )
    }
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    fn glance_at(&self, position: &BitPosition<B>) -> Glance {
        let mover: Player = position.mover;
        let obstacles: B = position.obstacles();
        let choices: B = self.neutron_choices(position);
        if choices.meets(self.goal[mover.index()]) {
            return Glance::WinInOne;
        }

        // The soldier and the neutron take away two squares at most, and the soldier one way out.
        let opponent_stays_mobile: bool = self.sure_squares(position).count() > 2;
        let mut survives: bool = false;
        for stop in (choices & !self.homes).squares() {
            let ways_out: B = self.at(stop).safe_neighbours[mover.other().index()] & !obstacles;
            if opponent_stays_mobile && ways_out.several() {
                survives = survives || self.soldiers_can_move(position, stop);
                continue;
            }
            for from in position.mine.squares() {
                for to in self.soldier_stops(from, mover, obstacles | stop).squares() {
                    survives = true;
                    let escapes: bool = opponent_stays_mobile && ways_out.meets(!to);
                    if !escapes && self.is_doomed(&position.passed(stop, position.mine ^ from ^ to)) {
                        return Glance::WinInOne;
                    }
                }
            }
        }
        if survives { Glance::Open } else { Glance::LossOnTheSpot }
    }

    /// Empty squares that each give the opponent's soldiers a legal move for as long as they stay empty.
    #[inline(always)]
    fn sure_squares(&self, position: &BitPosition<B>) -> B {
        let next_to_them: B = match self.config.ban {
            Ban::None => self.around(position.theirs),
            // Only a move along a rank is sure not to end on a banned one.
            _ => {
                let beside: B = self.shift(position.theirs, EAST) | self.shift(position.theirs, WEST);
                beside & !self.home[position.mover.index()]
            }
        };
        next_to_them & !position.obstacles()
    }

    /// Whether the mover has lost, or has only turns that lose on the spot.
    #[inline(always)]
    fn is_doomed(&self, position: &BitPosition<B>) -> bool {
        let choices: B = self.neutron_choices(position);
        if choices == position.neutron && !self.config.skips_trapped {
            return true;
        }
        if choices.meets(self.goal[position.mover.index()]) {
            return false;
        }
        let stops: B = choices & !self.homes;
        !stops.squares().any(|stop| self.soldiers_can_move(position, stop))
    }
}
