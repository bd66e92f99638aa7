//! The Lab tab, and the dialog for tables.

use super::driver::Driver;
use crate::support::{Home, assert_has};

#[test]
fn a_variant_is_measured_solved_and_exported() {
    let home = Home::in_memory();
    home.write(
        "variants/tiny.toml",
        "name = 'Tiny'\nextends = 'neutron-1978'\nrules = { width = 3, height = 4 }",
    );
    let mut window = Driver::new(&home);
    window
        .click(&["Variant", "Tiny", "Lab"])
        .set_number("Number of games", 20.0)
        .set_number("Highest level", 1.0);
    window.click(&["Solve this variant…"]).assert_shows("55,440 positions");
    window
        .click(&["Build the table"])
        .assert_shows("The start: Black wins in 4.");
    window.click(&["Close", "Run"]).assert_shows("Proven: ");
    window.assert_shows("20, ");

    window
        .click(&["Export…"])
        .write("Path of the file", "out.csv")
        .click(&["Save file"]);
    assert_eq!(home.read("out.csv").lines().count(), 21);
    window.assert_shows("Results for Tiny");
    window.click(&["Variant", "Neutron 7×7"]);
    window.assert_shows("other rules than those on show");
}

#[test]
fn an_inventor_asks_whether_a_variant_is_fair_at_every_strength_and_sends_the_answer() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Invent"]).write("Value of name", "Big <farm>");
    window
        .set_number("Value of width", 7.0)
        .set_number("Value of height", 7.0);
    window.click(&["Measure it"]).assert_shows("Is Big <farm> fair?");
    assert_eq!(window.app().lab().settings().levels(), 1..=5);
    window
        .set_number("Number of games", 24.0)
        .set_number("Highest level", 3.0);
    window.click(&["Run"]);
    let answer = window.app().lab().results().unwrap().survey().series()[0].findings()[0].to_string();
    assert_has(&answer, &["level"]);
    window.assert_shows(&answer);
    window.assert_shows("White's share of the decided games");

    window.click(&["Lab"]).assert_shows("Is Big <farm> fair?");
    window
        .scroll_and_click("Level 2")
        .assert_shows("Level 2, 24 games, seed ");
    window.scroll_and_click("Black wins").scroll_and_click("Longest");
    window.click(&["Export…", "Save file"]).assert_shows("Open it");
    let page = home.read("big-farm.html");
    assert_has(
        &page,
        &["Is Big &lt;farm&gt; fair?", &answer, "width = 7", "Level 3, 24 games"],
    );
    drop(window);

    let mut window = Driver::new(&home);
    window.click(&["Lab"]).assert_shows(&answer);
    window.click(&["Big <farm>, run 1"]);
    assert!(window.app().lab().results().is_none());
    window
        .click(&["Big <farm>, run 1, level 3"])
        .assert_shows("Level 3, 24 games");
}
