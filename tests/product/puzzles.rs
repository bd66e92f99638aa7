//! Finding, checking, keeping and printing puzzles.

use crate::plain_search::plain;
use crate::support::*;
use std::collections::HashSet;
use tablas_app::{Mode, Stage};
use tablas_engine::{Limits, Solver, puzzles};
use tablas_files::Source;
use tablas_record::PuzzleSet;
use tablas_rules::Value;

const HEAD: &str = "tablas = 'puzzles'\nvariant = { extends = 'neutron', rules = { width = 4 } }\n";

/// The start of Neutron on four files is a win in 2.
const SOUND: &str = "[[puzzle]]\nposition = 'bbbb/4/1n2/4/wwww w'\nturns = 2\n";

#[test]
fn found_puzzles_are_exact_unique_and_unlike_each_other() {
    let home = Home::new();
    for (description, arguments) in [("neutron-orthogonal", &[][..]), ("akron size=4", &["--set", "size=4"])] {
        let (game, id, mut seen) = (
            &variant(description).game().clone(),
            description.split(' ').next().unwrap(),
            HashSet::new(),
        );
        let find = || {
            home.json(
                &[
                    &[
                        "puzzles",
                        id,
                        "--turns",
                        "2",
                        "--count",
                        "4",
                        "--seed",
                        "3",
                        "--threads",
                        "1",
                    ],
                    arguments,
                ]
                .concat(),
            )
        };
        let found = find();
        assert_eq!((found.as_array().unwrap().len(), &found), (4, &find()));
        for puzzle in found.as_array().unwrap() {
            let state = game.read_state(puzzle["position"].as_str().unwrap()).unwrap();
            let (value, best) = plain(game, &state, 2);
            assert_eq!(
                (value, names(game, &state, &best)),
                (Some(Value::Win(2)), strings(&puzzle["solution"])[..1].to_vec())
            );
            assert!(!seen.contains(&game.setup(&state).unwrap()));
            seen.extend(game.images(&game.setup(&state).unwrap()));
        }
    }
}

/// The start of this variant is itself such a puzzle, and every game passes through it.
#[test]
fn a_position_that_every_game_meets_hides_no_other() {
    assert_eq!(
        Home::new()
            .json(&["puzzles", "neutron-orthogonal", "--turns", "4", "--count", "3"])
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[test]
fn a_variant_with_too_few_says_so_and_stops() {
    let output = Home::new().run(&[
        "puzzles", "neutron", "--set", "height=3", "--turns", "3", "--count", "2", "--json",
    ]);
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "[]");
    assert_has(&String::from_utf8_lossy(&output.stderr), &["Only 0 of 2"]);
}

#[test]
fn the_shipped_sets_are_proven_again() {
    let mut plugins = HashSet::new();
    for (stem, text) in tablas::BUNDLE.puzzles {
        let set = PuzzleSet::read(&SHIPPED, &Source::new(stem, text)).unwrap();
        let (game, grades): (_, HashSet<_>) = (
            set.variant().game(),
            set.puzzles().map(|(_, puzzle)| puzzle.difficulty.unwrap()).collect(),
        );
        assert!(
            set.problems().is_empty() && set.slots().len() >= 30 && grades.len() >= 4,
            "{stem}"
        );
        let solver = Solver::new(None, 8).unwrap();
        set.puzzles().for_each(|(index, puzzle)| {
            let checked = puzzles::check(&solver, set.variant(), puzzle, &Limits::default());
            assert!(
                matches!(checked, Ok(puzzles::Checked::Proven(_))),
                "{stem} {index}: {checked:?}"
            )
        });
        plugins.insert(game.plugin().manifest().id.clone());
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
            "puzzle 4: b4,a1-a4 is refuted by",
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
    app.open(&home.path("puzzles/set.toml")).unwrap();
    settle(&mut app);
    app.swap_puzzles(3, 4).unwrap();
    app.delete_puzzle(0).unwrap();
    assert_has(
        &home.read("puzzles/set.toml"),
        &[&damaged[..], &[HEAD, "# the end"]].concat(),
    );
    assert_has(&home.read("trash/deleted-puzzle.toml"), &[SOUND]);
    app.open_puzzle(2).unwrap();
    assert!(app.open_puzzle(0).is_err());
}

#[test]
fn any_win_in_time_is_accepted_and_a_wrong_turn_is_refuted() {
    let home = Home::new();
    home.write("set.toml", format!("{HEAD}{SOUND}"));
    let (mut app, game) = (home.app(), variant("neutron width=4").game().clone());
    app.open(&home.path("set.toml")).unwrap();
    settle(&mut app);
    let play = |app: &mut tablas_app::App, turn: &tablas_loader::Turn| {
        turn.steps
            .iter()
            .for_each(|&step| app.attempt.as_mut().unwrap().step(&app.workshop, step).unwrap());
        settle(app);
        app.attempt.as_ref().unwrap().stage
    };
    let start = variant("neutron width=4").start().clone();
    let best = plain(&game, &start, 2).1;
    for turn in game.turns(&start).unwrap().into_iter().step_by(5).chain(best.clone()) {
        app.open_puzzle(0).unwrap();
        assert_eq!(play(&mut app, &turn) != Stage::Refuted, best.contains(&turn));
    }
    app.open_puzzle(0).unwrap();
    play(&mut app, best.last().unwrap());
    let finish = plain(&game, app.attempt.as_ref().unwrap().game.record().state(), 1).1;
    assert_eq!((play(&mut app, &finish[0]), app.mode), (Stage::Solved, Mode::Puzzles));
    let attempt = app.attempt.take().unwrap();
    assert!(home.app().settings.is_solved(&attempt.variant, &attempt.puzzle));
}

#[test]
fn diagrams_and_worksheets_are_made_and_text_stays_text() {
    let (home, title) = (Home::new(), "Győzelem <3> & \"más\"");
    for (file, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")] {
        home.json(&[
            "render",
            "akron-6x6",
            "--play",
            "c3 c4",
            "--arrow",
            "c3-d3",
            "--mark",
            "a1",
            "--title",
            title,
            "-o",
            file,
        ]);
        assert!(std::fs::read(home.path(file)).unwrap().starts_with(magic));
    }
    assert_has(&home.read("a.svg"), &["Győzelem &lt;3&gt; &amp; \"más\""]);
    home.write("set.toml", HEAD.to_owned() + &SOUND.repeat(7));
    assert_eq!(
        home.json(&["render", "set.toml", "-o", "sheet.pdf", "--paper", "letter"])["pages"],
        3
    );
    assert_has(
        &home.refusal(&["render", "neutron", "-o", "a.jpg"]),
        &[".svg, .png or .pdf"],
    );
    assert_has(
        &home.refusal(&["render", "neutron", "--mark", "z9", "-o", "a.svg"]),
        &["no site `z9`"],
    );
}

#[test]
fn a_claim_that_is_not_proven_in_time_is_said_to_be_so() {
    let home = Home::new();
    home.write(
        "set.toml",
        "variant = 'akron'\n[[puzzle]]\nposition = '8/8/8/8/8/8/8/8 b'\nturns = 30\n",
    );
    assert_has(
        &home.refusal(&["check", "set.toml", "--time", "0"]),
        &["puzzle 1: not proven"],
    );
    assert_eq!(
        home.json(&["render", "set.toml", "--time", "0", "-o", "set.pdf"])["not_proven"],
        serde_json::json!([1])
    );
    let set = PuzzleSet::read(&SHIPPED, &Source::new("set", &home.read("set.toml"))).unwrap();
    let pages =
        tablas_diagram::worksheet(&set, &[0], tablas_diagram::Paper::A4, tablas_text::Language::ENGLISH).unwrap();
    let [sheet, answers] =
        [0, 1].map(|page| String::from_utf8(tablas_diagram::Format::Svg.encode(&pages[page..=page]).unwrap()).unwrap());
    assert_has(&sheet, &["Can Black win in 30? This is not proven."]);
    assert_has(&answers, &["Not proven"]);
    assert!(!sheet.contains("wins in 30"));
}

#[test]
fn puzzles_keep_to_the_turn_limit() {
    let home = Home::new();
    home.write("short.toml", "extends = 'neutron-orthogonal'\ndraws.turn_limit = 3");
    assert_eq!(
        home.json(&["puzzles", "short.toml", "--turns", "3"]),
        serde_json::json!([])
    );
    for puzzle in home
        .json(&["puzzles", "short.toml", "--turns", "2", "--count", "5"])
        .as_array()
        .unwrap()
    {
        let (position, turns) = (
            puzzle["position"].as_str().unwrap(),
            strings(&puzzle["solution"]).join(" "),
        );
        let end = home.json(&["moves", "short.toml", "--position", position, "--play", &turns]);
        assert!(end["outcome"]["winner"].is_string(), "{puzzle}");
    }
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
    assert_eq!(
        home.json(&["puzzles", "v.toml", "--play", &past]),
        serde_json::json!([])
    );
}
