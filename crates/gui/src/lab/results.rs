//! What the lab has found, in words and figures.

use super::{charts, games, heat, openings};
use crate::screen::{Screen, say};
use crate::style::DETAIL_SIZE;
use crate::widgets::buttons::row_of_choices;
use crate::widgets::{layout, text};
use eframe::egui::{Grid, Label, RichText, ScrollArea, Ui};
use tablas_app::{LabAction, LabResults, LabTab, RunDetails};
use tablas_catalog::Variant;
use tablas_jobs::{FigureRows, NamedRun, Series, Survey, side_by_side};
use tablas_text::Message;

const TABLE_ROW_HEIGHT: f32 = 19.0;

/// A longer heading of a row or a column takes several lines.
const WIDEST_CELL: f32 = 200.0;

/// `on_show` is the variant that the window is about now, which may not be among those that were measured.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &LabTab, results: &LabResults, on_show: &Variant) {
    let survey: &Survey = results.survey();
    layout::card(ui, |ui| {
        // A proof must not seem to be about other rules.
        if !results.are_about(on_show) {
            ui.label(text::caution(ui, say!(screen, "gui-lab-results-stale")));
        }
        for series in survey.series() {
            findings(ui, screen, series, survey.series().len() == 1);
        }
        differences(ui, screen, survey);
    });
    if results.charts().is_empty() {
        return;
    }
    charts::show(ui, screen, results.charts());
    layout::card(ui, |ui| {
        for (index, table) in side_by_side(survey).iter().enumerate() {
            ui.push_id(index, |ui| figures(ui, screen, table));
        }
        ui.small(say!(screen, "lab-intervals"));
    });

    let details: &RunDetails = results.details();
    text::section(ui, say!(screen, "gui-lab-closer-look"));
    run_chooser(ui, screen, survey, details);
    layout::card(ui, |ui| heat::show(ui, screen, details));
    layout::card(ui, |ui| openings::show(ui, screen, details));
    if let Some(run) = tab.detailed_run() {
        layout::card(ui, |ui| games::show(ui, screen, run, details));
    }
}

fn findings(ui: &mut Ui, screen: &Screen, series: &Series, is_alone: bool) {
    let title: String = text::one_line(&screen.say(series.title()));
    let rules: &Message = &series.leading_run().rules_in_brief;
    ui.weak(say!(screen, "gui-lab-results-for", variant = title, rules));
    if series.leading_run().games == 0 && series.leading_run().proof.is_none() {
        ui.label(say!(screen, "gui-lab-no-games-yet"));
        return;
    }

    let findings: Vec<Message> = if is_alone {
        series.findings()
    } else {
        series.findings_in_brief()
    };
    for (index, finding) in findings.iter().enumerate() {
        if index < series.headline_count() {
            ui.label(text::strong(screen.say(finding)));
        } else {
            ui.label(screen.say(finding));
        }
    }
}

fn differences(ui: &mut Ui, screen: &Screen, survey: &Survey) {
    let differences: Vec<Message> = survey.differences();
    if !differences.is_empty() {
        ui.separator();
        ui.weak(say!(screen, "lab-differences"));
    }
    for difference in differences {
        ui.label(text::paragraph(&screen.say(&difference)));
    }
}

fn figures(ui: &mut Ui, screen: &Screen, table: &FigureRows) {
    let grid = Grid::new("figures")
        .striped(true)
        .spacing([14.0, 2.0])
        .max_col_width(WIDEST_CELL)
        .min_row_height(TABLE_ROW_HEIGHT);
    ScrollArea::horizontal().id_salt("figures").show(ui, |ui| {
        grid.show(ui, |ui| {
            for (index, row) in table.iter().enumerate() {
                for (column, cell) in row.iter().enumerate() {
                    let words: String = text::one_line(&screen.say(cell));
                    let words: RichText = if index == 0 {
                        text::strong(words)
                    } else {
                        RichText::new(words)
                    };
                    let label = Label::new(words.size(DETAIL_SIZE));
                    ui.add(if index == 0 || column == 0 {
                        label.wrap()
                    } else {
                        label.extend()
                    });
                }
                ui.end_row();
            }
        });
    });
}

fn run_chooser(ui: &mut Ui, screen: &mut Screen, survey: &Survey, details: &RunDetails) {
    let runs: Vec<NamedRun> = survey.named_runs();
    if runs.len() > 1 {
        let with_games = runs.iter().filter(|run| run.summary.games > 0);
        let choices = with_games.map(|run| (run.summary.key, screen.say(&run.name)));
        if let Some(key) = row_of_choices(ui, details.summary().key, choices) {
            screen.act(LabAction::ShowRun(key));
        }
    }
    ui.label(
        RichText::new(text::one_line(&screen.say(&details.summary().provenance())))
            .small()
            .weak(),
    );
}
