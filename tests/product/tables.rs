//! Perfect-play tables, held to the reference and to searches.

use crate::plain_search::plain;
use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use std::sync::{Arc, OnceLock};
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
        assert_eq!(
            json!(built.file().header().totals),
            json!({ "wins": case["wins"], "losses": case["losses"], "draws": case["draws"] })
        );
        assert_eq!(value_json(table.value(variant.start()).unwrap()), case["start"]);
        let solver = Solver::new(Some(table), 1).unwrap();
        for sample in case["samples"].as_array().unwrap() {
            let state = variant.game().read_state(sample["position"].as_str().unwrap()).unwrap();
            let found = value_json(
                solver
                    .solve(&fresh(&variant, &state), 0, &Limits::default())
                    .unwrap()
                    .value,
            );
            assert_eq!(
                found,
                json!({ "result": sample["result"], "turns": sample["turns"] }),
                "{sample}"
            );
        }
    }
}

#[test]
fn tables_agree_with_searches_for_every_option_value() {
    let (mut rng, home) = (Rng::with_seed(21), Home::new());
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
    let plain_ones = ["neutron", "neutron-orthogonal"]
        .iter()
        .flat_map(|id| options.map(|option| variant(&format!("{id} width=3 height=4 {option}"))));
    // Walls and unequal armies take away the symmetries, and a tall board needs wide cells.
    let shaped = [
        ("4", "4", "bb1b/x3/1n2/ww2 w"),
        ("4", "4", "b2b/4/xn1x/w2w b"),
        ("3", "8", "b1b/3/3/1x1/n2/3/3/1w1 w"),
        ("3", "4", "3/3/1n1/w1w w"),
    ]
    .map(|(width, height, start)| {
        SHIPPED
            .open(
                "neutron",
                &[("width".into(), width.into()), ("height".into(), height.into())],
                Some(start),
            )
            .unwrap()
    });
    for variant in plain_ones.chain(shaped).chain([
        variant("akron size=3"),
        variant("akron size=3 win=after-reply swap=true balls=3"),
    ]) {
        let (table, solver) = (build(&home, &variant), Solver::new(None, 1).unwrap());
        for round in 0..30 {
            let state = random_position(&variant, 12, &mut rng).state().clone();
            let value = table.value(&state).unwrap().unwrap();
            let within = |most: u16| {
                Some(value).filter(|value| matches!(value, Value::Win(turns) | Value::Loss(turns) if *turns <= most))
            };
            assert_eq!(
                solver
                    .solve(&fresh(&variant, &state), 5, &Limits::default())
                    .unwrap()
                    .value,
                within(5),
                "{:?} {:?}",
                variant.game(),
                variant.game().write_state(&state)
            );
            if round < 3 {
                assert_eq!(plain(variant.game(), &state, 2).0, within(2));
            }
        }
    }
}

#[test]
fn solve_and_the_top_level_use_a_table_by_themselves() {
    let (home, small) = (Home::new(), ["coneutron", "--set", "width=3"]);
    let solve = || home.json(&[&["solve"], &small[..], &["--turns", "3"]].concat())["result"].clone();
    assert_eq!(solve(), "unknown");
    let built = home.json(&[&["table"], &small[..]].concat());
    assert_eq!(
        (&built["draws"], &built["start"]["result"], solve()),
        (&json!(25_983), &json!("draw"), json!("draw"))
    );
    let variant = variant("coneutron width=3");
    let table = find(&home, &variant).unwrap().values();
    let start = fresh(&variant, variant.start());
    let choice = Engine::with_table(Some(table.clone()))
        .choose(&start, Level::TOP, &Limits::default().share(100, 0), &mut |_| {})
        .unwrap();
    assert_eq!(
        (choice.verdict, table.value(&choice.turn().after).unwrap()),
        (Verdict::Proven(Value::Draw), Some(Value::Draw))
    );
    assert_eq!(
        home.json(&["tables", "--delete", built["path"].as_str().unwrap()]),
        json!([])
    );
    assert_eq!(solve(), "unknown");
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
    assert!(refused >= 49 && noticed > 5, "{refused} {noticed}");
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
    assert_has(&home.refusal(&["table", "akron"]), &["too large to solve"]);
    std::fs::write(home.path("tables"), "not a folder").unwrap();
    assert_has(
        &home.refusal(&["table", "neutron", "--set", "width=3"]),
        &["could not be saved"],
    );
}
