//! Composing puzzles, solving them and printing them.

use super::driver::Driver;
use crate::support::{Home, assert_has, text_on};
use eframe::egui::Key;
use tablas_app::{Dialog, Mode, Stage};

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

/// The dialog opens with the keyboard in the title, and Enter saves.
fn save_with_title(window: &mut Driver, title: &str) {
    window.click(&["Save as puzzle…"]).type_text(title).press(&[Key::Enter]);
    assert!(window.app().dialog().is_none());
}

fn text_of_the_preview(window: &Driver) -> String {
    let Some(Dialog::Print(preview)) = window.app().dialog() else {
        panic!("no pages are on show");
    };
    text_on(preview.pages())
}

#[test]
fn a_teacher_gets_six_mixed_puzzles_of_their_own_onto_paper_in_hungarian() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Edit"]).drag(&["a1", "a2"]).drag(&["e1", "e2"]);
    window.assert_shows("White wins in 1; 2 solutions");
    save_with_title(&mut window, "Két ajtó");

    window.write("Position text", "bb1bb/2b2/1n3/3w1/ww1ww w");
    window
        .click_starting("Move the ")
        .assert_shows("White wins in 2; one solution");
    save_with_title(&mut window, "Csapda");

    window
        .write("Position text", "bb1bb/w3n/4b/5/www1w w")
        .click(&["Find a defence"]);
    save_with_title(&mut window, "Védekezz");

    window.click(&["Puzzles"]).set_number("How many puzzles", 2.0);
    window
        .click(&["Find, for this set", "Defences"])
        .set_number("How many puzzles", 1.0);
    window.click(&["Find, for this set", "Print a worksheet…", "Language", "Magyar"]);
    window.assert_shows("Puzzles: 6 of 6");
    assert_has(
        &text_of_the_preview(&window),
        &[
            "Név:",
            "1. Két ajtó",
            "Válasz:",
            "Keresd meg az egyetlen",
            "Megfejtések",
            "a1; e1",
            "b4,c1-c5",
        ],
    );

    window.click(&["Save as PDF…"]).write("Path of the file", "lap.pdf");
    window.press(&[Key::Enter]).assert_shows("Open it");
    assert!(home.read_bytes("lap.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_list_in_a_dialog_works_when_the_dialog_is_opened_again() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Puzzles"]);
    for (language, heading) in [("Magyar", "Megfejtések"), ("English", "Answers")] {
        window.press_with_command(Key::P).click(&["Language", language]);
        assert_has(&text_of_the_preview(&window), &[heading]);
        window.click(&["Cancel"]);
    }
}
