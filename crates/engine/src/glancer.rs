//! The exact look one turn ahead.

use tablas_loader::{Failure, Game, Successors};
use tablas_rules::{Glance, Player};

/// A glance sees a winning turn and the loser's forced reply.
pub(crate) const GLANCE_PLIES: u16 = 2;

/// Looks one turn ahead, through the plugin's tactics if it has them.
#[derive(Default)]
pub(crate) struct Glancer {
    /// Room for turns and their replies.
    lists: [Successors; 2],
}

impl Glancer {
    /// What the next turn decides, in a game that may go on for two more plies at least.
    #[inline]
    pub fn glance(&mut self, game: &Game, state: &[u64], mover: Player) -> Result<Glance, Failure> {
        match game.glance(state)? {
            Some(glance) => Ok(glance),
            None => game.glance_plainly(state, mover, &mut self.lists),
        }
    }

    /// The same with `plies` left, at least one. With one, a win that needs the loser's forced reply comes too late.
    #[inline]
    pub fn glance_within(&mut self, game: &Game, state: &[u64], mover: Player, plies: u32) -> Result<Glance, Failure> {
        let glance: Glance = self.glance(game, state, mover)?;
        if plies > 1 || glance != Glance::WinInOne {
            return Ok(glance);
        }

        let turns: &mut Successors = &mut self.lists[0];
        game.successors(state, turns)?;
        if turns.iter().any(|(status, _)| status.winner() == Some(mover)) {
            Ok(Glance::WinInOne)
        } else {
            Ok(Glance::Open)
        }
    }
}
