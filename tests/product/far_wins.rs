//! Deep proofs, and the wins that are proven without their distance, held to tables.

use crate::search::nodes;
use crate::support::*;
use crate::tables::build;
use fastrand::Rng;
use serde_json::json;
use tablas_engine::{FarWin, Limits, Solution, Solver};
use tablas_record::Situation;
use tablas_rules::Value;

const WIN_IN_11: &str = "bbbbb/3n1/2w2/5/1wwww b";

/// Holds a far win to a solver that has the table, and knows the draw rules.
fn assert_true(win: &FarWin, situation: &Situation, oracle: &Solver) {
    let value_of = |situation: &Situation| oracle.solve(situation, 0, &Limits::default()).unwrap().value;
    let name = situation.game().write_state(situation.state()).unwrap();
    let Some(turn) = &win.turn else {
        assert_ne!(situation.mover(), Some(win.winner), "{name}");
        assert!(
            matches!(value_of(situation), Some(Value::Loss(turns)) if turns <= win.at_most),
            "{name}"
        );
        return;
    };
    assert_eq!(situation.mover(), Some(win.winner), "{name}");
    let mut after = situation.clone();
    after.advance(turn);
    assert!(
        matches!(value_of(&after), Some(Value::Loss(turns)) if turns < win.at_most),
        "{name}"
    );
}

#[test]
fn a_far_win_is_a_win_within_its_bound_and_within_the_draw_rules() {
    let home = Home::new();
    home.write(
        "variants/hurried.toml",
        "extends = 'neutron'\nrules.width = 3\ndraws.turn_limit = 9",
    );
    home.write(
        "variants/once.toml",
        "extends = 'neutron-orthogonal'\nrules.width = 3\ndraws.repetitions = 2",
    );
    let catalog = home.catalog();
    let mut rng = Rng::with_seed(24);
    for variant in [
        variant("neutron width=3 height=6"),
        variant("akron size=3 balls=6"),
        variant("akron width=3 height=4 balls=4 win=after-reply"),
        variant("breakthrough board.start=bbb/3/3/3/www"),
        catalog.get("hurried").unwrap(),
        catalog.get("once").unwrap(),
    ] {
        let oracle = Solver::new(Some(build(&home, &variant)), 1).unwrap();
        let mut found = 0;
        for _ in 0..150 {
            let mut situation = random_position(&variant, 6, &mut rng);
            for _ in 0..rng.u32(..3) {
                let mut turns = situation.game().turns(situation.state()).unwrap();
                turns.retain(|turn| turn.status.mover().is_some());
                if let Some(turn) = rng.choice(turns).filter(|_| situation.mover().is_some()) {
                    situation.advance(&turn);
                }
            }
            let solver = Solver::new(None, 1).unwrap();
            if let Some(win) = solver.far_win(&situation, &nodes(5_000)).unwrap() {
                assert_true(&win, &situation, &oracle);
                found += u32::from(win.at_most > 2);
            }
        }
        assert!(found >= 3, "{}: {found}", variant.id());
    }
}

/// From five turns on, the search refutes by looking for the defender's own win first.
#[test]
fn a_deep_search_has_the_value_and_the_best_turns_of_the_table() {
    let home = Home::new();
    let mut rng = Rng::with_seed(25);
    for description in [
        "neutron width=3 height=6",
        "neutron-orthogonal width=3 height=6",
        "akron size=3 balls=6",
    ] {
        let variant = variant(description);
        let oracle = Solver::new(Some(build(&home, &variant)), 1).unwrap();
        let solver = Solver::new(None, 4).unwrap();
        let mut deep = 0;
        for _ in 0..300 {
            let situation = random_position(&variant, 8, &mut rng);
            let solve = |solver: &Solver| -> Solution { solver.solve(&situation, 8, &Limits::default()).unwrap() };
            let known = solve(&oracle);
            if matches!(known.value, Some(Value::Win(4..=8) | Value::Loss(4..=8))) {
                let found = solve(&solver);
                assert_eq!((found.value, found.best), (known.value, known.best));
                deep += 1;
            }
        }
        assert!(deep > 0, "{description}");
    }
}

#[test]
fn a_win_in_11_is_proven_exactly() {
    let found = Home::new().json(&[
        "solve",
        "neutron",
        "--position",
        WIN_IN_11,
        "--nodes",
        "20000000",
        "--threads",
        "1",
    ]);
    assert_eq!(
        [&found["result"], &found["turns"], &found["best"]],
        [&json!("win"), &json!(11), &json!(["e4,a5-a1"])]
    );
}

#[test]
fn a_win_whose_distance_is_not_known_has_fields_of_its_own() {
    let home = Home::new();
    let arguments = [
        "solve",
        "neutron",
        "--position",
        WIN_IN_11,
        "--nodes",
        "1500000",
        "--threads",
        "1",
    ];
    let found = home.json(&arguments);
    assert_eq!(
        [&found["result"], &found["turns"], &found["best"]],
        [&json!("unknown"), &json!(null), &json!([])]
    );
    assert_eq!(found["proven"]["result"], "win");
    assert!(found["proven"]["at_most"].as_u64().unwrap() >= 11);
    assert!(found["no_win_within"].as_u64().unwrap() < 11);

    let turn = found["proven"]["turn"].as_str().unwrap();
    assert_has(
        &stdout_of(&home.run(&arguments)),
        &["Black wins in at most", &format!("A winning turn: {turn}")],
    );
}
