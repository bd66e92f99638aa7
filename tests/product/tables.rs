//! Perfect-play tables, held to the reference and to searches.

use crate::search::plain;
use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::tables::{Job, PerfectPlay, value_json};
use tablas_engine::{Engine, Level, Limits, Solver, Verdict};
use tablas_rules::Value;

pub fn build(home: &Home, variant: &Variant) -> Arc<PerfectPlay> {
    let (folder, limits) = (
        home.path("tables"),
        Limits {
            threads: 2,
            ..Limits::default()
        },
    );
    let job = Job::plan(&folder, variant, variant.start(), &limits.cancel).unwrap();
    let plan = job.plan.clone();
    assert!(job.build(&limits, &|_| {}).unwrap());
    let table = PerfectPlay::find(&folder, variant, variant.start()).unwrap().unwrap();
    let totals = table.file().header.totals;
    assert_eq!(totals.wins + totals.losses + totals.draws, plan.positions);
    assert!(table.file().bytes <= plan.disk);
    table
}

#[test]
fn reference_tables() {
    for (variant, case) in reference("tables") {
        let home = Home::new();
        let table = build(&home, &variant);
        assert_eq!(
            json!(table.file().header.totals),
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
    let (table, start) = (
        PerfectPlay::find(&home.path("tables"), &variant, variant.start()).unwrap(),
        random_position(&variant, 0, &mut Rng::with_seed(0)),
    );
    let choice = Engine::with_table(table.clone())
        .choose(&start, Level::TOP, &Limits::default().share(100, 0), &mut |_| {})
        .unwrap();
    assert_eq!(
        (choice.verdict, table.unwrap().value(&choice.turn().after).unwrap()),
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
    let (home, variant, mut rng) = (Home::new(), variant("neutron width=3 height=4"), Rng::with_seed(22));
    let table = build(&home, &variant);
    let (path, sound) = (table.file().path.clone(), std::fs::read(&table.file().path).unwrap());
    let cases: Vec<_> = (0..60)
        .map(|_| random_position(&variant, 10, &mut rng).state().clone())
        .map(|state| (table.value(&state).unwrap(), state))
        .collect();
    let other = std::fs::read(
        &build(
            &home,
            &crate::support::variant("neutron width=3 height=4 goal=opponent-home"),
        )
        .file()
        .path,
    )
    .unwrap();
    let (mut refused, mut noticed) = (0, 0);
    for round in 0..150 {
        let mut bytes = if round == 0 { other.clone() } else { sound.clone() };
        match round % 3 {
            0 => bytes.truncate(if round == 0 {
                usize::MAX
            } else {
                rng.usize(..sound.len())
            }),
            _ => bytes[rng.usize(..sound.len())] ^= 1 << rng.u8(..8),
        }
        std::fs::write(&path, bytes).unwrap();
        let Ok(table) = PerfectPlay::find(&home.path("tables"), &variant, variant.start()).map(Option::unwrap) else {
            refused += 1;
            continue;
        };
        cases
            .iter()
            .for_each(|(value, state)| assert!(table.value(state).unwrap().is_none_or(|found| Some(found) == *value)));
        assert!(table.file().verify().is_err());
        noticed += usize::from(table.damage().is_some());
    }
    assert!(refused >= 50 && noticed > 5, "{refused} {noticed}");
}

#[test]
fn a_cancelled_or_killed_build_leaves_nothing_behind() {
    let (home, variant, limits) = (Home::new(), variant("neutron width=4 height=4"), Limits::default());
    home.write("tables/building-killed.part", "half a table");
    let job = Job::plan(&home.path("tables"), &variant, variant.start(), &limits.cancel).unwrap();
    assert!(!job.build(&limits, &|_| limits.cancel.cancel()).unwrap());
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
