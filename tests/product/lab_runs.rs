//! The lab in the app: its runs, how they are kept, and what is shown of them.

use crate::support::*;
use std::collections::BTreeSet;
use tablas_app::{Command, GameOrder, InventAction, InventPane, LabAction, Mode, RunDetails};
use tablas_jobs::{GamesCounted, HeatFilter, RunKey, Survey, summary_json};
use tablas_rules::Player;

fn app_in_the_lab(home: &Home) -> RunningApp {
    let mut app = home.app();
    app.act(Mode::Lab);
    app
}

fn run(app: &mut RunningApp, level: u8, games: usize) {
    app.act(LabAction::SetLevels(level, level));
    app.act(LabAction::SetGames(games));
    app.act(LabAction::Run);
}

fn survey(app: &RunningApp) -> &Survey {
    app.lab().results().expect("no run is on show").survey()
}

fn details(app: &RunningApp) -> &RunDetails {
    app.lab().results().expect("no run is on show").details()
}

fn names_on_show(app: &RunningApp) -> Vec<String> {
    survey(app)
        .named_runs()
        .iter()
        .map(|run| run.name.to_string())
        .collect()
}

fn figures(app: &RunningApp) -> Vec<serde_json::Value> {
    survey(app)
        .named_runs()
        .iter()
        .map(|run| summary_json(&run.summary))
        .collect()
}

fn all_keys(app: &RunningApp) -> Vec<RunKey> {
    app.lab().listed().iter().flat_map(|series| series.keys()).collect()
}

fn only_file(app: &RunningApp) -> String {
    app.lab().detailed_run().unwrap().file().unwrap().display().to_string()
}

#[test]
fn a_run_goes_on_after_a_restart_as_if_it_had_never_stopped() {
    let one_home = Home::in_memory();
    let mut at_one_go = app_in_the_lab(&one_home);
    run(&mut at_one_go, 2, 24);

    let home = Home::in_memory();
    let mut first = app_in_the_lab(&home);
    run(&mut first, 2, 8);
    let before = figures(&first);
    first.quit();

    let mut second = app_in_the_lab(&home);
    assert_eq!(figures(&second), before);
    second.act(LabAction::SetGames(24));
    second.act(LabAction::Continue);
    assert_eq!(figures(&second), figures(&at_one_go));
    let played = |app: &RunningApp| app.lab().detailed_run().unwrap().played().to_vec();
    assert_eq!(played(&second), played(&at_one_go));
    second.quit();
    assert_eq!(figures(&app_in_the_lab(&home)), figures(&at_one_go));
}

#[test]
fn another_level_joins_the_first_and_other_rules_put_it_aside() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 20);
    run(&mut app, 2, 20);
    assert_eq!(names_on_show(&app), ["Level 1", "Level 2"]);

    app.pick("neutron-7x7");
    run(&mut app, 2, 20);
    assert_eq!(names_on_show(&app), ["Neutron 7×7"]);
    app.quit();

    let mut app = app_in_the_lab(&home);
    assert_eq!(names_on_show(&app), ["Neutron 7×7"]);
    app.act(LabAction::Include(all_keys(&app)));
    assert_eq!(
        names_on_show(&app),
        ["Neutron, level 1", "Neutron, level 2", "Neutron 7×7, level 2"]
    );
    assert_has(&survey(&app).differences()[0].to_string(), &["compared at level 2"]);
}

#[test]
fn two_versions_of_a_draft_are_told_apart_and_both_tabs_measure_it() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Invent);
    app.set_number("rules.width", 4);
    app.act(InventAction::Show(InventPane::Lab));
    run(&mut app, 1, 4);

    app.set_number("rules.width", 6);
    app.act(Mode::Lab);
    assert!(app.variant().plays_like(&variant("neutron width=6")));
    run(&mut app, 1, 4);
    app.act(LabAction::Include(all_keys(&app)));
    assert_eq!(names_on_show(&app), ["My Neutron, run 1", "My Neutron, run 2"]);

    app.act(LabAction::OpenGame(0));
    app.act(Mode::Lab);
    assert!(app.variant().plays_like(&variant("neutron width=6")));
    app.quit();
    assert!(home.app().variant().plays_like(&variant("neutron width=6")));
}

#[test]
fn a_variant_is_not_compared_with_itself() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    for id in ["neutron", "neutron-7x7", "neutron-7x7"] {
        app.act(LabAction::Compare(app.listed_variant(id).unwrap().clone()));
    }
    run(&mut app, 0, 4);
    assert_eq!(names_on_show(&app), ["Neutron", "Neutron 7×7"]);

    app.pick("neutron-7x7");
    run(&mut app, 0, 4);
    assert_eq!(names_on_show(&app), ["Neutron 7×7"]);
}

#[test]
fn a_sweep_has_the_variants_that_the_command_has() {
    let home = Home::new();
    let text = "extends = 'akron'\nrules = { size = 4, balls = 8 }";
    home.write("mine.toml", text);
    let by_command = home.json(&words("lab mine.toml --sweep size=3..5 --games 1 --level 0"));

    let mut app = home.app();
    app.act(Mode::Invent);
    app.act(InventAction::Type(text.to_owned()));
    app.act(LabAction::Sweep(Some("size".to_owned())));
    app.act(LabAction::SweepRange(3, 5));
    run(&mut app, 0, 4);
    let rules = |runs: &[serde_json::Value]| Vec::from_iter(runs.iter().map(|run| run["rules"].clone()));
    assert_eq!(rules(&figures(&app)), rules(by_command["runs"].as_array().unwrap()));
    assert_eq!(names_on_show(&app)[0], "my-neutron (Size: 3)");

    app.act(LabAction::Compare(app.listed_variant("neutron").unwrap().clone()));
    assert_has(&app.refusal(LabAction::Run), &["Neutron has no option `size`"]);
}

#[test]
fn deleted_runs_come_back() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 4);
    let (keys, before, file) = (all_keys(&app), figures(&app), only_file(&app));

    app.act(LabAction::Delete(keys.clone()));
    assert!(app.lab().results().is_none() && app.lab().listed().is_empty() && !home.has(&file));
    assert!(!app.allows(Command::ExportLab));
    app.act(LabAction::Undelete);
    app.act(LabAction::Include(keys));
    assert_eq!(figures(&app), before);

    app.act(LabAction::Delete(all_keys(&app)));
    run(&mut app, 1, 4);
    assert_eq!(all_keys(&app)[0].number, 2);
}

#[test]
fn a_run_that_cannot_be_saved_is_shown_and_the_user_is_told() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    home.write("lab", "a file in the folder's place");
    app.act(LabAction::SetLevels(1, 1));
    app.act(LabAction::SetGames(4));
    assert_has(&app.refusal(LabAction::Run), &["will not be kept"]);
    assert_eq!(details(&app).summary().games, 4);
}

#[test]
fn a_changed_file_is_read_or_its_fault_is_named() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 4);
    let (file, before) = (only_file(&app), figures(&app));
    app.quit();
    let text = home.read(&file);
    let reopened = |changed: String| {
        home.write(&file, changed);
        let app = home.app();
        let trouble = app.trouble();
        (app, trouble.unwrap_or_default())
    };

    let (app, _) = reopened(format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")));
    assert_eq!(figures(&app), before);
    drop(app);
    assert_has(&reopened(text[..text.len() - 9].to_owned()).1, &["line 7 of", ".jsonl"]);
    assert_has(
        &reopened(text.replace("\"format\":1", "\"format\":2")).1,
        &["later version"],
    );

    let (mut app, _) = reopened(text.replacen(env!("CARGO_PKG_VERSION"), "0.0.1", 1));
    assert_has(&app.refusal(LabAction::Continue), &["another version"]);
}

#[test]
fn games_are_sorted_and_the_one_that_is_clicked_opens() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 12);
    let listed = |app: &RunningApp| {
        let played = app.lab().detailed_run().unwrap().played();
        Vec::from_iter(details(app).games()[..12].iter().map(|&index| played[index].clone()))
    };
    assert!(listed(&app).iter().map(|game| game.number).eq(0..12));
    app.act(LabAction::SortGames(GameOrder::Result));
    assert!(listed(&app).is_sorted_by_key(|game| game.winner != Some(Player::White)));
    app.act(LabAction::SortGames(GameOrder::Longest));
    assert!(listed(&app).iter().rev().is_sorted_by_key(|game| game.turns.len()));

    let longest = listed(&app).remove(0);
    app.act(LabAction::OpenGame(details(&app).games()[0]));
    let shown = app.play().record().here();
    assert_eq!(app.mode(), Mode::Play);
    assert_eq!(shown.depth() as usize, longest.turns.len());
    assert_eq!(shown.outcome().unwrap().winner(), longest.winner);
    assert_eq!(shown.outcome().unwrap().reason_id(), longest.ending);
}

#[test]
fn every_first_turn_is_listed_and_drawn() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 8);
    let neutron = variant("neutron");
    let game = neutron.game();
    let turns = game.turns(neutron.start()).unwrap();
    let legal: BTreeSet<String> = turns
        .iter()
        .map(|turn| game.write_turn(neutron.start(), &turn.steps).unwrap())
        .collect();
    let listed = Vec::from_iter((0..).map_while(|place| details(&app).turn_at(place)));
    assert_eq!(BTreeSet::from_iter(listed.iter().map(|turn| turn.name.clone())), legal);
    assert!(listed.iter().rev().is_sorted_by_key(|turn| turn.points.fraction()));

    app.act(LabAction::ShowTurn(Some("c4,a1-a4".to_owned())));
    let (_, marks) = details(&app).opening_board(None).unwrap();
    let ends = marks.arrows.iter().map(|arrow| game.board().name(arrow.motion.to));
    assert_eq!(Vec::from_iter(ends), ["c4", "a4"]);
}

/// A turn of Neutron is written as the neutron's new square, and then the soldier's move if there is one.
#[test]
fn the_heat_of_a_piece_in_a_players_wins_is_what_the_games_say() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 1, 16);
    let board = app.variant().game().board();
    let mut expected = vec![0; board.sites.len()];
    let games = app.lab().detailed_run().unwrap().played().iter();
    for game in games.filter(|game| game.stronger.is_none() && game.winner == Some(Player::Black)) {
        for turn in &game.turns {
            expected[board.sites.iter().position(|site| site.name == turn[..2]).unwrap()] += 1;
        }
    }

    let filter = HeatFilter {
        kind: board
            .kinds
            .iter()
            .position(|kind| kind.id == "neutron")
            .map(|kind| kind as u8),
        games: GamesCounted::WonBy(Player::Black),
    };
    assert!(expected.iter().sum::<u32>() > 0);
    assert_eq!(details(&app).summary().heat.counts(filter), expected);
}

#[test]
fn a_plan_that_was_stopped_at_once_is_continued_whole_after_a_restart() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    app.act(LabAction::SetLevels(0, 2));
    app.act(LabAction::SetGames(6));
    app.start(LabAction::Run);
    app.act(LabAction::Stop);
    assert!(figures(&app).iter().all(|run| run["games"] == 0));
    app.quit();

    let mut app = home.app();
    app.act(LabAction::Continue);
    assert_eq!(
        Vec::from_iter(figures(&app).iter().map(|run| run["games"].clone())),
        [6, 6, 6]
    );
}

#[test]
fn a_sweep_takes_the_earlier_run_of_one_of_its_variants_off_show() {
    let home = Home::in_memory();
    let mut app = app_in_the_lab(&home);
    run(&mut app, 2, 4);
    app.act(LabAction::Sweep(Some("width".to_owned())));
    app.act(LabAction::SweepRange(4, 5));
    run(&mut app, 1, 4);
    assert_eq!(names_on_show(&app), ["Neutron (Width: 4)", "Neutron (Width: 5)"]);

    let rules = app
        .lab()
        .listed()
        .iter()
        .map(|series| series.heading().rules_in_brief().to_string());
    assert_eq!(Vec::from_iter(rules), ["", "Width: 4", ""]);
}
