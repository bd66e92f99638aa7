//! Games in which every legal step is as likely as any other, and how fast they go.

use crate::error::EngineError;
use crate::limits::Limits;
use crate::threads::on_each_thread;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tablas_loader::{Failure, Game, PlayoutEnd, State};
use tablas_rules::{Player, Status, Step};

/// A game that is not over after so many turns is counted as it stands.
pub const LONGEST_RANDOM_GAME: u32 = 10_000;

/// The clock is read after about so many turns, since reading it takes as long as a turn.
const TURNS_BETWEEN_LOOKS: u64 = 1_000;

/// How many random games were played, and their turns together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayoutCount {
    /// The games.
    pub playouts: u64,
    /// Their turns.
    pub turns: u64,
}

/// Plays random games from `start` on each thread, until the time is up or each has played its `nodes` in turns.
pub fn count_playouts(game: &Game, start: &[u64], limits: &Limits) -> Result<PlayoutCount, EngineError> {
    let play = |thread: usize| -> Result<PlayoutCount, Failure> {
        let mut player = RandomPlayer::new(game, limits.seed_of(thread as u64));
        let mut state = State::from(start);
        let mut count = PlayoutCount::default();
        let mut next_look: u64 = 0;
        loop {
            state.set(start);
            count.turns += u64::from(player.play_out(&mut state, LONGEST_RANDOM_GAME)?.turns);
            count.playouts += 1;
            if count.turns == 0 || limits.nodes.is_some_and(|turns| count.turns >= turns) {
                return Ok(count);
            }
            if count.turns >= next_look {
                next_look = count.turns + TURNS_BETWEEN_LOOKS;
                if limits.interrupted() {
                    return Ok(count);
                }
            }
        }
    };

    let mut total = PlayoutCount::default();
    for count in on_each_thread(limits.threads, play)? {
        let PlayoutCount { playouts, turns } = count?;
        total.playouts += playouts;
        total.turns += turns;
    }
    Ok(total)
}

/// Plays both sides by random steps: through the plugin's own playout, if it has one, and otherwise step by step.
pub struct RandomPlayer<'a> {
    game: &'a Game,
    rng: Rng,
    /// Room to list steps in.
    steps: Vec<Step>,
}

impl<'a> RandomPlayer<'a> {
    /// One whose games follow from `seed`.
    pub fn new(game: &'a Game, seed: u64) -> RandomPlayer<'a> {
        RandomPlayer {
            game,
            rng: Rng::with_seed(seed),
            steps: Vec::new(),
        }
    }

    /// Plays on from `state`, in place, for at most `limit` turns.
    pub fn play_out(&mut self, state: &mut [u64], limit: u32) -> Result<PlayoutEnd, Failure> {
        let mut status: Status = self.game.status(state)?;
        if status.mover().is_some()
            && let Some(end) = self.game.play_out_by_steps(state, self.rng.u64(..), limit)?
        {
            return Ok(end);
        }

        let mut turns: u32 = 0;
        while turns < limit && status.mover().is_some() {
            let mover: Option<Player> = status.mover();
            self.game.steps(state, &mut self.steps)?;
            status = self.game.play(state, self.steps[self.rng.usize(..self.steps.len())])?;
            turns += u32::from(status.mover() != mover);
        }
        Ok(PlayoutEnd { status, turns })
    }
}
