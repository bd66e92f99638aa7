//! The Lab tab, and the dialog for tables.

use super::driver::Driver;
use crate::support::Home;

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
        .set_number("Number of games", 20.0);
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
    window.assert_shows("other rules than those on show: Tiny");
}
