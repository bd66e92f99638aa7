//! What an author is told, and where.

use super::resolve;
use crate::support::*;
use tablas_text::Language;

const SOUND: &str = r#"plugin = "grid"
[rules.board]
start = """
b b b
. . .
w w w
"""
[rules.pieces.pawn]
white = "w"
black = "b"
moves = [
  { directions = "forward" },
  { directions = "forward-diagonal", onto = "enemy" },
]
[[rules.turn]]
move = "pawn"
[rules.endings]
across = { on = "opponent-home" }
"#;

fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(SOUND.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// The one problem that a change makes.
#[track_caller]
fn assert_told(old: &str, new: &str, expected: &[&str]) {
    let problems = resolve(&changed(&[(old, new)])).into_result().unwrap_err();
    assert_eq!(problems.len(), 1, "{problems}");
    assert_has(&problems.to_string(), expected);
}

#[track_caller]
fn assert_warned(old: &str, new: &str, expected: &[&str]) {
    let resolved = resolve(&changed(&[(old, new)]));
    assert!(
        resolved.variant().is_some(),
        "{:?}",
        resolved.result().as_ref().err().map(ToString::to_string)
    );
    assert_eq!(
        resolved.warnings().len(),
        1,
        "{:?}",
        resolved.warnings().iter().map(ToString::to_string).collect::<Vec<_>>()
    );
    assert_has(&resolved.warnings()[0].to_string(), expected);
}

#[test]
fn a_sound_game_has_no_warning_and_nor_has_a_shipped_one() {
    assert!(resolve(SOUND).variant().is_some());
    assert_eq!(resolve(SOUND).warnings(), []);
    for (item, resolved) in SHIPPED.items() {
        assert_eq!(resolved.warnings(), [], "{}", item.id());
    }
}

#[test]
fn a_mistake_in_the_picture_is_marked_within_it() {
    assert_told(". . .", ". q .", &["no piece has the letter `q`", "game.toml:5:3"]);
    assert_told(
        ". . .",
        ". . . .",
        &["this rank is 4 wide, where the picture is 3 wide", "game.toml:5:1"],
    );
    assert_told("b b b\n. . .\nw w w", "20/20", &["20 wide and 2 high", "at most 19"]);
    assert_told(
        "start =",
        "size = [3, 3]\nstart =",
        &["`size` cannot go with `start`", "game.toml:3:1"],
    );
}

#[test]
fn a_slip_gets_a_suggestion_however_deep_it_is() {
    assert_told(
        "onto =",
        "ontoo =",
        &["no key `ontoo`", "game.toml:13:38", "did you mean `onto`"],
    );
    assert_told(
        "\"forward\"",
        "\"forwrad\"",
        &["game.toml:12:18", "did you mean `forward`"],
    );
    assert_told(
        "\"forward\" }",
        "\"forward\", distance = \"furthest\" }",
        &["did you mean `farthest`"],
    );
    assert_told(
        "move = \"pawn\"",
        "move = \"pwan\"",
        &["no piece `pwan`", "game.toml:16:8", "did you mean `pawn`"],
    );
    assert_told(
        "opponent-home",
        "oponent-home",
        &[
            "no area `oponent-home`",
            "game.toml:18:17",
            "did you mean `opponent-home`",
        ],
    );
    assert_told("opponent-home", "home", &["write `own-home` or `opponent-home`"]);
}

#[test]
fn a_value_that_is_left_out_has_no_echo() {
    assert_told("start =", "strat =", &["did you mean `start`"]);
    assert_told("move =", "mvoe =", &["did you mean `move`"]);
}

#[test]
fn keys_that_exclude_each_other_are_refused() {
    assert_told(
        "\"forward\" }",
        "\"forward\", leap = [1, 2] }",
        &["`leap` cannot go with `directions`"],
    );
    assert_told(
        "\"enemy\" }",
        "\"enemy\", captures = \"adjacent\", flips = \"adjacent\" }",
        &["`flips` cannot go with `captures`"],
    );
    assert_told(
        "on = ",
        "line = 3, most = true, on = ",
        &["`most` cannot go with `line`"],
    );
    assert_told(
        "black = \"b\"",
        "black = \"b\"\nshared = \"s\"",
        &["`shared` cannot go with `white`"],
    );
    assert_told(
        "start =",
        "grid = \"hex\"\nstart =",
        &["no direction `forward-diagonal`", "game.toml:14:18"],
    );
}

#[test]
fn a_game_that_is_over_at_its_start_is_refused_at_the_cause() {
    assert_told(
        "opponent-home",
        "own-home",
        &["over before it begins", "game.toml:18:1"],
    );
    assert_told(". . .", "x x x", &["this step cannot be taken", "game.toml:15:1"]);
    let elsewhere = changed(&[(". . .", "x x x")]) + "[start]\nposition = 'bbb/3/www w'";
    assert!(resolve(&elsewhere).variant().is_some());
}

#[test]
fn every_problem_is_told_at_once_in_each_language() {
    let text = changed(&[(". . .", ". q ."), ("onto =", "ontoo ="), ("\"pawn\"", "\"pwan\"")])
        + "[look]\npwan.shape = 'star'\n";
    let problems = resolve(&text).into_result().unwrap_err();
    let lines: Vec<_> = problems.iter().map(|problem| problem.line().unwrap()).collect();
    assert_eq!(lines, [5, 13, 16, 20]);
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let report = language.say(&problems);
        assert!(
            !report.contains("there is no") && !report.contains("no piece has"),
            "{report}"
        );
    }
}

#[test]
fn what_is_doubtful_is_a_warning() {
    assert_warned(
        "[[rules.turn]]",
        "[rules.pieces.ghost]\nshared = 'g'\n[[rules.turn]]",
        &["nothing uses the piece `ghost`"],
    );
    assert_warned(
        "[[rules.turn]]",
        "[rules.areas]\nmiddle = 'b2'\n[[rules.turn]]",
        &["no rule uses the area `middle`"],
    );
    assert_warned("\"forward\" }", "\"forward\", pushes = true }", &["never pushes"]);

    let endless = "plugin = 'grid'
        rules.board.start = 'w3/4/4/3b'
        rules.pieces.man = { white = 'w', black = 'b', moves = {} }
        rules.turn.move = 'man'";
    assert_has(&resolve(endless).warnings()[0].to_string(), &["seems never to end"]);
}

#[test]
fn a_game_past_a_limit_is_refused() {
    let ways = "{},".repeat(17);
    assert_told(
        "moves = [",
        &format!("moves = [{ways}"),
        &["`moves` has 19 entries; the limit is 16"],
    );

    let steps = "[[rules.turn]]\nplace = 'stone'\n".repeat(8);
    let vast = format!(
        "plugin = 'grid'\nrules.board.size = [19, 19]\nrules.pieces.stone = {{ white = 'w', black = 'b' }}\n{steps}"
    );
    assert_has(
        &resolve(&vast).into_result().unwrap_err().to_string(),
        &["more than 200000 turns", "game.toml:4:"],
    );
}

#[test]
fn a_game_that_outgrows_the_limit_is_not_blamed_on_the_plugin() {
    let home = Home::new();
    home.write(
        "late.toml",
        "plugin = 'grid'
         rules.board = { size = [19, 19], opening_step = 3 }
         rules.pieces.stone = { white = 'w', black = 'b' }
         rules.turn = [{ place = 'stone' }, { place = 'stone' }, { place = 'stone' }]",
    );
    for command in ["perft late.toml 2", "lab late.toml --games 1 --level 1 --threads 1"] {
        let complaint = home.refusal(&words(command));
        assert_has(&complaint, &["give a turn fewer steps"]);
        assert!(!complaint.contains("failed"), "{complaint}");
    }
}

#[test]
fn a_table_with_too_many_entries_has_no_echo() {
    let pieces: String = (1..=25).map(|number| format!("p{number}.shared = 's'\n")).collect();
    assert_told(
        "[rules.pieces.pawn]",
        &format!("[rules.pieces]\n{pieces}[rules.pieces.pawn]"),
        &["`pieces` has 26 entries"],
    );
}

#[test]
fn a_position_that_is_pasted_as_the_picture_is_told_what_to_leave_out() {
    for tail in ["w", "b", "w 2"] {
        let pasted = format!("bbb/3/www {tail}");
        assert_told("b b b\n. . .\nw w w", &pasted, &["who moves", "game.toml:4:11"]);
    }
    assert!(
        resolve(&changed(&[("b b b\n. . .\nw w w", "bbb/3/ww w")]))
            .variant()
            .is_some()
    );
}

#[test]
fn a_step_with_single_brackets_is_told_to_double_them() {
    let twice = changed(&[("[[rules.turn]]", "[rules.turn]\nplace = 'pawn'\n[rules.turn]")]);
    let problems = resolve(&twice).into_result().unwrap_err();
    assert_has(&problems[0].to_string(), &["`[[rules.turn]]`", "game.toml:17:"]);
}

#[test]
fn a_swap_on_an_oblong_akron_board_is_refused_at_its_line() {
    let problems = resolve("extends = 'akron'\n[rules]\nwidth = 6\nswap = true")
        .into_result()
        .unwrap_err();
    assert_eq!(problems.len(), 1, "{problems}");
    assert_has(&problems.to_string(), &["a swap needs a square board", "game.toml:4:8"]);
}

#[test]
fn a_file_as_people_write_it_is_the_same_game() {
    let sound = resolve(SOUND).into_result().unwrap();
    for (old, new) in [
        ("\"\"\"\nb b b\n. . .\nw w w\n\"\"\"", "[\"B B B\", \"...\", \"W W W\"]"),
        ("b b b\n. . .\nw w w", "\n  bbb / 3 / www"),
        ("white = \"w\"", "white = \"W\""),
        ("move = \"pawn\"", "move = [\"Pawn\"]"),
        ("opponent-home", "Opponent_Home"),
        ("[[rules.turn]]", "[rules.turn]"),
    ] {
        let loose = resolve(&changed(&[(old, new)]))
            .into_result()
            .unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!(loose.start_position(), sound.start_position(), "{new}");
        assert_eq!(loose.game().board().rules, sound.game().board().rules, "{new}");
    }
}

#[test]
fn the_schema_has_every_key() {
    let schema = tablas_catalog::schema(&SHIPPED).to_string();
    for key in [
        "opening_step",
        "seen_from_last",
        "pieces-on-line",
        "one_group",
        "opponent-home",
        "if_stuck",
    ] {
        assert!(schema.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn a_row_that_cannot_fit_is_a_warning() {
    let resolved = super::resolve("extends = 'four-in-a-row'\nrules.endings.in-a-row.line = 8");
    assert_has(&resolved.warnings()[0].to_string(), &["longer than 7"]);
}
