//! A sample of each version of each format. These files never change: every later release must open them whole.

use crate::support::*;
use fastrand::Rng;
use std::collections::HashSet;
use std::path::Path;
use tablas_app::{Appearance, LabAction, Mode, PuzzleField};
use tablas_engine::{Limits, Solver};
use tablas_jobs::HeatFilter;
use tablas_record::{GameField, Goal, Notation, Score};
use tablas_rules::Value;
use tablas_text::Language;

/// Copies a file, or a folder with all that is in it.
fn copy(from: &Path, home: &Home, name: &str) {
    if from.is_file() {
        home.write(name, std::fs::read(from).unwrap());
        return;
    }
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        copy(&entry.path(), home, &format!("{name}/{}", entry.file_name().display()));
    }
}

fn home_of_version_1() -> Home {
    let home = Home::new();
    copy(&Path::new(ROOT).join("tests/formats/1"), &home, ".");
    home
}

#[test]
fn the_files_of_version_1_are_sound() {
    home_of_version_1().json(&["check", "variants", "puzzles", "lessons", "desks/1/game.toml"]);
}

/// With no turns to search, only a table can give these answers.
#[test]
fn the_tables_of_version_1_are_read() {
    let home = home_of_version_1();
    let neutron = home.json(&words("solve sample --turns 0"));
    assert_eq!(neutron["turns"], 2);
    let akron = home.json(&words("solve akron --set size=3 --set balls=2 --turns 0"));
    assert_eq!(akron["result"], "draw");
}

/// Each stored value must agree with those after its turns, which it would not if the numbering had changed.
#[test]
fn the_dense_tables_of_version_1_are_read() {
    let home = home_of_version_1();
    let catalog = home.catalog();
    let mut rng = Rng::with_seed(26);
    for description in ["teeko board.size=[4,4]", "akron size=4 balls=4"] {
        let variant = variant(description);
        let table = tablas_jobs::find_table(&catalog, &variant, variant.start())
            .unwrap()
            .unwrap();
        let solver = Solver::new(Some(table.values()), 1).unwrap();
        let mut values = HashSet::new();
        for _ in 0..200 {
            let situation = random_position(&variant, 14, &mut rng);
            let stored = table.values().value(situation.state()).unwrap();
            assert_eq!(stored, solver.solve(&situation, 0, &Limits::default()).unwrap().value);
            values.insert(stored.unwrap());
        }
        assert!(values.len() >= 4, "{description}: {values:?}");
    }
}

/// The table's key lacks the options that Akron has gained since, which must not let it serve their other values.
#[test]
fn a_table_of_version_1_serves_no_other_rules() {
    let home = home_of_version_1();
    for (description, is_served) in [
        ("akron size=3 balls=2", true),
        ("akron size=3 balls=2 width=3 white_balls=2", true),
        ("akron size=3 balls=2 white_balls=1", false),
        ("akron size=3 balls=2 levels=2", false),
    ] {
        let catalog = home.catalog();
        let settings = description.split(' ').filter_map(|word| word.split_once('='));
        let options: Vec<(String, String)> = settings.map(|(name, value)| (name.into(), value.into())).collect();
        let akron = catalog.open("akron", &options, None).unwrap();
        let table = tablas_jobs::find_table(&catalog, &akron, akron.start()).unwrap();
        assert_eq!(table.is_some(), is_served, "{description}");
    }
}

#[test]
fn the_work_in_progress_of_version_1_is_taken_up() {
    let home = home_of_version_1();
    let app = home.app();
    assert_eq!(app.notice_text(), None);
    assert_eq!(app.mode(), Mode::Edit);
    assert_eq!(
        app.turns(),
        "1. b1 {A corner?} swap (1... c3 2. d4)\n2. e5 white-resigns"
    );
    assert_eq!(app.play().record().here().name(), "c3");
    assert_eq!(app.editor().text(), "b4/5/2n2/x4/w4 b s");
    assert_eq!(
        app.editor().form().text(PuzzleField::Title, Language::ENGLISH),
        "Győzelem"
    );
    assert_has(app.draft().text(), &["width = 6"]);
}

#[test]
fn the_settings_and_the_puzzles_of_version_1_are_read() {
    let home = home_of_version_1();
    let app = home.app();
    assert_eq!(app.settings().appearance(), Appearance::Dark);
    assert!(!app.settings().is_animated());
    assert_eq!(app.chosen_language(), None);

    let set = app.puzzles().library().sets().last().unwrap().set().unwrap();
    let (_, puzzle) = set.puzzles().next().unwrap();
    assert_eq!(puzzle.title.original(), "Open door");
    assert_eq!(puzzle.hint.original(), "Look down.");
    assert_eq!(puzzle.note.original(), "Two\nlines");
    assert!(app.settings().is_solved(set.variant(), puzzle));
}

#[test]
fn a_defence_of_version_1_is_read_with_its_teachers_rules() {
    let home = home_of_version_1();
    let mut app = home.app();
    app.open("puzzles/defence.toml");
    let set = app.puzzles().library().shown().unwrap().set().unwrap();
    let (_, puzzle) = set.puzzles().next().unwrap();
    assert_eq!((puzzle.goal, puzzle.turns), (Goal::Defend, 1));
    assert_eq!(
        set.how_to_play().get(Language::from_tag("hu").unwrap()),
        "Vidd haza a pirosat!"
    );
}

#[test]
fn a_run_of_the_lab_of_version_1_is_read() {
    let home = home_of_version_1();
    let mut app = home.app();
    app.act(Mode::Lab);
    let summary = app.lab().results().unwrap().details().summary();
    assert_eq!(summary.title.to_string(), "Neutron (Width: 4)");
    assert_eq!(
        summary.provenance().to_string(),
        "Level 2, 4 games, seed 505883, Tablas 0.1.0"
    );
    assert_eq!((summary.proof, summary.wins), (Some(Value::Win(2)), [1, 3]));
    assert_eq!(summary.heat.counts(HeatFilter::default()).iter().sum::<u32>(), 102);

    app.act(LabAction::OpenGame(0));
    assert_eq!(
        app.turns(),
        "1. d3,c1-c4 d4,c5-a3\n2. b2,c4-a4 a2,d5-d2\n3. c2,a4-b3 c5"
    );
}

#[test]
fn the_language_in_the_settings_of_version_1_is_read() {
    let home = home_of_version_1();
    home.write("settings.toml", home.read("settings-with-language.toml"));
    let app = home.app();
    assert_eq!(app.notice_text(), None);
    assert_eq!(app.chosen_language(), Some(app.language()));
    assert_eq!(app.language().tag(), "hu");
}

#[test]
fn the_site_in_the_settings_of_version_1_is_read() {
    let home = home_of_version_1();
    home.write("settings.toml", home.read("settings-with-site.toml"));
    assert_eq!(home.app().site(), "example.org/tablas/");
}

/// Each is held to the sample that it was made from.
#[test]
fn the_links_of_version_1_are_read() {
    let samples = home_of_version_1();
    let mut from_file = samples.app();
    let reader = Home::in_memory();
    let mut from_link = reader.app();

    from_link.paste(&samples.read("links/position.txt"));
    assert_eq!(from_link.position(), "bbb1b/5/4w/b2n1/ww1ww w");

    from_file.open("games/details.toml");
    from_link.paste(&samples.read("links/game.txt"));
    assert_eq!(from_link.turns(), from_file.turns());
    assert_eq!(from_link.play().record().details(), from_file.play().record().details());

    from_file.open("variants/grid.toml");
    from_link.paste(&samples.read("links/variant.txt"));
    assert_eq!(from_link.variant().export(), from_file.variant().export());

    from_file.open("puzzles/languages.toml");
    from_link.paste(&samples.read("links/puzzles.txt"));
    let puzzles_of = |app: &RunningApp| {
        let set = app.puzzles().library().shown().unwrap().set().unwrap();
        let puzzles: Vec<_> = set.puzzles().map(|(_, puzzle)| puzzle.clone()).collect();
        (set.title().clone(), set.how_to_play().clone(), puzzles)
    };
    assert_eq!(puzzles_of(&from_link), puzzles_of(&from_file));
}

#[test]
fn a_game_of_version_1_keeps_its_details() {
    let home = home_of_version_1();
    let mut app = home.app();
    app.open("games/details.toml");

    let game = app.play().record();
    let details = GameField::ALL.map(|field| game.details().get(field));
    assert_eq!(details, ["Alpha", "Beta", "Club night", "2026-11-12"]);
    assert_eq!(game.score(), Some(Score::Drawn));
    assert_eq!(game.write_list(), "1. c4,a1-a4!? {Bold.} c2,e5-e2 $2");
}

#[test]
fn a_grid_game_of_version_1_plays_by_its_own_rules() {
    let home = home_of_version_1();
    let saved = home.json(&words("moves games/grid.toml"));
    assert_eq!(saved["position"], "ii1ii/wi3/2n2/5/1wwww w");
    let turns = ["moves", "variants/grid.toml", "--play", "a1-a4,c3-d2 c5-b4,d2-c3"];
    assert_eq!(home.json(&turns), saved);
}

#[test]
fn a_lesson_of_version_1_is_read_and_so_is_the_place_in_one() {
    let home = home_of_version_1();
    home.write("desks/1/desk.toml", home.read("desk-with-lesson.toml"));
    let app = home.app();
    assert_eq!(
        (app.mode(), app.learn().open_lesson().unwrap().index()),
        (Mode::Learn, 2)
    );

    let lesson = app.learn().lessons().last().unwrap().lesson().unwrap();
    let [start, climb, drop] = lesson.steps() else {
        panic!("not three steps")
    };
    assert_eq!(lesson.title().get(Language::from_tag("hu").unwrap()), "Minta");
    assert_eq!([start, climb, drop].map(|step| step.right_answers().len()), [0, 2, 1]);
    assert_eq!(climb.text().get(Language::from_tag("es").unwrap()), "Sube.");
    assert!(climb.is_in_3d() && climb.arrows().len() == 2 && drop.demonstration().is_some());
}
