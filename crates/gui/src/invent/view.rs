//! How the Invent tab is laid out.

use super::{file, form, source};
use crate::board::{BoardWidget, live_game};
use crate::lab;
use crate::screen::{Screen, say};
use crate::widgets::layout;
use eframe::egui::{Button, Panel, Ui, Vec2};
use tablas_app::{App, Command, Draft, InventAction, InventPane, InventTab};

const FORM_WIDTH: f32 = 310.0;

/// With more room than this, the text stands beside the board, and otherwise below it.
const ROOM_FOR_TWO_COLUMNS: f32 = 780.0;
const TEXT_SHARE_OF_WIDTH: f32 = 0.42;
const TEXT_SHARE_OF_HEIGHT: f32 = 0.4;

/// A variant's form, its text, and a board to try it on.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let tab: &InventTab = app.invent();
    let Some(draft) = tab.draft() else {
        layout::centre(ui, |_| {});
        return;
    };

    layout::side(ui, Panel::left("form"), FORM_WIDTH, |ui| {
        file::show(ui, screen, tab, draft);
        ui.separator();
        layout::scrolling(ui, "form", |ui| form::show(ui, screen, tab));
    });
    if tab.pane() == InventPane::Preview {
        text_panel(ui).show(ui, |ui| source::show(ui, screen, draft));
    }
    layout::centre(ui, |ui| {
        ui.horizontal_wrapped(|ui| pane_buttons(ui, screen, tab.pane(), draft));
        match tab.pane() {
            InventPane::Preview => preview(ui, screen, board, draft),
            InventPane::Lab => lab::show(ui, screen, app),
        }
    });
}

fn text_panel(ui: &Ui) -> Panel {
    let room: Vec2 = ui.available_size();
    let panel: Panel = if room.x > ROOM_FOR_TWO_COLUMNS {
        Panel::right("text").exact_size(room.x * TEXT_SHARE_OF_WIDTH)
    } else {
        Panel::bottom("text").exact_size(room.y * TEXT_SHARE_OF_HEIGHT)
    };
    panel.resizable(false).frame(layout::bar(ui).inner_margin(10))
}

fn pane_buttons(ui: &mut Ui, screen: &mut Screen, shown: InventPane, draft: &Draft) {
    for (pane, label) in [
        (InventPane::Preview, say!(screen, "gui-try-it")),
        (InventPane::Lab, say!(screen, "gui-measure-it")),
    ] {
        if ui.selectable_label(pane == shown, label).clicked() {
            screen.act(InventAction::Show(pane));
        }
    }
    if shown == InventPane::Lab {
        return;
    }

    ui.separator();
    if ui.button(say!(screen, "gui-preview-restart")).clicked() {
        screen.act(InventAction::Restart);
    }
    if ui
        .add_enabled(draft.preview().is_some(), Button::new(say!(screen, "gui-edit-start")))
        .clicked()
    {
        screen.act(Command::EditStart);
    }
}

fn preview(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, draft: &Draft) {
    let Some(game) = draft.preview() else {
        ui.weak(say!(screen, "gui-preview-missing"));
        return;
    };
    for action in live_game(ui, screen, board, game, game.hand().marks(), &draft.status()) {
        screen.act(InventAction::Board(action));
    }
}
