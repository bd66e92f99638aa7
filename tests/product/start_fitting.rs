//! A start position of one's own, when the board's size changes under it.

use crate::support::*;
use tablas_app::{EditorAction, InventAction, Mode};
use tablas_rules::Amendment;

fn app_inventing(home: &Home, text: &str) -> RunningApp {
    let mut app = home.app();
    app.open_in_invent(home.write("variants/mine.toml", text));
    app
}

fn start_of(app: &RunningApp) -> String {
    let variant = app.draft().variant().expect("the draft has mistakes");
    variant.start_position().to_owned()
}

#[test]
fn home_rows_stay_home_rows_and_the_changes_are_made_again() {
    let home = Home::in_memory();
    let mut app = app_inventing(&home, "extends = 'neutron'\nstart.position = '1bbbb/5/1n3/5/wwww1 b'");
    app.set_number("rules.width", 7);
    app.set_number("rules.height", 7);
    assert!(app.draft().variant().is_none());

    app.act(InventAction::FitStart);
    assert_eq!(start_of(&app), "1bbbbbb/7/7/2n4/7/7/wwwwww1 b");
    assert!(app.draft().misfit_start().is_none());

    app.act(InventAction::Undo);
    assert!(app.draft().misfit_start().unwrap().can_be_fitted());
}

#[test]
fn a_pile_goes_to_the_middle_and_loses_what_lies_beyond_the_edge() {
    let home = Home::in_memory();
    let pile_on = |description: &str, turns: &str| {
        let game = record(description, "", turns);
        game.variant().game().write_state(game.state()).unwrap()
    };
    let before = pile_on("akron size=6", "c3 c4 d4 d3 a1 f6");
    let mut app = app_inventing(
        &home,
        &format!("extends = 'akron'\nrules.size = 6\nstart.position = '{before}'"),
    );
    app.set_number("rules.size", 4);
    app.act(InventAction::FitStart);
    assert_eq!(start_of(&app), pile_on("akron size=4", "b2 b3 c3 c2"));
    assert_has(&app.notice_text().unwrap(), &["2 pieces"]);
}

#[test]
fn the_games_own_start_comes_back_even_over_an_inherited_position() {
    let home = Home::in_memory();
    home.write(
        "variants/base.toml",
        "extends = 'neutron'\nstart.position = 'b4/5/2n2/5/4w w'",
    );
    let mut app = app_inventing(&home, "extends = 'base'");
    app.set_number("rules.width", 3);
    app.act(InventAction::DropStart);
    assert_eq!(start_of(&app), variant("neutron width=3").start_position());
}

#[test]
fn a_position_that_the_rules_refuse_even_so_is_mended_in_the_editor() {
    let home = Home::in_memory();
    let mut app = app_inventing(&home, "extends = 'neutron'\nstart.position = 'bbbbb/2n2/5/5/wwwww w'");
    app.set_number("rules.height", 3);
    app.act(InventAction::FitStart);
    assert_eq!(app.mode(), Mode::Edit);
    assert!(app.is_editing_draft());

    app.paste("bb1bb/2n2/wwwww w");
    app.act(EditorAction::StartDraft);
    assert_eq!(start_of(&app), "bb1bb/2n2/wwwww w");
}

#[test]
fn a_painted_board_keeps_its_position_when_it_is_resized() {
    let home = Home::in_memory();
    let mut app = app_inventing(&home, "extends = 'four-in-a-row'");
    let game = record("four-in-a-row", "", "d1 d2");
    let position = game.variant().game().write_state(game.state()).unwrap();
    app.act(InventAction::Type(format!(
        "extends = 'four-in-a-row'\nstart.position = '{position}'"
    )));

    app.act(InventAction::Amend(Amendment::Resize { size: [9, 6] }));
    app.act(InventAction::FitStart);
    let pieces = app.setup().pieces.iter().flatten().count();
    assert_eq!((app.setup().pieces.len(), pieces), (9 * 6, 2));
}
