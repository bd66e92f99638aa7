//! The app runs whole with no disk and no thread, and leaves every file to its runner.
//!
//! A [`RunningApp`] fails any test in which an action or a frame calls the store, and a home in memory fails one that
//! leaves a file on the disk.

use crate::support::*;
use tablas_app::{
    Command, DialogAction, EditorAction, InventAction, LabAction, Mode, PickerAction, PickerButton, PlayAction,
    PuzzleField, PuzzlesAction, SaveStatus, SetChoice,
};
use tablas_engine::Level;
use tablas_files::Source;
use tablas_record::{Notation, PuzzleSet, read_game};
use tablas_rules::Player;

const WIN_IN_ONE: &str = "bbbbb/5/2n2/5/ww1ww w";

#[test]
fn the_store_is_called_by_the_runner_and_by_nothing_else() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.write_file(Command::Save, "game.toml");
    app.paste("c4,a1-a4");

    let ((), calls) = store_calls_during(|| app.start(Command::Save));
    assert_eq!(calls, [""; 0]);
    assert!(!home.read("game.toml").contains("c4,a1-a4"));

    // The frames themselves are counted apart, so these calls are those of the work between them.
    let ((), calls) = store_calls_during(|| app.settle());
    assert!(
        calls.contains(&format!("write {}", home.path("game.toml").display())),
        "{calls:?}"
    );
    assert_has(&home.read("game.toml"), &["c4,a1-a4"]);
}

#[test]
#[should_panic(expected = "the window's thread used the store")]
fn a_call_to_the_store_in_a_frame_would_be_noticed() {
    let home = Home::in_memory();
    let catalog = home.catalog();
    without_store_calls(|| catalog.store().exists(&home.path("game.toml")));
}

fn game_between_computers(home: &Home) -> RunningApp {
    let mut app = home.app();
    for player in Player::BOTH {
        app.act(PlayAction::Seat(player, Some(Level::new(2))));
    }
    app
}

#[test]
fn a_game_is_played_saved_and_resumed() {
    let home = Home::in_memory();
    let mut app = game_between_computers(&home);
    let turns = app.turns();
    assert!(app.play().game().outcome().is_some(), "{turns}");

    app.write_file(Command::Save, "games/first");
    let source = Source::new("first", &home.read("games/first.toml"));
    let (saved, problems) = read_game(&SHIPPED, &source).unwrap();
    assert_eq!(problems, []);
    assert_eq!(saved.write_list(), turns);

    app.quit();
    let next = home.app();
    assert_eq!(next.turns(), turns);
    assert_eq!(next.play().opponents().seat(Player::Black), Some(Level::new(2)));
}

#[test]
fn the_same_actions_give_the_same_game() {
    let play = || game_between_computers(&Home::in_memory()).turns();
    assert_eq!(play(), play());
}

#[test]
fn a_variant_is_invented_saved_played_and_exported() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Command::NewVariant);
    app.act(InventAction::TypeId("wide".to_owned()));
    app.set_number("rules.width", 7);
    assert_eq!(app.position(), "bbbbbbb/7/3n3/7/wwwwwww w");

    app.act(Command::Save);
    assert_eq!(app.draft().save_status(), SaveStatus::Saved);
    assert_has(
        &home.read("variants/wide.toml"),
        &["extends = \"neutron\"", "\nwidth = 7"],
    );

    app.write_file(Command::ExportVariant, "shared.toml");
    let exported = SHIPPED.resolve_text("shared", &Source::new("shared", &home.read("shared.toml")));
    assert!(exported.variant().unwrap().plays_like(&variant("neutron width=7")));

    app.act(Mode::Play);
    app.pick("wide");
    app.paste("d4,g1-g4");
    app.quit();
    assert_eq!(home.app().position(), "bbbbbbb/3n2w/7/7/wwwwww1 b");
}

#[test]
fn a_variant_follows_its_file() {
    let home = Home::in_memory();
    home.write("variants/mine.toml", "plugin = 'akron'\nrules.size = 3");
    let mut app = home.app();
    app.pick("mine");

    home.write("variants/mine.toml", "plugin = 'akron'\nrules.size = 4");
    app.settle();
    assert_eq!(app.position(), "4/4/4/4 b");
}

#[test]
fn a_puzzle_is_composed_saved_and_printed() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Edit);
    app.act(EditorAction::Type(WIN_IN_ONE.to_owned()));
    app.act(EditorAction::Describe(PuzzleField::Title, "Open door".to_owned()));
    app.act(Command::SavePuzzle);
    app.act(DialogAction::ChooseSet(SetChoice::New("Club night".to_owned())));
    app.act(DialogAction::Confirm);

    let source = Source::new("set", &home.read("puzzles/club-night.toml"));
    let set = PuzzleSet::read(&SHIPPED, &source).unwrap();
    let (_, puzzle) = set.puzzles().next().unwrap();
    assert_eq!(puzzle.position, WIN_IN_ONE);
    assert_eq!(puzzle.turns, 1);
    assert_eq!(puzzle.title.original(), "Open door");

    app.act(Mode::Puzzles);
    app.act(Command::ExportWorksheet);
    app.act(DialogAction::Confirm);
    app.act_in_picker(PickerAction::Submit);
    assert!(home.read_bytes("club-night.pdf").starts_with(b"%PDF"));
}

#[test]
fn puzzles_are_found_and_their_set_is_shown() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Puzzles);
    app.act(PuzzlesAction::SetCount(3));
    app.act(PuzzlesAction::Find);

    let shown = app.puzzles().library().shown().unwrap();
    let files = home.store().files_in(&home.path("puzzles"), "toml");
    assert_eq!(files, [shown.path().unwrap()]);
    assert_eq!(shown.set().unwrap().puzzles().count(), 3);
}

#[test]
fn a_diagram_a_record_and_the_labs_games_are_exported() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.paste("c4,a1-a4");
    app.write_file(Command::ExportDiagram, "board.svg");
    assert_has(&home.read("board.svg"), &["<svg", "Black to move"]);

    app.write_file(Command::ExportPgn, "game.pgn");
    assert_has(&home.read("game.pgn"), &["1. c4,a1-a4"]);

    app.act(Mode::Lab);
    app.act(LabAction::SetLevels(1, 1));
    app.act(LabAction::SetGames(4));
    app.act(LabAction::Run);
    app.write_file(Command::ExportLab, "games.csv");
    assert_eq!(home.read("games.csv").lines().skip(1).count(), 4);
}

#[test]
fn a_file_is_replaced_only_by_the_button_that_says_so() {
    let home = Home::in_memory();
    home.write("game.toml", "theirs");
    let mut app = home.app();
    app.paste("c4,a1-a4");
    app.act(Command::SaveAs);
    app.name_file("game");
    assert_eq!(app.picker().button(), PickerButton::Replace);
    assert_eq!(home.read("game.toml"), "theirs");

    app.act_in_picker(PickerAction::Replace);
    assert_has(&home.read("game.toml"), &["c4,a1-a4"]);
}
