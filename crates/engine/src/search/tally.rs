//! What Monte Carlo's simulations say of one turn or step.

use crate::verdict::Verdict;
use tablas_rules::Player;

const POINTS_FOR_A_DRAW: f32 = 0.5;

/// The simulations that went through a node of the tree.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub visits: u32,
    /// The points of the player who chose it.
    pub points: f32,
    /// Who is proven to win from there.
    pub winner: Option<Player>,
}

impl Tally {
    /// Counts one more game.
    pub fn count(&mut self, winner: Option<Player>, chooser: Player) {
        self.visits += 1;
        self.points += points_of(chooser, winner);
    }

    /// Takes in what another tree says of the same turn.
    pub fn merge(&mut self, other: Tally) {
        self.visits += other.visits;
        self.points += other.points;
        self.winner = self.winner.or(other.winner);
    }

    pub fn verdict(self, chooser: Player) -> Verdict {
        let share: f32 = match self.winner {
            Some(_) => points_of(chooser, self.winner),
            // One draw is added, so that a turn that was never tried is even.
            None => (self.points + POINTS_FOR_A_DRAW) / (self.visits + 1) as f32,
        };
        Verdict::estimate(2.0 * share - 1.0)
    }

    /// Higher for the turn that is better to play: by what is proven, then by visits, then by points.
    pub fn rank(self, chooser: Player) -> impl Ord {
        let is_won: bool = self.winner == Some(chooser);
        let is_lost: bool = self.winner == Some(chooser.other());
        (is_won, !is_lost, self.visits, self.points as u32)
    }
}

fn points_of(player: Player, winner: Option<Player>) -> f32 {
    match winner {
        Some(winner) if winner == player => 1.0,
        Some(_) => 0.0,
        None => POINTS_FOR_A_DRAW,
    }
}
