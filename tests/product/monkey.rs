//! Thousands of random gestures on the real window, with no panic, no lost game, and no call to the store in a frame.

use crate::support::*;
use crate::window::Driver;
use eframe::egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;
use std::collections::BTreeSet;
use tablas_app::{App, Dialog, LabAction, Mode, PlayAction, Preference, PuzzlesAction, Tuning};
use tablas_record::{Notation, Record};
use tablas_text::Language;

const GESTURES: usize = 1_200;

/// Parts of the labels of what would reach outside the test's home, take minutes, or end the test.
const FORBIDDEN: [&str; 4] = ["Browse with", "Build the table", "Quit", "Zoom"];

const TEXTS: [&str; 8] = [
    "c4,a1-a4",
    "1. a1 b2 (b1)",
    "bbbbb/5/2n2/5/ww1ww w",
    "6/6/6/6/bw4/wb4|5/5/5/5/b4 b",
    "7",
    "Győző <&>",
    "\n[rules]\nsize = 3\n",
    "",
];

const KEYS: [Key; 14] = [
    Key::A,
    Key::D,
    Key::M,
    Key::P,
    Key::R,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::PageUp,
    Key::Escape,
    Key::Delete,
    Key::Home,
    Key::End,
];

const COMMAND_KEYS: [Key; 6] = [Key::Z, Key::B, Key::E, Key::F, Key::Num1, Key::Num4];

fn label_of(node: &Node<'_>) -> String {
    node.accesskit_node().label().unwrap_or_default()
}

fn is_usable(node: &Node<'_>) -> bool {
    let label = label_of(node);
    let node = node.accesskit_node();
    let is_passive = matches!(
        node.role(),
        Role::Label | Role::Group | Role::Pane | Role::Window | Role::Dialog
    );
    let is_forbidden = FORBIDDEN.iter().any(|part| label.contains(part));
    !is_passive && !is_forbidden && !label.is_empty() && node.has_bounds() && !node.is_disabled()
}

/// A site's label begins with its name, such as `c4`.
fn is_site(node: &Node<'_>) -> bool {
    label_of(node)
        .chars()
        .nth(1)
        .is_some_and(|second| second.is_ascii_digit())
}

fn make_gesture(window: &Driver, rng: &mut Rng) {
    let harness = window.harness();
    if let Some(Dialog::File(_)) = window.app().dialog() {
        harness.key_press(Key::Escape);
        return;
    }

    let widgets = harness.query_all_by(|_| true).filter(is_usable);
    let (sites, controls): (Vec<Node<'_>>, Vec<Node<'_>>) = widgets.partition(is_site);
    match (rng.u8(..20), rng.choice(&sites)) {
        (..5, Some(site)) => {
            // Without this leaning, few turns would ever be finished.
            let destinations: Vec<_> = sites
                .iter()
                .filter(|site| label_of(site).ends_with("destination"))
                .collect();
            rng.choice(destinations).unwrap_or(site).click_accesskit();
        }
        (5, Some(site)) => site.click_secondary(),
        (6, Some(site)) => drag(window, site, rng.choice(&sites).unwrap()),
        (7, _) => harness.key_press(rng.choice(KEYS).unwrap()),
        (8, _) => harness.key_press_modifiers(Modifiers::COMMAND, rng.choice(COMMAND_KEYS).unwrap()),
        (9, _) => harness.event(Event::Paste(rng.choice(TEXTS).unwrap().to_owned())),
        _ => use_a_control(&controls, rng),
    }
}

fn drag(window: &Driver, from: &Node<'_>, to: &Node<'_>) {
    let harness = window.harness();
    let start = from.rect().center();
    let end = to.rect().center();
    harness.hover_at(start);
    harness.drag_at(start);
    harness.hover_at(end + vec2(1.0, 1.0));
    harness.hover_at(end);
    harness.drop_at(end);
}

fn use_a_control(controls: &[Node<'_>], rng: &mut Rng) {
    let Some(control) = rng.choice(controls) else { return };
    if control.accesskit_node().role() == Role::SpinButton {
        control.set_value_accesskit(rng.u8(..10).into());
    } else {
        control.click_accesskit();
    }
}

/// Work is done between frames and cannot be cut short there, so none may be long. The labels must stay English, or
/// the forbidden ones would not be known.
fn keep_within_bounds(window: &mut Driver) {
    let finder = window.app().puzzles().finder();
    if finder.turns() > 1 || finder.count() > 2 {
        window
            .start(PuzzlesAction::SetTurns(1))
            .start(PuzzlesAction::SetCount(2));
    }
    let lab = window.app().lab().settings();
    if lab.games() > 8 || *lab.levels().end() > 2 {
        window.start(LabAction::SetGames(4)).start(LabAction::SetLevels(1, 1));
    }
    if window.app().language() != Language::ENGLISH {
        window.act(Preference::Language(None));
    }
}

/// Whether a file that has been put aside holds `game`, as far as its first comment or line. The computer may have added
/// a turn to any of its side lines in the same frame.
fn is_kept(home: &Home, game: &Record) -> bool {
    let list = game.write_list();
    let beginning = list.split(['{', '\n']).next().unwrap();
    let holds_it = |text: &str| {
        let mut kept = text.split([' ', '\n', '(', ')', '"']);
        let mut wanted = beginning.split([' ', '(', ')']).filter(|word| !word.is_empty());
        wanted.all(|word| kept.any(|other| other == word))
    };
    let store = home.store();
    let files = store.files_in(&home.path("kept"), "toml");
    files
        .iter()
        .any(|path| holds_it(&store.read_source(path, 1).unwrap().text))
}

/// The turns in the player, and the text of the draft.
fn work_of(app: &App) -> (String, Option<String>) {
    let draft = app.invent().draft().map(|draft| draft.text().to_owned());
    (app.play().record().write_list(), draft)
}

/// What the gestures came upon, to show that the checks had something to check.
#[derive(Default)]
struct Coverage {
    modes: BTreeSet<Mode>,
    games_put_aside: usize,
}

fn let_loose(seed: u64, coverage: &mut Coverage) {
    let home = Home::in_memory();
    let mut rng = Rng::with_seed(seed);
    let mut window = Driver::launched(&home, home.launch(), Tuning::repeatable(3_000));
    for count in 0..GESTURES {
        keep_within_bounds(&mut window);
        let before = window.app().play().record().clone();
        let is_to_be_kept = window.app().play().has_own_work();
        make_gesture(&window, &mut rng);
        if rng.u8(..3) == 0 {
            // The next gesture comes while the work of this one is still to be done.
            window.run_frames_without_work(2);
        } else {
            window.run_frames(2);
        }

        let notice = window.notice().unwrap_or_default();
        assert!(!notice.contains("failed:"), "seed {seed}, gesture {count}: {notice}");
        if is_to_be_kept && window.app().play().record().tokens().len() < before.tokens().len() {
            window.run_frames(1);
            assert!(
                is_kept(&home, &before),
                "seed {seed}, gesture {count} lost {}\nand left {}\n{notice}",
                before.write_list(),
                window.turns()
            );
            coverage.games_put_aside += 1;
        }
        coverage.modes.insert(window.app().mode());
    }

    window.start(PlayAction::Pause).rest();
    let left = work_of(window.app());
    drop(window);
    assert_eq!(work_of(&home.app()), left, "seed {seed}");
}

#[test]
fn random_gestures_break_nothing_and_lose_no_game() {
    let mut coverage = Coverage::default();
    for seed in 0..3 {
        let_loose(seed, &mut coverage);
    }
    assert_eq!(coverage.modes, Mode::ALL.into());
    assert!(coverage.games_put_aside > 0);
}
