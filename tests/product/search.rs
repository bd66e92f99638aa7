//! The solver and the engine, held to the reference and to searches that are obviously right.

use crate::plain_search::{PlainScores, merit, plain, plain_turn};
use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::{
    Analysis, Choice, Engine, EngineError, Level, Limits, Reviewed, ScoredTurn, Solution, Solver, Verdict, analyse,
    review, search_full_width,
};
use tablas_loader::{Game, Turn};
use tablas_record::{Record, Situation};
use tablas_rules::{Player, SearchHint, Value};

/// Variants small enough for a search that prunes nothing.
const SMALL: [&str; 6] = [
    "neutron width=3 height=4",
    "neutron-orthogonal width=4 height=4",
    "neutron-orthogonal width=3 height=5 trapped_neutron=skip soldier_ban=both-homes",
    "akron size=3",
    "akron size=3 win=after-reply swap=true",
    "akron size=3 balls=3 cuts=false",
];

pub fn nodes(nodes: u64) -> Limits {
    Limits::default().share(nodes, 0)
}

fn to_depth(depth: u32, threads: usize) -> Limits {
    Limits {
        depth: Some(depth),
        threads,
        ..Limits::default()
    }
}

fn solve(situation: &Situation, most: u16) -> Solution {
    let solver = Solver::new(None, 1).unwrap();
    solver.solve(situation, most, &Limits::default()).unwrap()
}

fn choose(engine: &mut Engine, situation: &Situation, level: Level, limits: &Limits) -> Choice {
    engine.choose(situation, level, limits, &mut |_| {}).unwrap()
}

fn situation_of(variant: &Arc<Variant>, case: &serde_json::Value) -> Situation {
    let position: &str = case["position"].as_str().unwrap();
    fresh(variant, &variant.game().read_state(position).unwrap())
}

fn position_of(situation: &Situation) -> String {
    situation.game().write_state(situation.state()).unwrap()
}

/// Positions from random games of a variant, which is played without the host's draws.
fn random_positions(description: &str, count: usize, rng: &mut Rng) -> Vec<Situation> {
    let variant: Arc<Variant> = Arc::new(variant(description).without_draws());
    (0..count).map(|_| random_position(&variant, 8, rng)).collect()
}

#[test]
fn reference_solutions() {
    let two_threads = Limits {
        threads: 2,
        ..Limits::default()
    };
    for (variant, case) in reference("solve") {
        let situation: Situation = situation_of(&variant, &case);
        let solver = Solver::new(None, 4).unwrap();
        let solution: Solution = solver.solve(&situation, 10, &two_threads).unwrap();

        let turns: u16 = case["turns"].as_u64().unwrap() as u16;
        let is_win: bool = case["result"] == "win";
        let value: Value = if is_win { Value::Win(turns) } else { Value::Loss(turns) };
        assert_eq!(solution.value, Some(value), "{case}");

        let mut best: Vec<String> = strings(&case["best"]);
        best.sort();
        assert_eq!(names(variant.game(), situation.state(), &solution.best), best, "{case}");

        let mover: Player = situation.mover().unwrap();
        let winner: Player = if is_win { mover } else { mover.other() };
        let winners_turns: usize = (solution.line.len() + usize::from(is_win)) / 2;
        assert_eq!(solution.line.last().unwrap().status.winner(), Some(winner), "{case}");
        assert_eq!(winners_turns, usize::from(turns), "{case}");
    }
}

#[test]
fn the_solver_and_the_analysis_agree_with_a_plain_search() {
    let mut rng = Rng::with_seed(11);
    let mut proven: usize = 0;
    for description in SMALL {
        // It is used for every position, so what it remembers must not mislead it.
        let solver = Solver::new(None, 1).unwrap();
        for (round, situation) in random_positions(description, 20, &mut rng).iter().enumerate() {
            let context: String = format!("{description}: {}", position_of(situation));
            let names_of = |turns: &[Turn]| names(situation.game(), situation.state(), turns);
            let (value, best) = plain(situation.game(), situation.state(), 2);

            let solution: Solution = solver.solve(situation, 2, &Limits::default()).unwrap();
            assert_eq!(solution.value, value, "{context}");
            assert_eq!(names_of(&solution.best), names_of(&best), "{context}");

            let Some(value) = value else { continue };
            proven += 1;
            if round < 6 {
                let mut last = Analysis::default();
                analyse(situation, None, &to_depth(6, 1), &mut |analysis| last = analysis).unwrap();
                assert_eq!(last.turns[0].verdict, Verdict::Proven(value), "{context}");
            }
        }
    }
    assert!(proven > 60);
}

#[test]
fn alpha_beta_has_the_score_of_plain_minimax_and_chooses_one_of_its_best_turns() {
    let mut rng = Rng::with_seed(14);
    let mut forced: usize = 0;
    let mut evaluated: usize = 0;
    for description in SMALL {
        for (round, situation) in random_positions(description, 16, &mut rng).iter().enumerate() {
            let deepest: u32 = if round < 2 { 5 } else { 4 };
            for depth in 1..=deepest {
                let plain = PlainScores::new(situation, depth);
                for threads in [1, 3] {
                    let position: String = position_of(situation);
                    let context: String = format!("{description}: {position}, depth {depth}, {threads} threads");
                    let found: ScoredTurn = search_full_width(situation, &to_depth(depth, threads)).unwrap();
                    assert_eq!(found.score, plain.best(), "{context}");
                    assert_eq!(plain.of(&found.turn), plain.best(), "{context}");
                }

                if plain.best().abs() > ScoredTurn::WIN / 2 {
                    forced += 1;
                } else {
                    evaluated += 1;
                }
            }
        }
    }
    assert!(forced > 50 && evaluated > 50, "{forced} forced, {evaluated} evaluated");
}

#[test]
fn up_to_three_turns_deep_the_engine_itself_chooses_as_plain_minimax_does() {
    let mut rng = Rng::with_seed(15);
    for description in SMALL {
        // A game that preselects turns leaves some out from the second on.
        let deepest = if variant(description).game().has_preselection() {
            1
        } else {
            3
        };
        for situation in random_positions(description, 10, &mut rng) {
            for depth in 1..=deepest {
                let plain = PlainScores::new(&situation, depth);
                for threads in [1, 3] {
                    let mut engine = Engine::default();
                    engine.set_megabytes(1);
                    let choice: Choice = choose(&mut engine, &situation, Level::TOP, &to_depth(depth, threads));

                    let position: String = position_of(&situation);
                    let context: String = format!("{description}: {position}, depth {depth}, {threads} threads");
                    assert_eq!(plain.of(choice.turn()), plain.best(), "{context}");
                }
            }
        }
    }
}

#[test]
fn both_searches_find_the_wins_of_the_reference() {
    for (variant, case) in reference("solve") {
        if case["result"] != "win" || case["turns"].as_u64() > Some(2) {
            continue;
        }
        let situation: Situation = situation_of(&variant, &case);
        for search in [SearchHint::AlphaBeta, SearchHint::MonteCarlo] {
            let mut engine = Engine::default();
            engine.set_search(Some(search));
            let choice: Choice = choose(&mut engine, &situation, Level::TOP, &nodes(300_000));
            let after: Solution = solve(&fresh(&variant, &choice.turn().after), 5);
            assert!(matches!(after.value, Some(Value::Loss(_))), "{search:?}: {case}");
        }
    }
}

#[test]
fn from_level_2_no_win_or_loss_in_one_is_overlooked_however_short_the_search() {
    let mut rng = Rng::with_seed(12);
    for description in ["neutron", "akron size=4", "akron size=4 win=after-reply"].repeat(25) {
        let situation: Situation = random_position(&variant(description), 16, &mut rng);
        let game: &Game = situation.game();
        let mover: Player = situation.mover().unwrap();
        let worth = |turn: &Turn| merit(plain_turn(game, mover, turn, 1, 1)).clamp(-1.0, 1.0) as i32;
        let best: i32 = game.turns(situation.state()).unwrap().iter().map(worth).max().unwrap();

        for level in [Level::SEES_ONE_TURN, Level::TOP] {
            let choice: Choice = choose(&mut Engine::default(), &situation, level, &nodes(1));
            assert_eq!(worth(choice.turn()), best, "{}", position_of(&situation));
        }
    }
}

/// Amazons has 2,176 first turns and slow tactics, so looking at every reply to each would take seconds.
#[test]
fn among_thousands_of_turns_only_the_most_promising_are_considered() {
    let amazons: Arc<Variant> = variant("amazons");
    let game: &Game = amazons.game();
    let choice: Choice = choose(
        &mut Engine::default(),
        &fresh(&amazons, amazons.start()),
        Level::TOP,
        &nodes(2_000),
    );

    let turns: Vec<Turn> = game.turns(amazons.start()).unwrap();
    let for_the_opponent = |turn: &Turn| game.evaluate(&turn.after).unwrap();
    let better = turns
        .iter()
        .filter(|turn| for_the_opponent(turn) < for_the_opponent(choice.turn()));
    assert!(better.count() < turns.len() / 10);
}

#[test]
fn the_engine_knows_the_games_repetitions() {
    let mut rng = Rng::with_seed(13);
    let variant: Arc<Variant> = variant("neutron");
    let mut situation: Situation = std::iter::repeat_with(|| random_position(&variant, 12, &mut rng))
        .find(|situation| solve(situation, 2).value == Some(Value::Loss(2)))
        .unwrap();

    // In a lost position, a turn into a position that has stood twice is a draw, and the only one.
    let longest_defences: Vec<Turn> = solve(&situation, 2).best;
    let turns: Vec<Turn> = variant.game().turns(situation.state()).unwrap();
    let is_poor = |turn: &&Turn| turn.status.mover().is_some() && !longest_defences.contains(turn);
    let escape: &Turn = turns.iter().find(is_poor).unwrap();
    let back_here = Turn {
        steps: Vec::new(),
        after: situation.state().clone(),
        status: situation.status(),
    };
    for turn in [escape, escape, &back_here] {
        situation.advance(turn);
    }

    let choice: Choice = choose(&mut Engine::default(), &situation, Level::TOP, &nodes(50_000));
    assert_eq!(choice.turn().after, escape.after);
}

#[test]
fn a_game_that_is_over_has_no_turn_to_choose() {
    let mut situation: Situation = record("neutron width=3 height=4", "", "").situation();
    let mut engine = Engine::default();
    while situation.mover().is_some() {
        let choice: Choice = choose(&mut engine, &situation, Level::SEES_ENDINGS, &Limits::default());
        situation.advance(choice.turn());
    }

    let refused = engine.choose(&situation, Level::TOP, &Limits::default(), &mut |_| {});
    assert!(matches!(refused, Err(EngineError::GameOver { .. })));
}

#[test]
fn solve_says_unknown_when_it_runs_out() {
    let home = Home::new();
    for [flag, limit] in [["--turns", "2"], ["--nodes", "1000"]] {
        let found = home.json(&["solve", "neutron", flag, limit]);
        assert_eq!(found["result"], "unknown");
        assert_eq!(found["turns"], json!(null));
        assert_eq!(found["best"], json!([]));
    }
}

#[test]
fn a_short_search_leaves_an_engine_no_weaker_for_a_long_one() {
    let situation: Situation = record("neutron-7x7", "", "").situation();
    let mut used = Engine::default();
    choose(&mut used, &situation, Level::SEES_ONE_TURN, &nodes(0));

    let limits = Limits {
        depth: Some(5),
        ..nodes(2_000_000)
    };
    let by_used: Choice = choose(&mut used, &situation, Level::TOP, &limits);
    let by_new: Choice = choose(&mut Engine::default(), &situation, Level::TOP, &limits);
    assert_eq!(by_used.nodes, by_new.nodes);
    assert_eq!(by_used.line, by_new.line);
}

#[test]
fn one_thread_repeats_exactly() {
    let home = Home::new();
    for id in ["neutron", "akron-6x6"] {
        let best = || home.json(&["best", id, "--nodes", "30000", "--threads", "1", "--seed", "4"]);
        assert_eq!(best(), best());
    }
}

#[test]
fn a_review_marks_the_turn_that_throws_a_win_away_and_not_one_that_keeps_it() {
    let start: Record = record("neutron width=4", "", "");
    let turns: Vec<Turn> = start.variant().game().turns(start.state()).unwrap();
    let value_after = |turn: &Turn| solve(&fresh(start.variant(), &turn.after), 4).value;
    let keeps = turns
        .iter()
        .find(|turn| matches!(value_after(turn), Some(Value::Loss(2..))));
    let throws_away = turns
        .iter()
        .find(|turn| matches!(value_after(turn), Some(Value::Win(1..))));

    assert_eq!(mistakes_after(&start, keeps.unwrap()), 0);
    assert_eq!(mistakes_after(&start, throws_away.unwrap()), 1);
}

#[test]
fn a_review_keeps_to_the_nodes_that_it_is_given() {
    let start = Record::at_start(&variant("neutron width=3 height=4")).unwrap();
    let is_proven_within = |nodes: Option<u64>| {
        let limits = Limits {
            nodes,
            ..Limits::default()
        };
        let verdicts: Vec<Verdict> = reviewed(&start, &limits)
            .iter()
            .map(|position| position.verdict)
            .collect();
        matches!(verdicts[..], [Verdict::Proven(_)])
    };
    assert!(is_proven_within(None));
    assert!(!is_proven_within(Some(1)));
}

fn mistakes_after(start: &Record, turn: &Turn) -> usize {
    let mut record: Record = start.clone();
    record.play(turn.clone()).unwrap();

    let limits = Limits {
        nodes: Some(200_000),
        ..Limits::default()
    };
    let positions: Vec<Reviewed> = reviewed(&record, &limits);
    positions.iter().filter(|position| position.mistake.is_some()).count()
}

fn reviewed(record: &Record, limits: &Limits) -> Vec<Reviewed> {
    let mut latest = Vec::new();
    review(record, &record.nodes(), None, limits, &mut |positions| {
        latest = positions
    })
    .unwrap();
    latest
}
