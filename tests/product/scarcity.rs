//! Work that cannot be done says so: without memory, without threads, and after a panic.

use crate::support::*;
use std::process::{Command, Output};
use tablas_app::{DesktopDialog, PickerAction};

/// Runs a line of the shell, in which `$0` is the program, with this much address space.
fn within(megabytes: u32, line: &str) -> Output {
    let home = Home::new();
    let script = format!("ulimit -c 0; ulimit -v {}; {line}", megabytes * 1024);
    Command::new("sh")
        .args(["-c", &script, PROGRAM])
        .env("TABLAS_HOME", home.path(""))
        .envs(ENGLISH_LOCALE)
        .output()
        .unwrap()
}

#[test]
fn a_hash_that_cannot_be_had_is_refused_and_the_engine_plays_on() {
    let script = "setoption name hash value 4096\\nisready\\ngo nodes 100\\n";
    let output = within(2_000, &format!("printf '{script}' | \"$0\" engine neutron --threads 1"));
    let said = stdout_of(&output);
    assert_has(
        &said,
        &[
            "info string 4096 MB of memory could not be had; hash stays at 64",
            "readyok",
            "bestmove ",
        ],
    );
    assert!(output.status.success());
    assert!(!said.contains("bestmove none"));
}

#[test]
fn a_table_that_does_not_fit_in_memory_is_refused() {
    let output = within(2_000, "\"$0\" table neutron");
    assert_eq!(output.status.code(), Some(1));
    assert_has(&stderr_of(&output), &["memory"]);
}

/// Its first turn is one stone, and each later one two, so the start says nothing of how wide the game is.
#[test]
fn a_game_that_suddenly_widens_is_refused_a_table_in_little_memory() {
    let turns = "--set 'turn=[{place=\"disc\"},{place=\"disc\"}]' --set board.opening_step=2";
    let board = "--set 'board.size=[19,19]' --set pieces.disc.placed.falls=false";
    let output = within(
        2_000,
        &format!("\"$0\" table four-in-a-row {board} {turns} --plan --threads 2"),
    );
    assert_has(&stderr_of(&output), &["too large to solve"]);
}

#[test]
fn threads_that_cannot_be_had_are_an_error() {
    for command in [
        "perft neutron 2",
        "best neutron --nodes 1000",
        "solve neutron --turns 1",
        "lab neutron",
    ] {
        let output = within(
            4_000,
            &format!("RUST_MIN_STACK=100000000 \"$0\" {command} --threads 200"),
        );
        assert_has(&stderr_of(&output), &["of 200 threads could be started"]);
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_panic_in_background_work_is_told_and_the_app_goes_on() {
    let home = Home::new();
    let mut app = home.app();
    let broken_dialog: DesktopDialog = |_| panic!("out of order");
    app.act(tablas_app::Command::SaveAs);
    app.act_in_picker(PickerAction::Browse(broken_dialog));
    app.until(|app| !app.picker().is_browsing());
    assert_has(&app.picker().complaint().unwrap().to_string(), &["out of order"]);

    app.name_file("game.toml");
    assert!(home.has("game.toml"));
}
