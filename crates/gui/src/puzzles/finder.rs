//! Asking for new puzzles.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::{DragValue, ProgressBar, Ui};
use tablas_app::{Finder, PuzzlesAction, PuzzlesTab};
use tablas_catalog::Variant;
use tablas_record::Goal;

/// These stand for the two fields in the sentence around them, so that a language can put them in any order.
const COUNT_MARK: char = '\u{1}';
const TURNS_MARK: char = '\u{2}';

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab, variant: &Variant) {
    let finder: &Finder = tab.finder();
    if let Some(found) = finder.found() {
        text::section(ui, say!(screen, "gui-finding"));
        let share: f32 = found as f32 / finder.count() as f32;
        ui.add(ProgressBar::new(share).text(say!(screen, "gui-find-progress", found, wanted = finder.count())));
        if ui.button(say!(screen, "gui-find-stop")).clicked() {
            screen.act(PuzzlesAction::StopFinding);
        }
    } else {
        let variant: String = text::one_line(variant.name().get(screen.language()));
        text::section(ui, say!(screen, "gui-find-heading", variant));
        layout::choices(ui, |ui| goals(ui, screen, finder.goal()));
        ui.horizontal_wrapped(|ui| request(ui, screen, finder));
        let label: String = match tab.library().shown_file() {
            Some(_) => say!(screen, "gui-find"),
            None => say!(screen, "gui-find-for-new-set"),
        };
        if ui.add(primary(label)).clicked() {
            screen.act(PuzzlesAction::Find);
        }
    }
}

fn goals(ui: &mut Ui, screen: &mut Screen, chosen: Goal) {
    for (goal, label) in [
        (Goal::Win, say!(screen, "gui-find-wins")),
        (Goal::Defend, say!(screen, "gui-find-defences")),
    ] {
        if ui.radio(goal == chosen, label).clicked() {
            screen.act(PuzzlesAction::SetGoal(goal));
        }
    }
}

fn request(ui: &mut Ui, screen: &mut Screen, finder: &Finder) {
    let marks: [char; 2] = [COUNT_MARK, TURNS_MARK];
    let sentence: String = match finder.goal() {
        Goal::Win => say!(screen, "gui-find-request", count = COUNT_MARK, turns = TURNS_MARK),
        Goal::Defend => say!(
            screen,
            "gui-find-defence-request",
            count = COUNT_MARK,
            turns = TURNS_MARK
        ),
    };
    for part in sentence.split_inclusive(marks) {
        let words: &str = part.trim_end_matches(marks).trim();
        if !words.is_empty() {
            ui.label(words);
        }
        if part.ends_with(COUNT_MARK) {
            count_field(ui, screen, finder.count());
        } else if part.ends_with(TURNS_MARK) {
            turns_field(ui, screen, finder.turns());
        }
    }
}

fn count_field(ui: &mut Ui, screen: &mut Screen, mut count: usize) {
    let field = DragValue::new(&mut count).range(1..=Finder::MOST_PUZZLES).speed(0.2);
    if ui.add(field).accessible_name(say!(screen, "gui-find-count")).changed() {
        screen.act(PuzzlesAction::SetCount(count));
    }
}

fn turns_field(ui: &mut Ui, screen: &mut Screen, mut turns: u16) {
    let field = DragValue::new(&mut turns).range(1..=Finder::MOST_TURNS).speed(0.03);
    if ui.add(field).accessible_name(say!(screen, "gui-find-turns")).changed() {
        screen.act(PuzzlesAction::SetTurns(turns));
    }
}
