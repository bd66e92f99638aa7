//! Thousands of random gestures on the real window, with no panic and no lost game.

use crate::support::*;
use crate::window::Driver;
use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;
use tablas_files::files_in;

/// What would reach outside the test's home, or take minutes.
const FORBIDDEN: [&str; 8] = [
    "Browse with",
    "Save file",
    "Replace the file",
    "Open",
    "Build the table",
    "Quit",
    "Path of the file",
    "Zoom",
];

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

const KEYS: [Key; 9] = [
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

fn gesture(window: &mut Driver, rng: &mut Rng) {
    let harness = &window.0;
    let usable = |node: &egui_kittest::Node<'_>| {
        let (inner, label) = (node.accesskit_node(), node.accesskit_node().label().unwrap_or_default());
        let passive = matches!(
            inner.role(),
            Role::Label | Role::Group | Role::Pane | Role::Window | Role::Dialog
        );
        !passive
            && !label.is_empty()
            && inner.has_bounds()
            && !inner.is_disabled()
            && !FORBIDDEN.iter().any(|part| label.contains(part))
    };
    let is_site = |node: &egui_kittest::Node<'_>| {
        node.accesskit_node()
            .label()
            .is_some_and(|label| label.chars().nth(1).is_some_and(|c| c.is_ascii_digit()))
    };
    let (sites, controls): (Vec<_>, Vec<_>) = harness.query_all_by(|_| true).filter(usable).partition(is_site);
    let destinations: Vec<_> = sites
        .iter()
        .filter(|site| {
            site.accesskit_node()
                .label()
                .is_some_and(|label| label.ends_with("destination"))
        })
        .collect();
    let in_file_dialog = harness.query_by_label("Path of the file").is_some();
    match (
        rng.u8(..20),
        rng.choice(&sites),
        rng.choice(&sites),
        rng.choice(&controls),
    ) {
        _ if in_file_dialog => harness.get_by_label("Cancel").click_accesskit(),
        (..5, Some(site), ..) => rng.choice(destinations).unwrap_or(site).click_accesskit(),
        (5, Some(site), ..) => site.click_secondary(),
        (6, Some(from), Some(to), _) => {
            harness.hover_at(from.rect().center());
            harness.drag_at(from.rect().center());
            [to.rect().center() + [1.0, 1.0].into(), to.rect().center()]
                .into_iter()
                .for_each(|point| harness.hover_at(point));
            harness.drop_at(to.rect().center());
        }
        (7, ..) => harness.key_press(*rng.choice(&KEYS).unwrap()),
        (8, ..) => harness.key_press_modifiers(
            Modifiers::COMMAND,
            rng.choice([Key::Z, Key::B, Key::E, Key::F, Key::Num1, Key::Num4])
                .unwrap(),
        ),
        (9, ..) => harness.event(Event::Paste(rng.choice(TEXTS).unwrap().to_owned())),
        (.., Some(control)) if control.accesskit_node().role() == Role::SpinButton => {
            control.set_value_accesskit(rng.u8(..10).into())
        }
        (.., Some(control)) => control.click_accesskit(),
        _ => {}
    }
    window.0.run_steps(2);
}

#[test]
fn random_gestures_break_nothing_and_lose_no_game() {
    let mut modes = std::collections::BTreeSet::new();
    for seed in 0..3 {
        let (home, mut rng) = (Home::new(), Rng::with_seed(seed));
        let mut window = Driver::new(&home);
        window.app().workshop.most_nodes = Some(3_000);
        for _ in 0..1_200 {
            let before = window.app().play.game.record().clone();
            gesture(&mut window, &mut rng);
            let app = window.app();
            let (now, listed) = (app.play.game.record(), before.write_list());
            let shrank = now.tokens().len() < before.tokens().len();
            let is_kept = |path: &std::path::PathBuf| {
                std::fs::read_to_string(path)
                    .unwrap()
                    .contains(listed.split(['{', '\n']).next().unwrap())
            };
            assert!(
                !shrank || files_in(&home.path("kept"), "toml").iter().any(is_kept),
                "seed {seed} lost {listed}"
            );
            assert!(
                !app.notice
                    .as_ref()
                    .is_some_and(|notice| notice.text.contains("failed:")),
                "seed {seed}: {:?}",
                app.notice
            );
            modes.insert(app.mode as u8);
        }
        let app = window.app();
        app.library.stop_finding();
        until(app, |app| app.library.finding.is_none());
        app.secure().unwrap();
        let expected = (
            app.play.game.record().write_list(),
            app.author.as_ref().map(|author| author.text().to_owned()),
        );
        drop(window);
        let next = home.app();
        assert_eq!(
            (
                next.play.game.record().write_list(),
                next.author.as_ref().map(|author| author.text().to_owned())
            ),
            expected
        );
    }
    assert_eq!(modes.len(), 5);
}
