//! The Play tab.

use super::driver::Driver;
use crate::support::{Home, record};
use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use tablas_engine::{Engine, Level, Limits};
use tablas_record::{Notation, Record};
use tablas_text::Language;

const TURN_FIELD: &str = "Type a turn, or paste a game";

/// A game between two unequal levels, which is therefore short.
fn finished_game(id: &str) -> Record {
    let mut game = record(id, "", "");
    while let Some(mover) = game.mover() {
        let level = Level::new(1 + 2 * mover as u8);
        let choice = Engine::default().choose(&game.situation(), level, &Limits::default(), &mut |_| {});
        game.play(choice.unwrap().turn().clone()).unwrap();
    }
    game
}

#[test]
fn a_whole_game_of_each_is_played_by_clicking() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    for (id, name, ending) in [
        ("neutron", "Neutron", "wins: "),
        ("neutron-orthogonal", "Orthogonal Neutron", "wins: "),
        ("akron", "Akron", "wins: the two edges are joined"),
    ] {
        let game = finished_game(id);
        window.click(&["Variant", name]);
        for &node in &game.line()[1..] {
            window.sites(game.node(node).name());
        }
        window.assert_shows(ending);
        assert_eq!(window.turns(), game.write_list());
    }
    window.click(&["Game", "Kept…"]);
    assert_eq!(window.app().kept().len(), 2);
}

#[test]
fn a_game_that_was_left_is_taken_up_from_the_menu() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.sites("c4,a1-a4").press_with_command(Key::N).click(&["Start"]);
    assert_eq!(window.turns(), "");
    drop(window);

    let mut window = Driver::new(&home);
    window.click(&["Game"]).click_starting("Kept");
    window.click(&["Neutron"]);
    assert_eq!(window.turns(), "1. c4,a1-a4");
}

#[test]
fn a_turn_is_dragged_taken_back_refused_and_undone() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.drag(&["c3", "c4"]).assert_shows("White to move a soldier");
    window.click(&["Take back"]).assert_shows("White to move the neutron");
    window
        .sites("c4 a1 a3")
        .assert_shows("slides as far as it can, here to a4");
    window
        .drag(&["a1", "a2", "a4"])
        .assert_shows("Black to move the neutron");

    window.click(&["One turn back"]).sites("b4,b1-b3");
    window.write("Comment on this position", "better");
    assert_eq!(window.turns(), "1. c4,a1-a4 (1. b4,b1-b3 {better})");
    window.click(&["Turn 1: c4,a1-a4", "Resign"]);
    window.assert_shows("White wins: Black resigned");
}

#[test]
fn keys_step_through_the_game_and_take_a_turn_back() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.sites("c4,a1-a4 c2,e5-e2");
    for (key, depth) in [(Key::ArrowLeft, 1), (Key::Home, 0), (Key::ArrowRight, 1), (Key::End, 2)] {
        window.press(&[key]);
        assert_eq!(window.app().play().record().here().depth(), depth, "{key:?}");
    }
    window
        .press_with_command(Key::Z)
        .sites("c2")
        .assert_shows("Black to move a soldier");
    window.press(&[Key::Escape]).assert_shows("Black to move the neutron");
}

#[test]
fn the_keyboard_alone_plays_and_climbs() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Variant", "Akron (tournament)"]);
    window.write(TURN_FIELD, "b1").press(&[Key::Enter]).click(&["Swap"]);
    window.write(TURN_FIELD, "a1 b2 b1 h8 c1 h7 zz").press(&[Key::Enter]);
    window.assert_shows("Turn 7, `zz`");

    window.press_with_command(Key::B);
    window.press(&[Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    window.press(&[Key::ArrowLeft, Key::ArrowLeft, Key::PageUp, Key::Space]);
    assert_eq!(window.app().play().record().here().name(), "c1-a1@1");
}

#[test]
fn a_buried_ball_is_reached_by_peeling_or_level_by_level() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.act(record("akron size=4 balls=20", "4/bwb1/wbw1/bwb1|3/wb1/bw1|2/w1 b", ""));
    window.sites("b2").assert_shows("The ball on a1@2 is White's");
    window
        .click(&["Peel", "Peel"])
        .sites("b2")
        .assert_shows("Four balls rest on b2");
    window.click(&["Level by level"]).sites("b1@1");
    window.assert_shows("The ball on b1@1 is White's");
    window.assert_shows("13 left");
}

#[test]
fn the_computer_answers_hints_and_analyses() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window
        .click(&["Who plays Black", "Computer, level 4"])
        .sites("c4,a1-a4");
    assert_eq!(window.app().play().record().here().depth(), 2);

    window.paste("bbbbb/5/2n2/5/ww1ww w");
    window.click(&["Hint"]).assert_shows("Hint: c1");
    window.click(&["Analyse"]).assert_shows("White wins in 1 (proven)");
    let marks = window.app().play().marks(Language::ENGLISH);
    assert!(marks.badges.iter().any(|badge| badge.text == "W1"));
}

#[test]
fn a_pasted_match_is_chosen_from_moved_to_its_variant_and_given_its_players() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.write(TURN_FIELD, "[White \"A\"]\n\n1. a1 *\n\n[White \"B\"]\n\n1. i9! a1 *\n");
    window.click(&["Game 2. B – ?: 1. i9! a1 *", "Akron 9×9"]);
    window.assert_shows("Turn 1: i9!");

    window.click(&["B (Black) – White"]).type_text("Győző");
    window.write("Name of the event", "Club").click(&["Drawn", "Done"]);
    window.assert_shows("B (Black) – Győző (White) · Result: Drawn · Club");
    let saved = home.read("desks/1/game.toml");
    assert!(
        saved.contains("white = \"Győző\"\nblack = \"B\"\nevent = \"Club\"\nresult = \"draw\""),
        "{saved}"
    );
}

#[test]
fn a_huge_comment_is_shown_in_part_and_kept_whole() {
    let home = Home::in_memory();
    let comment = "word ".repeat(600_000);
    let mut window = Driver::new(&home);
    window
        .paste(&format!("c4,a1-a4 {{{comment}}}"))
        .assert_shows("word word");
    let values = window
        .harness()
        .root()
        .children_recursive()
        .filter_map(|node| node.value());
    assert!(values.map(|text| text.len()).sum::<usize>() < 10_000);
    assert!(home.read("desks/1/game.toml").contains(&comment));

    window
        .click(&["Delete the comment"])
        .write("Comment on this position", &comment);
    window.assert_shows("too long for this field");
    assert!(home.read("kept/neutron-1-turn.toml").contains(&comment));
    assert_eq!(window.turns(), "1. c4,a1-a4");
}
