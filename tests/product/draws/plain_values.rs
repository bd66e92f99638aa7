//! The values of turns under the rules for draws, by methods that are slow and plainly right.

use crate::plain_search::merit;
use std::collections::HashMap;
use tablas_loader::{State, Turn};
use tablas_record::Situation;
use tablas_rules::{Player, Value};

pub fn turns(situation: &Situation) -> Vec<Turn> {
    situation.game().turns(situation.state()).unwrap()
}

pub fn after(situation: &Situation, turn: &Turn) -> Situation {
    let mut next = situation.clone();
    next.advance(turn);
    next
}

pub fn best(values: impl IntoIterator<Item = Option<Value>>) -> Option<Value> {
    let values: Vec<_> = values.into_iter().collect();
    let best = *values.iter().max_by(|a, b| merit(**a).total_cmp(&merit(**b))).unwrap();
    // A draw is the best only if no turn is unknown.
    if best == Some(Value::Draw) && values.contains(&None) {
        return None;
    }
    best
}

/// What a turn by `mover` is worth, if it has led to the end of the game in `next`.
fn value_of_ending(next: &Situation, mover: Option<Player>) -> Option<Value> {
    Some(match next.outcome()?.winner() {
        None => Value::Draw,
        winner if winner == mover => Value::Win(1),
        _ => Value::Loss(0),
    })
}

fn passed_back(value: Value) -> Value {
    match value {
        Value::Win(turns) => Value::Loss(turns),
        Value::Loss(turns) => Value::Win(turns + 1),
        Value::Draw => Value::Draw,
    }
}

/// Plain minimax over the games themselves, as the record judges them. Nothing is what lies beyond `plies`.
pub fn minimax(situation: &Situation, turn: &Turn, plies: u32) -> Option<Value> {
    let next = after(situation, turn);
    let ending = value_of_ending(&next, situation.mover());
    if ending.is_some() || plies == 1 {
        return ending;
    }
    let replies = turns(&next);
    best(replies.iter().map(|reply| minimax(&next, reply, plies - 1))).map(passed_back)
}

/// The value of every position that the game can still come to, for whoever has just moved there. It is improved
/// until nothing changes, and what is left is drawn.
pub fn value_iteration(situation: &Situation) -> HashMap<State, Value> {
    let mut values = HashMap::new();
    // For each position in which the game goes on, where its turns lead, and the value of those that end the game.
    let mut open = HashMap::new();
    let mut waiting = vec![situation.clone()];
    while let Some(here) = waiting.pop() {
        let mut outcomes = Vec::new();
        for turn in turns(&here) {
            let next = after(situation, &turn);
            let ending = value_of_ending(&next, here.status().mover());
            let known = values.insert(turn.after.clone(), ending.unwrap_or(Value::Draw));
            if known.is_none() && ending.is_none() {
                waiting.push(next);
            }
            outcomes.push((turn.after, ending));
        }
        open.insert(here.state().clone(), outcomes);
    }
    if situation.variant().draws().repetitions <= 2 {
        open.remove(situation.state());
    }

    loop {
        let mut improved = values.clone();
        for (state, outcomes) in &open {
            let of_turns = outcomes
                .iter()
                .map(|(after, ending)| Some(ending.unwrap_or(values[after])));
            improved.insert(state.clone(), passed_back(best(of_turns).unwrap()));
        }
        if improved == values {
            return values;
        }
        values = improved;
    }
}
