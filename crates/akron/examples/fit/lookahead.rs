//! The search of self-play: three turns deep, through the turns that rank best.
//!
//! It is apart from the program's own search, so that tuning that one does not change what is fitted.

use fastrand::Rng;
use tablas_akron::fitting::{Network, OpenedGame, TurnRanker};
use tablas_plugin::{Glance, Player, Step, Steps};

/// The first turn is one of so many that rank best, or of so many random ones, from which the ranking can learn.
const RANKED_FIRST_TURNS: usize = 12;
const RANDOM_FIRST_TURNS: usize = 4;

/// So many of those, the best at a first look, are looked at more deeply.
const DEEPENED: usize = 8;

/// How many turns are tried at each depth after that.
const WIDTHS: [usize; 2] = [6, 4];

/// Room for the steps of any position in practice.
const MOST_STEPS: usize = 1 << 14;

/// The log-odds of a game that is won in at most one more turn.
const WON: f32 = 100.0;

/// The two guesses, as far as they have been fitted.
pub struct Guesses {
    pub network: Network,
    pub ranker: TurnRanker,
}

/// A turn, and the log-odds that its player wins.
pub struct WeighedTurn {
    pub step: Step,
    pub after: Vec<u64>,
    pub log_odds: f32,
    /// Whether the game is over after it, or will be in a turn.
    pub is_decisive: bool,
}

pub struct Lookahead<'a> {
    game: &'a dyn OpenedGame,
    guesses: &'a Guesses,
    inputs: Vec<u16>,
    steps: Vec<Step>,
}

impl<'a> Lookahead<'a> {
    pub fn new(game: &'a dyn OpenedGame, guesses: &'a Guesses) -> Lookahead<'a> {
        Lookahead {
            game,
            guesses,
            inputs: Vec::new(),
            steps: vec![Step(0); MOST_STEPS],
        }
    }

    /// Some turns of a game that goes on, the best first. One that comes back to a position of the `past` is a draw.
    pub fn turns(&mut self, state: &[u64], mover: Player, past: &[Vec<u64>], rng: &mut Rng) -> Vec<WeighedTurn> {
        let mut steps: Vec<Step> = self.ranked_steps(state, RANKED_FIRST_TURNS);
        let mut others: Vec<Step> = self.other_steps(state, &steps);
        rng.shuffle(&mut others);
        steps.extend(others.drain(..RANDOM_FIRST_TURNS.min(others.len())));

        let mut turns: Vec<WeighedTurn> = steps.into_iter().map(|step| self.weigh(state, mover, step)).collect();
        if turns.iter().all(|turn| turn.log_odds == -WON) {
            let weighed = others.into_iter().map(|step| self.weigh(state, mover, step));
            turns.extend(weighed.filter(|turn| turn.log_odds > -WON));
        }
        turns.sort_by(|one, other| other.log_odds.total_cmp(&one.log_odds));

        let mut best: f32 = -WON;
        for index in 0..DEEPENED.min(turns.len()) {
            let turn: &mut WeighedTurn = &mut turns[index];
            if past.contains(&turn.after) {
                turn.log_odds = 0.0;
            } else if !turn.is_decisive {
                turn.log_odds = -self.search(&turn.after, mover.other(), &WIDTHS, -WON, -best);
            }
            if turn.log_odds > best {
                best = turn.log_odds;
                turns[..=index].rotate_right(1);
            }
        }
        turns
    }

    /// Alpha-beta: the log-odds that `mover` wins, if they lie between `floor` and `ceiling`.
    fn search(&mut self, state: &[u64], mover: Player, widths: &[usize], floor: f32, ceiling: f32) -> f32 {
        let mut best: f32 = -WON;
        let ranked: Vec<Step> = self.ranked_steps(state, widths[0]);
        for &step in &ranked {
            let after: Vec<u64> = self.after(state, step);
            let log_odds: f32 = match self.decided(&after, mover) {
                Some(log_odds) => log_odds,
                None if widths.len() == 1 => -self.estimate(&after),
                None => -self.search(&after, mover.other(), &widths[1..], -ceiling, -floor.max(best)),
            };
            best = best.max(log_odds);
            if best >= ceiling {
                return best;
            }
        }
        if best == -WON {
            // The ranking has missed any defence that there is.
            for step in self.other_steps(state, &ranked) {
                best = best.max(self.weigh(state, mover, step).log_odds);
                if best > -WON {
                    break;
                }
            }
        }
        best
    }

    fn ranked_steps(&self, state: &[u64], most: usize) -> Vec<Step> {
        self.game.input_source().ranked_steps(state, &self.guesses.ranker, most)
    }

    fn other_steps(&mut self, state: &[u64], known: &[Step]) -> Vec<Step> {
        let mut listed = Steps::new(&mut self.steps);
        self.game.steps(state, &mut listed);
        let count: usize = listed.needed();
        self.steps[..count]
            .iter()
            .copied()
            .filter(|step| !known.contains(step))
            .collect()
    }

    fn weigh(&mut self, state: &[u64], mover: Player, step: Step) -> WeighedTurn {
        let after: Vec<u64> = self.after(state, step);
        let decided: Option<f32> = self.decided(&after, mover);
        WeighedTurn {
            step,
            log_odds: decided.unwrap_or_else(|| -self.estimate(&after)),
            is_decisive: decided.is_some(),
            after,
        }
    }

    fn after(&self, state: &[u64], step: Step) -> Vec<u64> {
        let mut after: Vec<u64> = state.to_vec();
        self.game.play(&mut after, step);
        after
    }

    /// The log-odds for `player`, who has just moved, if the game is over or the next turn decides it.
    fn decided(&self, after: &[u64], player: Player) -> Option<f32> {
        if let Some(winner) = self.game.status(after).winner() {
            return Some(if winner == player { WON } else { -WON });
        }
        match self.game.tactics()?.glance(after) {
            Glance::WinInOne => Some(-WON),
            Glance::LossOnTheSpot => Some(WON),
            Glance::Open => None,
        }
    }

    /// The network's log-odds for the player to move.
    fn estimate(&mut self, state: &[u64]) -> f32 {
        self.game.input_source().inputs(state, &mut self.inputs);
        self.guesses.network.log_odds(&self.inputs)
    }
}
