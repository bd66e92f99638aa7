//! Sound files are never misread, and nothing is overwritten or written that should not be.

use crate::support::*;
use serde_json::json;
use std::process::Stdio;
use tablas_app::{Export, Mode, Question};
use tablas_files::Source;
use tablas_record::{Document, Puzzle, PuzzleSet, WriteError, read_game, write_game};

const PUZZLE: &str = "position = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1\n";

/// Lines that would mean something outside a string.
const DECOYS: &str =
    "\nvariant of mine\nvariant = 1\n[[puzzle]]\n[[Wiki]]\n[variant]\ntablas = \"puzzles\"\n# no comment\n";

fn stderr(home: &Home, arguments: &[&str]) -> String {
    String::from_utf8(home.run(arguments).stderr).unwrap()
}

#[test]
fn words_in_strings_and_comments_change_nothing() {
    let home = Home::new();
    home.write(
        "v.toml",
        format!("description = '''{DECOYS}'''\nextends = 'neutron' # puzzles"),
    );
    home.json(&["puzzles", "v.toml", "--turns", "1", "--count", "2", "-o", "found.toml"]);
    home.write(
        "game.toml",
        format!("white = '''{DECOYS}'''\ntablas = 'game' # computer\nvariant = 'neutron'"),
    );
    let noted = format!("[[ puzzle ]]\n{PUZZLE}note = '''{DECOYS}# last'''\n");
    home.write("set.toml", format!("{noted}{noted}[ \"variant\" ]\nplugin = 'neutron'"));
    home.write(
        "inline.toml",
        format!(
            "variant = 'neutron'\npuzzle = [{{ {} }}]",
            PUZZLE.trim().replace('\n', ", ")
        ),
    );
    let checked = home.run(&["check", "v.toml", "found.toml", "game.toml", "set.toml", "inline.toml"]);
    assert_has(
        &String::from_utf8_lossy(&checked.stdout),
        &[
            "v.toml: a sound variant",
            "found.toml: 2 puzzles",
            "game.toml: a sound game",
            "set.toml: 2 puzzles",
            "inline.toml: 1 puzzle",
        ],
    );
    let mut set = PuzzleSet::read(&SHIPPED, &Source::new("set", &home.read("set.toml"))).unwrap();
    let plain = Puzzle {
        note: Default::default(),
        ..set.puzzles().next().unwrap().1.clone()
    };
    set.put(0, plain);
    assert_eq!(set.write().unwrap().matches("# no comment").count(), 1);
}

#[test]
fn a_set_written_as_one_list_is_added_to_and_keeps_its_comments() {
    let (home, one) = (Home::new(), PUZZLE.trim().replace('\n', ", "));
    for list in [
        "# a\npuzzle = [ # b\n] # c".to_owned(),
        format!("# a\n\"puzzle\" = [\n# b\n{{ {one} }}, # c\n]"),
    ] {
        home.write("set.toml", format!("variant = 'neutron'\n{list}\n"));
        home.json(&["puzzles", "neutron", "--count", "1", "-o", "set.toml"]);
        home.json(&["check", "set.toml"]);
        assert_has(&home.read("set.toml"), &["# a", "# b", "# c"]);
        assert_eq!(Source::new("set", &home.read("set.toml")).parse().1, []);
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
    assert_eq!(
        set.puzzles()
            .map(|(index, puzzle)| (index, puzzle.note.original().as_str()))
            .collect::<Vec<_>>(),
        [(1, "b")]
    );
}

#[test]
fn a_stray_line_in_a_game_costs_that_line_alone() {
    let game = record("neutron width=4", "", "b4,a1-a4");
    let sound = write_game(&game).unwrap();
    let lines: Vec<&str> = sound.lines().collect();
    let turns = lines.iter().position(|line| line.starts_with("turns")).unwrap();
    for at in (0..=lines.len()).filter(|at| !(turns + 1..turns + 3).contains(at)) {
        for stray in [
            "Club night, table 2",
            "oops",
            "it's \"mine",
            "[oops",
            "a = b",
            "<<<<<<< mine",
            "```",
        ] {
            let text = [&lines[..at], &[stray], &lines[at..]].concat().join("\n");
            let source = Source::new("game.toml", &text);
            assert_eq!(Document::of(&source), Ok(Document::Game), "{text}");
            let (read, problems) = read_game(&SHIPPED, &source).unwrap_or_else(|why| panic!("{text}\n{why:?}"));
            assert_eq!(
                (read.variant(), read.write_list()),
                (game.variant(), game.write_list()),
                "{text}"
            );
            assert_eq!(
                problems.iter().map(|problem| problem.line()).collect::<Vec<_>>(),
                [Some(at + 1)],
                "{text}"
            );
        }
    }
    let home = Home::new();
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
fn a_game_that_changed_on_disk_is_not_overwritten_unasked() {
    let home = Home::new();
    let mut app = home.app();
    app.open(&home.write("game.toml", "variant = 'neutron'\r\nturns = 'c4,a1-a4'\r\n"))
        .unwrap();
    for turn in ["c2,e5-e2", "c4,b1-a1"] {
        app.play.play_text(turn).unwrap();
        app.save_game_again().unwrap();
        assert!(app.question.is_none() && home.read("game.toml").contains(turn));
    }
    home.write("game.toml", "theirs");
    app.save_game_again().unwrap();
    let question = app.question.take().unwrap();
    assert!(matches!(question, Question::OverwriteGame(_)) && home.read("game.toml") == "theirs");
    app.overwrite(&question).unwrap();
    assert!(home.read("trash/game.toml") == "theirs" && home.read("game.toml").contains("c4,b1-a1"));
}

#[test]
fn two_searches_at_once_both_add_to_a_set() {
    let home = Home::new();
    let start = |seed: &str| {
        let arguments = [
            "puzzles",
            "neutron",
            "--count",
            "25",
            "--threads",
            "1",
            "--seed",
            seed,
            "-o",
            "set.toml",
            "--json",
        ];
        home.command(&arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let printed = ["1", "2", "2"].map(start).map(|search| {
        serde_json::from_slice::<Vec<serde_json::Value>>(&search.wait_with_output().unwrap().stdout)
            .unwrap()
            .len()
    });
    assert_eq!(
        home.read("set.toml").matches("[[puzzle]]").count(),
        printed.iter().sum::<usize>()
    );
    assert!(printed.iter().sum::<usize>() >= 45, "{printed:?}");
}

#[test]
fn an_output_that_will_not_do_is_refused_before_the_work() {
    let home = Home::new();
    home.write("file", "");
    home.write("set.pdf", format!("variant = 'neutron'\n[[puzzle]]\n{PUZZLE}"));
    home.write("v.csv", "extends = 'neutron'");
    home.write(
        "full.toml",
        format!(
            "tablas = 'puzzles'\nvariant = 'neutron'\n#{}",
            "x".repeat((32 << 20) - 60)
        ),
    );
    // Each of these would take hours if it began.
    for (command, why) in [
        ("puzzles akron --turns 6 -o file/set.toml", "could not be saved"),
        ("puzzles akron --turns 6 -o new.pdf", "a picture's name"),
        (
            "puzzles akron-9x9 --turns 40 --count 100000 -o new.toml",
            "past the limit of 32 MB",
        ),
        ("puzzles neutron --turns 40 -o full.toml", "past the limit of 32 MB"),
        ("lab akron --games 1000000 --csv file/games.csv", "could not be saved"),
        ("lab v.csv --games 1000000 --level 8 --csv ./v.csv", "is the input too"),
        ("render set.pdf -o set.pdf", "is the input too"),
    ] {
        assert_has(&home.refusal(&command.split(' ').collect::<Vec<_>>()), &[why]);
    }
    let mut app = home.app();
    app.open(&home.path("set.pdf")).unwrap();
    settle(&mut app);
    let worksheet = Export::Worksheet(tablas_diagram::Paper::A4);
    assert_has(
        &app.export(&worksheet, home.path("set.pdf")).unwrap_err(),
        &["what this is made from"],
    );
    assert_has(
        &app.export(&worksheet, home.path("file/a.pdf")).unwrap_err(),
        &["could not be saved"],
    );
}

#[test]
fn a_game_too_large_to_open_is_not_written() {
    let mut game = record("akron", "", "");
    *game.comment_mut() = "x".repeat(32 << 20);
    assert_eq!(write_game(&game), Err(WriteError::TooLarge { megabytes: 32 }));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_and_prints_what_is_done() {
    use std::io::BufRead;
    use std::process::Command;
    let home = Home::new();
    let interrupted = |command: &str| {
        let mut command = home.command(&command.split(' ').collect::<Vec<_>>());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut progress = std::io::BufReader::new(child.stderr.take().unwrap())
            .lines()
            .map(Result::unwrap);
        progress
            .find(|line| !line.starts_with("working") && !line.starts_with("0 found"))
            .unwrap();
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let found = interrupted("puzzles neutron --count 100000 --threads 1 -o set.toml --json")
        .as_array()
        .unwrap()
        .len();
    assert!(found > 0 && home.read("set.toml").matches("[[puzzle]]").count() == found);
    let report =
        interrupted("lab akron-6x6 --compare neutron --games 1000000 --level 2 --threads 1 --csv a.csv --json");
    assert_eq!(
        (&report["games"], &report["stopped"]),
        (&json!(home.read("a.csv").lines().count() - 1), &json!(true))
    );
}

#[test]
fn a_search_that_ran_out_of_time_does_not_claim_that_there_are_no_more() {
    assert_has(
        &stderr(&Home::new(), &["puzzles", "neutron", "--time", "0"]),
        &["the time ran out"],
    );
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_tables_are_as_readable_as_any_file() {
    let home = Home::new();
    std::os::unix::fs::symlink("away/real.toml", home.path("link.toml")).unwrap();
    home.json(&["puzzles", "neutron", "--turns", "1", "--count", "1", "-o", "link.toml"]);
    assert!(home.path("link.toml").is_symlink() && home.read("away/real.toml").contains("[[puzzle]]"));
    let table = home.json(&["table", "akron", "--set", "size=3", "--set", "balls=2"]);
    std::fs::write(home.path("plain"), "").unwrap();
    let permissions = |path: &std::path::Path| path.metadata().unwrap().permissions();
    assert_eq!(
        permissions(table["path"].as_str().unwrap().as_ref()),
        permissions(&home.path("plain"))
    );
}

#[test]
fn a_new_variant_starts_from_a_saved_game() {
    let home = Home::new();
    home.write(
        "game.toml",
        "turns = 'b4,a1-a4'\nvariant = { extends = 'neutron', rules = { width = 4 } }",
    );
    home.json(&["new", "mine", "--from", "game.toml"]);
    assert_eq!(home.json(&["moves", "mine"]), home.json(&["moves", "game.toml"]));
}

#[test]
fn a_parent_that_is_passed_over_is_warned_of() {
    let home = Home::new();
    home.write("away/pillars.toml", "extends = 'neutron'\nrules.width = 3");
    home.write("away/child.toml", "extends = 'pillars'");
    home.write("away/akron.toml", "extends = 'akron'");
    assert_eq!(
        home.json(&["moves", "away/child.toml"]),
        home.json(&["moves", "pillars"])
    );
    assert_has(
        &stderr(&home, &["moves", "away/child.toml"]),
        &["warning", "pillars.toml"],
    );
    let checked = home.json(&["check", "away/child.toml", "away/akron.toml"]);
    assert_eq!(
        [&checked[0]["warnings"][0]["line"], &checked[1]["warnings"]],
        [&json!(1), &json!([])]
    );
}

#[test]
fn a_deleted_variant_comes_back_under_its_own_name_and_in_its_own_folder() {
    let home = Home::new();
    home.write("trash/mine.toml", "an older one");
    for name in ["variants/mine.toml", "away/mine.toml"] {
        let mut app = home.app();
        app.mend(&home.write(name, "plugin = 'akron'")).unwrap();
        app.delete_variant().unwrap();
        app.undelete_variant().unwrap();
        assert_eq!(app.author.as_ref().unwrap().path, Some(home.path(name)));
    }
}

#[cfg(unix)]
#[test]
fn a_deleted_link_comes_back_as_a_link() {
    let home = Home::new();
    let mut app = home.app();
    home.write("away/real.toml", "plugin = 'akron'");
    std::os::unix::fs::symlink("../away/real.toml", home.path("variants/link.toml")).unwrap();
    app.mend(&home.path("variants/link.toml")).unwrap();
    app.delete_variant().unwrap();
    app.undelete_variant().unwrap();
    assert!(home.path("variants/link.toml").is_symlink() && app.catalog.get("link").is_ok());
}

#[test]
fn a_variant_whose_file_has_gone_is_kept_as_a_draft() {
    let home = Home::new();
    let mut app = home.app();
    app.mend(&home.write("variants/mine.toml", "plugin = 'akron' # precious"))
        .unwrap();
    std::fs::remove_file(home.path("variants/mine.toml")).unwrap();
    until(&mut app, |app| app.author.as_ref().unwrap().is_changed());
    app.pick_variant("neutron").unwrap();
    assert_has(&home.read("kept/draft-mine.toml"), &["precious"]);
}

#[test]
fn a_file_from_outside_is_edited_and_copied_where_it_is() {
    let home = Home::new();
    home.write("away/base.toml", "plugin = 'akron'");
    let mut app = home.app();
    app.open(&home.write("away/child.toml", "extends = 'base.toml'"))
        .unwrap();
    app.show(Mode::Author).unwrap();
    app.duplicate_variant().unwrap();
    home.json(&["check", "away/child-copy.toml"]);
}

#[test]
fn a_file_from_outside_is_renamed_where_it_is() {
    let home = Home::new();
    home.write("away/near.toml", "extends = 'base'");
    home.write("variants/far.toml", "extends = '../away/base.toml'");
    let mut app = home.app();
    app.mend(&home.write("away/base.toml", "plugin = 'akron'")).unwrap();
    app.author.as_mut().unwrap().id = "root".to_owned();
    app.save_variant().unwrap();
    assert!(home.path("away/root.toml").exists() && !home.path("variants/root.toml").exists());
    home.json(&["check", "away/near.toml", "variants/far.toml"]);
}

#[test]
fn live_reload_outlives_its_folders() {
    let home = Home::new();
    let mut app = home.app();
    let mut follows = |name: &str, size: usize| {
        home.write(name, format!("plugin = 'akron'\nrules.size = {size}"));
        until(&mut app, |app| {
            app.catalog
                .get("v")
                .is_ok_and(|v| v.start_position().starts_with(&size.to_string()))
        });
        settle(&mut app);
    };
    follows("variants/v.toml", 3);
    std::fs::remove_dir_all(home.path("variants")).unwrap();
    follows("variants/v.toml", 4);
    follows("variants/v.toml", 5);
    home.write("variants/v.toml", "extends = '../a/b/base.toml'");
    follows("a/b/base.toml", 6);
    std::fs::remove_dir_all(home.path("a")).unwrap();
    follows("a/b/base.toml", 7);
    follows("a/b/base.toml", 8);
    #[cfg(unix)]
    {
        std::fs::remove_file(home.path("variants/v.toml")).unwrap();
        std::os::unix::fs::symlink("../c/real.txt", home.path("variants/v.toml")).unwrap();
        follows("c/real.txt", 3);
        follows("c/real.txt", 4);
    }
}

#[test]
fn picking_a_variant_under_puzzles_or_lab_leaves_the_game_alone() {
    for mode in [Mode::Puzzles, Mode::Lab] {
        let home = Home::new();
        let mut app = home.app();
        app.play.play_text("c4,a1-a4").unwrap();
        app.show(mode).unwrap();
        app.pick_variant("akron").unwrap();
        assert_eq!((app.variant().id(), app.mode), ("akron", mode));
        app.show(Mode::Play).unwrap();
        assert_eq!((&*app.turns_text(), app.kept().len()), ("1. c4,a1-a4", 0));
    }
}
