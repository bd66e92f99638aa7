//! Sound files are never misread, and damage costs no more than the damaged part.

use crate::support::*;
use serde_json::json;
use tablas_files::{Source, parse_toml};
use tablas_record::{Document, Notation, Puzzle, PuzzleSet, read_game, write_game};

const PUZZLE: &str = "position = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1\n";
const INLINE_PUZZLE: &str = "{ position = 'bbbbb/5/2n2/5/ww1ww w', turns = 1 }";

/// Lines that would mean something outside a string.
const DECOYS: &str =
    "\nvariant of mine\nvariant = 1\n[[puzzle]]\n[[Wiki]]\n[variant]\ntablas = \"puzzles\"\n# no comment\n";

fn set_with_decoys() -> String {
    let noted = format!("[[ puzzle ]]\n{PUZZLE}note = '''{DECOYS}# last'''\n");
    format!("{noted}{noted}[ \"variant\" ]\nplugin = 'neutron'")
}

#[test]
fn words_in_strings_and_comments_change_nothing() {
    let home = Home::new();
    home.write(
        "v.toml",
        format!("description = '''{DECOYS}'''\nextends = 'neutron' # puzzles"),
    );
    home.write(
        "game.toml",
        format!("white = '''{DECOYS}'''\ntablas = 'game' # computer\nvariant = 'neutron'"),
    );
    home.write("set.toml", set_with_decoys());
    home.write(
        "inline.toml",
        format!("variant = 'neutron'\npuzzle = [{INLINE_PUZZLE}]"),
    );
    home.json(&words("puzzles v.toml --turns 1 --count 2 -o found.toml"));

    let checked = home.run(&words("check v.toml found.toml game.toml set.toml inline.toml"));
    assert_has(
        &stdout_of(&checked),
        &[
            "v.toml: a sound variant",
            "found.toml: 2 puzzles",
            "game.toml: a sound game",
            "set.toml: 2 puzzles",
            "inline.toml: 1 puzzle",
        ],
    );
}

#[test]
fn a_line_of_a_note_is_not_kept_as_a_comment() {
    let mut set = PuzzleSet::read(&SHIPPED, &Source::new("set", &set_with_decoys())).unwrap();
    let (_, first) = set.puzzles().next().unwrap();
    let without_note = Puzzle {
        note: Default::default(),
        ..first.clone()
    };
    set.put(0, without_note);
    assert_eq!(set.write().unwrap().matches("# no comment").count(), 1);
}

#[test]
fn a_set_written_as_one_list_is_added_to_and_keeps_its_comments() {
    let home = Home::new();
    let empty = "# a\npuzzle = [ # b\n] # c";
    let with_one = format!("# a\n\"puzzle\" = [\n# b\n{INLINE_PUZZLE}, # c\n]");
    for list in [empty, &with_one] {
        home.write("set.toml", format!("variant = 'neutron'\n{list}\n"));
        home.json(&words("puzzles neutron --count 1 -o set.toml"));
        home.json(&["check", "set.toml"]);

        let saved = home.read("set.toml");
        assert_has(&saved, &["# a", "# b", "# c"]);
        assert_eq!(parse_toml(&Source::new("set", &saved)).problems, []);
    }
}

#[test]
fn a_damaged_file_is_still_known_for_what_it_is() {
    for (text, kind) in [
        ("tablas = game # computer\nvariant = 'neutron'", Document::Game),
        ("title = 'a\ntablas = “puzzles”", Document::Puzzles),
        ("extends = 'neutron'\nvariant of mine", Document::Variant),
        ("extends: neutron", Document::Variant),
        ("name = \ndescription = '''\nvariant = x\n'''", Document::Variant),
    ] {
        assert_eq!(Document::of(&Source::new("file.toml", text)), Ok(kind), "{text}");
    }
}

#[test]
fn a_string_without_its_end_spoils_one_puzzle_alone() {
    let text = format!("variant = 'neutron'\n[[puzzle]]\n{PUZZLE}note = '''a\n[[puzzle]]\n{PUZZLE}note = '''b'''\n");
    let set = PuzzleSet::read(&SHIPPED, &Source::new("set", &text)).unwrap();
    let notes = set
        .puzzles()
        .map(|(index, puzzle)| (index, puzzle.note.original().as_str()));
    assert_eq!(notes.collect::<Vec<_>>(), [(1, "b")]);
}

#[test]
fn a_stray_line_in_a_game_costs_that_line_alone() {
    let strays = [
        "Club night, table 2",
        "oops",
        "it's \"mine",
        "[oops",
        "a = b",
        "<<<<<<< mine",
        "```",
    ];
    let game = record("neutron width=4", "", "b4,a1-a4");
    let sound = write_game(&game).unwrap();
    let lines: Vec<&str> = sound.lines().collect();
    let turns_key = lines.iter().position(|line| line.starts_with("turns")).unwrap();
    let inside_the_turns = turns_key + 1..turns_key + 3;

    for at in (0..=lines.len()).filter(|at| !inside_the_turns.contains(at)) {
        for stray in strays {
            let text = [&lines[..at], &[stray], &lines[at..]].concat().join("\n");
            let source = Source::new("game.toml", &text);
            assert_eq!(Document::of(&source), Ok(Document::Game), "{text}");

            let (read, problems) = read_game(&SHIPPED, &source).expect(&text);
            let faulty_lines: Vec<_> = problems.iter().map(|problem| problem.line()).collect();
            assert_eq!(read.variant(), game.variant(), "{text}");
            assert_eq!(read.write_list(), game.write_list(), "{text}");
            assert_eq!(faulty_lines, [Some(at + 1)], "{text}");
        }
    }
}

#[test]
fn a_command_passes_over_a_stray_line_but_not_over_a_damaged_rule() {
    let home = Home::new();
    let sound = write_game(&record("neutron width=4", "", "b4,a1-a4")).unwrap();
    for stray in [
        "Club night",
        "=======",
        "[Club night]",
        "https://a.example/?x=1",
        "start of the evening",
    ] {
        home.write("game.toml", format!("{stray}\n{sound}"));
        assert_eq!(home.json(&["moves", "game.toml"])["to_move"], "black");
    }
    assert_has(
        &home.refusal(&["check", "game.toml"]),
        &["game.toml:1:1", "passed over"],
    );

    home.write("game.toml", sound.replace("width = 4", "width = 4x"));
    assert_has(&home.refusal(&["moves", "game.toml"]), &["4x"]);
}

#[test]
fn a_new_variant_starts_from_a_saved_game() {
    let home = Home::new();
    home.write(
        "game.toml",
        "turns = 'b4,a1-a4'\nvariant = { extends = 'neutron', rules = { width = 4 } }",
    );
    home.json(&words("new mine --from game.toml"));
    assert_eq!(home.json(&["moves", "mine"]), home.json(&["moves", "game.toml"]));
}

#[test]
fn a_parent_that_is_passed_over_is_warned_of() {
    let home = Home::new();
    home.write("away/pillars.toml", "extends = 'neutron'\nrules.width = 3");
    home.write("away/child.toml", "extends = 'pillars'");
    home.write("away/akron.toml", "extends = 'akron'");

    let moves = ["moves", "away/child.toml"];
    assert_eq!(home.json(&moves), home.json(&["moves", "pillars"]));
    assert_has(&stderr_of(&home.run(&moves)), &["warning", "pillars.toml"]);

    let checked = home.json(&["check", "away/child.toml", "away/akron.toml"]);
    assert_eq!(checked[0]["warnings"][0]["line"], 1);
    assert_eq!(checked[1]["warnings"], json!([]));
}
