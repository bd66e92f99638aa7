//! The ways in which turns, results and remarks are written.

use super::samples::{AFTER_CLEAN, CLEAN, PGN, download, replayed};
use crate::support::*;
use serde_json::json;
use tablas_app::{Action, Mode, PlayAction};
use tablas_engine::Level;
use tablas_files::Source;
use tablas_record::{Notation, Score, read_game, write_game};
use tablas_rules::Player;

/// The game [`CLEAN`], or its last position, as it may arrive.
fn ways_of_writing() -> Vec<String> {
    let numbered = "1. c4,a1-a4 c2,e5-e2\n2. c4,b1-a1";
    let quoted = |text: &str| text.lines().map(|line| format!("> > {line}\r\n")).collect::<String>();
    vec![
        "1. c4,a1-a4! c2,e5-e2?! 2. c4,b1-a1 $1 $14".to_owned(),
        "1.c4,a1-a4$2 c2, e5-e2 !? 2.c4,b1-a1+".to_owned(),
        "1) c4,a1-a4 c2,e5-e2\n2) c4,b1-a1".to_owned(),
        format!("{numbered} 1-0"),
        format!("{numbered} ½–½ (agreed)"),
        format!("{numbered}\n0-1 White lost on time"),
        format!("{{Club night.}}\n{numbered} *"),
        format!("Club night, table 2\n\n{numbered}"),
        format!("1. Liga, 12/11/2026 (round 3)\nc4 was my idea\n{numbered}"),
        format!("Game 3: {numbered}"),
        "1. c4,a1-a4 c2,e5-e2\nClub news, page 2\n2. c4,b1-a1\nSent from my phone".to_owned(),
        format!("Club night 1/2/2026, table B, https://a.example/b/1\n{numbered} (1-0)"),
        format!("{{\"hi\": x\nvariant = 3}} {numbered} ±\nResult: 0.5 - 0.5"),
        format!("{}\nNice game!", quoted(numbered)),
        "1. c4,a1‑a4 = c2,e5–e2 +- 2. c4,b1-a1 Black resigns".to_owned(),
        "Position: “bbbbb/w1n2/5/5/1wwww b”. (Black)\n1... c2,e5-e2 2. c4,b1-a1".to_owned(),
        "[Event \"x\"]\n; remark\nstray\n[Time-Control \"5\"]\n[FEN \"bbbbb/w1n2/5/5/1wwww b\"\n1... c2,e5-e2 2. c4,b1-a1".to_owned(),
        "From Tuesday\nPosition: bbbb1/w1n2/5/4b/w1www black.".to_owned(),
        "b b b b 1 / w 1 n 2 / 5 / 4 b / w 1 w w w b".to_owned(),
        download(&[], json!([["c4,a1-a4", "c2,e5-e2"], ["c4,b1-a1", "draw"], ["draw"]])),
        format!("Club night\n{CLEAN}"),
        format!("bbbbb/5/2n2/5/wwwww w\n{CLEAN}"),
        format!("On Monday, Alpha wrote:\n{}", quoted(numbered)),
        format!("```text\n{numbered}\n```"),
        format!("“{CLEAN}”"),
        "Alpha\tBeta\n1\tc4,a1-a4\t2\tc2,e5-e2\n3\tc4,b1-a1\t4\tresign\n".to_owned(),
        "Alpha\tBeta\n1\t\nc4,a1-a4\t\n2\t\nc2,e5-e2\n3\t\nc4,b1-a1\n4\ntimeout".to_owned(),
        download(&["5×5 board"], json!([["c4,a1-a4", { "move": "c2,e5-e2" }], ["c4,b1-a1", null], ["abandoned"]])),
        PGN.to_owned(),
        quoted(PGN),
        "[Event \"a \"b\"\"] [Round \"1\"]\n% skipped\n1. c4,a1-a4 ; good {\n{a\n[b \"c\"]\\} c2,e5-e2 2. c4,b1-a1"
            .to_owned(),
        format!("tablas = 'game' # against the computer\nvariant = 'neutron'\nturns = '{CLEAN}'"),
        " \"bbbb1 / w1n2 / 5 / 4b / w1www  b\"\n".to_owned(),
]
}

#[test]
fn every_way_of_writing_a_game_gives_a_command_the_same_position() {
    let home = Home::new();
    for text in ways_of_writing() {
        let end = home.json(&["moves", "neutron", "--play", &text]);
        assert_eq!(end["position"], AFTER_CLEAN, "{text}");
    }
}

#[test]
fn every_way_of_writing_a_game_gives_the_app_the_same_position() {
    for text in ways_of_writing() {
        for turn_before in [None, Some("b4,b1-b3")] {
            let home = Home::in_memory();
            let mut app = home.app();
            if let Some(turn) = turn_before {
                app.paste(turn);
            }

            // Turns without numbers would go on with the game that is there.
            if turn_before.is_none() || text.contains("1.") {
                assert_eq!(app.attempt(Action::Paste(text.clone())), None, "{text}");
                assert_eq!(app.position(), AFTER_CLEAN, "{text}");
            }

            let path = home.write("record.txt", &text);
            assert_eq!(app.attempt(Action::Open(path)), None, "{text}");
            assert_eq!(app.position(), AFTER_CLEAN, "{text}");
            assert_eq!(app.mode(), Mode::Play, "{text}");
        }
    }
}

#[test]
fn marks_a_heading_and_a_result_are_kept_and_saved() {
    let game = replayed(
        "neutron",
        "Club night\n1. c4,a1-a4!? $14 {hm} c2,e5-e2 $2 (1... b4,e5-e2?) 0-1",
    );
    let list = "{Club night}\n1. c4,a1-a4!? $14 {hm} c2,e5-e2 $2 (1... b4,e5-e2?)";
    assert_eq!(game.write_list(), list);
    assert_eq!(game.here().label(game.variant()).to_string(), "c2,e5-e2?");

    let saved = Source::new("game", &write_game(&game).unwrap());
    let (read, problems) = read_game(&SHIPPED, &saved).unwrap();
    assert_eq!(problems, []);
    assert_eq!(read.write_list(), list);
    assert_eq!(read.score(), Some(Score::Won(Player::Black)));
}

#[test]
fn errors_number_turns_as_the_list_does() {
    let home = Home::new();
    for (text, told) in [
        ("1. a1 b1 2. c1 a1", "turn 2, `a1`"),
        ("12. a1 b1 c1 d1 a1", "turn 14, `a1`"),
        ("7... a1 a1", "turn 8, `a1`"),
        ("1. a1 b1 2. c1 (d1 a1)", "turn 2, `a1`"),
        ("1. a1 (b1 c1 2. d1) a1", "turn 1, `a1`"),
        ("1\ta1\t2\tb1\n3\tc1\t4\ta1", "turn 4, `a1`"),
        ("a1 b1 a1", "turn 3, `a1`"),
        ("a11 b1\nc1 d1", "turn 1, `a11`"),
        (&download(&[], json!([["a1", "b1"], ["a1"]])), "turn 3, `a1`"),
        ("[White \"a\"]\n\n1. a1 b1\n2. a1", "--play:4:4"),
        ("1. a1 1-0\n1. b1", "give one game at a time"),
        (
            "1. a1 draw offered and declined by the other player 2. b1",
            "give one game at a time",
        ),
        ("1. z9 b1\n1. c1", "turn 1, `z9`"),
        ("1\ta1\t2\tb1\n4\tc1", "the numbers go from 2 to 4"),
        ("8/8/8/2b5/8/8/8 w.\n1. a1", "the position does not fit"),
        ("8/8/8/2b5/8/8/8/8 w a1 b1", "the position does not fit"),
        ("! a1", "must follow a turn"),
    ] {
        assert_has(&home.refusal(&["moves", "akron", "--play", text]), &[told]);
    }
}

#[test]
fn the_computer_adds_nothing_to_a_pasted_game_but_answers_a_typed_turn() {
    for (text, depth) in [(CLEAN, 3), ("1. c4,a1-a4", 1), (PGN, 3), ("c4,a1-a4", 2)] {
        let home = Home::in_memory();
        let mut app = home.app();
        app.act(PlayAction::Seat(Player::Black, Some(Level::new(2))));
        app.paste(text);
        assert_eq!(app.play().record().end().depth(), depth, "{text}");

        drop(app);
        assert_eq!(home.app().play().record().end().depth(), depth, "{text}");
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_told() {
    let game = "1. a1 c1 2. a2 c2 3. a3 0-1";
    let output = Home::new().run(&["moves", "akron", "--set", "size=3", "--play", game, "--json"]);
    assert_has(&stdout_of(&output), &["\"winner\":\"black\""]);
    assert_has(&stderr_of(&output), &["gives its result as \"White won\""]);
}

#[test]
fn turns_are_never_taken_for_a_heading() {
    assert_eq!(replayed("akron-tournament", "c4 swap\n1. e4 f4").end().depth(), 4);
    assert_eq!(
        replayed("akron", "Round 1. B2 group\n1. e4 f4").write_list(),
        "{Round 1. B2 group}\n1. e4 f4"
    );
}

#[test]
fn a_download_says_who_resigned_and_what_was_played() {
    let home = Home::new();
    let resigned = download(&[], json!([["c4,a1-a4", "resign"]]));
    assert_eq!(
        home.json(&["solve", "neutron", "--play", &resigned])["outcome"],
        json!({ "winner": "black", "reason": "resignation" })
    );
    for (text, told) in [
        (download(&["CoNeutron"], json!([["c4,a1-a4"]])), "a game of CoNeutron"),
        (
            resigned.replace("\"game\":{", "\"game\":{\"name\":\"Hex\","),
            "a game of Hex",
        ),
        (
            download(&["7×7 board"], json!([["a1-a6"]])),
            "neutron-1978 --set width=7 --set height=7",
        ),
    ] {
        let output = home.run(&["moves", "neutron", "--play", &text]);
        assert_has(&stderr_of(&output), &[told]);
    }
}

#[test]
fn prose_is_a_remark_only_after_a_turn_and_only_if_it_holds_none() {
    let mut game = record("neutron", "", "");
    game.play_list("1. c4,a1-a4\nClub news\n").unwrap();
    assert_eq!(game.here().comment(), "Club news");
    for text in ["1.\nbuy some milk", "1. c4,a1-a4\nand then c2,e5-e2"] {
        assert!(record("neutron", "", "").play_list(text).is_err(), "{text}");
    }
}
