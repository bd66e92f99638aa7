//! Setting a game up, its ending, and what is kept of it.

use crate::support::*;
use tablas_app::{Action, BoardAction, BoardInput, Command, Dialog, MatchChoices, Navigation, PlayAction};
use tablas_engine::Level;
use tablas_record::Score;
use tablas_rules::Player;

fn against_computer(app: &mut RunningApp, id: &str, side: Player) {
    app.act(MatchChoices {
        variant: variant(id),
        side: Some(side),
        opponent: Some(Level::new(1)),
    });
}

fn click(app: &mut RunningApp, names: &str) {
    for name in names.split([',', '-']) {
        let input = BoardInput::Click(site(app.variant(), name));
        app.act(PlayAction::Board(BoardAction::Input(input)));
    }
}

#[test]
fn a_person_is_seated_at_the_bottom_of_a_board_that_has_ends() {
    let home = Home::in_memory();
    let mut app = home.app();
    for (id, side, is_flipped) in [
        ("neutron", Player::White, false),
        ("neutron", Player::Black, true),
        ("coneutron", Player::Black, true),
        ("malacfogo", Player::White, true),
        ("malacfogo", Player::Black, false),
        ("four-in-a-row", Player::Black, false),
        ("akron", Player::White, false),
        ("breakthrough", Player::Black, true),
    ] {
        against_computer(&mut app, id, side);
        assert_eq!(app.viewpoint().is_flipped(), is_flipped, "{id}, {side:?}");
        assert_eq!(app.play().record().mover(), Some(side), "{id}");
    }
    app.quit();
    assert!(home.app().viewpoint().is_flipped());
}

#[test]
fn an_ending_is_announced_once_and_a_rematch_changes_sides() {
    let home = Home::in_memory();
    let mut app = home.app();
    against_computer(&mut app, "neutron", Player::White);
    app.act(record("neutron", "bbbbb/5/2n2/5/ww1ww w", ""));
    click(&mut app, "c1");
    assert_eq!(app.play().fresh_ending().unwrap().winner(), Some(Player::White));
    app.act(PlayAction::Go(Navigation::Back));
    app.act(PlayAction::Go(Navigation::Forward));
    assert!(app.play().fresh_ending().is_none());

    app.act(PlayAction::Rematch);
    assert_eq!(app.play().opponents().lone_person(), Some(Player::Black));
    assert_eq!(app.turns(), "1. c1");
}

#[test]
fn only_games_that_a_person_has_moved_in_are_kept_and_only_once() {
    let home = Home::in_memory();
    let mut app = home.app();
    against_computer(&mut app, "neutron", Player::Black);
    assert_ne!(app.turns(), "");
    app.quit();
    let mut app = home.app();
    against_computer(&mut app, "neutron", Player::White);
    assert_eq!(app.list_kept(), []);

    click(&mut app, "c4,a1-a4");
    app.act(PlayAction::Resign);
    app.quit();
    let mut app = home.app();
    app.act(Command::NewGame);
    let places = app.list_kept();
    let [entry] = &app.kept()[..] else {
        panic!("not one game")
    };
    assert_eq!(entry.game().unwrap().score, Some(Score::Won(Player::Black)));
    assert!(entry.time().is_some());

    app.act(Action::OpenKept(places[0].clone()));
    app.act(Command::NewGame);
    assert_eq!(app.list_kept(), places);
}

#[test]
fn a_chain_that_must_be_cut_is_announced() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(record("akron size=3 win=after-reply", "", "a1 c1 a2 c2 a3"));
    assert_eq!(app.play().status().to_string(), "Black is connected: cut it or lose");
    app.act(PlayAction::Go(Navigation::Back));
    assert_eq!(app.play().status().to_string(), "Black to place or move a ball");
}

#[test]
fn the_pieces_that_ended_a_game_are_pointed_out() {
    for (id, position, turns, expected) in [
        ("neutron", "bbbbb/5/2n2/5/ww1ww w", "c1", "c1"),
        ("neutron", "", "c4,a1-a4", ""),
        ("four-in-a-row", "", "a1 a2 g1 g2 b1 b2 c1 c2 d1", "a1 b1 c1 d1"),
        ("four-in-a-row", "", "a1 a2", ""),
    ] {
        let game = record(id, position, turns);
        let rules = game.variant().game();
        let group = rules.overlay(&rules.setup(game.state()).unwrap(), None).unwrap().group;
        let names: Vec<&str> = group.iter().map(|&site| rules.board().name(site)).collect();
        assert_eq!(names.join(" "), expected);
    }
}

#[test]
fn a_goal_has_the_colour_of_whoever_wins_there() {
    for (id, winner_on_rank_1) in [("neutron", Player::White), ("coneutron", Player::Black)] {
        let variant = variant(id);
        let mut zones = variant.game().board().zones.iter();
        let zone = zones.find(|zone| zone.sites.contains(&site(&variant, "a1"))).unwrap();
        assert_eq!(zone.owner, winner_on_rank_1);
    }
}

#[test]
fn the_rules_have_a_diagram_for_each_thing_that_a_pile_can_do() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.pick("akron-6x6");
    app.act(Command::Rules);
    let Some(Dialog::Rules(sheet)) = app.dialog() else {
        panic!("no rules")
    };
    let captions: Vec<String> = sheet
        .pictures()
        .iter()
        .map(|picture| picture.caption.to_string())
        .collect();
    assert_has(
        &captions.join("\n"),
        &[
            "moves first",
            "It is written",
            "@1 rests on",
            "dotted",
            "a cut",
            "edges are joined",
        ],
    );
}
