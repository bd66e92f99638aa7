//! The commands' contract: their JSON, their exit statuses, and where their output goes.

use crate::support::*;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

#[test]
fn under_cargo_every_plugin_is_a_freshly_built_library() {
    let plugins = Home::new().json(&["plugins"]);
    let plugins = plugins.as_array().unwrap();
    let ids: Vec<&Value> = plugins.iter().map(|plugin| &plugin["id"]).collect();
    assert_eq!(ids, ["neutron", "neutron-orthogonal", "akron", "grid"]);
    for plugin in plugins {
        let library = Path::new(plugin["library"].as_str().unwrap());
        assert!(library.parent().unwrap().ends_with("deps"));
    }
    assert_eq!(
        plugins[2]["options"][0],
        json!({ "name": "size", "type": "integer", "min": 3, "max": 16, "default": 8, "help": "The number of holes along a side." })
    );
    for plugin in SHIPPED.plugins().loaded() {
        assert!(plugin.library().is_some());
    }
}

#[test]
fn a_program_without_its_libraries_uses_the_linked_copies() {
    let home = Home::new();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let alone = folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    std::fs::hard_link(PROGRAM, &alone).unwrap();
    let run = |arguments: &[&str]| -> Value {
        let mut command = Command::new(&alone);
        command
            .args(arguments)
            .env("TABLAS_HOME", home.path(""))
            .envs(ENGLISH_LOCALE);
        serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
    };

    for plugin in run(&["plugins", "--json"]).as_array().unwrap() {
        assert!(plugin["library"].is_null());
    }
    for (id, turns) in [("neutron", 95), ("neutron-orthogonal", 19), ("akron", 64)] {
        assert_eq!(run(&["perft", id, "1", "--json"])["counts"][0], turns);
    }
}

#[test]
fn moves_and_variants_give_their_json() {
    let home = Home::new();
    assert_eq!(
        home.json(&[
            "moves",
            "akron",
            "--set",
            "size=4",
            "--set",
            "size=3",
            "--set",
            "swap=true",
            "--play",
            "1. b1"
        ]),
        json!({ "position": "3/3/1b1 w", "to_move": "white", "outcome": null, "turns": ["a1", "a2", "a3", "b2", "b3", "c1", "c2", "c3", "swap"] })
    );
    assert_eq!(
        home.json(&[
            "moves",
            "neutron",
            "--position",
            "bbbbb/5/2n2/5/ww1ww w",
            "--play",
            "c1"
        ]),
        json!({ "position": "bbbbb/5/5/5/wwnww b", "to_move": "black", "outcome": { "winner": "white", "reason": "neutron-home" }, "turns": [] })
    );
    let variants = home.json(&["variants"]);
    assert_eq!(variants[2]["id"], "malacfogo");
    assert_eq!(variants[2]["name"], "Malacfogó");
    assert_eq!(variants[2]["plugin"], "neutron");

    let divided = home.json(&["perft", "neutron", "2", "--divide"]);
    let branches = divided["divide"].as_object().unwrap();
    let total: u64 = branches.values().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(total, 4516);
}

#[test]
fn refused_input_exits_1_and_a_wrong_call_2() {
    let home = Home::new();
    for (arguments, why) in [
        (&["moves", "nuetron"][..], "did you mean `neutron`?"),
        (
            &["moves", "neutron", "--set", "width=12"],
            "width is 12; it must be 3 to 11",
        ),
        (&["moves", "neutron", "--set", "size=4"], "there is no option `size`"),
        (&["moves", "neutron", "--position", "5/5/5/5/5 w"], "no neutron"),
        (
            &["moves", "neutron", "--play", "c4,a1-a4 c2, a5-a1"],
            "turn 2, `c2, a5-a1`",
        ),
        (&["best", "neutron", "--position", "5/5/5/5/n4 w"], "the game is over"),
        (&["check", "missing.toml"], "missing.toml cannot be read"),
        (&[], "there is no display"),
    ] {
        assert_has(&home.refusal(arguments), &[why]);
        assert_eq!(home.run(arguments).stdout, b"");
    }
    for arguments in [
        &["moves"][..],
        &["perft", "neutron", "many"],
        &["best", "neutron", "--time", "nan"],
        &["mvoes"],
        &["--set", "width=3", "moves", "neutron"],
        &["lab", "neutron", "--csv", "set.toml"],
        &["moves", "neutron", "--set", "width"],
    ] {
        assert_eq!(home.run(arguments).status.code(), Some(2), "{arguments:?}");
    }
}

#[test]
fn new_never_overwrites_and_schema_knows_the_options() {
    let home = Home::new();
    home.json(&["new", "mine", "--from", "bobail"]);
    assert_eq!(
        home.json(&["perft", "mine", "2"])["counts"],
        home.json(&["perft", "bobail", "2"])["counts"]
    );
    home.json(&["new", "small", "--from", "akron", "--set", "size=3", "--play", "b2"]);
    assert_eq!(home.json(&["moves", "small"])["position"], "3/1b1/3 w");
    assert_has(&home.refusal(&["new", "mine", "--from", "akron"]), &["exists already"]);
    assert_has(
        &home.refusal(&["new", "../out", "--from", "akron"]),
        &["cannot be an id"],
    );
    let schema = home.json(&["schema"]);
    // An editor completes from the first, and a validator narrows by the second.
    assert_eq!(
        schema["properties"]["rules"]["anyOf"][2]["properties"]["size"]["maximum"],
        16
    );
    assert_eq!(
        schema["else"]["else"]["then"]["properties"]["rules"],
        schema["properties"]["rules"]["anyOf"][2]
    );
    assert_eq!(schema.get("allOf"), None);
}
