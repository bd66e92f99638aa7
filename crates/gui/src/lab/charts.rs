//! The lab's charts.

use crate::paint::paint;
use crate::screen::Screen;
use crate::widgets::{layout, text};
use eframe::egui::{Role, Sense, Ui, WidgetInfo, vec2};
use tablas_diagram::Scene;
use tablas_jobs::LabChart;

/// With less room than this, two cards stand one above the other.
const ROOM_FOR_A_PAIR: f32 = 680.0;

pub fn show(ui: &mut Ui, screen: &Screen, charts: &[LabChart]) {
    let in_a_row: usize = if ui.available_width() < ROOM_FOR_A_PAIR { 1 } else { 2 };
    for row in charts.chunks(in_a_row) {
        ui.columns(row.len(), |columns| {
            for (column, chart) in columns.iter_mut().zip(row) {
                column.vertical(|ui| layout::card(ui, |ui| draw(ui, screen, chart)));
            }
        });
    }
}

fn draw(ui: &mut Ui, screen: &Screen, chart: &LabChart) {
    let title: String = screen.say(chart.title());
    ui.label(text::strong(&title));
    let scene: Scene = chart.draw(ui.available_width(), screen.theme(), screen.language());
    let (room, response) = ui.allocate_exact_size(vec2(scene.size.x, scene.size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &title));
    paint(ui.painter(), scene, room);
}
