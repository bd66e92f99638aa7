//! Nothing that the user has done is lost.

use crate::support::*;
use tablas_app::{
    Action, Answer, Command, Dialog, DialogAction, EditorAction, InventAction, KeptPlace, Mode, Navigation, PlayAction,
    PuzzlesAction, Question,
};
use tablas_engine::Level;
use tablas_record::Record;
use tablas_rules::Player;

#[test]
fn the_work_in_progress_survives_a_kill() {
    let home = Home::new();
    let mut app = home.app();
    app.pick("akron-6x6");
    app.paste("c3 {hm} d4 (d3)");
    app.act(Command::EditPosition);
    app.act(EditorAction::Type("6/6/6/6/6/6|5/5/5/5/b4 w".to_owned()));
    app.act(Mode::Invent);
    app.act(InventAction::Type("not even TOML".to_owned()));

    // What is on disk while the app still runs is all that a kill leaves, with perhaps half a save beside it.
    let survivor = Home::new();
    for name in ["desks/1/desk.toml", "desks/1/game.toml"] {
        survivor.write(name, home.read(name));
    }
    survivor.write("desks/1/.saving-1", "tablas = \"ga");

    let next = survivor.app();
    assert_eq!(next.notice_text(), None);
    assert_eq!(next.turns(), app.turns());
    assert_eq!(next.editor().text(), app.editor().text());
    assert_eq!(next.mode(), Mode::Invent);
    assert_eq!(next.draft().text(), "not even TOML");
}

#[test]
fn a_window_that_is_closed_between_two_frames_saves_its_last_change() {
    for home in [Home::new(), Home::in_memory()] {
        let mut app = home.app();
        app.start(EditorAction::Type("5/5/n4/5/5 b".to_owned()));
        drop(app);
        assert_eq!(home.app().editor().text(), "5/5/n4/5/5 b");
    }
}

#[test]
fn two_windows_keep_their_own_work() {
    let home = Home::new();
    let mut first = home.app();
    let mut second = home.app();
    first.paste("c4,a1-a4");
    second.paste("c2,e1-e4");
    second.act(EditorAction::Type("5/5/n4/5/5 b".to_owned()));
    first.quit();
    second.quit();

    let mut next = home.app();
    assert_eq!(next.turns(), "1. c4,a1-a4");

    let other_game = next.list_kept().remove(0);
    next.act(Action::OpenKept(other_game));
    assert_eq!(next.turns(), "1. c2,e1-e4");

    let other_position = next.list_kept().pop().unwrap();
    next.act(Action::OpenKept(other_position));
    assert_eq!(next.editor().text(), "5/5/n4/5/5 b");
    assert_has(&home.read("kept/neutron-1-turn.toml"), &["c4,a1-a4"]);
}

fn home_where_nothing_can_be_written() -> Home {
    let home = Home::new();
    for folder in ["desks", "kept", "variants"] {
        home.write(folder, "a file where a folder should be");
    }
    home
}

/// The one thing that has been put aside, which must be in memory.
#[track_caller]
fn only_kept_in_memory(app: &mut RunningApp) -> KeptPlace {
    let mut places = app.list_kept();
    assert!(matches!(places[..], [KeptPlace::InMemory(_)]), "{places:?}");
    places.remove(0)
}

#[test]
fn where_nothing_can_be_written_closing_asks() {
    let home = home_where_nothing_can_be_written();
    let mut app = home.app();
    app.attempt(Action::Paste("c4,a1-a4".to_owned()));
    app.attempt(Command::Quit);

    let Some(Dialog::Leave(reason)) = app.dialog() else {
        panic!("it does not ask");
    };
    assert_has(&reason.to_string(), &["could not be saved"]);
    assert!(!app.may_close());

    app.attempt(DialogAction::Confirm);
    assert!(app.may_close());
}

#[test]
fn where_nothing_can_be_written_a_game_is_kept_in_memory() {
    let home = home_where_nothing_can_be_written();
    let mut app = home.app();
    app.attempt(Action::Paste("c4,a1-a4".to_owned()));
    assert_has(&app.refusal(Command::NewGame), &["only until you quit"]);
    assert_eq!(app.turns(), "");

    let place = only_kept_in_memory(&mut app);
    app.attempt(Action::OpenKept(place));
    assert_eq!(app.turns(), "1. c4,a1-a4");
}

#[test]
fn where_nothing_can_be_written_a_draft_is_kept_in_memory() {
    let home = home_where_nothing_can_be_written();
    let mut app = home.app();
    app.attempt(Command::NewVariant);
    app.set_number("rules.width", 4);
    assert_has(&app.refusal(Command::Save), &["could not be saved"]);
    assert_has(&app.refusal(Command::NewVariant), &["only until you quit"]);

    let place = only_kept_in_memory(&mut app);
    app.attempt(Action::OpenKept(place));
    assert_has(app.draft().text(), &["\nwidth = 4"]);
}

#[test]
fn what_could_not_be_written_is_tried_again_on_closing() {
    let home = Home::in_memory();
    let mut app = home.app();
    home.memory().refuse_writes();
    assert_has(
        &app.refusal(Action::Paste("c4,a1-a4".to_owned())),
        &["is not being saved"],
    );
    app.attempt(Command::NewGame);
    app.attempt(Action::Paste("c2,e1-e4".to_owned()));

    home.memory().allow_writes();
    app.quit();
    assert_eq!(home.app().turns(), "1. c2,e1-e4");
    assert_has(&home.read("kept/neutron-1-turn.toml"), &["c4,a1-a4"]);
}

#[test]
fn damaged_settings_and_desks_are_moved_aside() {
    let home = Home::in_memory();
    home.write("settings.toml", "solved = [\"a\", ");
    home.write("desks/1/game.toml", "tablas = 'game'\nvariant = { plugin = 'gone' }");

    let trouble = home.app().trouble().unwrap();
    assert_has(&trouble, &["settings could not be read", "there is no plugin `gone`"]);
    assert_eq!(home.read("trash/settings.toml"), "solved = [\"a\", ");
    assert_has(&home.read("kept/unfinished.toml"), &["gone"]);
}

#[test]
fn a_game_that_changed_on_disk_is_not_overwritten_unasked() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.open(home.write("game.toml", "variant = 'neutron'\r\nturns = 'c4,a1-a4'\r\n"));
    for turn in ["c2,e5-e2", "c4,b1-a1"] {
        app.paste(turn);
        app.act(Command::Save);
        assert!(app.dialog().is_none());
        assert_has(&home.read("game.toml"), &[turn]);
    }

    home.write("game.toml", "theirs");
    app.act(Command::Save);
    assert!(matches!(app.question(), Question::OverwriteGame(_)));
    assert_eq!(home.read("game.toml"), "theirs");

    app.act(DialogAction::Answer(Answer::Overwrite));
    assert_eq!(home.read("trash/game.toml"), "theirs");
    assert_has(&home.read("game.toml"), &["c4,b1-a1"]);
}

#[test]
fn a_puzzle_that_is_replaced_goes_to_the_trash() {
    let old = "bbbbb/5/2n2/5/ww1ww w";
    let new = "bbbbb/5/2n2/5/1wwww w";
    let home = Home::in_memory();
    let set = format!("variant = 'neutron'\n[[puzzle]]\nposition = '{old}'\nturns = 1");
    let mut app = home.app();
    app.open(home.write("puzzles/set.toml", set));

    app.act(PuzzlesAction::Edit(0));
    app.act(EditorAction::Type(new.to_owned()));
    app.act(Command::SavePuzzle);
    app.act(DialogAction::Confirm);

    let saved = home.read("puzzles/set.toml");
    assert_has(&saved, &[new]);
    assert!(!saved.contains(old));
    assert_has(&home.read("trash/deleted-puzzle.toml"), &[old]);
}

#[test]
fn picking_a_variant_under_puzzles_or_lab_leaves_the_game_alone() {
    for mode in [Mode::Puzzles, Mode::Lab] {
        let home = Home::in_memory();
        let mut app = home.app();
        app.paste("c4,a1-a4");
        app.act(mode);
        app.pick("akron");
        assert_eq!(app.variant().id(), "akron");
        assert_eq!(app.mode(), mode);

        app.act(Mode::Play);
        assert_eq!(app.turns(), "1. c4,a1-a4");
        assert_eq!(app.list_kept(), []);
    }
}

#[test]
fn an_answer_to_a_position_that_was_left_is_never_played() {
    for home in [Home::new(), Home::in_memory()] {
        let mut app = home.app();
        app.act(PlayAction::Seat(Player::Black, Some(Level::new(3))));
        for _ in 0..20 {
            app.start(Action::Paste("c4,a1-a4".to_owned()));
            // The search starts in the frame that brings the turn. In memory, its answer is waiting by the next.
            app.until(|app| app.play().record().cursor() != Record::START);
            app.act(PlayAction::Go(Navigation::Start));
            assert_eq!(app.play().record().cursor(), Record::START);
            assert_eq!(app.turns(), "1. c4,a1-a4");
        }
    }
}
