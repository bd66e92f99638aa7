//! The rules of a variant, in words and in diagrams.

use super::parts::{FirstFocus, reading, widen};
use crate::room::is_upright;
use crate::screen::Screen;
use crate::style::DETAIL_SIZE;
use crate::widgets::cards::paint_diagram;
use crate::widgets::text;
use eframe::egui::{Align, Layout, RichText, Sense, Ui, Vec2};
use tablas_app::{RulesSheet, TurnPicture};
use tablas_catalog::Variant;

const WIDTH: f32 = 860.0;

/// The diagrams stand in so many columns, which share the dialog with one for the words.
const COLUMNS: usize = 2;
const SHARE_OF_WORDS: f32 = 0.4;
const GAP: f32 = 14.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, sheet: &RulesSheet) {
    widen(ui, WIDTH);
    let variant: &Variant = sheet.variant();
    let name: String = text::one_line(variant.name().get(screen.language()));
    reading(ui, screen, focus, name, |ui, screen| {
        let width: f32 = ui.available_width() - GAP;
        ui.spacing_mut().item_spacing.x = GAP;
        if is_upright(ui.ctx()) {
            column(ui, width, |ui| words(ui, screen, variant));
            diagrams(ui, screen, sheet, width + GAP);
            return;
        }
        ui.horizontal_top(|ui| {
            column(ui, width * SHARE_OF_WORDS, |ui| words(ui, screen, variant));
            ui.vertical(|ui| diagrams(ui, screen, sheet, width * (1.0 - SHARE_OF_WORDS)));
        });
    });
}

fn diagrams(ui: &mut Ui, screen: &Screen, sheet: &RulesSheet, width: f32) {
    let picture_size: f32 = width / COLUMNS as f32 - GAP;
    for row in sheet.pictures().chunks(COLUMNS) {
        ui.horizontal_top(|ui| {
            for picture in row {
                column(ui, picture_size, |ui| diagram(ui, screen, sheet.variant(), picture));
            }
        });
        ui.add_space(GAP / 2.0);
    }
}

fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(Vec2::new(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        contents(ui);
    });
}

fn words(ui: &mut Ui, screen: &Screen, variant: &Variant) {
    ui.spacing_mut().item_spacing.y = 10.0;
    let description: &str = variant.description().get(screen.language());
    if !description.is_empty() {
        ui.label(text::strong(description));
    }
    for rule in variant.rules_in_words() {
        ui.label(screen.say(&rule));
    }
}

fn diagram(ui: &mut Ui, screen: &Screen, variant: &Variant, picture: &TurnPicture) {
    let (room, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::hover());
    if ui.is_rect_visible(room) {
        paint_diagram(ui, screen, variant, picture, room);
    }
    ui.label(RichText::new(screen.say(&picture.caption)).size(DETAIL_SIZE));
}
