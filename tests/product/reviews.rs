//! Analysis, hints and the review of a game, in the app and by command.

use crate::support::*;
use serde_json::json;
use tablas_app::{Command, Navigation, PlayAction, PointedTurn, ReviewRemark};
use tablas_diagram::{BadgeKind, Prominence};
use tablas_engine::Verdict;
use tablas_rules::Value;
use tablas_text::Language;

/// White could win with `c1`. After `a3,a1-a2` Black wins with `c5`, and does.
const TWO_DOORS: &str = "bb1bb/5/2n2/5/ww1ww w";
const BLUNDER: &str = "1. a3,a1-a2 c5";

fn reviewed(home: &Home) -> RunningApp {
    let mut app = home.app();
    app.act(record("neutron", TWO_DOORS, BLUNDER));
    app.act(PlayAction::Go(Navigation::Start));
    app.act(PlayAction::ToggleReview);
    app
}

fn remark(app: &RunningApp) -> ReviewRemark<'_> {
    app.play().review().remark(app.play().record())
}

#[test]
fn a_mistake_is_stepped_to_with_the_better_turn_and_stays_marked_in_the_file() {
    let home = Home::in_memory();
    let mut app = reviewed(&home);
    app.act(PlayAction::Go(Navigation::NextMistake));
    assert!(matches!(remark(&app), ReviewRemark::Mistake(_, mistake) if mistake.name == "c1" && mistake.is_proven));
    assert_eq!(
        app.play().marks(Language::ENGLISH).better[0].to,
        site(app.variant(), "c1")
    );
    assert_eq!(app.play().destination(Navigation::NextMistake), None);

    app.write_file(Command::SaveAs, "game.toml");
    assert_has(&home.read("game.toml"), &["1. a3,a1-a2? c5"]);
    app.act(Command::NewGame);
    app.open("game.toml");
    app.act(PlayAction::Go(Navigation::End));
    app.act(PlayAction::Go(Navigation::PreviousMistake));
    assert_eq!(app.play().record().here().name(), "a3,a1-a2");
}

#[test]
fn a_try_is_judged_by_its_own_side_line() {
    let home = Home::in_memory();
    let mut app = reviewed(&home);
    app.act(PlayAction::Go(Navigation::NextMistake));
    app.act(PlayAction::Retry);
    assert!(matches!(remark(&app), ReviewRemark::Retrying(_)));
    assert_eq!(app.play().marks(Language::ENGLISH).better, []);

    app.paste("e3,a1-a4");
    assert!(matches!(remark(&app), ReviewRemark::BadTry(_)));
    assert_eq!(
        app.play()
            .review()
            .of(app.play().record().cursor())
            .unwrap()
            .for_white(),
        -1.0
    );
    app.act(PlayAction::Retry);
    app.paste("a3,a1-a2");
    assert!(matches!(remark(&app), ReviewRemark::SameTry(_)));
    app.act(PlayAction::Retry);
    app.paste("c1");
    assert!(matches!(remark(&app), ReviewRemark::GoodTry(_)));
    assert_eq!(
        app.play()
            .review()
            .of(app.play().record().cursor())
            .unwrap()
            .for_white(),
        1.0
    );
}

#[test]
fn from_a_side_line_the_mistakes_of_the_game_itself_are_still_reached() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(record("akron", "", "1. a1 b1? (1... h8 2. g8) 2. c1 d1? 3. e1"));
    let side_line = app.play().record().nodes()[4];
    for (way, expected) in [(Navigation::NextMistake, "d1"), (Navigation::PreviousMistake, "b1")] {
        app.act(PlayAction::Go(Navigation::To(side_line)));
        assert_eq!(app.play().record().here().name(), "g8");
        app.act(PlayAction::Go(way));
        assert_eq!(app.play().record().here().name(), expected);
    }
}

#[test]
fn the_command_reviews_the_main_line_and_its_side_lines() {
    let home = Home::new();
    let turns = "1. a3,a1-a2 (1. c1) c5";
    let review = home.json(&[
        "review",
        "neutron",
        "--position",
        TWO_DOORS,
        "--play",
        turns,
        "--nodes",
        "20000",
    ]);
    let [first, second] = &review["turns"].as_array().unwrap()[..] else {
        panic!("{review}")
    };
    assert_eq!(
        (&first["turn"], &first["mistake"], &first["better"]),
        (&json!("a3,a1-a2"), &json!(true), &json!("c1"))
    );
    assert_eq!((&second["turn"], &second["mistake"]), (&json!("c5"), &json!(false)));
    assert_eq!(first["side_lines"][0][0]["mistake"], false);
    assert_has(&home.refusal(&["review", "neutron"]), &["no turn to review"]);
}

#[test]
fn however_short_the_time_every_turn_is_listed_and_the_hurry_is_told() {
    let home = Home::new();
    let review = home.json(&["review", "akron", "--play", "a1 b2 c3 d4 e5", "--time", "0.000001"]);
    assert_eq!(review["turns"].as_array().unwrap().len(), 5);
    assert_eq!(review["turns"][0]["hurried"], true);
}

#[test]
fn analysis_marks_a_few_estimates_and_gives_them_all_for_white() {
    let home = Home::in_memory();
    let mut app = home.app();
    // Black is far ahead, whoever is to move.
    for mover in ["b", "w"] {
        app.act(record("akron", &format!("8/8/3b4/3b4/3b4/3b4/8/8 {mover}"), ""));
        if !app.play().adviser().is_analysis_on() {
            app.act(PlayAction::ToggleAnalysis);
        }
        let badges = app.play().marks(Language::ENGLISH).badges;
        let estimates = badges.iter().filter(|badge| badge.kind == BadgeKind::Estimate);
        let shown: Vec<_> = estimates
            .filter(|badge| badge.prominence != Prominence::OnPointing)
            .collect();
        assert!(badges.len() >= 60 && (1..=3).contains(&shown.len()), "{shown:?}");
        assert!(shown.iter().all(|badge| badge.text.starts_with('−')), "{shown:?}");
    }
}

#[test]
fn a_line_of_the_analysis_is_shown_and_played_as_far_as_it_is_clicked() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(PlayAction::ToggleAnalysis);
    let best = app.play().adviser().analysis().unwrap().turns[0].clone();
    let picture = app
        .play()
        .picture_of(PointedTurn::Expected { line: 0, turn: 1 })
        .unwrap();
    app.act(PlayAction::PlayOffered(best.play[..2].to_vec()));
    assert_eq!(app.turns(), format!("1. {} {}", best.line[0], best.line[1]));
    assert_eq!(app.setup(), &picture.setup);
}

#[test]
fn a_hint_in_a_lost_position_is_proven_to_be_lost() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(record("akron size=4", "4/1bb1/1bb1/1bb1 w", ""));
    app.act(PlayAction::Hint);
    assert_eq!(
        app.play().adviser().verdict_of_hint(),
        Some(Verdict::Proven(Value::Loss(1)))
    );
}

fn by_command(turns: &str) -> Vec<serde_json::Value> {
    let review = Home::new().json(&[
        "review",
        "four-in-a-row",
        "--play",
        turns,
        "--nodes",
        "30000",
        "--threads",
        "1",
    ]);
    review["turns"].as_array().unwrap().clone()
}

#[test]
fn a_position_with_one_forced_reply_is_judged_by_where_that_leads() {
    let turns = by_command("c1 c2 d1 d2 g1 c3 g2 d3 g3 g4 b1");
    assert_eq!(
        turns[8]["proof"],
        json!({ "player": "black", "result": "loss", "turns": 2 })
    );
}

#[test]
fn a_missed_win_in_one_is_a_mistake_even_where_nothing_is_proven_after_it() {
    let turns = by_command("a1 g1 a2 g2 a3 d1 f1 a4");
    assert_eq!(
        (&turns[6]["mistake"], &turns[6]["better"]),
        (&json!(true), &json!("a4"))
    );
}

#[test]
fn a_side_line_in_the_place_of_a_resignation_is_listed() {
    let turns = by_command("1. a1 g1 2. a2 g2 3. a3 black-resigns (3... d1 4. a4)");
    assert_eq!(turns[5]["side_lines"][0][0]["mistake"], true);
}

#[test]
fn any_limit_on_nodes_ends_once_all_is_proven() {
    let nodes = u64::MAX.to_string();
    let review = Home::new().json(&[
        "review",
        "neutron",
        "--position",
        TWO_DOORS,
        "--play",
        "c1",
        "--nodes",
        &nodes,
    ]);
    assert_eq!(review["turns"][0]["for_white"], 1.0);
}

#[test]
fn a_review_that_is_put_away_early_marks_nothing_and_is_begun_again() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(record("neutron", TWO_DOORS, BLUNDER));
    app.start(PlayAction::ToggleReview);
    app.act(PlayAction::ToggleReview);
    assert_eq!(app.turns(), BLUNDER);
    app.act(PlayAction::ToggleReview);
    assert_eq!(app.turns(), "1. a3,a1-a2? c5");
}
