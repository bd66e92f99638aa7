//! Records as people and other programs write them: through `--play`, by pasting, and from files.

use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use tablas_app::{Action, Answer, Command, DialogAction, Misfit, Mode, PlayAction, Question};
use tablas_engine::Level;
use tablas_files::Source;
use tablas_record::{GameField, Notation, Record, Score, Transcript, read_game, write_game};
use tablas_rules::Player;

const CLEAN: &str = "c4,a1-a4 c2,e5-e2 c4,b1-a1";
const AFTER_CLEAN: &str = "bbbb1/w1n2/5/4b/w1www b";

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

#[track_caller]
fn misfit(app: &RunningApp) -> &Misfit {
    let Question::WhichVariant(misfit) = app.question() else {
        panic!("it asks something else");
    };
    misfit
}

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
fn prose_is_a_remark_only_after_a_turn_and_only_if_it_holds_none() {
    let mut game = record("neutron", "", "");
    game.play_list("1. c4,a1-a4\nClub news\n").unwrap();
    assert_eq!(game.here().comment(), "Club news");
    for text in ["1.\nbuy some milk", "1. c4,a1-a4\nand then c2,e5-e2"] {
        assert!(record("neutron", "", "").play_list(text).is_err(), "{text}");
    }
}
