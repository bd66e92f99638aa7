//! The table: each value must follow from those after the position's turns, which makes all of them exact.

use super::support::{open, state};
use std::collections::HashSet;
use tablas_plugin::{GameRules, Player, Totals, for_each_turn};
use tablas_retrograde::HeldTable;

/// Checks every position that can be reached from `start`, and gives the table's totals.
fn check(game: &dyn GameRules, start: Vec<u64>) -> Totals {
    let table = HeldTable::build(game.table(&start).unwrap(), 2).unwrap();
    let mut seen = HashSet::from([start.clone()]);
    let mut waiting = vec![start];
    while let Some(state) = waiting.pop() {
        let name = || game.write_position(&game.setup(&state));
        assert_eq!(
            Some(table.value(&state).unwrap()),
            table.value_by_turns(game, &state),
            "{}",
            name()
        );
        for_each_turn(game, &state, &mut |_, status, after| {
            if status.mover().is_some() && seen.insert(after.to_vec()) {
                waiting.push(after.to_vec());
            }
        });
    }
    assert!(seen.len() > 100);
    table.totals()
}

#[test]
fn every_value_follows_from_the_next_ones() {
    for (settings, start) in [
        ("size=3", "3/3/3 b"),
        ("size=3 balls=0 win=after-reply", "3/3/3 b"),
        ("size=3 balls=6 swap=true cuts=false", "3/3/3 b"),
        ("size=3 white_balls=5 black_balls=3 swap=true", "3/3/3 b"),
        ("width=3 height=4 balls=4 levels=2", "3/3/3/3 b"),
        ("size=3 swap=true", "3/3/x2 b"),
        ("size=3", "3/3/2x b"),
        ("size=3", "3/3/1x1 b"),
        ("size=4 balls=3", "3x/4/4/x3 b"),
    ] {
        let game = open(settings);
        check(&*game, state(&*game, start));
    }
}

#[test]
fn the_totals_count_each_position_with_white_to_move() {
    let game = open("size=3 balls=2 levels=1");
    let Totals { wins, losses, draws } = check(&*game, state(&*game, "3/3/3 b"));
    let mut going_on = 0;
    for digits in 0..3_u32.pow(9) {
        let mut setup = game.start();
        setup.mover = Player::White;
        setup.pieces = (0..9)
            .map(|site| [None, Some(0), Some(1)][(digits / 3_u32.pow(site) % 3) as usize])
            .collect();
        going_on += u64::from(
            game.validate(&setup)
                .is_ok_and(|state| game.status(&state).mover().is_some()),
        );
    }
    assert_eq!(wins + losses + draws, going_on);
}

#[test]
fn a_large_board_has_none() {
    for settings in ["size=5", "size=6", "size=9 balls=1"] {
        let game = open(settings);
        assert!(game.table(&game.validate(&game.start()).unwrap()).is_none());
    }
}
