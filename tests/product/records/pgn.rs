//! PGN, read and written.

use super::samples::{AFTER_CLEAN, PGN, replayed};
use crate::support::*;
use fastrand::Rng;
use tablas_app::{Answer, Command, DialogAction, Question};
use tablas_record::{GameField, Notation, Record, Score};
use tablas_rules::Player;

#[test]
fn in_pgn_white_is_whoever_moves_first() {
    let text =
        "[white \"Alpha\"]\n[black \"Beta\"]\n[Date \"2026.11.12\"]\n[FEN \"6/3b2/6/6/6/6 w\"]\n\n1... c3 2. e3 1-0";
    let game = replayed("akron-6x6", text);
    assert_eq!(
        GameField::ALL.map(|detail| game.details().get(detail)),
        ["Beta", "Alpha", "", "2026-11-12"]
    );
    assert_eq!(game.score(), Some(Score::Won(Player::Black)));
    assert_has(
        &game.write_pgn().unwrap(),
        &["[White \"Alpha\"]", "[Date \"2026.11.12\"]", "\n\n1... c3\n2. e3 1-0\n"],
    );
}

/// A game with side lines, resignations, and comments that could be taken for PGN.
fn random_game(id: &str, rng: &mut Rng) -> Record {
    let comments = ["", "", "} 1-0 {", "a\n[Event \"b\"]", "; \\"];
    let mut game = record(id, "", "");
    let mut nodes = vec![Record::START];
    for _ in 0..20 {
        if rng.u8(..4) == 0 {
            game.go_to(*rng.choice(&nodes).unwrap());
        }
        let Some(mover) = game.mover() else { continue };
        *game.comment_mut() = rng.choice(comments).unwrap().to_owned();
        let turn = rng.choice(game.variant().game().turns(game.state()).unwrap()).unwrap();
        if rng.u8(..12) == 0 {
            game.resign(mover).unwrap();
        } else {
            game.play(turn).unwrap();
        }
        nodes.push(game.cursor());
    }
    game
}

#[test]
fn any_game_comes_back_from_pgn_and_its_words_stay_words() {
    let mut rng = Rng::with_seed(8);
    let black = GameField::Name(Player::Black);
    let name = "O\"Neil\\\"]\n[Result \"0-1\"]";
    for id in ["neutron", "akron-tournament", "bobail"].repeat(6) {
        let mut game = random_game(id, &mut rng);
        game.details_mut().set(black, name);

        let pgn = game.write_pgn().unwrap();
        let read = replayed(id, &pgn);
        assert_eq!(read.write_pgn().unwrap(), pgn);
        assert_eq!(read.tokens().len(), game.tokens().len());
        assert_eq!(read.end().turn(), game.end().turn());
        assert_eq!(read.score(), game.score());
        assert_eq!(read.details().get(black), name.replace('\n', " "));
    }
}

fn two_games() -> String {
    format!("{PGN}[Event \"Second\"]\n[White \"Beta\"]\n\n1. b4,b1-b3 *\n")
}

#[test]
fn of_several_games_a_command_takes_the_first() {
    let home = Home::new();
    let output = home.run(&["moves", "neutron", "--play", &two_games()]);
    assert_has(&stdout_of(&output), &[AFTER_CLEAN]);
    assert_has(&stderr_of(&output), &["holds 2 games; the first is taken"]);
}

#[test]
fn of_several_games_the_app_offers_each() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.open(home.write("match.pgn", two_games()));
    let Question::WhichGame(games) = app.question() else {
        panic!("it asks something else");
    };
    assert_eq!(
        games[0].title(),
        "Alpha – Beta, 1-0: 1. c4,a1-a4 c2,e5-e2 2. c4,b1-a1 1-0"
    );
    assert_eq!(games[1].title(), "Beta – ?, Second: 1. b4,b1-b3 *");

    app.act(DialogAction::Answer(Answer::Choice(1)));
    assert_eq!(app.turns(), "1. b4,b1-b3");
}

#[test]
fn the_apps_own_pgn_names_its_variant_and_another_programs_does_not() {
    let home = Home::new();
    home.write("match.pgn", two_games());
    home.json(&["check", "match.pgn"]);
    assert_has(
        &home.refusal(&["moves", "match.pgn"]),
        &["does not name the one", "it fits neutron"],
    );

    let mut app = home.app();
    app.paste("b4,b1-b3");
    app.write_file(Command::ExportPgn, "own.pgn");
    assert_eq!(home.json(&["moves", "own.pgn"])["position"], app.position());
}
