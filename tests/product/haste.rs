//! The user acts again before the work of the last action is done.

use crate::support::*;
use tablas_app::{
    Action, BoardAction, BoardInput, Command, DialogAction, InventAction, Mode, PlayAction, PuzzlesAction, Question,
    SaveStatus,
};

fn pasting(text: &str) -> Action {
    Action::Paste(text.to_owned())
}

fn app_with_a_saved_game(home: &Home) -> RunningApp {
    let mut app = home.app();
    app.open(home.write("game.toml", "variant = 'akron'\nturns = 'a1'"));
    app
}

fn click(app: &mut RunningApp, name: &str) {
    let input = BoardInput::Click(site(app.variant(), name));
    app.start(PlayAction::Board(BoardAction::Input(input)));
}

#[test]
fn pastes_are_taken_in_their_order() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.start(pasting("c4,a1-a4"));
    app.start(pasting("c2,e5-e2"));
    app.settle();
    assert_eq!(app.turns(), "1. c4,a1-a4 c2,e5-e2");
}

#[test]
fn a_paste_does_not_undo_a_turn_that_was_played_while_it_was_read() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    app.start(pasting("c3"));
    app.frame();
    click(&mut app, "b2");
    app.settle();
    assert_eq!(app.turns(), "1. a1 b2\n2. c3");
}

#[test]
fn a_second_save_does_not_take_the_first_for_a_change_from_elsewhere() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    for name in ["b2", "c3"] {
        click(&mut app, name);
        app.start(Command::Save);
    }
    app.settle();
    assert!(app.dialog().is_none());
    assert_has(&home.read("game.toml"), &["2. c3"]);
}

#[test]
fn a_save_is_of_the_game_that_it_was_ordered_for() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    click(&mut app, "b2");
    app.start(Command::Save);
    app.act(Command::NewGame);
    assert_has(&home.read("game.toml"), &["1. a1 b2"]);
    assert_eq!(app.play().file(), None);
}

#[test]
fn a_save_overwrites_no_change_from_elsewhere_even_if_its_game_has_been_left() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    click(&mut app, "b2");
    home.write("game.toml", "theirs");
    app.start(Command::Save);
    app.attempt(Command::NewGame);
    assert_eq!(home.read("game.toml"), "theirs");
    assert_has(&home.read("kept/akron-2-turns.toml"), &["1. a1 b2"]);
}

#[test]
fn a_file_that_is_opened_right_after_its_save_is_read_as_saved() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    click(&mut app, "b2");
    app.start(Command::Save);
    app.open("game.toml");
    assert_eq!(app.turns(), "1. a1 b2");
}

#[test]
fn quitting_waits_for_a_save() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    click(&mut app, "b2");
    app.start(Command::Save);
    app.start(Command::Quit);
    assert!(!app.may_close());

    app.until(|app| app.may_close());
    assert_has(&home.read("game.toml"), &["1. a1 b2"]);
}

#[test]
fn quitting_does_not_pass_over_a_save_that_was_not_made() {
    let home = Home::in_memory();
    let mut app = app_with_a_saved_game(&home);
    click(&mut app, "b2");
    home.write("game.toml", "theirs");
    app.start(Command::Save);
    app.attempt(Command::Quit);
    assert!(matches!(app.question(), Question::OverwriteGame(_)));
    assert!(!app.may_close());

    app.act(DialogAction::Close);
    app.quit();
}

#[test]
fn what_is_typed_during_a_save_of_a_draft_stays_and_is_not_called_saved() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.open_in_invent(home.write("variants/mine.toml", "plugin = 'akron'"));
    app.act(InventAction::Type("plugin = 'akron' # first".to_owned()));
    app.start(Command::Save);
    app.frame();
    app.act(InventAction::Type("plugin = 'akron' # second".to_owned()));

    assert_eq!(home.read("variants/mine.toml"), "plugin = 'akron' # first");
    assert_eq!(app.draft().text(), "plugin = 'akron' # second");
    assert_eq!(app.draft().save_status(), SaveStatus::Unsaved);
}

#[test]
fn a_new_variant_that_is_saved_twice_at_once_has_one_file() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Invent);
    app.start(Command::Save);
    app.act(Command::Save);
    assert!(app.dialog().is_none());
    assert_eq!(home.store().files_in(&home.path("variants"), "toml").len(), 1);
}

fn app_with_a_set_of_three(home: &Home) -> RunningApp {
    let mut set = "variant = 'neutron'\n".to_owned();
    for title in ["A", "B", "C"] {
        set += &format!("[[puzzle]]\ntitle = '{title}'\nposition = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1\n");
    }
    let mut app = home.app();
    app.open(home.write("puzzles/set.toml", set));
    app
}

fn titles_on_show(app: &RunningApp) -> Vec<&str> {
    let set = app.puzzles().library().shown().unwrap().set().unwrap();
    set.puzzles()
        .map(|(_, puzzle)| puzzle.title.original().as_str())
        .collect()
}

/// Until the first change is made, the second is still about the list as it was shown.
#[test]
fn a_change_to_a_set_never_falls_on_another_puzzle_than_was_meant() {
    let home = Home::in_memory();
    let mut app = app_with_a_set_of_three(&home);
    app.start(PuzzlesAction::Delete(0));
    app.attempt(PuzzlesAction::Delete(0));
    assert_eq!(titles_on_show(&app), ["B", "C"]);
}
