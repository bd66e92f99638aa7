//! How the Invent tab is laid out.

use super::{file, form, misfit, paint, source};
use crate::board::{BoardWidget, ShownGame, live_game};
use crate::lab;
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::layout;
use eframe::egui::{Button, Label, Panel, Ui, Vec2};
use tablas_app::{App, Command, Draft, InventAction, InventPane, InventTab};

const FORM_WIDTH: f32 = 310.0;

/// With more room than this, the text stands beside the board, and otherwise below it.
const ROOM_FOR_TWO_COLUMNS: f32 = 780.0;
const TEXT_SHARE_OF_WIDTH: f32 = 0.42;
const TEXT_SHARE_OF_HEIGHT: f32 = 0.4;
const TEXT_HEIGHT_ON_A_PHONE: f32 = 260.0;

/// A variant's form, its text, and a board to try it on.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let tab: &InventTab = app.invent();
    let Some(draft) = tab.draft() else {
        layout::centre(ui, |_| {});
        return;
    };

    layout::side(ui, Panel::left("form"), FORM_WIDTH, |ui| {
        if is_phone(ui.ctx()) {
            phone_panel(ui, screen, app, draft);
            return;
        }
        file::show(ui, screen, tab, draft);
        ui.separator();
        layout::scrolling(ui, "form", |ui| form::show(ui, screen, app, draft));
    });
    // A board that is being painted needs its room more than the text does.
    let is_wide: bool = ui.available_width() > ROOM_FOR_TWO_COLUMNS;
    let wants_text: bool = tab.pane() == InventPane::Preview || tab.pane() == InventPane::Paint && is_wide;
    if wants_text && !is_phone(ui.ctx()) {
        text_panel(ui).show(ui, |ui| source::show(ui, screen, draft));
    }
    layout::centre(ui, |ui| {
        ui.horizontal_wrapped(|ui| pane_buttons(ui, screen, tab.pane(), draft));
        if let Some(start) = draft.misfit_start() {
            misfit::show(ui, screen, start);
        }
        match (tab.pane(), tab.brush()) {
            (InventPane::Paint, Some(brush)) => {
                if !is_wide && let Some(problem) = draft.problems().iter().find(|problem| !problem.is_warning()) {
                    layout::bare(Panel::bottom("complaint")).show(ui, |ui| {
                        ui.add(Label::new(source::complaint(ui, screen, problem).small()).wrap());
                    });
                }
                paint::show(ui, screen, board, draft, brush);
            }
            (InventPane::Preview | InventPane::Paint, _) => preview(ui, screen, board, draft),
            (InventPane::Lab, _) => lab::show(ui, screen, app),
        }
    });
}

/// The board has no room beside it, so the text follows the form.
fn phone_panel(ui: &mut Ui, screen: &mut Screen, app: &App, draft: &Draft) {
    layout::scrolling(ui, "form", |ui| {
        file::show(ui, screen, app.invent(), draft);
        ui.separator();
        form::show(ui, screen, app, draft);
        ui.separator();
        layout::with_height(ui, TEXT_HEIGHT_ON_A_PHONE, |ui| source::show(ui, screen, draft));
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
        (InventPane::Paint, say!(screen, "gui-paint-it")),
        (InventPane::Lab, say!(screen, "gui-measure-it")),
    ] {
        let is_offered: bool = pane != InventPane::Paint || draft.canvas().is_some();
        if is_offered && ui.selectable_label(pane == shown, label).clicked() {
            screen.act(InventAction::Show(pane));
        }
    }
    if shown == InventPane::Lab {
        return;
    }

    ui.separator();
    if draft.can_undo() && ui.button(say!(screen, "gui-undo")).clicked() {
        screen.act(InventAction::Undo);
    }
    if shown == InventPane::Paint {
        return;
    }
    if ui.button(say!(screen, "gui-preview-restart")).clicked() {
        screen.act(InventAction::Restart);
    }
    if draft.canvas().is_none()
        && ui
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
    for action in live_game(
        ui,
        screen,
        board,
        ShownGame::new(game, game.hand().marks(), draft.status()),
    ) {
        screen.act(InventAction::Board(action));
    }
}
