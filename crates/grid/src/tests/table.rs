//! Tables of random small games: each value must follow from those after the position's turns.

use super::mixtures::small_mixture;
use crate::game::open;
use fastrand::Rng;
use tablas_plugin::{GameRules, Value, Wording, for_each_turn};
use tablas_retrograde::HeldTable;

const GAMES: u64 = 1_500;
const MOST_POSITIONS: u64 = 20_000;

/// Checks the positions of some random games from `start`, and gives their values.
fn check(game: &dyn GameRules, start: &[u64], table: &HeldTable, rng: &mut Rng, seed: u64) -> Vec<Value> {
    let mut values = Vec::new();
    for _ in 0..10 {
        let mut state = start.to_vec();
        for _ in 0..12 {
            let name = || format!("mixture {seed} at {}", game.write_position(&game.setup(&state)));
            let value = table
                .value_by_turns(game, &state)
                .unwrap_or_else(|| panic!("{}", name()));
            if game.setup(&state).phase == 0 {
                assert_eq!(table.value(&state), Some(value), "{}", name());
            }
            values.push(value);

            let mut onward = Vec::new();
            for_each_turn(game, &state, &mut |_, status, after| {
                onward.extend(status.mover().map(|_| after.to_vec()))
            });
            let Some(next) = rng.choice(onward) else { break };
            state = next;
        }
    }
    values
}

#[test]
fn every_value_follows_from_the_next_ones() {
    let mut values = Vec::new();
    let mut begun_in_mid_turn = 0;
    for seed in 0..GAMES {
        let Ok(game) = open(&small_mixture(seed), &Wording::default()) else {
            continue;
        };
        let mut rng = Rng::with_seed(seed);
        let mut setup = game.start();
        setup.phase = rng.u8(..game.describe().phases.len() as u8);
        setup.focus = Some(tablas_plugin::Site(rng.u16(..setup.pieces.len() as u16)));
        let Ok(start) = game.validate(&setup) else { continue };
        let Some(table) = game
            .table(&start)
            .filter(|table| table.plan().positions <= MOST_POSITIONS)
        else {
            continue;
        };
        if game.status(&start).mover().is_some() {
            values.extend(check(
                &*game,
                &start,
                &HeldTable::build(table, 1).unwrap(),
                &mut rng,
                seed,
            ));
            begun_in_mid_turn += u32::from(game.setup(&start).phase != 0);
        }
    }
    for value in [Value::Draw, Value::Win(3), Value::Loss(2)] {
        assert!(values.iter().filter(|&&found| found == value).count() > 20, "{value:?}");
    }
    assert!(begun_in_mid_turn > 10, "{begun_in_mid_turn}");
}
