//! The first five minutes.

use super::Driver;
use crate::support::*;
use eframe::egui::Key;
use tablas_app::Mode;
use tablas_jobs::Launch;
use tablas_rules::Player;

fn started(home: &Home) -> Driver {
    let launch = Launch {
        may_welcome: true,
        ..home.launch()
    };
    Driver::launched(home, launch, repeatable())
}

#[test]
fn the_first_start_offers_a_lesson_and_the_next_returns_to_it() {
    let home = Home::in_memory();
    let mut window = started(&home);
    window.click(&["Akron: Learn"]).assert_shows("step 1 of 11");
    window.sites("c3").click(&["Next", "Step 8"]);
    assert!(window.app().viewpoint().is_in_3d());
    window.sites("a2").assert_shows("Not quite");
    window.sites("b2@1").assert_shows("That's it!");
    drop(window);

    let window = started(&home);
    assert!(window.app().dialog().is_none() && window.app().mode() == Mode::Learn);
    window.assert_shows("step 8 of 11");
}

#[test]
fn the_first_start_offers_a_game_against_the_computer() {
    let home = Home::in_memory();
    let mut window = started(&home);
    window.click(&["Akron: Play the computer"]).sites("c3");
    assert_eq!(window.app().play().record().here().depth(), 2);
}

#[test]
fn a_game_is_set_up_in_one_place_and_its_ending_offers_a_rematch() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window
        .click(&["Rules"])
        .assert_shows("White wins: the neutron is trapped");
    window.press(&[Key::Escape]);
    window.click(&["New game…", "The game to play", "Bobail", "1", "Black", "Start"]);
    assert_eq!(window.app().variant().id(), "bobail");
    assert!(window.widget_starting("a5: ").rect().top() > window.widget_starting("a1: ").rect().top());

    window.click(&["Resign"]).assert_shows("White won");
    window.click(&["Rematch"]);
    assert_eq!(window.app().play().opponents().lone_person(), Some(Player::White));
}

#[test]
fn a_refusal_stands_beside_the_site_that_was_tried() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.sites("a1");
    let refusal = window.widget_starting("The neutron on c3").rect();
    assert!(refusal.distance_to_pos(window.widget_starting("a1: ").rect().center()) < 80.0);
}
