//! The Invent tab.

use super::driver::Driver;
use crate::support::{Home, assert_has};

const SOURCE_FIELD: &str = "Text of the variant";
const ID_FIELD: &str = "File name of the variant";

/// `turn` is a first turn once `option` has its new `value`.
fn write_try_save_rename_and_delete(parent: &str, option: &str, value: f64, turn: &str) {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Variant", parent, "Variant", "New variant from this one"]);
    window.write("Value of name", "Győző ñ");
    window.set_number(&format!("Value of {option}"), value);
    window.sites(turn).assert_shows("set here");
    let text = window.app().invent().draft().unwrap().text().to_owned();
    assert_has(&text, &[&format!("\n{option} = {value}\n"), "# To change a value"]);
    assert!(!text.contains(&format!("# {option} =")), "{text}");

    let misspelt = text.replace(&format!("\n{option} ="), &format!("\n{option}e ="));
    window
        .write(SOURCE_FIELD, &misspelt)
        .assert_shows(&format!("did you mean `{option}`"));
    window.write(SOURCE_FIELD, &text).write(ID_FIELD, "mine");
    window.click(&["Save", "Play", "Variant", "Győző ñ"]).sites(turn);
    assert_eq!(window.app().play().record().here().name(), turn);

    window.click(&["Invent"]).write(ID_FIELD, "ours");
    window.click(&["Rename and save", "More", "Delete"]);
    assert!(!home.has("variants/mine.toml"));
    assert!(!home.has("variants/ours.toml"));

    window.click(&["Undo the deletion", "More", "Duplicate"]);
    assert_eq!(home.read("variants/ours.toml"), text);
    window.click(&["Variant", "Győző ñ (copy)"]);
    assert_eq!(window.app().variant().id(), "ours-copy");
}

#[test]
fn a_variant_is_written_tried_saved_renamed_and_deleted() {
    write_try_save_rename_and_delete("Neutron", "width", 7.0, "d4,g1-g4");
    write_try_save_rename_and_delete("Akron", "size", 4.0, "d4");
}

#[test]
fn whole_rules_are_written_without_the_text() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "Spell out the rules", "Paint it", "Neutron"]);
    window.sites("b3 c3 d3");
    window
        .scroll_and_click("soldier › Moves › Way to move 1 › More rules…")
        .click(&["Captures"]);
    window
        .scroll_and_click("Move Step 1 later")
        .click(&["Try it"])
        .sites("a1 a4");

    let draft = window.app().invent().draft().unwrap();
    assert_has(draft.text(), &[". n . n .", "captures = \"adjacent\""]);
    assert_eq!(draft.status().to_string(), "White to move a neutron");
}

#[test]
fn the_gallery_finds_a_variant_by_a_word_of_its_description() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "All variants…"]).type_text("CHECKERS");
    assert!(!window.labels().contains(&"Reversi".to_owned()));
    window.click(&["Draughts"]);
    assert_eq!(window.app().variant().id(), "draughts");
    assert!(window.app().dialog().is_none());
}

#[test]
fn a_field_keeps_the_keyboard_while_problems_come_and_go() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    for (tab, field, text) in [
        ("Invent", SOURCE_FIELD, "plugin = 'neutron'"),
        ("Invent", "Value of start position", "b4/5/2n2/5/4w w"),
        ("Edit", "Position text", "5/5/1nn2/5/5 b"),
    ] {
        let (first_letter, rest) = text.split_at(1);
        window.click(&[tab]).write(field, first_letter).type_text(rest);
        assert_eq!(window.widget(field).value().unwrap(), text);
    }
}

#[test]
fn the_parent_and_the_colours_are_chosen_in_the_form() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Invent"]).write("Value of name", "Mine");
    window.set_number("Value of width", 6.0);
    window
        .click(&["Based on", "Neutron 7×7"])
        .assert_shows("as in Neutron 7×7");
    assert_eq!(window.app().variant().game().board().sites.len(), 6 * 7);

    window.scroll_and_click("Value of board colour").click(&["green"]);
    assert_eq!(window.app().variant().look().board, Some([0x3a, 0x91, 0x52]));

    window.scroll_and_click("Based on").scroll_and_click("Akron");
    assert_has(&window.notice().unwrap(), &["Undo"]);
    assert_eq!(window.app().variant().name().original(), "Mine");
    assert_eq!(window.app().variant().game().plugin().manifest().id, "akron");
    window.click(&["Undo"]);
    assert_eq!(window.app().variant().game().board().sites.len(), 6 * 7);
}
