//! The language of the commands: people get theirs, and programs always the same.

use crate::support::*;
use std::process::Output;

const PSEUDO: [&str; 2] = ["--lang", "en-XA"];

/// Commands whose results repeat exactly.
const COMMANDS: [&str; 8] = [
    "variants",
    "plugins",
    "moves malacfogo",
    "best neutron --nodes 500 --threads 1",
    "solve neutron --set height=3",
    "lab neutron --sweep height=3..4 --games 24 --level 1",
    "check small.toml broken.toml",
    "tables",
];

fn run(home: &Home, command: &str, flags: &[&str]) -> Output {
    let mut arguments: Vec<&str> = command.split(' ').collect();
    arguments.extend(flags);
    home.run(&arguments)
}

fn home() -> Home {
    let home = Home::new();
    home.write("small.toml", "extends = 'neutron'\nrules.width = 3");
    home.write("broken.toml", "extends = 'neutron'\nrules.width = 99");
    home.write("tables/broken.table", "this is not a table at all");
    home
}

#[test]
fn json_is_the_same_in_every_language_and_text_is_not() {
    let home: Home = home();
    for command in COMMANDS {
        let english: Output = run(&home, command, &["--json"]);
        assert!(!english.stdout.is_empty(), "{command}");
        for tag in ["hu", "es", "en-XA"] {
            let other: Output = run(&home, command, &["--json", "--lang", tag]);
            assert_eq!(other.stdout, english.stdout, "{command} in {tag}");
        }
    }
    // The shipped variants have no names in the pseudo-language.
    for command in &COMMANDS[1..] {
        assert_ne!(
            run(&home, command, &PSEUDO).stdout,
            run(&home, command, &[]).stdout,
            "{command}"
        );
    }
}

#[test]
fn a_refusal_is_in_the_language_and_a_wrong_call_in_english() {
    let home: Home = home();
    assert_has(&home.refusal(&["moves", "nothing"]), &["there is no variant"]);
    assert!(
        !home
            .refusal(&["--lang", "en-XA", "moves", "nothing"])
            .contains("there is no variant")
    );

    let wrong: Output = run(&home, "variants", &["--lang", "tlh"]);
    let complaint = String::from_utf8_lossy(&wrong.stderr);
    assert_eq!(wrong.status.code(), Some(2));
    assert_has(&complaint, &["possible values", "hu"]);
    assert!(!complaint.contains("XA"));
}

/// Elsewhere the system's language is not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_system_decides_unless_the_flag_is_given() {
    let home: Home = home();
    let in_hungary = |flags: &[&str]| {
        let mut command = home.command(&["perft", "neutron", "1"]);
        let output: Output = command.args(flags).env("LANGUAGE", "hu_HU").output().unwrap();
        let text: String = String::from_utf8(output.stdout).unwrap();
        // The time is the one number with a fraction.
        text.lines().last().unwrap().contains(',')
    };
    assert!(in_hungary(&[]));
    assert!(!in_hungary(&["--lang", "en"]));
}
