//! Perfect-play tables, held to the reference and to searches.

use crate::plain_search::plain;
use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use std::sync::{Arc, OnceLock};
use tablas_app::{Command, PlayAction, TableAction, TableStage};
use tablas_catalog::Variant;
use tablas_engine::tables::PerfectPlay;
use tablas_engine::{Cancel, Engine, Level, Limits, Solver, Verdict};
use tablas_jobs::{
    Context, Effort, Event, ExistingTable, JobError, OpenTable, Request, TableNeeds, TableRequest, find_table, run,
    value_json,
};
use tablas_record::Record;
use tablas_rules::{Totals, Value};

fn build_request(variant: &Arc<Variant>) -> Request {
    Request::BuildTable(TableRequest {
        game: Record::at_start(variant).unwrap().into(),
        existing: ExistingTable::Replace,
        effort: Effort {
            threads: 2,
            ..Effort::default()
        },
    })
}

fn find(home: &Home, variant: &Variant) -> Result<OpenTable, JobError> {
    find_table(&home.catalog(), variant, variant.start()).map(Option::unwrap)
}

/// Builds a table, and holds it to its plan.
fn build_file(home: &Home, variant: &Arc<Variant>) -> OpenTable {
    let planned: OnceLock<TableNeeds> = OnceLock::new();
    let keep_plan = |event: Event| {
        if let Event::TablePlanned(needs) = event {
            planned.set(needs).unwrap();
        }
    };
    run(
        build_request(variant),
        &Context::new(Arc::new(home.catalog())),
        &keep_plan,
    )
    .unwrap();

    let needs: &TableNeeds = planned.get().unwrap();
    let table: OpenTable = find(home, variant).unwrap();
    let Totals { wins, losses, draws } = table.file().header().totals;
    assert_eq!(wins + losses + draws, needs.positions);
    assert!(table.file().size().0 <= needs.disk);
    table
}

pub fn build(home: &Home, variant: &Arc<Variant>) -> Arc<PerfectPlay> {
    build_file(home, variant).values()
}

#[test]
fn reference_tables() {
    for (variant, case) in reference("tables") {
        let home = Home::new();
        let built: OpenTable = build_file(&home, &variant);
        let table: Arc<PerfectPlay> = built.values();
        let totals = json!({ "wins": case["wins"], "losses": case["losses"], "draws": case["draws"] });
        assert_eq!(json!(built.file().header().totals), totals);
        assert_eq!(value_json(table.value(variant.start()).unwrap()), case["start"]);

        let solver = Solver::new(Some(table), 1).unwrap();
        for sample in case["samples"].as_array().unwrap() {
            let state = variant.game().read_state(sample["position"].as_str().unwrap()).unwrap();
            let solution = solver.solve(&fresh(&variant, &state), 0, &Limits::default()).unwrap();
            let expected = json!({ "result": sample["result"], "turns": sample["turns"] });
            assert_eq!(value_json(solution.value), expected, "{sample}");
        }
    }
}

fn small_variants() -> Vec<Arc<Variant>> {
    let options = [
        "opening=soldier-only",
        "trapped_neutron=skip",
        "goal=opponent-home",
        "neutron_move=step",
        "soldier_move=step",
        "soldier_move=any-distance",
        "soldier_ban=opponent-home",
        "soldier_ban=both-homes",
    ];
    let mut variants = Vec::new();
    for id in ["neutron", "neutron-orthogonal"] {
        for option in options {
            variants.push(variant(&format!("{id} width=3 height=4 {option}")));
        }
    }

    // Walls and unequal armies take away the symmetries, and a tall board needs wide cells.
    for (description, start) in [
        ("neutron width=4 height=4", "bb1b/x3/1n2/ww2 w"),
        ("neutron width=4 height=4", "b2b/4/xn1x/w2w b"),
        ("neutron width=3 height=8", "b1b/3/3/1x1/n2/3/3/1w1 w"),
        ("neutron width=3 height=4", "3/3/1n1/w1w w"),
    ] {
        variants.push(variant_from(description, Some(start)));
    }

    variants.push(variant("akron size=3"));
    variants.push(variant("akron size=3 win=after-reply swap=true balls=3"));
    variants
}

/// What a search of so many turns can know of `value`.
fn within(most: u16, value: Value) -> Option<Value> {
    match value {
        Value::Win(turns) | Value::Loss(turns) if turns <= most => Some(value),
        _ => None,
    }
}

#[test]
fn tables_agree_with_searches_for_every_option_value() {
    let home = Home::new();
    let mut rng = Rng::with_seed(21);
    for variant in small_variants() {
        let game = variant.game();
        let table = build(&home, &variant);
        let solver = Solver::new(None, 1).unwrap();
        for round in 0..30 {
            let situation = random_position(&variant, 12, &mut rng);
            let state = situation.state();
            let value = table.value(state).unwrap().unwrap();
            let solution = solver.solve(&situation, 5, &Limits::default()).unwrap();
            assert_eq!(
                solution.value,
                within(5, value),
                "{game:?} {:?}",
                game.write_state(state)
            );
            if round < 3 {
                let (plain_value, _) = plain(game, state, 2);
                assert_eq!(plain_value, within(2, value));
            }
        }
    }
}

#[test]
fn solve_and_the_top_level_use_a_table_by_themselves() {
    let home = Home::new();
    let solve = || home.json(&words("solve coneutron --set width=3 --turns 3"));
    assert_eq!(solve()["result"], "unknown");

    let built = home.json(&words("table coneutron --set width=3"));
    assert_eq!(built["draws"], 25_983);
    assert_eq!(built["start"]["result"], "draw");
    assert_eq!(solve()["result"], "draw");

    let variant = variant("coneutron width=3");
    let table = find(&home, &variant).unwrap().values();
    let start = fresh(&variant, variant.start());
    let mut engine = Engine::with_table(Some(table.clone()));
    let limits = Limits::default().share(100, 0);
    let choice = engine.choose(&start, Level::TOP, &limits, &mut |_| {}).unwrap();
    assert_eq!(choice.verdict, Verdict::Proven(Value::Draw));
    assert_eq!(table.value(&choice.turn().after).unwrap(), Some(Value::Draw));

    let left = home.json(&["tables", "--delete", built["path"].as_str().unwrap()]);
    assert_eq!(left, json!([]));
    assert_eq!(solve()["result"], "unknown");
}

#[test]
fn the_app_plans_builds_uses_and_deletes_a_table() {
    let home = Home::in_memory();
    home.write("variants/small.toml", "extends = 'coneutron'\nrules.width = 3");
    let mut app = home.app();
    app.pick("small");
    app.act(PlayAction::ToggleAnalysis);
    let is_proven_drawn = |app: &RunningApp| app.play().adviser().verdict() == Some(Verdict::Proven(Value::Draw));
    assert!(!is_proven_drawn(&app));

    app.act(Command::Solve);
    assert!(matches!(app.tables().stage(), TableStage::Planned(_)));
    app.act(TableAction::Build);
    assert!(matches!(app.tables().stage(), TableStage::Solved(_)));
    assert!(is_proven_drawn(&app));

    let file = home.store().files_in(&home.path("tables"), "table").remove(0);
    app.act(TableAction::Delete(file.clone()));
    assert!(!home.store().exists(&file));
    assert!(matches!(app.tables().stage(), TableStage::Planned(_)));
    assert!(!is_proven_drawn(&app));
}

#[test]
fn a_damaged_table_never_gives_a_wrong_answer() {
    let home = Home::new();
    let mut rng = Rng::with_seed(22);
    let other: OpenTable = build_file(&home, &variant("neutron width=3 height=4 goal=opponent-home"));
    let variant = variant("neutron width=3 height=4");
    let table: OpenTable = build_file(&home, &variant);
    let path = table.file().path();
    let sound: Vec<u8> = std::fs::read(path).unwrap();
    let cases: Vec<_> = (0..60)
        .map(|_| random_position(&variant, 10, &mut rng).state().clone())
        .map(|state| (table.values().value(&state).unwrap(), state))
        .collect();

    std::fs::copy(other.file().path(), path).unwrap();
    assert!(find(&home, &variant).is_err());

    let mut refused: usize = 0;
    let mut noticed: usize = 0;
    for round in 1..150 {
        let mut bytes: Vec<u8> = sound.clone();
        match round % 3 {
            0 => bytes.truncate(rng.usize(..sound.len())),
            _ => bytes[rng.usize(..sound.len())] ^= 1 << rng.u8(..8),
        }
        std::fs::write(path, bytes).unwrap();
        let Ok(damaged) = find(&home, &variant) else {
            refused += 1;
            continue;
        };
        for (value, state) in &cases {
            let found: Option<Value> = damaged.values().value(state).unwrap();
            assert!(found.is_none() || found == *value);
        }
        assert!(damaged.file().verify(&Cancel::default()).is_err());
        noticed += usize::from(damaged.damage().is_some());
    }
    assert!(refused >= 49, "{refused}");
    assert!(noticed > 5, "{noticed}");
}

#[test]
fn a_cancelled_or_killed_build_leaves_nothing_behind() {
    let home = Home::new();
    home.write("tables/building-killed.part", "half a table");
    let context = Context::new(Arc::new(home.catalog()));
    let cancel_midway = |event: Event| {
        if let Event::Progress(_) = event {
            context.cancel.cancel();
        }
    };
    let result = run(
        build_request(&variant("neutron width=4 height=4")),
        &context,
        &cancel_midway,
    );
    assert!(matches!(result, Err(JobError::Cancelled)));
    assert_eq!(home.path("tables").read_dir().unwrap().count(), 0);
}

#[test]
fn what_will_not_fit_is_refused() {
    let home = Home::new();
    for id in ["akron", "draughts", "neutron-7x7"] {
        assert_has(
            &home.refusal(&["table", id, "--plan"]),
            &["too large to solve", "of memory"],
        );
    }
    std::fs::write(home.path("tables"), "not a folder").unwrap();
    assert_has(
        &home.refusal(&["table", "neutron", "--set", "width=3"]),
        &["could not be saved"],
    );
}
