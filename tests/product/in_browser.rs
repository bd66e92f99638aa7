//! The app as a web page has it. `tests/web/` drives the page itself.

use crate::support::*;
use tablas_app::{Action, Command, Mode, Navigation, PageRequest, PlayAction, StorageTrouble};
use tablas_record::NodeId;

fn app_of(home: &Home) -> RunningApp {
    RunningApp::in_browser(home.launch(), &home.path("downloads"))
}

fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Action {
    Action::Upload(name.into(), bytes.as_ref().into())
}

#[test]
fn a_file_comes_from_the_browser_and_joins_the_users_own() {
    let home = Home::in_memory();
    let mut app = app_of(&home);
    app.act(Command::Open);
    assert_eq!(app.take_page_requests(), [PageRequest::PickFiles]);
    assert!(app.dialog().is_none());

    let marked = "\u{feff}extends = 'neutron'\r\nrules.width = 3\r\n";
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    app.act(upload("neutron.toml", utf16));
    assert_eq!(app.variant().id(), "neutron-2");
    assert!(app.listed_variant("neutron-2").is_some());

    app.act(upload("mine.toml", include_str!("../../puzzles/akron.toml")));
    assert_eq!(app.mode(), Mode::Puzzles);
    assert!(home.has("puzzles/mine.toml"));

    app.act(upload("game.toml", include_str!("../formats/1/games/details.toml")));
    assert!(!app.turns().is_empty());
    assert_eq!(app.play().file(), None);

    assert_has(
        &app.refusal(upload("hex.dll", "MZ")),
        &["hex.dll is a plugin, which a browser cannot load"],
    );
}

#[test]
fn a_download_has_only_a_name_and_needs_no_dialog_after_it() {
    let home = Home::in_memory();
    let mut app = app_of(&home);
    app.write_file(Command::ExportDiagram, "../3/4.pdf");
    assert!(home.read_bytes("downloads/..-3-4.pdf").starts_with(b"%PDF"));
}

#[test]
fn leaving_loses_work_only_while_the_browser_stores_none() {
    let home = Home::in_memory();
    let mut app = app_of(&home);
    app.act(Action::ReportStorage(Some(StorageTrouble::Full)));
    assert!(app.would_lose_work());
    app.act(Action::ReportStorage(None));
    assert!(!app.would_lose_work());
}

/// The side line is played last and written first, so the game that is read from its text numbers its nodes otherwise.
#[test]
fn a_review_from_a_worker_is_about_the_right_turns() {
    let review_in = |mut app: RunningApp| {
        app.paste("1. c4,a1-a4 c2,e5-e2");
        app.act(PlayAction::Go(Navigation::Start));
        app.paste("c4,b1-b4");
        app.act(PlayAction::ToggleReview);
        let of = |node: NodeId| format!("{:?}", app.play().review().of(node).unwrap());
        app.play().record().nodes().into_iter().map(of).collect::<Vec<String>>()
    };
    let (desktop, browser) = (Home::in_memory(), Home::in_memory());
    assert_eq!(review_in(app_of(&browser)), review_in(desktop.app()));
}
