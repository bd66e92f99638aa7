//! The lab's charts.

use crate::paint::paint;
use crate::screen::Screen;
use crate::widgets::{layout, text};
use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};
use tablas_diagram::Scene;
use tablas_jobs::LabChart;

/// With less room than this, two cards stand one above the other.
const ROOM_FOR_A_PAIR: f32 = 680.0;

pub fn show(ui: &mut Ui, screen: &Screen, charts: &[LabChart]) {
    let in_a_row: usize = if ui.available_width() < ROOM_FOR_A_PAIR { 1 } else { 2 };
    for row in charts.chunks(in_a_row) {
        ui.columns(row.len(), |columns| {
            let width: f32 = columns[0].available_width() - layout::CARD_INSET;
            let scenes: Vec<Scene> = row
                .iter()
                .map(|chart| chart.draw(width, screen.theme(), screen.language()))
                .collect();
            let height: f32 = scenes.iter().map(|scene| scene.size.y).fold(0.0, f32::max);
            for ((column, chart), scene) in columns.iter_mut().zip(row).zip(scenes) {
                column.vertical(|ui| layout::card(ui, |ui| draw(ui, &screen.say(chart.title()), scene, height)));
            }
        });
    }
}

/// `height` is that of the highest chart in its row, so that the cards end level.
fn draw(ui: &mut Ui, title: &str, scene: Scene, height: f32) {
    ui.label(text::strong(title));
    let (room, response) = ui.allocate_exact_size(vec2(scene.size.x, height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, title));
    let at_top = Rect::from_min_size(room.min, vec2(scene.size.x, scene.size.y));
    paint(ui.painter(), scene, at_top);
}
