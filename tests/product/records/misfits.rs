//! Records of another variant or another game, and text that is no record.

use super::samples::download;
use crate::support::*;
use serde_json::json;
use tablas_app::{Action, Answer, DialogAction, Misfit, Mode, Question};
use tablas_record::{Notation, Record};

#[track_caller]
fn misfit(app: &RunningApp) -> &Misfit {
    let Question::WhichVariant(misfit) = app.question() else {
        panic!("it asks something else");
    };
    misfit
}

fn download_from_a_small_board() -> String {
    download(&["size-7 board (smaller)"], json!([["1e7", "1g5"], ["timeout"]]))
}

#[test]
fn the_app_offers_the_variant_that_a_record_fits() {
    let small_board = download_from_a_small_board();
    for (current, text, offered, position) in [
        (
            "neutron",
            "1\td1-d4\t2\tc2,c5-a3",
            "neutron-1978",
            "bb1bb/3w1/b4/2n2/www1w w",
        ),
        ("neutron", "c3 i9", "akron-9x9", "8w/9/9/9/9/9/2b6/9/9 b"),
        ("akron", "6/6/2b3/3w2/6/6 b", "akron-6x6", "6/6/2b3/3w2/6/6 b"),
        ("akron-9x9", &small_board, "akron-size-7", "7/7/7/2b4/3w3/7/7 b"),
    ] {
        let home = Home::in_memory();
        let mut app = home.app();
        app.pick(current);
        app.paste(text);
        assert_eq!(misfit(&app).fitting[0].variant().id(), offered);
        assert!(app.play().record().is_blank());

        app.act(DialogAction::Answer(Answer::Choice(0)));
        assert_eq!(app.variant().id(), offered);
        assert_eq!(app.position(), position);
    }
}

#[test]
fn a_command_names_the_variant_that_a_record_fits() {
    let home = Home::new();
    assert_has(
        &home.refusal(&["moves", "neutron", "--play", "1. d1-d4"]),
        &["it fits neutron-1978"],
    );
    let output = home.run(&["moves", "akron-9x9", "--play", &download_from_a_small_board()]);
    assert_has(&stderr_of(&output), &["the record has size = 7"]);
}

#[test]
fn pgn_of_a_variant_that_the_reader_lacks_is_offered_with_its_options() {
    let wide = variant("neutron width=8 goal=opponent-home");
    let mine = wide.renamed("mine".to_owned(), wide.name().clone());
    let mut game = Record::at_start(&mine.into()).unwrap();
    game.play_list("d4,a1-a4").unwrap();

    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Edit);
    app.paste(&game.write_pgn().unwrap());
    let offered = &misfit(&app).fitting[0];
    assert!(offered.variant().plays_like(&wide));
    assert_eq!(offered.state(), game.state());
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let home = Home::new();
    let mut app = home.app();
    for (bytes, name) in [
        (&b"(;FF[4]GM[11]SZ[7]C[caf\xe9];B[aa])"[..], "an SGF record"),
        (b"// mine\n(game \"Neutron\"\n (players 2))", "a Ludii game"),
        (
            b"; rules\n(version \"2.0\")\n(game (title \"N\"))",
            "a Zillions rules file",
        ),
        (b"{\"name\": \"x\"}", "JSON, but no game record"),
        (b"{\"header\": {\"game\": ", "damaged or cut short"),
        (b"%PDF-1.7\n\x00\xff", "a PDF document"),
        (b"<!doctype html><html>", "a web page"),
    ] {
        for file in ["thing.toml", "thing"] {
            let path = home.write(file, bytes);
            assert_has(&app.refusal(Action::Open(path)), &[name]);
            assert_has(&home.refusal(&["check", file]), &[name]);
            assert_has(&home.refusal(&["moves", file]), &[name]);
        }
    }
    assert_eq!(app.mode(), Mode::Play);
    assert!(app.invent().draft().is_none());
}

#[test]
fn nonsense_changes_nothing_and_half_sense_asks() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.paste("b4,b1-b3");
    for text in [
        "1. Buy milk\n2. Call home",
        "1.",
        "1 2 3",
        "[Event \"x\"]\n1. Nf3 Nf6",
        "plugin = 'akron'",
        "{",
    ] {
        assert!(app.attempt(Action::Paste(text.to_owned())).is_some(), "{text}");
        assert!(app.dialog().is_none(), "{text}");
    }

    app.paste("1. c4,a1-a4 eggs");
    assert!(misfit(&app).can_open_as_it_is());
    assert_eq!(app.turns(), "1. b4,b1-b3");
    assert_eq!(app.list_kept(), []);

    assert_has(&app.refusal(DialogAction::Answer(Answer::AsItIs)), &["turn 1, `eggs`"]);
    assert_eq!(app.turns(), "1. c4,a1-a4");
    assert_eq!(app.list_kept().len(), 1);
}
