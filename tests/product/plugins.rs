//! Other people's plugins, good and bad, each as a real library.

use crate::plugin_building::{compile_row, home_with_hex, home_with_mutant, home_with_row_mutant, library};
use crate::support::*;
use crate::window::Driver;
use serde_json::json;
use tablas_app::{BoardAction, BoardInput, PlayAction};
use tablas_engine::Level;
use tablas_rules::Player;

#[test]
fn hex_gets_every_command() {
    let home = home_with_hex();
    home.json(&["check", &library("hex"), "variants/hex.toml"]);
    assert_eq!(home.json(&["perft", "hex", "2"])["counts"], json!([49, 49 * 49]));
    home.json(&["render", "hex", "-o", "hex.svg"]);
    assert_eq!(home.read("hex.svg").matches("<polygon").count(), 49);

    let small = |command: &str, size: u8, rest: &[&str]| {
        let line = format!("{command} hex --set size={size} --set swap=false");
        home.json(&[&words(&line), rest].concat())
    };
    // On three cells a side, the middle wins in three, and so does no other first stone.
    assert_eq!(small("solve", 3, &[])["best"], json!(["b2"]));
    assert_eq!(small("table", 3, &[])["start"], json!({ "result": "win", "turns": 3 }));

    let chosen = small("best", 4, &["--nodes", "2000", "--play", "a1 d1 a2 d2 a3 d3"]);
    assert_eq!(chosen["turn"], "a4");

    let lab = small("lab", 4, &["--games", "8", "--level", "3"]);
    assert_eq!(lab["endings"]["connection"], 8);

    let found = small("puzzles", 4, &["--count", "2", "-o", "set.toml"]);
    assert_eq!(found.as_array().unwrap().len(), 2);
    home.json(&["render", "set.toml", "-o", "set.pdf"]);
}

#[test]
fn hex_gets_the_window() {
    let home = home_with_hex();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "Hex"]).sites("b1").click(&["Swap"]);
    assert_eq!(window.position(), "7/7/7/7/7/w6/7 b");
    window.click(&["Who plays Black", "Computer, level 3"]);
    assert_eq!(window.app().play().record().here().depth(), 3);
    window.click(&["Edit", "Black stone"]).sites("g7");
    assert_eq!(window.position(), "6b/7/7/7/7/7/7 b");
    window.click(&["Invent"]).set_number("Value of size", 3.0).sites("b2");
    assert_eq!(window.position(), "3/1b1/3 w");
}

#[test]
fn a_plugin_in_c_loads_and_conforms() {
    let home = Home::new();
    compile_row(&home, "row", "SOUND");
    home.write("row.toml", "plugin = 'row'");
    home.json(&["check", &library("row")]);
    assert_eq!(home.json(&["solve", "row.toml"])["line"], json!(["s0", "s1", "s2"]));
}

#[test]
fn each_bad_library_is_named_and_the_games_go_on() {
    let home = home_with_hex();
    let sound = home.read_bytes(&library("hex"));
    home.write(&library("truncated"), &sound[..8192]);
    home.write(
        &library("text"),
        "not a library, but a text that is long enough to have a header in it",
    );
    let mut expected = vec![("text", "not a library"), ("truncated", "")];
    for (name, definition, why) in [
        ("silent", "NO_ENTRY", "no symbol `tablas_entry`"),
        ("gap", "TURNS=NULL", "a call in its table is null"),
        ("newer", "VERSION=2", "its table is version 2"),
        ("twin", "ID=\"akron\"", "the id `akron` is taken"),
        ("crashes", "ON_LOAD=abort()", "crashed while loading"),
        ("exits", "ON_LOAD=exit(0)", "crashed while loading"),
        ("hangs", "ON_LOAD=sleep(600)", "still loading after 5 seconds"),
    ] {
        compile_row(&home, name, definition);
        expected.push((name, why));
    }

    let catalog = home.catalog();
    let refusals: Vec<String> = catalog.plugins().refused().iter().map(ToString::to_string).collect();
    for (name, why) in expected {
        let refusal = refusals.iter().find(|refusal| refusal.contains(&library(name)));
        assert_has(refusal.expect(name), &["was not loaded", why]);
    }
    assert_eq!(catalog.plugins().loaded().len(), 5);
    assert!(catalog.items().all(|(_, resolved)| resolved.result().is_ok()));
}

#[test]
fn a_panic_in_a_game_or_a_search_is_told_and_loses_nothing() {
    let cursed = "        assert!(step != Step(0), \"a1 is cursed\");\n        match step {\n";
    let home = home_with_mutant("        match step {\n", cursed);
    let told = ["a1 is cursed", &library("hex")];
    let mut app = home.app();
    app.pick("hex");
    let hex = app.variant().clone();
    let click = |name: &str| PlayAction::Board(BoardAction::Input(BoardInput::Click(site(&hex, name))));

    app.act(click("c3"));
    assert_has(&app.refusal(click("a1")), &told);
    assert_has(&app.refusal(PlayAction::Seat(Player::White, Some(Level::TOP))), &told);

    app.act(PlayAction::Seat(Player::White, None));
    app.act(click("d4"));
    app.quit();
    assert_has(&home.read("desks/1/game.toml"), &["1. c3 d4"]);

    assert_has(&home.refusal(&["solve", "hex"]), &told);
    let complaint = home.refusal(&["check", &library("hex"), "--seed", "5"]);
    assert_has(&complaint, &["a1 is cursed", "position: 7/7/7/7/7/7/7 b", "seed: 5"]);
}

#[test]
fn an_ending_out_of_range_is_told() {
    let home = Home::new();
    compile_row(&home, "row", "OUT_OF_RANGE=7");
    home.write("row.toml", "plugin = 'row'");
    let complaint = home.refusal(&["perft", "row.toml", "1", "--play", "s0 s1"]);
    assert_has(&complaint, &[&library("row"), "ending that it does not describe"]);
}

#[test]
fn a_site_out_of_range_is_told_and_the_game_stays() {
    let home = home_with_mutant(
        "Gesture::placing(step, Site(step.0 as u16))",
        "Gesture::placing(step, Site(999))",
    );
    let mut app = home.app();
    app.paste("c4,a1-a4");
    let hex = app.menu_entry("hex").unwrap().clone();
    assert_has(&app.refusal(hex), &[&library("hex"), "site 999"]);
    assert_eq!(app.turns(), "1. c4,a1-a4");
}

#[test]
fn a_list_of_turns_that_ends_in_the_middle_of_one_is_told() {
    let home = home_with_row_mutant("    return 2;", "    return 3;");
    home.write("row.toml", "plugin = 'row'");
    for line in ["perft row.toml 3", "solve row.toml", "best row.toml --nodes 99"] {
        assert_has(
            &home.refusal(&words(line)),
            &["it must be a multiple of 2", "position: "],
        );
    }
}

#[test]
fn a_failure_names_the_position_in_every_command() {
    let cursed = "        assert!(white & 1 == 0, \"a1 is cursed\");\n        self.cells().filter(|cell| (white";
    let home = home_with_mutant("        self.cells().filter(|cell| (white", cursed);
    for command in [
        "moves",
        "perft 2",
        "best --nodes 99",
        "solve --turns 1",
        "puzzles",
        "lab",
        "table",
    ] {
        let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
        let mut arguments = vec![name, "hex", "--set", "size=3", "--play", "b2 a1"];
        arguments.extend(rest.split_whitespace());
        assert_has(&home.refusal(&arguments), &["a1 is cursed", "position: ", "/w"]);
    }
}

#[test]
fn a_library_overwritten_while_loaded_plays_on() {
    let home = home_with_hex();
    let hex = home.catalog().get("hex").unwrap();
    std::fs::write(home.path(&library("hex")), [0; 100]).unwrap();
    assert_eq!(hex.game().turns(hex.start()).unwrap().len(), 49);
}

#[test]
fn nothing_is_loaded_from_the_current_folder_or_from_a_path_in_a_file() {
    let stranger = Home::new();
    let in_plugins = library("tablas_akron");
    compile_row(&stranger, "tablas_akron", "ON_LOAD=fopen(\"ran\", \"w\")");
    stranger.write(&in_plugins.replace("plugins/", ""), stranger.read_bytes(&in_plugins));
    stranger.write("v.toml", format!("plugin = '{in_plugins}'"));

    let home = Home::new();
    let mut command = home.command(&["moves", "v.toml"]);
    let output = command.current_dir(stranger.path("")).output().unwrap();
    assert_has(&stderr_of(&output), &["there is no plugin"]);
    assert!(!stranger.has("ran"));

    // For its owner it is loaded, and leaves its mark.
    stranger.run(&["plugins"]);
    assert!(stranger.has("ran"));
}
