//! Links: making them, by command and in the window, and opening them beside the reader's own work.

use crate::support::*;
use crate::window::Driver;
use std::collections::BTreeMap;
use tablas_app::{
    Action, Command, Dialog, DialogAction, InventAction, LinkSubject, Mode, Preference, PuzzlesAction, Stage,
};
use tablas_diagram::{DiagramError, SheetAnswer, SheetOptions, worksheet};
use tablas_files::Source;
use tablas_record::{PuzzleSet, ShareLink, SiteAddress};
use tablas_text::Language;

const SITE: &str = "https://example.org/tablas/";
const WIDE: &str = "extends = 'neutron'\nname = 'Wide'\nrules.width = 6\n";
const PUZZLES: &str = include_str!("../../puzzles/neutron.toml");

#[track_caller]
fn link_by_command(home: &Home, arguments: &[&str]) -> String {
    let json = home.json(&[&["link", "--site", SITE], arguments].concat());
    json["link"].as_str().unwrap().to_owned()
}

#[track_caller]
fn link_in_dialog(app: &mut RunningApp, subject: LinkSubject) -> Result<String, String> {
    app.act(Preference::Site(SITE.to_owned()));
    app.act(Command::Share);
    app.act(DialogAction::ChooseLinkSubject(subject));
    let Some(Dialog::Link(maker)) = app.dialog() else {
        panic!("no link is being made");
    };
    assert!(maker.offered().contains(&subject));
    let link = maker.link(app.site()).unwrap();
    app.act(DialogAction::Close);
    link.map_err(|reason| reason.to_string())
}

fn files_in(home: &Home, folder: &str) -> usize {
    home.store().files_in(&home.path(folder), "toml").len()
}

#[test]
fn every_shipped_variant_comes_back_from_its_link_and_is_not_copied() {
    let site = SiteAddress::parse(SITE).unwrap();
    let home = Home::in_memory();
    let mut app = home.app();
    for (item, resolved) in SHIPPED.items() {
        app.paste(&ShareLink::of_variant(resolved.variant().unwrap()).unwrap().at(&site));
        assert_eq!(app.variant().id(), item.id());
    }
    assert_eq!(files_in(&home, "variants"), 0);
}

#[test]
fn a_variant_in_a_link_takes_a_name_of_its_own_once() {
    let sender = Home::new();
    sender.write("variants/wide.toml", WIDE);
    let link = link_by_command(&sender, &["wide"]);

    let reader = Home::in_memory();
    let own = WIDE.replace('6', "7");
    reader.write("variants/wide.toml", &own);
    let mut app = reader.app();
    for _ in 0..2 {
        app.paste(&link);
        assert_eq!(app.position(), sender.json(&["moves", "wide"])["position"]);
        assert_eq!(app.variant().id(), "wide-2");
    }
    assert_eq!(reader.read("variants/wide.toml"), own);
    assert_eq!(files_in(&reader, "variants"), 2);
}

#[test]
fn a_game_in_a_link_puts_the_readers_own_aside() {
    let link = link_by_command(&Home::new(), &["akron", "--play", "1. c4 d4"]);
    let reader = Home::in_memory();
    let mut app = reader.app();
    app.paste("c4,a1-a4");
    app.paste(&link);
    assert_eq!(app.turns(), "1. c4 d4");

    let kept = app.list_kept();
    app.act(Action::OpenKept(kept[0].clone()));
    assert_eq!(app.turns(), "1. c4,a1-a4");
}

#[test]
fn a_teachers_link_opens_at_its_first_puzzle_with_rules_that_the_reader_lacks() {
    let teacher = Home::new();
    teacher.write("variants/wide.toml", WIDE);
    let position = "bbbbb1/6/2n3/6/ww1www w";
    let set = format!("variant = 'wide'\ntitle = 'Homework'\n[[puzzle]]\nposition = '{position}'\nturns = 1\n");
    teacher.write("set.toml", set);
    let link = link_by_command(&teacher, &["set.toml"]);

    let pupil = Home::in_memory();
    pupil.write("puzzles/homework.toml", PUZZLES);
    let mut window = Driver::new(&pupil);
    window.paste(&link).paste(&link);
    assert_eq!(window.position(), position);
    window.sites("c1");
    assert_eq!(window.app().puzzles().attempt().unwrap().stage(), Stage::Solved);
    assert_eq!(pupil.read("puzzles/homework.toml"), PUZZLES);
    assert_eq!(files_in(&pupil, "puzzles"), 2);
}

#[test]
fn the_window_shares_what_is_on_show() {
    let (sender, reader) = (Home::in_memory(), Home::in_memory());
    let (mut app, mut other) = (sender.app(), reader.app());
    app.paste("c4,a1-a4");
    other.paste(&link_in_dialog(&mut app, LinkSubject::Game).unwrap());
    assert_eq!(other.turns(), "1. c4,a1-a4");
    other.paste(&link_in_dialog(&mut app, LinkSubject::Position).unwrap());
    assert_eq!((other.position(), other.turns()), (app.position(), String::new()));

    app.act(Mode::Puzzles);
    app.act(PuzzlesAction::Toggle(3));
    other.paste(&link_in_dialog(&mut app, LinkSubject::Puzzles).unwrap());
    app.act(PuzzlesAction::Open(3));
    assert_eq!(other.position(), app.position());
    assert_eq!(other.puzzles().next_puzzle(), None);

    app.act(Mode::Invent);
    app.set_number("rules.width", 6);
    other.paste(&link_in_dialog(&mut app, LinkSubject::Variant).unwrap());
    assert_eq!(other.position(), app.position());
    app.attempt(InventAction::Type("plugin = 'none'".to_owned()));
    assert_has(
        &link_in_dialog(&mut app, LinkSubject::Variant).unwrap_err(),
        &["has mistakes"],
    );
}

#[test]
fn the_address_is_asked_for_once() {
    let home = Home::in_memory();
    let mut window = Driver::new(&home);
    window.click(&["Game", "Share a link…"]);
    window.assert_shows("A link needs the address of a site");
    window.write("Web address of Tablas", "my site");
    window.assert_shows("`my site` is not a web address");
    window
        .write("Web address of Tablas", "example.org/t/")
        .click(&["Copy the link"]);
    assert_eq!(window.notice().unwrap(), "Copied the link");
    drop(window);

    Driver::new(&home)
        .click(&["Game", "Share a link…"])
        .assert_shows("https://example.org/t/#tablas-1-");
}

#[test]
fn a_damaged_link_changes_nothing() {
    let link = link_by_command(&Home::new(), &[&format!("{ROOT}/puzzles/neutron.toml")]);
    let home = Home::in_memory();
    let mut app = home.app();
    let complaint = app.refusal(Action::Paste(link[..link.len() / 2].to_owned()));
    assert_has(&complaint, &["the end of this link is missing"]);
    assert_eq!((app.mode(), files_in(&home, "puzzles")), (Mode::Play, 0));
}

#[test]
fn a_qr_code_leaves_every_word_on_the_sheet_or_is_refused() {
    let mut set = PuzzleSet::read(&SHIPPED, &Source::new("neutron.toml", PUZZLES)).unwrap();
    let with_code = SheetOptions {
        site: SiteAddress::parse(SITE).ok(),
        ..SheetOptions::default()
    };
    let pages_of = |set: &PuzzleSet, options: &SheetOptions| {
        let answers: BTreeMap<usize, SheetAnswer> = set
            .puzzles()
            .map(|(index, _)| (index, SheetAnswer::default()))
            .collect();
        worksheet(set, &answers, options, Language::ENGLISH)
    };
    let six = set.extract(|index| index < 6);
    let plain = text_on(&pages_of(&six, &SheetOptions::default()).unwrap());
    let coded = text_on(&pages_of(&six, &with_code).unwrap());
    assert_eq!(coded, format!("Scan this to solve the puzzles on a phone. {plain}"));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut wordy = set.puzzles().next().unwrap().1.clone();
    wordy.note = tablas_text::Translated::new((0..4_000).map(|_| rng.alphanumeric()).collect());
    set.push(wordy);
    assert!(matches!(
        pages_of(&set, &with_code),
        Err(DiagramError::TooMuchForQrCode)
    ));
}
