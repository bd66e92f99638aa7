//! Searches that are slow and obviously right, to hold the real ones to.

use tablas_engine::{ScoredTurn, Verdict};
use tablas_loader::{Game, Turn};
use tablas_record::Situation;
use tablas_rules::{Glance, Player, Status, Step, Value};

/// The value of a position and its best turns, if the winner needs at most `most`.
///
/// No pruning, no table and no help from the plugin.
pub fn plain(game: &Game, state: &[u64], most: u16) -> (Option<Value>, Vec<Turn>) {
    let mover: Player = game.status(state).unwrap().mover().unwrap();
    let value_of = |turn: &Turn| plain_turn(game, mover, turn, most, most);

    let mut turns: Vec<Turn> = game.turns(state).unwrap();
    let best: Option<Value> = best_of(turns.iter().map(value_of));
    turns.retain(|turn| best.is_some() && value_of(turn) == best);
    (best, turns)
}

/// The value of a turn, if it wins within `wins` turns or loses within `losses`.
pub fn plain_turn(game: &Game, mover: Player, turn: &Turn, wins: u16, losses: u16) -> Option<Value> {
    let Some(replier) = turn.status.mover() else {
        return match turn.status.winner() {
            Some(winner) if winner == mover => (wins > 0).then_some(Value::Win(1)),
            Some(_) => Some(Value::Loss(0)),
            None => None,
        };
    };
    if wins == 0 && losses == 0 {
        return None;
    }

    let replies: Vec<Turn> = game.turns(&turn.after).unwrap();
    let value_of = |reply: &Turn| plain_turn(game, replier, reply, losses, wins.saturating_sub(1));
    match best_of(replies.iter().map(value_of))? {
        Value::Win(turns) => Some(Value::Loss(turns)),
        Value::Loss(turns) if wins > 0 => Some(Value::Win(turns + 1)),
        Value::Loss(_) | Value::Draw => None,
    }
}

fn best_of(values: impl Iterator<Item = Option<Value>>) -> Option<Value> {
    values.max_by(|a, b| merit(*a).total_cmp(&merit(*b))).unwrap()
}

/// Higher is better. A value that is not known counts as a draw.
pub fn merit(value: Option<Value>) -> f32 {
    value.map_or(0.0, |value| Verdict::Proven(value).merit())
}

/// Minimax on alpha-beta's scale, with no pruning and no memory.
///
/// Unlike alpha-beta it goes step by step, and a turn may have several, so the sign flips only when the player changes.
struct Minimax<'a> {
    game: &'a Game,
    /// In turns, both players' counted.
    depth: i32,
}

impl Minimax<'_> {
    /// The score of one of the root's turns.
    fn of_turn(&self, mover: Player, turn: &Turn) -> i32 {
        self.after_step(mover, &turn.after, turn.status, 0)
    }

    /// The score for `mover`, who has taken a step in the turn that began `ply` turns from the root.
    fn after_step(&self, mover: Player, state: &[u64], status: Status, ply: i32) -> i32 {
        match status {
            Status::Playing { mover: next, .. } if next == mover => self.of_position(mover, state, ply),
            Status::Playing { mover: next, .. } => -self.of_position(next, state, ply + 1),
            Status::Over { winner: None, .. } => 0,
            Status::Over { winner, .. } if winner == Some(mover) => ScoredTurn::WIN - ply - 1,
            Status::Over { .. } => ply - ScoredTurn::WIN,
        }
    }

    fn of_position(&self, mover: Player, state: &[u64], ply: i32) -> i32 {
        if ply == self.depth {
            return self.of_last_position(mover, state);
        }

        let mut steps: Vec<Step> = Vec::new();
        self.game.steps(state, &mut steps).unwrap();
        let mut best: i32 = i32::MIN;
        for step in steps {
            let mut after: Vec<u64> = state.to_vec();
            let status: Status = self.game.play(&mut after, step).unwrap();
            best = best.max(self.after_step(mover, &after, status, ply));
        }
        best
    }

    fn of_last_position(&self, mover: Player, state: &[u64]) -> i32 {
        match self.game.glance_plainly(state, mover, &mut Default::default()).unwrap() {
            Glance::WinInOne => ScoredTurn::WIN - self.depth - 1,
            Glance::LossOnTheSpot => self.depth - ScoredTurn::WIN,
            Glance::Open => self.game.evaluate(state).unwrap(),
        }
    }
}

/// What [`Minimax`] makes of the turns of one position.
pub struct PlainScores {
    turns: Vec<Turn>,
    scores: Vec<i32>,
}

impl PlainScores {
    pub fn new(situation: &Situation, depth: u32) -> PlainScores {
        let minimax = Minimax {
            game: situation.game(),
            depth: depth as i32,
        };
        let mover: Player = situation.mover().unwrap();
        let turns: Vec<Turn> = situation.game().turns(situation.state()).unwrap();
        let scores: Vec<i32> = turns.iter().map(|turn| minimax.of_turn(mover, turn)).collect();
        PlainScores { turns, scores }
    }

    pub fn best(&self) -> i32 {
        *self.scores.iter().max().unwrap()
    }

    pub fn of(&self, turn: &Turn) -> i32 {
        self.scores[self.turns.iter().position(|other| other == turn).unwrap()]
    }
}
