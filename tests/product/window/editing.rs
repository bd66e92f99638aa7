//! The Edit tab.

use super::driver::Driver;
use crate::support::Home;

#[test]
fn the_editor_lists_faults_follows_its_text_and_leaves_the_game_alone() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window
        .sites("c4,a1-a4")
        .click(&["Game"])
        .click_starting("Edit this position");
    window.click(&["Clear"]).assert_shows("There is no neutron");
    window.click(&["Wall"]).drag(&["a2", "b2", "c2"]);
    window.click(&["Neutron"]).sites("e4");
    assert_eq!(window.position(), "5/4n/5/xxx2/5 b");
    window.click(&["Undo", "Undo"]);
    assert_eq!(window.position(), "5/5/5/5/5 b");

    window.write("Position text", "b4/5/1n3/5/ww3 w").drag(&["b3", "c3"]);
    window.click(&["Mirror", "Swap colours", "Soldier only"]);
    assert_eq!(window.app().editor().text(), "3bb/5/2n2/5/4w b s");
    window.click(&["Variant", "Neutron 7×7"]);
    assert_eq!(window.position(), "7/7/3bb2/7/2n4/7/4w2 b s");

    window.click(&["Undo"]).write("Position text", "n4/5/5/5/5 w");
    window.assert_shows("Already over. Black wins");
    window.click(&["Play"]);
    assert_eq!(window.turns(), "1. c4,a1-a4");
}

#[test]
fn an_akron_stack_is_built_and_falls_with_its_support() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window
        .click(&["Variant", "Akron 6×6", "Edit", "White ball"])
        .sites("a1 b2");
    window
        .click(&["Black ball"])
        .sites("a2 b1 a1@1")
        .assert_shows("15 left");
    assert_eq!(window.position(), "6/6/6/6/bw4/wb4|5/5/5/5/b4 b");
    window.right_click_site("a1");
    assert_eq!(window.position(), "6/6/6/6/bw4/1b4 b");

    window.click(&["Make it the start of a new variant"]);
    window.write("File name of the variant", "corner").click(&["Save"]);
    assert_eq!(home.json(&["moves", "corner"])["position"], "6/6/6/6/bw4/1b4 b");
}

#[test]
fn a_piece_is_dragged_from_the_palette_and_no_button_moves_while_the_solver_speaks() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Edit"]);
    let places = |window: &Driver| {
        [
            "Save as puzzle…",
            "Play from here",
            "Make it the start of a new variant",
            "Clear",
        ]
        .map(|label| window.widget(label).rect())
    };
    let before = places(&window);

    for position in [
        "5/5/5/5/5 w",
        "bbbbb/5/2n2/5/1w1w1 w",
        "nonsense",
        "bb1bb/2b2/1n3/3w1/ww1ww w",
    ] {
        window.write("Position text", position);
        assert_eq!(places(&window), before, "{position}");
    }
    window.drag_onto_site("Wall", "e3");
    assert_eq!(window.position(), "bb1bb/2b2/1n2x/3w1/ww1ww w");
}
