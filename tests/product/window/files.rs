//! The dialog for files.

use super::driver::Driver;
use crate::support::Home;
use eframe::egui::Key;
use tablas_app::Action;

const PATH_FIELD: &str = "Path of the file";

#[test]
fn saving_in_the_editor_saves_the_editors_position() {
    let home = Home::new();
    let game = home.write("game.toml", "variant = 'neutron'");
    let mut window = Driver::new(&home);
    window.act(Action::Open(game)).sites("c4,a1-a4");
    window
        .click(&["Edit", "Variant", "Akron 6×6"])
        .write("Position text", "6/6/2b3/6/6/6 w");
    window
        .press_with_command(Key::S)
        .write(PATH_FIELD, "mine.toml")
        .click(&["Save file"]);
    assert_eq!(home.json(&["moves", "mine.toml"])["position"], "6/6/2b3/6/6/6 w");
    assert_eq!(home.read("game.toml"), "variant = 'neutron'");
}

#[test]
fn a_diagram_is_exported_light_from_a_dark_window() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window.click(&["View", "Dark"]);
    assert!(window.harness().ctx.global_style().visuals.dark_mode);
    window
        .press_with_command(Key::P)
        .write(PATH_FIELD, "window.svg")
        .click(&["Save file"]);
    home.json(&["render", "neutron", "-o", "light.svg"]);
    assert_eq!(home.read("window.svg"), home.read("light.svg"));
}

#[test]
fn a_name_typed_at_once_goes_after_the_folder_and_enter_opens_it() {
    let home = Home::in_memory();
    home.write("game.toml", "variant = 'bobail'");
    let mut window = Driver::new(&home);
    window.press_with_command(Key::O).type_text("game").press(&[Key::Enter]);
    assert_eq!(window.app().variant().id(), "bobail");
    assert!(window.app().dialog().is_none());
}

#[test]
fn a_file_is_replaced_only_by_the_button_that_says_so() {
    let home = Home::in_memory();
    home.write("old.toml", "# Precious");
    let mut window = Driver::new(&home);
    window.sites("c4,a1-a4").press_with_command(Key::S);
    window.write(PATH_FIELD, "old.toml").press(&[Key::Enter]);
    assert_eq!(home.read("old.toml"), "# Precious");
    window.click(&["Replace the file"]);
    assert!(home.read("old.toml").contains("c4,a1-a4"));
}
