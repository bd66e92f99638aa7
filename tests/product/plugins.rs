//! Other people's plugins, good and bad, each as a real library.

use crate::support::*;
use crate::window::Driver;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tablas_engine::Level;

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The folder in which the example has been built, as its guide says to.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hex");
    succeed(
        Command::new(env!("CARGO"))
            .args(["build", "--offline", "--target-dir"])
            .arg(&target)
            .current_dir(format!("{ROOT}/examples/hex")),
    );
    target.join("debug")
});

pub fn library(name: &str) -> String {
    format!("plugins/lib{name}.{DLL_EXTENSION}")
}

fn home_with_hex() -> Home {
    let home = Home::new();
    home.write(
        &library("hex"),
        std::fs::read(BUILT.join(format!("libhex.{DLL_EXTENSION}"))).unwrap(),
    );
    home.write("variants/hex.toml", include_str!("../../examples/hex/hex.toml"));
    home
}

/// The example with one piece of its source replaced.
fn home_with_mutant(old: &str, new: &str) -> Home {
    home_with_mutations(&[(old, new)])
}

pub fn home_with_mutations(replacements: &[(&str, &str)]) -> Home {
    let home = home_with_hex();
    let mut source = include_str!("../../examples/hex/src/lib.rs").to_owned();
    for (old, new) in replacements {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    let rlibs = tablas_files::files_in(&BUILT.join("deps"), "rlib")
        .into_iter()
        .filter(|path| path.to_string_lossy().contains("libtablas_plugin"));
    let glue = rlibs
        .max_by_key(|path| path.metadata().unwrap().modified().unwrap())
        .unwrap();
    let mut rustc = Command::new("rustc");
    rustc
        .args([
            "--edition=2024",
            "--crate-type=cdylib",
            &format!("--extern=tablas_plugin={}", glue.display()),
            "-L",
        ])
        .arg(BUILT.join("deps"));
    succeed(
        rustc
            .arg(home.write("hex.rs", source))
            .arg("-o")
            .arg(home.path(&library("hex")))
            .env("CARGO_PKG_VERSION", "1"),
    );
    home
}

/// The plugin in C with one piece of its source replaced.
pub fn home_with_row_mutant(old: &str, new: &str) -> Home {
    let (home, source) = (Home::new(), include_str!("../plugins/row.c"));
    assert!(source.contains(old), "{old}");
    succeed(c_compiler(&home, "row").arg(home.write("row.c", source.replace(old, new))));
    home
}

fn compile_row(home: &Home, name: &str, definition: &str) {
    succeed(c_compiler(home, name).args(["tests/plugins/row.c", &format!("-D{definition}")]));
}

/// The command that builds a plugin of this name, once it is given a source.
fn c_compiler(home: &Home, name: &str) -> Command {
    std::fs::create_dir_all(home.path("plugins")).unwrap();
    let mut command = Command::new("cc");
    command
        .args(["-shared", "-fPIC", "-Icrates/plugin/include", "-o"])
        .arg(home.path(&library(name)))
        .current_dir(ROOT);
    command
}

#[test]
fn hex_gets_every_command() {
    let home = home_with_hex();
    let small = |command: &str, size: &str, rest: &[&str]| {
        home.json(&[&[command, "hex", "--set", size, "--set", "swap=false"], rest].concat())
    };
    home.json(&["check", &library("hex"), "variants/hex.toml"]);
    assert_eq!(
        home.json(&["perft", "hex", "2"])["counts"],
        serde_json::json!([49, 49 * 49])
    );
    // On three cells a side, the middle wins in three, and so does no other first stone.
    assert_eq!(small("solve", "size=3", &[])["best"], serde_json::json!(["b2"]));
    assert_eq!(
        small("table", "size=3", &[])["start"],
        serde_json::json!({ "result": "win", "turns": 3 })
    );
    assert_eq!(
        small("best", "size=4", &["--nodes", "2000", "--play", "a1 d1 a2 d2 a3 d3"])["turn"],
        "a4"
    );
    assert_eq!(
        small("puzzles", "size=4", &["--count", "2", "-o", "set.toml"])
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(
        small("lab", "size=4", &["--games", "8", "--level", "3"])["endings"]["connection"],
        8
    );
    home.json(&["render", "set.toml", "-o", "set.pdf"]);
    home.json(&["render", "hex", "-o", "hex.svg"]);
    assert_eq!(home.read("hex.svg").matches("<polygon").count(), 49);
}

#[test]
fn hex_gets_the_window() {
    let home = home_with_hex();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "Hex"]).sites("b1").click(&["Swap"]);
    assert_eq!(window.position(), "7/7/7/7/7/w6/7 b");
    window.click(&["Who plays Black", "Computer, level 3"]);
    assert_eq!(window.app().play.game.record().here().depth(), 3);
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
    assert_eq!(
        home.json(&["solve", "row.toml"])["line"],
        serde_json::json!(["s0", "s1", "s2"])
    );
}

#[test]
fn each_bad_library_is_named_and_the_games_go_on() {
    let home = home_with_hex();
    let sound = std::fs::read(home.path(&library("hex"))).unwrap();
    home.write(
        &library("text"),
        "not a library, but a text that is long enough to have a header in it",
    );
    home.write(&library("truncated"), &sound[..8192]);
    let built = [
        ("silent", "NO_ENTRY", "no symbol `tablas_entry`"),
        ("gap", "TURNS=NULL", "a call in its table is null"),
        ("newer", "VERSION=2", "its table is version 2"),
        ("twin", "ID=\"akron\"", "the id `akron` is taken"),
        ("crashes", "ON_LOAD=abort()", "crashed while loading"),
        ("exits", "ON_LOAD=exit(0)", "crashed while loading"),
        ("hangs", "ON_LOAD=sleep(600)", "still loading after 5 seconds"),
    ];
    built
        .iter()
        .for_each(|(name, definition, _)| compile_row(&home, name, definition));
    let catalog = home.catalog();
    for (name, why) in built
        .map(|(name, _, why)| (name, why))
        .into_iter()
        .chain([("text", "not a library"), ("truncated", "")])
    {
        assert_has(
            catalog
                .plugins()
                .refused()
                .iter()
                .map(ToString::to_string)
                .find(|message| message.contains(&library(name)))
                .as_ref()
                .unwrap(),
            &["was not loaded", why],
        );
    }
    assert!(catalog.items().all(|(_, resolved)| resolved.result().is_ok()) && catalog.plugins().loaded().len() == 4);
}

#[test]
fn a_panic_in_a_game_or_a_search_is_told_and_loses_nothing() {
    let home = home_with_mutant(
        "        match step {\n",
        "        assert!(step != Step(0), \"a1 is cursed\");\n        match step {\n",
    );
    let (mut app, told) = (home.app(), ["a1 is cursed", &library("hex")]);
    app.pick_variant("hex").unwrap();
    let variant = app.variant().clone();
    app.play.click(site(&variant, "c3")).unwrap();
    assert_has(&app.play.click(site(&variant, "a1")).unwrap_err(), &told);
    app.play.seats = [Some(Level::TOP), None];
    settle(&mut app);
    assert_has(&app.notice.take().unwrap().text, &told);
    app.play.seats = [None; 2];
    app.play.click(site(&variant, "d4")).unwrap();
    app.secure().unwrap();
    assert_has(&home.read("desks/1/game.toml"), &["1. c3 d4"]);
    assert_has(&home.refusal(&["solve", "hex"]), &told);
    assert_has(
        &home.refusal(&["check", &library("hex"), "--seed", "5"]),
        &["a1 is cursed", "position: 7/7/7/7/7/7/7 b", "seed: 5"],
    );
}

#[test]
fn an_index_out_of_range_is_told() {
    let home = home_with_mutant(
        "Gesture::placing(step, Site(step.0 as u16))",
        "Gesture::placing(step, Site(999))",
    );
    compile_row(&home, "row", "OUT_OF_RANGE=7");
    home.write("row.toml", "plugin = 'row'");
    assert_has(
        &home.refusal(&["perft", "row.toml", "1", "--play", "s0 s1"]),
        &[&library("row"), "ending that it does not describe"],
    );
    let mut app = home.app();
    app.play.play_text("c4,a1-a4").unwrap();
    assert_has(&app.pick_variant("hex").unwrap_err(), &[&library("hex"), "site 999"]);
    assert_eq!(app.play.game.record().write_list(), "1. c4,a1-a4");
}

#[test]
fn a_list_of_turns_that_ends_in_the_middle_of_one_is_told() {
    let home = home_with_row_mutant("    return 2;", "    return 3;");
    home.write("row.toml", "plugin = 'row'");
    for command in [
        &["perft", "row.toml", "3"][..],
        &["solve", "row.toml"],
        &["best", "row.toml", "--nodes", "99"],
    ] {
        assert_has(&home.refusal(command), &["it must be a multiple of 2", "position: "]);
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
    let (home, stranger) = (Home::new(), Home::new());
    compile_row(&stranger, "tablas_akron", "ON_LOAD=fopen(\"ran\", \"w\")");
    std::fs::copy(
        stranger.path(&library("tablas_akron")),
        stranger.path(&library("tablas_akron").replace("plugins/", "")),
    )
    .unwrap();
    stranger.write("v.toml", format!("plugin = '{}'", library("tablas_akron")));
    let output = home
        .command(&["moves", "v.toml"])
        .current_dir(stranger.path(""))
        .output()
        .unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), &["there is no plugin"]);
    assert!(!stranger.path("ran").exists());
    stranger.run(&["plugins"]);
    assert!(stranger.path("ran").exists());
}
