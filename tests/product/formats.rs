//! A sample of each version of each format. These files never change: every later release must open them whole.

use crate::support::*;
use serde_json::json;
use std::path::Path;
use tablas_app::{Appearance, Mode};
use tablas_record::{GameField, Score};

fn copy(from: &Path, home: &Home, name: &str) {
    match from.read_dir() {
        Ok(entries) => entries
            .flatten()
            .for_each(|entry| copy(&entry.path(), home, &format!("{name}/{}", entry.file_name().display()))),
        Err(_) => drop(home.write(name, std::fs::read(from).unwrap())),
    }
}

#[test]
fn version_1_opens_whole() {
    let home = Home::new();
    copy(Path::new(&format!("{ROOT}/tests/formats/1")), &home, ".");
    home.json(&["check", "variants", "puzzles", "desks/1/game.toml"]);
    assert_eq!(home.json(&["solve", "sample", "--turns", "0"])["turns"], 2);
    assert_eq!(
        home.json(&["solve", "akron", "--set", "size=3", "--set", "balls=2", "--turns", "0"])["result"],
        json!("draw")
    );
    let mut app = home.app();
    assert_eq!(
        (&app.notice, app.settings.appearance, app.mode),
        (&None, Appearance::Dark, Mode::Edit)
    );
    assert_eq!(
        app.play.game.record().write_list(),
        "1. b1 {A corner?} swap (1... c3 2. d4)\n2. e5 white-resigns"
    );
    assert_eq!(
        (
            app.play.game.record().here().name(),
            &*app.editor.text,
            app.editor.words.title.original().as_str()
        ),
        ("c3", "b4/5/2n2/x4/w4 b s", "Győzelem")
    );
    assert_has(app.author.as_ref().unwrap().text(), &["width = 6"]);
    settle(&mut app);
    let set = app.library.sets.last().unwrap().set.as_ref().unwrap();
    let (_, puzzle) = set.puzzles().next().unwrap();
    assert_eq!(
        [&puzzle.title, &puzzle.hint, &puzzle.note].map(|text| text.original()),
        ["Open door", "Look down.", "Two\nlines"]
    );
    assert!(app.settings.is_solved(set.variant(), puzzle));
    app.open(&home.path("games/details.toml")).unwrap();
    let game = app.play.game.record();
    assert_eq!(
        GameField::ALL.map(|detail| game.details().get(detail)),
        ["Alpha", "Beta", "Club night", "2026-11-12"]
    );
    assert_eq!(
        (game.score(), &*game.write_list()),
        (Some(Score::Drawn), "1. c4,a1-a4!? {Bold.} c2,e5-e2 $2")
    );
}
