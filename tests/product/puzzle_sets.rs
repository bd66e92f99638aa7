//! Keeping sets of puzzles in the app: each change, and the way back from it.

use crate::support::*;
use tablas_app::{Mode, PuzzlesAction, SetChoice, Transfer};

const DOORS: [&str; 3] = [
    "bbbbb/5/2n2/5/1wwww w",
    "bbbbb/5/2n2/5/ww1ww w",
    "bbbbb/5/2n2/5/wwww1 w",
];

fn set_of(variant: &str, title: &str, positions: &[&str]) -> String {
    let puzzle = |position: &&str| format!("[[puzzle]]\nposition = '{position}'\nturns = 1\n");
    let puzzles: String = positions.iter().map(puzzle).collect();
    format!("title = '{title}'\nvariant = '{variant}'\n{puzzles}")
}

fn positions_in(home: &Home, file: &str) -> Vec<&'static str> {
    let text = home.read(file);
    DOORS.into_iter().filter(|door| text.contains(door)).collect()
}

/// On the set `a`, with its first two puzzles ticked. The set `b` has the second already.
fn app_with_two_sets(home: &Home) -> RunningApp {
    home.write("puzzles/b.toml", set_of("neutron", "B", &DOORS[1..2]));
    let mut app = home.app();
    app.open(home.write("puzzles/a.toml", set_of("neutron", "A", &DOORS)));
    app.act(PuzzlesAction::Toggle(0));
    app.act(PuzzlesAction::Toggle(1));
    app
}

/// One that the other set has already stays where it is, since its words may differ.
#[test]
fn ticked_puzzles_are_copied_or_moved_and_none_comes_twice() {
    for (transfer, left) in [(Transfer::Copy, &DOORS[..]), (Transfer::Move, &DOORS[1..])] {
        let home = Home::in_memory();
        let mut app = app_with_two_sets(&home);
        app.act(PuzzlesAction::Send(
            transfer,
            SetChoice::Existing(home.path("puzzles/b.toml")),
        ));
        assert_eq!(positions_in(&home, "puzzles/a.toml"), left);
        assert_eq!(positions_in(&home, "puzzles/b.toml"), DOORS[..2]);
        assert_eq!(home.read("puzzles/b.toml").matches("[[puzzle]]").count(), 2);
    }
}

#[test]
fn puzzles_do_not_go_to_a_set_of_other_rules() {
    let home = Home::in_memory();
    let other = home.write("puzzles/c.toml", set_of("neutron-orthogonal", "C", &[]));
    let mut app = app_with_two_sets(&home);
    let refusal = app.refusal(PuzzlesAction::Send(Transfer::Move, SetChoice::Existing(other)));
    assert_has(&refusal, &["other rules"]);
    assert_eq!(positions_in(&home, "puzzles/a.toml"), DOORS);
}

#[test]
fn every_change_is_undone_to_the_letter() {
    let changes = |home: &Home| {
        [
            PuzzlesAction::Retitle("Renamed".to_owned()),
            PuzzlesAction::DeleteSet,
            PuzzlesAction::DeleteSelected,
            PuzzlesAction::MoveLater(0),
            PuzzlesAction::Send(Transfer::Move, SetChoice::Existing(home.path("puzzles/b.toml"))),
            PuzzlesAction::Send(Transfer::Move, SetChoice::New("New".to_owned())),
            PuzzlesAction::Find,
        ]
    };
    let files = |home: &Home| {
        let mut paths = home.store().files_in(&home.path("puzzles"), "toml");
        paths.sort();
        Vec::from_iter(paths.iter().map(|path| home.read(path.to_str().unwrap())))
    };

    for index in 0..changes(&Home::in_memory()).len() {
        let home = Home::in_memory();
        let mut app = app_with_two_sets(&home);
        let (before, change) = (files(&home), changes(&home)[index].clone());
        app.act(change.clone());
        assert_ne!(files(&home), before, "{change:?}");
        app.act(PuzzlesAction::Undo);
        assert_eq!(files(&home), before, "{change:?}");
    }
}

#[test]
fn a_change_from_elsewhere_is_not_undone_away() {
    let home = Home::in_memory();
    let mut app = app_with_two_sets(&home);
    app.act(PuzzlesAction::DeleteSelected);
    let theirs = home.read("puzzles/a.toml") + "# theirs\n";
    home.write("puzzles/a.toml", &theirs);
    assert_has(&app.refusal(PuzzlesAction::Undo), &["has been changed since"]);
    assert_eq!(home.read("puzzles/a.toml"), theirs);
}

#[test]
fn find_adds_to_the_set_on_show_in_its_variant_whatever_is_being_played() {
    let home = Home::new();
    let mut app = home.app();
    app.pick("akron");
    app.act(Mode::Puzzles);
    app.open(home.write("puzzles/a.toml", set_of("neutron-orthogonal", "A", &DOORS[1..2])));
    app.act(PuzzlesAction::SetCount(2));
    app.act(PuzzlesAction::Find);
    assert_eq!(home.read("puzzles/a.toml").matches("[[puzzle]]").count(), 3);
    assert_eq!(home.json(&["check", "puzzles"]).as_array().unwrap().len(), 1);
}
