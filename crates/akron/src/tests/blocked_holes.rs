//! Blocked holes. The cases are worked out from the rules.

use super::support::{after, faults, open, open_in, state};
use tablas_plugin::{GameRules, GivenName, Player, Setup, Site, Wording};

#[test]
fn no_ball_enters_a_blocked_hole_or_rests_on_one() {
    let blocked = "there is a blocked hole on b2, which is nobody's and cannot be used";
    for (turn, expected) in [
        ("b2", blocked),
        ("c1-b2", blocked),
        ("b2-c2", blocked),
        ("c1-a1@1", "a1@1 is over a blocked hole, which supports nothing"),
        ("c2", "4/4/wxb1/wbb1 w"),
    ] {
        assert_eq!(after("size=4", "4/4/wx2/wbb1 b", turn), expected);
    }
}

#[test]
fn a_blocked_hole_is_no_link_and_no_room() {
    let game: Box<dyn GameRules> = open("size=3");
    let winner = |position: &str| game.status(&state(&*game, position)).winner();
    assert_eq!(winner("1b1/wxw/1b1 b"), None);
    assert_eq!(winner("xxx/xbx/xxx w"), Some(Player::Black));
}

#[test]
fn a_swap_mirrors_the_blocked_holes_with_the_ball() {
    assert_eq!(after("size=3 swap=true", "3/x2/1b1 w", "swap"), "3/w2/1x1 b");
}

#[test]
fn a_blocked_hole_is_on_the_board_and_under_nothing() {
    assert_eq!(
        faults("size=3", "3/bx1/wb1|2/b1 w"),
        ["the ball on a1@1 rests on a blocked hole, which supports nothing"]
    );
    assert_eq!(
        faults("size=3", "3/bw1/wb1|2/x1 w"),
        ["the blocked hole on a1@1 is above the board; it can only be on level 0"]
    );
}

#[test]
fn the_editor_can_show_a_blocked_hole_anywhere() {
    let game: Box<dyn GameRules> = open("size=3");
    let setup: Setup = game.read_position("3/xx1/bb1|2/x1 w").unwrap();
    assert_eq!(game.overlay(&setup, Some(Site(3))).links.len(), 1);
    assert_eq!(game.write_position(&setup), "3/xx1/bb1|2/x1 w");
}

/// White's only way would be over the wall, which has no supports to come. On so long a board the evaluation is a
/// formula of the distances, and not the network.
#[test]
fn the_evaluation_sees_no_way_over_blocked_holes() {
    let game: Box<dyn GameRules> = open("width=12 height=5");
    let prospects = |position: &str| game.evaluation().unwrap().evaluate(&state(&*game, position));
    assert!(prospects("5x6/5x6/3wwxww4/3wwxww4/5x6 w") < -500);
}

#[test]
fn a_variant_can_name_its_blocked_holes() {
    for (language, name, expected) in [
        ("en", "island", "there is an island on b2,"),
        ("hu", "szikla", "a b2 helyen szikla van,"),
        ("es", "pozo", "en b2 hay un pozo,"),
    ] {
        let mut wording = Wording::new(language);
        wording.pieces.insert("blocked".to_owned(), GivenName::new(name));
        let game: Box<dyn GameRules> = open_in("size=3", &wording).unwrap();
        let refusal: String = game.read_turn(&state(&*game, "3/1x1/3 b"), "b2").unwrap_err();
        assert!(refusal.starts_with(expected), "{refusal}");
        assert!(game.describe().rules[1].contains(name));
    }
}
