//! Variants, games and positions, from their notation.

use super::home::{ROOT, SHIPPED};
use fastrand::Rng;
use serde_json::Value;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Game, Turn};
use tablas_record::{Notation, Record, Situation};
use tablas_rules::Site;

/// A shipped variant with options set, as in `akron size=4 cuts=false`.
pub fn variant(description: &str) -> Arc<Variant> {
    variant_from(description, None)
}

/// The same, perhaps from another starting position.
pub fn variant_from(description: &str, start: Option<&str>) -> Arc<Variant> {
    let mut words = description.split(' ');
    let id = words.next().unwrap();
    let mut options = Vec::new();
    for word in words {
        let (name, value) = word.split_once('=').unwrap();
        options.push((name.to_owned(), value.to_owned()));
    }
    SHIPPED.open(id, &options, start).unwrap()
}

/// A game after some turns. An empty position is the start.
pub fn record(description: &str, position: &str, turns: &str) -> Record {
    let variant = variant(description);
    let start = if position.is_empty() {
        variant.start().clone()
    } else {
        variant.game().read_state(position).unwrap()
    };
    let mut record = Record::new(variant, start).unwrap();
    record.play_list(turns).unwrap();
    record
}

pub fn site(variant: &Variant, name: &str) -> Site {
    let mut sites = variant.game().board().each_site();
    let (site, _) = sites.find(|(_, info)| info.name == name).unwrap();
    site
}

/// The turns in notation, sorted.
pub fn names(game: &Game, state: &[u64], turns: &[Turn]) -> Vec<String> {
    let name = |turn: &Turn| game.write_turn(state, &turn.steps).unwrap();
    let mut names: Vec<String> = turns.iter().map(name).collect();
    names.sort();
    names
}

/// A position with no past.
pub fn fresh(variant: &Arc<Variant>, state: &[u64]) -> Situation {
    Situation::new(variant.clone(), state.into()).unwrap()
}

/// A position of a random game, at most `turns` in, where the game goes on.
pub fn random_position(variant: &Arc<Variant>, turns: usize, rng: &mut Rng) -> Situation {
    let mut state = variant.start().clone();
    for _ in 0..rng.usize(..=turns) {
        let mut onward = variant.game().turns(&state).unwrap();
        onward.retain(|turn| turn.status.mover().is_some());
        if let Some(turn) = rng.choice(onward) {
            state = turn.after;
        }
    }
    Situation::new(variant.clone(), state).unwrap()
}

/// The cases of a file of `tests/reference`, each with its variant.
pub fn reference(name: &str) -> Vec<(Arc<Variant>, Value)> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/reference/{name}.jsonl")).unwrap();
    let mut cases = Vec::new();
    for line in text.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut description = case["plugin"].as_str().unwrap().to_owned();
        for (option, value) in case["options"].as_object().unwrap() {
            description += &format!(" {option}={value}").replace('"', "");
        }
        cases.push((variant(&description), case));
    }
    assert!(cases.len() > 10);
    cases
}
