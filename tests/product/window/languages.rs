//! Choosing the language of the window, and that of a sheet.

use super::driver::Driver;
use crate::support::{Home, repeatable};
use eframe::egui::Key;
use tablas_jobs::Launch;
use tablas_text::{Language, message};

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn on_a_spanish_system(home: &Home) -> Driver {
    let launch = Launch {
        system_language: language("es"),
        ..home.launch()
    };
    Driver::launched(home, launch, repeatable())
}

fn choose_from_menu(window: &mut Driver, choice: &str) {
    let language = window.app().language();
    window.click(&[&language.say(&message!("gui-menu-view"))]);
    window.click_starting(&language.say(&message!("gui-language")));
    window.click(&[choice]);
}

#[test]
fn the_menu_changes_the_language_at_once_and_leaves_the_game_alone() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "Malacfogó"]).sites("c4 a1 a3");
    window.assert_shows("c4: pig");
    let refusal = window.notice().unwrap();

    choose_from_menu(&mut window, "Magyar");
    window.assert_shows("c4: malac");
    assert_ne!(window.notice().unwrap(), refusal);
    choose_from_menu(&mut window, "Español");
    window.assert_shows("c4: cerdo");
    choose_from_menu(&mut window, "English");
    assert_eq!(window.notice().unwrap(), refusal);

    window.drag(&["a1", "a4"]);
    assert_eq!(window.turns(), "1. c4,a1-a4");
}

#[test]
fn a_chosen_language_is_remembered_until_the_systems_is_chosen_again() {
    let home = Home::in_memory();
    let mut window = on_a_spanish_system(&home);
    assert_eq!(window.app().language(), language("es"));
    choose_from_menu(&mut window, "Magyar");
    drop(window);

    let mut window = on_a_spanish_system(&home);
    assert_eq!(window.app().language(), language("hu"));
    choose_from_menu(&mut window, &language("hu").say(&message!("gui-language-system")));
    assert_eq!(window.app().language(), language("es"));
}

#[test]
fn a_diagram_has_a_language_of_its_own() {
    let home = Home::new();
    let mut window = Driver::new(&home);
    window.press_with_command(Key::P).click(&["Language", "Magyar"]);
    window.write("Path of the file", "window.svg").click(&["Save file"]);
    assert_eq!(window.app().language(), Language::ENGLISH);

    home.json(&["render", "neutron", "--lang", "hu", "-o", "hu.svg"]);
    home.json(&["render", "neutron", "--lang", "en", "-o", "en.svg"]);
    assert_eq!(home.read("window.svg"), home.read("hu.svg"));
    assert_ne!(home.read("window.svg"), home.read("en.svg"));
}
