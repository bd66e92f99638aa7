//! The window at the size of a phone, with no right button and no keyboard.

use super::driver::Driver;
use crate::support::Home;
use eframe::egui::{Role, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use tablas_app::{Command, DialogAction, LearnAction, Mode, Preference, PuzzlesAction};
use tablas_text::Language;

const PHONE: Vec2 = vec2(390.0, 844.0);

fn phone(home: &Home) -> Driver {
    let mut window = Driver::new(home);
    window.resize(PHONE).rest();
    window
}

/// What lies above or below the screen can be scrolled to, but not what lies beside it.
#[track_caller]
fn assert_nothing_sticks_out(window: &Driver) {
    for node in window.harness().root().children_recursive() {
        let widget = node.accesskit_node();
        if matches!(
            widget.role(),
            Role::Button | Role::Label | Role::CheckBox | Role::ComboBox
        ) {
            let name = (window.app().language().tag(), widget.label().or(widget.value()));
            assert!(
                node.rect().left() >= 0.0 && node.rect().right() <= PHONE.x,
                "{name:?}: {:?}",
                node.rect()
            );
        }
    }
}

#[test]
fn every_tab_and_dialog_fits_in_every_language() {
    let dialogs = [
        Command::SetUpGame,
        Command::Rules,
        Command::Gallery,
        Command::Share,
        Command::ExportDiagram,
        Command::EditDetails,
        Command::Keys,
    ];
    for language in Language::all() {
        let home = Home::in_memory();
        let mut window = phone(&home);
        window.act(Preference::Language(Some(language)));
        for command in dialogs {
            assert_nothing_sticks_out(window.act(command));
            window.act(DialogAction::Close);
        }
        for mode in Mode::ALL {
            assert_nothing_sticks_out(window.act(mode));
        }
        assert_nothing_sticks_out(window.act(Mode::Learn).act(LearnAction::Open(2)));
        assert_nothing_sticks_out(window.act(Mode::Puzzles).act(PuzzlesAction::Open(0)));
    }
}

#[test]
fn the_tabs_are_a_menu_and_a_puzzle_has_its_buttons_in_sight() {
    let home = Home::in_memory();
    let mut window = phone(&home);
    window.click(&["Tabs: Play", "Puzzles"]).act(PuzzlesAction::Open(0));
    for label in ["Start over", "Tabs: Puzzles"] {
        let button = window.widget(label).rect();
        assert!(
            button.height() >= 40.0 && button.bottom() < PHONE.y,
            "{label}: {button:?}"
        );
    }
    assert!(window.widget_starting("c3: ").rect().width() >= 44.0);
}

#[test]
fn arrows_are_drawn_without_a_right_button() {
    let home = Home::in_memory();
    let mut window = phone(&home);
    window
        .click(&["View", "Draw arrows and rings"])
        .drag(&["c3", "c4"])
        .sites("a1");
    assert_eq!(window.app().play().marks(Language::ENGLISH).arrows.len(), 2);

    window.click(&["Done"]).drag(&["c3", "c4"]).drag(&["a1", "a4"]);
    assert_eq!(window.turns(), "1. c4,a1-a4");
}
