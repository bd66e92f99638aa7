//! What the lab has found, in words and figures.

use super::{games, plots};
use crate::screen::{Screen, say};
use crate::widgets::{layout, text};
use eframe::egui::{Grid, ScrollArea, Ui};
use tablas_app::{LabAction, LabResults};
use tablas_catalog::Variant;
use tablas_jobs::{Summary, side_by_side};

/// With less room than this, two cards stand one above the other.
const ROOM_FOR_A_PAIR: f32 = 640.0;

const TABLE_ROW_HEIGHT: f32 = 19.0;

/// As many first turns as are level with the picture beside them.
const MOST_FIRST_TURNS: usize = 9;

/// `on_show` is the variant that the window is about now, which may not be the one that was measured.
pub fn show(ui: &mut Ui, screen: &mut Screen, results: &LabResults, on_show: &Variant) {
    let summaries: &[Summary] = results.summaries();
    layout::card(ui, |ui| {
        subject(ui, screen, results.measured(), on_show);
        findings(ui, screen, results);
    });
    if summaries.iter().all(|summary| summary.games == 0) {
        return;
    }

    layout::card(ui, |ui| figures(ui, screen, summaries));
    pair_of_cards(
        ui,
        |ui| plots::outcomes(ui, screen, results),
        |ui| plots::lengths(ui, screen, summaries),
    );

    if summaries.len() > 1 {
        ui.horizontal_wrapped(|ui| run_chooser(ui, screen, results));
    }
    let shown: &Summary = results.shown_summary();
    pair_of_cards(
        ui,
        |ui| plots::heat(ui, screen, results),
        |ui| first_turns(ui, screen, shown),
    );
    layout::card(ui, |ui| games::show(ui, screen, results.shown_run()));
}

fn pair_of_cards(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < ROOM_FOR_A_PAIR {
        layout::card(ui, first);
        layout::card(ui, second);
    } else {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| layout::card(ui, first));
            right.vertical(|ui| layout::card(ui, second));
        });
    }
}

/// The results stay when the variant changes, and a proof must not seem to be about the new one.
fn subject(ui: &mut Ui, screen: &Screen, measured: &Variant, on_show: &Variant) {
    let variant: String = text::one_line(measured.name().get(screen.language()));
    if measured.plays_like(on_show) {
        ui.weak(say!(screen, "gui-lab-results-for", variant));
    } else {
        ui.label(text::warning(ui, say!(screen, "gui-lab-results-stale", variant)));
    }
}

fn findings(ui: &mut Ui, screen: &Screen, results: &LabResults) {
    for headline in results.headlines() {
        ui.label(text::strong(screen.say(&headline)));
    }
    for finding in results.further_findings() {
        ui.label(screen.say(&finding));
    }
}

fn figures(ui: &mut Ui, screen: &Screen, summaries: &[Summary]) {
    let grid = Grid::new("figures")
        .striped(true)
        .spacing([22.0, 2.0])
        .min_row_height(TABLE_ROW_HEIGHT);
    ScrollArea::horizontal().id_salt("figures").show(ui, |ui| {
        grid.show(ui, |ui| {
            for (index, row) in side_by_side(summaries).iter().enumerate() {
                for cell in row {
                    if index == 0 {
                        ui.label(text::strong(screen.say(cell)));
                    } else {
                        ui.label(screen.say(cell));
                    }
                }
                ui.end_row();
            }
        });
    });
    ui.small(say!(screen, "gui-lab-intervals"));
}

fn run_chooser(ui: &mut Ui, screen: &mut Screen, results: &LabResults) {
    for (index, summary) in results.summaries().iter().enumerate() {
        if ui
            .selectable_label(index == results.shown_index(), screen.say(&summary.label))
            .clicked()
        {
            screen.act(LabAction::ShowRun(index));
        }
    }
}

fn first_turns(ui: &mut Ui, screen: &Screen, summary: &Summary) {
    ui.label(text::strong(say!(screen, "gui-lab-first-turns")));
    let grid = Grid::new("first turns")
        .striped(true)
        .spacing([18.0, 3.0])
        .min_row_height(TABLE_ROW_HEIGHT);
    grid.show(ui, |ui| {
        for turn in summary.first_turns.iter().take(MOST_FIRST_TURNS) {
            ui.label(&turn.name);
            ui.label(screen.say(&turn.points));
            ui.weak(say!(screen, "gui-lab-out-of", games = turn.points.total));
            ui.end_row();
        }
    });
}
