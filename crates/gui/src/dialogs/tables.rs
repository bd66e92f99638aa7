//! Solving a variant, and the tables that have been built.

use super::parts::{FirstFocus, reading};
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::{ProgressBar, Ui};
use tablas_app::{TableAction, TableStage, TablesPanel};
use tablas_catalog::Variant;
use tablas_jobs::{TableList, TableSummary};
use tablas_text::{Message, message};

/// `on_show` is the variant that would be solved next.
pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, panel: &TablesPanel, on_show: &Variant) {
    let subject: &Variant = panel.subject().map_or(on_show, |subject| subject);
    let variant: String = text::one_line(subject.name().get(screen.language()));
    let title: String = say!(screen, "gui-table-title", variant);

    reading(ui, screen, focus, title, |ui, screen| {
        ui.weak(say!(screen, "gui-table-purpose"));
        layout::card(ui, |ui| stage(ui, screen, panel.stage()));
        if let Some(list) = panel.list() {
            built_tables(ui, screen, list);
        }
    });
}

fn stage(ui: &mut Ui, screen: &mut Screen, stage: &TableStage) {
    match stage {
        TableStage::Idle => {
            if ui.button(say!(screen, "gui-table-plan")).clicked() {
                screen.act(TableAction::Plan);
            }
        }
        TableStage::Planning => {
            ui.label(say!(screen, "gui-table-planning"));
            if ui.button(say!(screen, "gui-stop")).clicked() {
                screen.act(TableAction::Cancel);
            }
        }
        TableStage::Planned(needs) => {
            ui.label(screen.say(needs));
            if ui.add(primary(say!(screen, "gui-table-build"))).clicked() {
                screen.act(TableAction::Build);
            }
        }
        TableStage::Building(done) => building(ui, screen, *done),
        TableStage::Solved(summary) => {
            ui.label(screen.say(&solved(summary)));
        }
        TableStage::Failed(reason) => {
            ui.label(say!(screen, "gui-table-failed", reason));
        }
    }
}

fn building(ui: &mut Ui, screen: &mut Screen, done: f32) {
    ui.add(ProgressBar::new(done).show_percentage());
    ui.horizontal_wrapped(|ui| {
        if ui.button(say!(screen, "gui-table-stop")).clicked() {
            screen.act(TableAction::Cancel);
        }
        ui.weak(say!(screen, "gui-table-goes-on"));
    });
}

/// The verdict on a line of its own, and then what else the table tells.
fn solved(summary: &TableSummary) -> Message {
    let mut sentences: Vec<Message> = vec![summary.shares()];
    sentences.extend(summary.caveat());
    sentences.push(message!("gui-table-perfect"));
    Message::joined("\n", [summary.verdict(), Message::joined(" ", sentences)])
}

fn built_tables(ui: &mut Ui, screen: &mut Screen, list: &TableList) {
    if !list.tables.is_empty() {
        text::section(ui, say!(screen, "gui-tables-on-disk"));
    }
    for (path, listed) in &list.tables {
        let table: String = match listed {
            Ok(table) => say!(
                screen,
                "gui-table-listed",
                name = text::one_line(&table.name),
                size = table.size
            ),
            Err(damage) => screen.say(damage),
        };
        ui.horizontal_wrapped(|ui| {
            let delete = ui.button(say!(screen, "gui-delete"));
            if delete
                .accessible_name(say!(screen, "gui-table-delete", table))
                .clicked()
            {
                screen.act(TableAction::Delete(path.clone()));
            }
            ui.label(table);
        });
    }
}
