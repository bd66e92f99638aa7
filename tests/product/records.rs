//! Records as people and other programs write them: through `--play`, by pasting, and from files.

use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use tablas_app::{App, Export, Mode, Question};
use tablas_engine::Level;
use tablas_files::Source;
use tablas_record::{GameField, Record, Score, Transcript, read_game, write_game};
use tablas_rules::Player;

const CLEAN: &str = "c4,a1-a4 c2,e5-e2 c4,b1-a1";

const PGN: &str = "[Event \"?\"]\n[Site \"CuteGames\"]\n[Date \"??\"]\n[white \"Alpha\"]\n[black \"Beta\"]\n\
                   [Result \"1-0\"]\n[FEN \"startpos\"]\n[Adjudicated \"Out of time\"]\n\n\
                   1. c4,a1-a4 c2,e5-e2 2. c4,b1-a1 1-0\n\n\n";

fn download(variants: &[&str], moves: serde_json::Value) -> String {
    let players = json!([{ "name": "Alpha", "result": 0 }, { "name": "Beta", "result": 1 }]);
    let header =
        json!({ "game": { "variants": variants }, "players": players, "date-end": "2026-11-12T17:30:00.000Z" });
    json!({ "header": header, "moves": moves }).to_string()
}

fn replayed(description: &str, text: &str) -> Record {
    let games = Transcript::read_all(&Source::new("record", text)).unwrap();
    let replay = games[0].replay(&record(description, "", ""));
    assert_eq!(replay.problem(), None, "{text}");
    replay.into_record()
}

fn turns(app: &App) -> String {
    app.play.game.record().write_list()
}

#[test]
fn every_way_of_writing_a_game_gives_the_same_position() {
    let numbered = "1. c4,a1-a4 c2,e5-e2\n2. c4,b1-a1";
    let quoted = |text: &str| text.lines().map(|line| format!("> > {line}\r\n")).collect::<String>();
    let texts = [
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
    ];
    let (home, expected) = (Home::new(), record("neutron", "", CLEAN));
    for text in texts {
        assert_eq!(
            home.json(&["moves", "neutron", "--play", &text])["position"],
            "bbbb1/w1n2/5/4b/w1www b",
            "{text}"
        );
        for before in ["", "b4,b1-b3"] {
            let mut app = Home::new().app();
            app.play.play_text(before).unwrap();
            if before.is_empty() || text.contains("1.") {
                app.paste(&text).unwrap_or_else(|why| panic!("{text}\n{why}"));
                assert_eq!(app.play.game.record().state(), expected.state(), "{text}");
            }
            app.open(&home.write("record.txt", &text))
                .unwrap_or_else(|why| panic!("{text}\n{why}"));
            assert_eq!(app.play.game.record().state(), expected.state(), "{text}");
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
    assert_eq!(
        (
            game.write_list().as_str(),
            game.here().label(game.variant()).to_string().as_str()
        ),
        (list, "c2,e5-e2?")
    );
    let (read, problems) = read_game(&SHIPPED, &Source::new("game", &write_game(&game).unwrap())).unwrap();
    assert_eq!(
        (read.write_list().as_str(), read.score(), problems),
        (list, Some(Score::Won(Player::Black)), vec![])
    );
}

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

#[test]
fn any_game_comes_back_from_pgn_and_its_words_stay_words() {
    let mut rng = Rng::with_seed(8);
    for id in ["neutron", "akron-tournament", "bobail"].repeat(6) {
        let (mut game, mut nodes) = (record(id, "", ""), vec![Record::START]);
        let name = "O\"Neil\\\"]\n[Result \"0-1\"]";
        game.details_mut().set(GameField::Name(Player::Black), name);
        for _ in 0..20 {
            game.go_to(if rng.u8(..4) > 0 {
                game.cursor()
            } else {
                *rng.choice(&nodes).unwrap()
            });
            if let Some(mover) = game.mover() {
                *game.comment_mut() = rng
                    .choice(["", "", "} 1-0 {", "a\n[Event \"b\"]", "; \\"])
                    .unwrap()
                    .to_owned();
                let turn = rng.choice(game.variant().game().turns(game.state()).unwrap()).unwrap();
                if rng.u8(..12) == 0 {
                    game.resign(mover)
                } else {
                    game.play(turn)
                }
                .unwrap();
                nodes.push(game.cursor());
            }
        }
        let pgn = game.write_pgn().unwrap();
        let read = replayed(id, &pgn);
        assert_eq!(
            (read.write_pgn().unwrap(), read.tokens().len()),
            (pgn, game.tokens().len())
        );
        assert_eq!((&read.end().turn(), read.score()), (&game.end().turn(), game.score()));
        assert_eq!(
            read.details().get(GameField::Name(Player::Black)),
            name.replace('\n', " ")
        );
    }
}

#[test]
fn of_several_games_the_window_offers_each_and_play_takes_the_first() {
    let (home, both) = (
        Home::new(),
        format!("{PGN}[Event \"Second\"]\n[White \"Beta\"]\n\n1. b4,b1-b3 *\n"),
    );
    let output = home.run(&["moves", "neutron", "--play", &both]);
    assert_has(&String::from_utf8_lossy(&output.stdout), &["bbbb1/w1n2/5/4b/w1www b"]);
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        &["holds 2 games; the first is taken"],
    );
    let mut app = home.app();
    app.open(&home.write("match.pgn", &both)).unwrap();
    let Some(Question::WhichGame(games)) = app.question.take() else {
        panic!()
    };
    assert_eq!(
        [games[0].title(), games[1].title()],
        [
            "Alpha – Beta, 1-0: 1. c4,a1-a4 c2,e5-e2 2. c4,b1-a1 1-0",
            "Beta – ?, Second: 1. b4,b1-b3 *"
        ]
    );
    app.open_transcript(&games[1]).unwrap();
    assert_eq!(turns(&app), "1. b4,b1-b3");
    home.json(&["check", "match.pgn"]);
    assert_has(
        &home.refusal(&["moves", "match.pgn"]),
        &["does not name the one", "it fits neutron"],
    );
    app.export(&Export::Pgn, home.path("own.pgn")).unwrap();
    settle(&mut app);
    assert_eq!(
        home.json(&["moves", "own.pgn"])["position"],
        app.position_text().unwrap()
    );
}

#[test]
fn a_record_of_another_variant_offers_that_one() {
    let home = Home::new();
    let small_board = download(&["size-7 board (smaller)"], json!([["1e7", "1g5"], ["timeout"]]));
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
        let mut app = Home::new().app();
        app.pick_variant(current).unwrap();
        app.paste(text).unwrap();
        let Some(Question::WhichVariant(misfit)) = app.question.take() else {
            panic!("{text}")
        };
        assert!(app.play.game.record().is_blank());
        app.open_record(misfit.fitting()[0].clone()).unwrap();
        assert_eq!(
            (app.variant().id(), &*app.position_text().unwrap()),
            (offered, position)
        );
    }
    assert_has(
        &home.refusal(&["moves", "neutron", "--play", "1. d1-d4"]),
        &["it fits neutron-1978"],
    );
    let warning = home.run(&["moves", "akron-9x9", "--play", &small_board]).stderr;
    assert_has(&String::from_utf8_lossy(&warning), &["the record has size = 7"]);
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
            assert_has(&app.open(&home.write(file, bytes)).unwrap_err(), &[name]);
            assert_has(&home.refusal(&["check", file]), &[name]);
            assert_has(&home.refusal(&["moves", file]), &[name]);
        }
    }
    assert_eq!((app.mode, app.author.is_none()), (Mode::Play, true));
}

#[test]
fn nonsense_changes_nothing_and_half_sense_asks() {
    let home = Home::new();
    let mut app = home.app();
    app.play.play_text("b4,b1-b3").unwrap();
    for text in [
        "1. Buy milk\n2. Call home",
        "1.",
        "1 2 3",
        "[Event \"x\"]\n1. Nf3 Nf6",
        "plugin = 'akron'",
        "{",
    ] {
        assert!(app.paste(text).is_err() && app.question.is_none(), "{text}");
    }
    app.paste("1. c4,a1-a4 eggs").unwrap();
    assert_eq!((turns(&app).as_str(), app.kept().len()), ("1. b4,b1-b3", 0));
    let Some(Question::WhichVariant(misfit)) = app.question.take() else {
        panic!()
    };
    assert_has(
        &app.open_replay(misfit.as_it_is().clone()).unwrap_err(),
        &["turn 1, `eggs`"],
    );
    assert_eq!((turns(&app).as_str(), app.kept().len()), ("1. c4,a1-a4", 1));
}

#[test]
fn the_computer_adds_nothing_to_a_pasted_game_but_answers_a_typed_turn() {
    for (text, depth) in [(CLEAN, 3), ("1. c4,a1-a4", 1), (PGN, 3), ("c4,a1-a4", 2)] {
        let home = Home::new();
        let mut app = home.app();
        app.play.seats = [None, Some(Level::new(2))];
        app.paste(text).unwrap();
        settle(&mut app);
        drop(app);
        let mut next = home.app();
        next.update();
        settle(&mut next);
        assert_eq!(next.play.game.record().end().depth(), depth, "{text}");
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_told() {
    let arguments = [
        "moves",
        "akron",
        "--set",
        "size=3",
        "--play",
        "1. a1 c1 2. a2 c2 3. a3 0-1",
        "--json",
    ];
    let output = Home::new().run(&arguments);
    assert_has(&String::from_utf8_lossy(&output.stdout), &["\"winner\":\"black\""]);
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        &["gives its result as \"White won\""],
    );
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
        assert_has(
            &String::from_utf8_lossy(&home.run(&["moves", "neutron", "--play", &text]).stderr),
            &[told],
        );
    }
}

#[test]
fn pgn_of_a_variant_that_the_reader_lacks_is_offered_with_its_options() {
    let wide = variant("neutron width=8 goal=opponent-home");
    let wide = wide.renamed("mine".to_owned(), wide.name().clone());
    let mut game = Record::new(wide.clone().into(), wide.start().clone()).unwrap();
    game.play_list("d4,a1-a4").unwrap();
    let home = Home::new();
    let mut app = home.app();
    app.show(Mode::Edit).unwrap();
    app.paste(&game.write_pgn().unwrap()).unwrap();
    let Some(Question::WhichVariant(misfit)) = app.question.take() else {
        panic!()
    };
    assert!(misfit.fitting()[0].variant().plays_like(&wide) && misfit.fitting()[0].state() == game.state());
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
