//! A worksheet's pages, with the choices beside them.

use super::parts::{FirstFocus, button_row, cancel_button, main_button, widen};
use super::print_choices;
use crate::paint::paint_page;
use crate::room::is_upright;
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::{Align, Label, Layout, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use tablas_app::{App, DialogAction, PrintPreview};
use tablas_diagram::Scene;

/// What the dialog leaves of the window's height to its margins, and to its row of buttons.
const ROOM_AROUND: f32 = 120.0;
const WIDEST: f32 = 1_000.0;
const CHOICES_WIDTH: f32 = 280.0;

/// Of the height, where the pages are above the choices.
const PAGES_SHARE: f32 = 0.4;
const STATUS_LINES: usize = 3;

/// Between the pages, and between them and their scroll bar.
const GAP: f32 = 12.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App, preview: &PrintPreview) {
    widen(ui, WIDEST);
    let room: Vec2 = vec2(ui.available_width(), ui.ctx().content_rect().height() - ROOM_AROUND);
    if is_upright(ui.ctx()) {
        column(ui, room * vec2(1.0, PAGES_SHARE), |ui| {
            pages(ui, screen, preview.pages())
        });
        column(ui, room * vec2(1.0, 1.0 - PAGES_SHARE), |ui| {
            choices(ui, screen, app, preview)
        });
    } else {
        ui.horizontal_top(|ui| {
            column(ui, room - vec2(CHOICES_WIDTH + GAP, 0.0), |ui| {
                pages(ui, screen, preview.pages())
            });
            column(ui, vec2(CHOICES_WIDTH, room.y), |ui| choices(ui, screen, app, preview));
        });
    }

    button_row(ui, |ui| {
        ui.add_enabled_ui(preview.is_ready(), |ui| {
            if main_button(ui, primary(say!(screen, "gui-print-save")), focus) {
                screen.act(DialogAction::Confirm);
            }
        });
        cancel_button(ui, screen);
        let status: RichText = match (preview.obstacle(), preview.progress()) {
            (Some(obstacle), _) => text::warning(ui, screen.say_alone(&obstacle)),
            (None, Some(progress)) => RichText::new(screen.say_alone(&progress)),
            (None, None) => RichText::new(say!(screen, "gui-print-pages", count = preview.pages().len())),
        };
        layout::rest_of_row(ui, |ui| {
            if is_upright(ui.ctx()) {
                ui.label(text::wrapped(ui, status.small(), ui.available_width(), STATUS_LINES));
            } else {
                ui.add(Label::new(status).truncate());
            }
        });
    });
}

fn choices(ui: &mut Ui, screen: &mut Screen, app: &App, preview: &PrintPreview) {
    ui.heading(say!(screen, "gui-print-title"));
    layout::scrolling(ui, "choices", |ui| print_choices::show(ui, screen, app, preview));
}

fn column(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(size);
        contents(ui);
    });
}

/// Only those in sight are drawn.
fn pages(ui: &mut Ui, screen: &Screen, pages: &[Scene]) {
    ui.painter().rect_filled(ui.max_rect(), 6, ui.visuals().faint_bg_color);
    let Some(first) = pages.first() else { return };
    let width: f32 = ui.available_width() - GAP;
    let size: Vec2 = vec2(width, width * first.size.y / first.size.x);

    ui.spacing_mut().item_spacing.y = GAP;
    let area = ScrollArea::vertical().id_salt("pages").auto_shrink(false);
    area.show_rows(ui, size.y, pages.len(), |ui, in_sight| {
        for index in in_sight {
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let name: String = say!(screen, "gui-print-page", number = index + 1);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
            paint_page(ui.painter(), pages[index].clone(), rect);
        }
    });
}
