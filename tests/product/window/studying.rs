//! Going through a game, and looking at a pile.

use super::Driver;
use crate::support::*;
use eframe::egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use tablas_app::Mode;
use tablas_diagram::{Camera, Theme};

const GAME: &str = "1. a1 b1 2. c1 d1 (2... h8) 3. e1 f1 4. g1 h1 5. a3 b3 6. c3 d3";

fn studying(home: &Home) -> Driver {
    let mut window = Driver::new(home);
    window.act(record("akron", "", GAME)).press(&[Key::Home]);
    window
}

fn turn_on_show(window: &Driver) -> &str {
    window.app().play().record().here().name()
}

fn camera(window: &Driver) -> Camera {
    let board = window.app().variant().game().board();
    window.app().viewpoint().view(board, Theme::Light).camera.unwrap()
}

#[test]
fn no_key_is_dropped_when_many_come_in_one_frame() {
    let home = Home::in_memory();
    let mut window = studying(&home);
    window.press_in_one_frame(&[Key::ArrowRight; 10]);
    assert_eq!(turn_on_show(&window), "b3");
    window.press_in_one_frame(&[Key::End, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowRight]);
    assert_eq!(turn_on_show(&window), "c3");

    window.press_with_command(Key::B);
    window.press_in_one_frame(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::ArrowRight, Key::Enter]);
    assert_eq!(turn_on_show(&window), "b4");
    window.press(&[Key::Escape, Key::ArrowLeft]);
    assert_eq!(turn_on_show(&window), "c3");
}

#[test]
fn side_lines_are_reached_by_keys_and_the_wheel_steps_through_the_game() {
    let home = Home::in_memory();
    let mut window = studying(&home);
    window.widget_starting("e5: ").hover();
    window.rest().harness().event(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, -6.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    });
    assert_eq!(turn_on_show(window.rest()), "f1");
    assert_eq!(turn_on_show(window.press(&[Key::ArrowDown])), "h8");
    assert_eq!(turn_on_show(window.press(&[Key::ArrowUp])), "d1");
    assert!(window.press(&[Key::A]).app().play().adviser().is_analysis_on());
}

#[test]
fn a_turn_that_is_pointed_at_is_shown_until_a_key_moves_on() {
    let home = Home::in_memory();
    let mut window = studying(&home);
    window.widget_starting("e5: ").hover();
    window.rest().widget("Turn 5: e1").hover();
    window.rest().assert_shows("After 3. e1");
    window.assert_shows("e1: black ball");
    window.press(&[Key::ArrowRight]).assert_shows("e1: empty");
}

#[test]
fn the_list_follows_the_turn_on_show_in_the_smallest_window_with_everything_open() {
    let home = Home::in_memory();
    let mut window = studying(&home);
    window.resize(vec2(800.0, 600.0)).press(&[Key::End, Key::A, Key::R]);
    let list = window.widget("Who plays Black").rect().bottom()..window.widget("Flip").rect().top();
    assert!(list.end - list.start > 5.0 * 24.0, "{list:?}");
    assert!(list.contains(&window.widget_starting("Turn 12: ").rect().bottom()));
}

#[test]
fn a_comment_has_several_lines_and_keeps_them() {
    let home = Home::in_memory();
    let mut window = studying(&home);
    window.press(&[Key::ArrowRight]).click(&["Comment on this position"]);
    window.type_text("a p").press(&[Key::Enter]).type_text("r");
    assert!(!window.app().play().adviser().is_analysis_on());
    drop(window);
    assert_eq!(home.app().play().record().here().comment(), "a p\nr");
}

#[test]
fn a_pile_is_played_on_turned_and_edited_in_three_dimensions() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window
        .act(record("akron-6x6", "6/6/6/6/bwb3/wbb3 b", ""))
        .click(&["3D"]);
    window.drag(&["c1", "a1@1"]);
    assert_eq!(
        (window.turns().as_str(), camera(&window)),
        ("1. c1-a1@1", Camera::USUAL)
    );

    window.drag(&["c2", "f2"]);
    assert_eq!(window.notice(), None);
    let dragged = camera(&window);
    assert!(dragged != Camera::USUAL && window.turns() == "1. c1-a1@1");
    window.harness().key_press_modifiers(Modifiers::SHIFT, Key::ArrowUp);
    assert_eq!(camera(window.rest()).tilt(), dragged.tilt() + 10.0);
    assert_eq!(window.press(&[Key::P]).app().viewpoint().peeled_to(1), Some(0));

    window.press_with_command(Key::E);
    assert!(window.app().mode() == Mode::Edit && window.app().viewpoint().is_in_3d());
    window.right_click_site("a1@1");
    assert_eq!(window.position(), "6/6/6/6/bwb3/wb4 w");
}
