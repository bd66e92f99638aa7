//! Nothing is overwritten or written that should not be, and what is done is kept when a command is cut short.

use crate::support::*;
use serde_json::Value;
use std::process::{Child, Stdio};
use tablas_app::{Command, DialogAction};
use tablas_record::{WriteError, write_game};

const SET_OF_ONE: &str = "variant = 'neutron'\n[[puzzle]]\nposition = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1\n";

fn puzzles_in(home: &Home, name: &str) -> usize {
    home.read(name).matches("[[puzzle]]").count()
}

#[test]
fn two_searches_at_once_both_add_to_a_set() {
    let home = Home::new();
    let start = |seed: u64| {
        let line = format!("puzzles neutron --count 25 --threads 1 --seed {seed} -o set.toml --json");
        let mut command = home.command(&words(&line));
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    let searches: [Child; 3] = [1, 2, 2].map(start);

    let mut printed = 0;
    for search in searches {
        let output = search.wait_with_output().unwrap();
        printed += serde_json::from_slice::<Vec<Value>>(&output.stdout).unwrap().len();
    }
    assert_eq!(puzzles_in(&home, "set.toml"), printed);
    assert!(printed >= 45, "{printed}");
}

#[test]
fn a_command_refuses_an_output_that_will_not_do_before_the_work() {
    let home = Home::new();
    let padding = "x".repeat((32 << 20) - 60);
    home.write(
        "full.toml",
        format!("tablas = 'puzzles'\nvariant = 'neutron'\n#{padding}"),
    );
    home.write("file", "");
    home.write("set.pdf", SET_OF_ONE);
    home.write("v.csv", "extends = 'neutron'");

    // Each of these would take hours if it began.
    for (line, why) in [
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
        assert_has(&home.refusal(&words(line)), &[why]);
    }
}

#[test]
fn the_app_refuses_an_output_that_will_not_do_before_the_work() {
    let home = Home::new();
    home.write("file", "");
    let mut app = home.app();
    app.open(home.write("set.pdf", SET_OF_ONE));
    app.act(Command::ExportWorksheet);
    app.act(DialogAction::Confirm);

    for (path, why) in [("set.pdf", "is the input too"), ("file/a.pdf", "could not be saved")] {
        app.name_file(path);
        assert_has(&app.picker().complaint().unwrap().to_string(), &[why]);
    }
    assert_eq!(home.read("set.pdf"), SET_OF_ONE);
}

#[test]
fn a_game_too_large_to_open_is_not_written() {
    let mut game = record("akron", "", "");
    *game.comment_mut() = "x".repeat(32 << 20);
    assert_eq!(write_game(&game), Err(WriteError::TooLarge { megabytes: 32 }));
}

#[test]
fn a_search_that_ran_out_of_time_does_not_claim_that_there_are_no_more() {
    let output = Home::new().run(&words("puzzles neutron --time 0"));
    assert_has(&stderr_of(&output), &["the time ran out"]);
}

#[cfg(unix)]
mod on_unix {
    use super::puzzles_in;
    use crate::support::*;
    use serde_json::{Value, json};
    use std::io::{BufRead, BufReader};
    use std::path::Path;
    use std::process::{Command, Output, Stdio};

    /// Runs a command that may write no file of more than two blocks, after the shell has run `prelude`.
    fn with_small_files(home: &Home, prelude: &str, line: &str) -> Output {
        // Without a folder for the private copies of the libraries, the first large write is the save.
        let script = format!("{prelude} ulimit -c 0; ulimit -f 2; TMPDIR=none TABLAS_HOME=. exec \"$0\" {line}");
        Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .envs(ENGLISH_LOCALE)
            .current_dir(home.path(""))
            .output()
            .unwrap()
    }

    fn assert_old_files_stay(prelude: &str, check: impl Fn(Output)) {
        let home = Home::new();
        home.json(&words("puzzles neutron --count 30 -o set.toml"));
        let before = home.read("set.toml");

        check(with_small_files(
            &home,
            prelude,
            "puzzles neutron --count 3 -o set.toml",
        ));
        assert_eq!(home.read("set.toml"), before);

        check(with_small_files(&home, prelude, "table neutron --set width=3"));
        assert_eq!(home.json(&["tables"]), json!([]));
    }

    /// With its signal ignored, the limit on the size of files stands in for a full disk.
    #[test]
    fn a_full_disk_leaves_the_old_file() {
        assert_old_files_stay("trap '' XFSZ;", |output| {
            assert_eq!(output.status.code(), Some(1));
            assert_has(&stderr_of(&output), &["could not be saved"]);
        });
    }

    /// Otherwise it kills in the middle of the write.
    #[test]
    fn a_kill_during_a_save_leaves_the_old_file() {
        assert_old_files_stay("", |output| assert_eq!(output.status.code(), None));
    }

    /// What a command prints when it is interrupted after its first result.
    fn interrupted(home: &Home, line: &str) -> Value {
        let mut command = home.command(&words(line));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let progress = BufReader::new(child.stderr.take().unwrap());
        let mut lines = progress.lines().map(Result::unwrap);
        let tells_of_a_result = |line: &String| !line.starts_with("working") && !line.starts_with("0 found");
        lines.find(tells_of_a_result).unwrap();

        let interrupt = format!("kill -INT {}", child.id());
        Command::new("sh").args(["-c", &interrupt]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[test]
    fn ctrl_c_keeps_and_prints_the_puzzles_that_are_found() {
        let home = Home::new();
        let printed = interrupted(&home, "puzzles neutron --count 100000 --threads 1 -o set.toml --json");
        let found = printed.as_array().unwrap().len();
        assert!(found > 0);
        assert_eq!(puzzles_in(&home, "set.toml"), found);
    }

    #[test]
    fn ctrl_c_keeps_and_prints_the_games_that_are_played() {
        let home = Home::new();
        let line = "lab akron-6x6 --compare neutron --games 1000000 --level 2 --threads 1 --csv a.csv --json";
        let report = interrupted(&home, line);
        let rows = home.read("a.csv").lines().skip(1).count();
        assert_eq!(report["games"], rows);
        assert_eq!(report["stopped"], true);
    }

    #[test]
    fn saving_keeps_links() {
        let home = Home::new();
        std::os::unix::fs::symlink("away/real.toml", home.path("link.toml")).unwrap();
        home.json(&words("puzzles neutron --turns 1 --count 1 -o link.toml"));
        assert!(home.path("link.toml").is_symlink());
        assert_eq!(puzzles_in(&home, "away/real.toml"), 1);
    }

    #[test]
    fn tables_are_as_readable_as_any_file() {
        let home = Home::new();
        let built = home.json(&words("table akron --set size=3 --set balls=2"));
        let table = Path::new(built["path"].as_str().unwrap());
        let plain = home.path("plain");
        std::fs::write(&plain, "").unwrap();
        assert_eq!(
            table.metadata().unwrap().permissions(),
            plain.metadata().unwrap().permissions()
        );
    }
}
