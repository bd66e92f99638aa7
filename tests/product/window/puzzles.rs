//! Composing a puzzle, and solving it.

use super::driver::Driver;
use crate::support::Home;
use tablas_app::{Mode, Stage};

/// A win in 1.
struct Composition {
    variant: &'static str,
    /// Each kind of piece, with its sites.
    pieces: &'static [(&'static str, &'static str)],
    wrong_try: &'static str,
    solution: &'static str,
}

fn compose_and_solve(composition: &Composition) {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window.click(&["Variant", composition.variant, "Edit", "Clear"]);
    for (kind, sites) in composition.pieces {
        window.click(&[kind]).sites(sites);
    }
    window.assert_shows("wins in 1;");
    window.click(&["Save as puzzle…"]);
    window.write("Title", "Mine").write("Title of the new set", "Class 3");
    window.click(&["Save puzzle", "Puzzles"]).click_starting("Puzzle 1: ");

    window
        .sites(composition.wrong_try)
        .assert_shows("That does not win in time");
    window.click(&["Try again", "Hint: the piece", "Hint: the step"]);
    window.assert_shows("Begin with");
    window.sites(composition.solution).assert_shows("Solved!");
    assert_eq!(window.app().mode(), Mode::Puzzles);
    assert_eq!(window.app().puzzles().attempt().unwrap().stage(), Stage::Solved);

    window.click(&["‹ All puzzles"]).assert_shows("wins in 1, solved");
    assert_eq!(home.json(&["check", "puzzles/class-3.toml"])[0]["ok"], true);
}

#[test]
fn from_an_empty_editor_to_a_saved_puzzle_to_solving_it() {
    compose_and_solve(&Composition {
        variant: "Neutron",
        pieces: &[
            ("Neutron", "c3"),
            ("White soldier", "a1 b1 d1 e1"),
            ("Black soldier", "e5"),
        ],
        wrong_try: "c5",
        solution: "c1",
    });
    compose_and_solve(&Composition {
        variant: "Akron 6×6",
        pieces: &[("Black ball", "a1 a2 a3 a4 a5"), ("White ball", "b1 b2 b3 b4 b5")],
        wrong_try: "f6",
        solution: "a6",
    });
}
