//! Finding, checking, keeping and printing puzzles.

use crate::plain_search::plain;
use crate::support::*;
use serde_json::json;
use std::collections::HashSet;
use std::sync::LazyLock;
use tablas_app::{AttemptAction, BoardAction, Mode, PuzzlesAction, Stage};
use tablas_diagram::{Format, SheetAnswer, SheetOptions, worksheet};
use tablas_engine::{Limits, Solver, puzzles};
use tablas_files::Source;
use tablas_loader::Turn;
use tablas_record::PuzzleSet;
use tablas_rules::Value;
use tablas_text::{Language, Say};

const HEAD: &str = "tablas = 'puzzles'\nvariant = { extends = 'neutron', rules = { width = 4 } }\n";

/// The start of Neutron on four files is a win in 2.
const SOUND: &str = "[[puzzle]]\nposition = 'bbbb/4/1n2/4/wwww w'\nturns = 2\n";

#[test]
fn found_puzzles_are_exact_unique_and_unlike_each_other() {
    let home = Home::new();
    for (description, arguments) in [
        ("neutron-orthogonal", "neutron-orthogonal"),
        ("akron size=4", "akron --set size=4"),
    ] {
        let line = format!("puzzles {arguments} --turns 2 --count 4 --seed 3 --threads 1");
        let found = home.json(&words(&line));
        assert_eq!(found.as_array().unwrap().len(), 4);
        assert_eq!(found, home.json(&words(&line)));

        let variant = variant(description);
        let game = variant.game();
        let mut seen = HashSet::new();
        for puzzle in found.as_array().unwrap() {
            let state = game.read_state(puzzle["position"].as_str().unwrap()).unwrap();
            let (value, best) = plain(game, &state, 2);
            assert_eq!(value, Some(Value::Win(2)));
            assert_eq!(names(game, &state, &best), strings(&puzzle["solution"])[..1]);

            let setup = game.setup(&state).unwrap();
            assert!(!seen.contains(&setup));
            seen.extend(game.images(&setup));
        }
    }
}

/// The start of this variant is itself such a puzzle, and every game passes through it.
#[test]
fn a_position_that_every_game_meets_hides_no_other() {
    let found = Home::new().json(&words("puzzles neutron-orthogonal --turns 4 --count 3"));
    assert_eq!(found.as_array().unwrap().len(), 3);
}

#[test]
fn a_variant_with_too_few_says_so_and_stops() {
    let output = Home::new().run(&words("puzzles neutron --set height=3 --turns 3 --count 2 --json"));
    assert_eq!(stdout_of(&output).trim(), "[]");
    assert_has(&stderr_of(&output), &["Only 0 of 2"]);
}

#[test]
fn the_shipped_sets_are_proven_again() {
    let mut plugins = HashSet::new();
    for (stem, text) in tablas::BUNDLE.puzzles {
        let set = PuzzleSet::read(&SHIPPED, &Source::new(stem, text)).unwrap();
        let grades: HashSet<_> = set.puzzles().map(|(_, puzzle)| puzzle.difficulty.unwrap()).collect();
        assert!(set.problems().is_empty(), "{stem}");
        assert!(set.slots().len() >= 30, "{stem}");
        assert!(grades.len() >= 4, "{stem}");

        let solver = Solver::new(None, 8).unwrap();
        for (index, puzzle) in set.puzzles() {
            let checked = puzzles::check(&solver, set.variant(), puzzle, &Limits::default());
            assert!(
                matches!(checked, Ok(puzzles::Checked::Proven(_))),
                "{stem} {index}: {checked:?}"
            );
        }
        plugins.insert(set.variant().game().plugin().manifest().id.clone());
    }
    assert_eq!(plugins.len(), 3);
}

#[test]
fn check_names_each_false_claim_with_its_refutation() {
    let home = Home::new();
    let claims = [
        SOUND.to_owned(),
        SOUND.replace("= 2", "= 3"),
        SOUND.replace("= 2", "= 1\ntitle = 'Quick'"),
        format!("{SOUND}solution = ['b4,a1-a4']\n"),
    ];
    home.write("set.toml", HEAD.to_owned() + &claims.concat());
    let complaint = home.refusal(&["check", "set.toml"]);
    assert_has(
        &complaint,
        &[
            "puzzle 2: there is a shorter win",
            "set.toml:6:1",
            "puzzle 3 (\"Quick\"): there is no win in 1",
            "puzzle 4: b4,a1-a4 does not win in time against",
        ],
    );
    assert!(!complaint.contains("puzzle 1"));
    assert_has(
        &home.refusal(&["render", "set.toml", "-o", "set.pdf"]),
        &["puzzle 2 cannot be printed"],
    );
}

#[test]
fn a_damaged_set_opens_its_sound_puzzles_and_loses_nothing_on_saving() {
    let home = Home::new();
    let damaged = [
        "# mine\n[[puzzle]]\ntitle = \"unclosed\nturns = 2\n",
        "[[puzle]]\nturns = 2\n",
        "[[puzzle]]\nposition = '9 w'\nturns = 2\n",
    ];
    home.write(
        "puzzles/set.toml",
        format!("{HEAD}{SOUND}{}{SOUND}# the end\n", damaged.concat()),
    );
    assert_has(
        &home.refusal(&["check", "puzzles/set.toml"]),
        &[
            "puzzle 2:",
            "set.toml:8:",
            "puzzle 3:",
            "puzzle 4: the position does not fit",
        ],
    );

    let mut app = home.app();
    app.open("puzzles/set.toml");
    app.act(PuzzlesAction::MoveLater(3));
    app.act(PuzzlesAction::Delete(0));
    let saved = home.read("puzzles/set.toml");
    assert_has(&saved, &damaged);
    assert_has(&saved, &[HEAD, "# the end"]);
    assert_has(&home.read("trash/deleted-puzzle.toml"), &[SOUND]);

    app.act(PuzzlesAction::Open(2));
    assert!(app.attempt(PuzzlesAction::Open(0)).is_some());
}

/// The turns that win it, by a plain search, which is too slow to repeat.
static WINNING_TURNS: LazyLock<Vec<Turn>> = LazyLock::new(|| {
    let variant = variant("neutron width=4");
    let (_, best) = plain(variant.game(), variant.start(), 2);
    best
});

fn app_with_the_sound_puzzle(home: &Home) -> RunningApp {
    let mut app = home.app();
    app.open(home.write("set.toml", format!("{HEAD}{SOUND}")));
    app
}

/// Plays a turn in the puzzle on the board, and lets the computer answer.
#[track_caller]
fn try_turn(app: &mut RunningApp, turn: &Turn) -> Stage {
    for &step in &turn.steps {
        app.act(PuzzlesAction::Attempt(AttemptAction::Board(BoardAction::Step(step))));
    }
    app.puzzles().attempt().unwrap().stage()
}

#[test]
fn any_win_in_time_is_accepted_and_a_wrong_turn_is_refuted() {
    let home = Home::in_memory();
    let mut app = app_with_the_sound_puzzle(&home);
    let variant = variant("neutron width=4");
    let all_turns = variant.game().turns(variant.start()).unwrap();

    for turn in all_turns.iter().step_by(5).chain(&*WINNING_TURNS) {
        app.act(PuzzlesAction::Open(0));
        let is_accepted = try_turn(&mut app, turn) != Stage::Refuted;
        assert_eq!(is_accepted, WINNING_TURNS.contains(turn));
    }
}

#[test]
fn a_hint_leaves_the_task_and_its_line_is_the_one_that_is_played() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Puzzles);
    let set = app.puzzles().library().shown().unwrap().set().unwrap().clone();
    let game = set.variant().game();
    for (index, _) in set.puzzles().filter(|(_, puzzle)| puzzle.turns == 3).take(4) {
        app.act(PuzzlesAction::Open(index));
        let task = app.puzzles().attempt().unwrap().task().to_string();
        for _ in 0..3 {
            app.act(PuzzlesAction::Attempt(AttemptAction::Hint));
        }
        let attempt = app.puzzles().attempt().unwrap();
        assert_eq!(attempt.task().to_string(), task);
        assert!(attempt.marks().targets.is_empty());

        let hint = attempt.hint().unwrap().to_string();
        let line: Vec<&str> = hint
            .strip_prefix("The whole line: ")
            .unwrap()
            .split_whitespace()
            .collect();
        assert_eq!(line.chunks(2).len(), 3);
        for pair in line.chunks(2) {
            let turn = game.read_turn(app.puzzles().attempt().unwrap().game().record().state(), pair[0]);
            try_turn(&mut app, &turn.unwrap());
            assert_eq!(
                app.puzzles().attempt().unwrap().game().record().here().name(),
                pair[pair.len() - 1]
            );
        }
        assert_eq!(app.puzzles().attempt().unwrap().stage(), Stage::Solved);
    }
}

#[test]
fn a_turn_that_is_only_too_slow_is_not_called_refuted() {
    let home = Home::in_memory();
    let mut app = home.app();
    let position = "bbbbb/5/2n2/5/ww1ww w";
    app.open(home.write(
        "set.toml",
        format!("variant = 'neutron'\n[[puzzle]]\nposition = '{position}'\nturns = 1"),
    ));
    app.act(PuzzlesAction::Open(0));
    let game = app.variant().game().clone();
    try_turn(
        &mut app,
        &game.read_turn(&game.read_state(position).unwrap(), "c4,a1-a4").unwrap(),
    );
    let remark = app.puzzles().attempt().unwrap().remark().unwrap().message().to_string();
    assert_eq!(remark, "c4,a1-a4 does not win at once.");
}

#[test]
fn a_solved_puzzle_is_remembered() {
    let home = Home::in_memory();
    let mut app = app_with_the_sound_puzzle(&home);
    app.act(PuzzlesAction::Open(0));
    let variant = app.variant().clone();
    let puzzle = app.puzzles().attempt().unwrap().puzzle().clone();
    assert!(!app.settings().is_solved(&variant, &puzzle));

    assert_eq!(try_turn(&mut app, WINNING_TURNS.last().unwrap()), Stage::Trying);
    let state = app.puzzles().attempt().unwrap().game().record().state();
    let (_, finishing) = plain(variant.game(), state, 1);
    assert_eq!(try_turn(&mut app, &finishing[0]), Stage::Solved);
    assert_eq!(app.mode(), Mode::Puzzles);
    assert!(home.app().settings().is_solved(&variant, &puzzle));
}

#[test]
fn diagrams_are_made_and_text_stays_text() {
    let home = Home::new();
    let render = words("render akron-6x6 --arrow c3-d3 --mark a1");
    let title = "Győzelem <3> & \"más\"";
    for (file, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")] {
        home.json(&[&render[..], &["--play", "c3 c4", "--title", title, "-o", file]].concat());
        assert!(home.read_bytes(file).starts_with(magic));
    }
    assert_has(&home.read("a.svg"), &["Győzelem &lt;3&gt; &amp; \"más\""]);
}

#[test]
fn a_diagram_that_cannot_be_made_is_refused() {
    let home = Home::new();
    for (line, why) in [
        ("render neutron -o a.jpg", ".svg, .png or .pdf"),
        ("render neutron --mark z9 -o a.svg", "no site `z9`"),
    ] {
        assert_has(&home.refusal(&words(line)), &[why]);
    }
}

#[test]
fn a_claim_that_is_not_proven_in_time_is_said_to_be_so() {
    let home = Home::new();
    let text = "variant = 'akron'\n[[puzzle]]\nposition = '8/8/8/8/8/8/8/8 b'\nturns = 30\n";
    home.write("set.toml", text);
    assert_has(
        &home.refusal(&words("check set.toml --time 0")),
        &["puzzle 1: not proven"],
    );
    let report = home.json(&words("render set.toml --time 0 -o set.pdf"));
    assert_eq!(report["not_proven"], json!([1]));

    let set = PuzzleSet::read(&SHIPPED, &Source::new("set", text)).unwrap();
    let pages = worksheet(
        &set,
        &[(0, SheetAnswer::default())].into(),
        &SheetOptions::default(),
        Language::ENGLISH,
    )
    .unwrap();
    let as_svg = |page: usize| String::from_utf8(Format::Svg.encode(&pages[page..=page]).unwrap()).unwrap();
    let sheet = as_svg(0);
    let answers = as_svg(1);
    assert_has(&sheet, &["Can Black win in 30? This is not proven."]);
    assert!(!sheet.contains("wins in 30"));
    assert_has(&answers, &["Not proven"]);
}

#[test]
fn found_puzzles_keep_to_the_turn_limit() {
    let home = Home::new();
    home.write("short.toml", "extends = 'neutron-orthogonal'\ndraws.turn_limit = 3");
    assert_eq!(home.json(&words("puzzles short.toml --turns 3")), json!([]));

    let found = home.json(&words("puzzles short.toml --turns 2 --count 5"));
    assert_eq!(found.as_array().unwrap().len(), 5);
    for puzzle in found.as_array().unwrap() {
        let position = puzzle["position"].as_str().unwrap();
        let turns = strings(&puzzle["solution"]).join(" ");
        let end = home.json(&["moves", "short.toml", "--position", position, "--play", &turns]);
        assert!(end["outcome"]["winner"].is_string(), "{puzzle}");
    }
}

#[test]
fn a_claim_that_goes_past_the_turn_limit_is_false() {
    let home = Home::new();
    home.write(
        "set.toml",
        HEAD.replace("} }", "}, draws = { turn_limit = 2 } }") + SOUND,
    );
    assert_has(
        &home.refusal(&["check", "set.toml"]),
        &["no win in 2 within the limit of 2 turns"],
    );
}

#[test]
fn the_finder_leaves_an_endless_game_however_long_its_past() {
    let home = Home::new();
    home.write(
        "v.toml",
        "plugin = 'neutron'\nstart.position = 'b4/xxxxx/2n2/xxxxx/w4 w'\ndraws.repetitions = 0",
    );
    let past = "a3,a1-e1 e3,a5-e5 ".to_owned() + &"a3,e1-a1 e3,e5-a5 a3,a1-e1 e3,a5-e5 ".repeat(50);
    assert_eq!(home.json(&["puzzles", "v.toml", "--play", &past]), json!([]));
}
