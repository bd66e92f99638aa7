//! Panels, cards and rows.

use crate::room::is_upright;
use crate::style::row_height;
use eframe::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui, Vec2, vec2};

/// The least width of the panel beside a board.
pub const BESIDE_BOARD: f32 = 290.0;

/// A side panel takes this share of the window, but grows by no more than so many points.
const SIDE_SHARE: f32 = 0.27;
const SIDE_GROWTH: f32 = 70.0;

/// On an upright phone the board is as tall as it is wide, with so much for the lines around it, unless that leaves the
/// panel below it less than this share.
const AROUND_SQUARE_BOARD: f32 = 96.0;
const LEAST_BOTTOM_SHARE: f32 = 0.36;

/// How much narrower the inside of a card is: its margin and its outline, on both sides.
pub const CARD_INSET: f32 = 2.0 * (CARD_MARGIN as f32 + 1.0);

const CARD_MARGIN: i8 = 10;
const PANEL_MARGIN: i8 = 12;
const CHOICE_SPACING: Vec2 = vec2(14.0, 0.0);

/// The frame of the bars at the top and the bottom.
pub fn bar(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.visuals().panel_fill)
        .inner_margin(Margin::symmetric(10, 5))
}

/// A panel at the side, whose width follows the window's. On an upright phone it is at the bottom instead.
pub fn side(ui: &mut Ui, panel: Panel, least_width: f32, contents: impl FnOnce(&mut Ui)) {
    let room: Vec2 = ui.available_size();
    let panel: Panel = if is_upright(ui.ctx()) {
        let left_by_board: f32 = room.y - room.x - AROUND_SQUARE_BOARD;
        Panel::bottom("below board").exact_size(left_by_board.max(room.y * LEAST_BOTTOM_SHARE))
    } else {
        panel.exact_size((room.x * SIDE_SHARE).clamp(least_width, least_width + SIDE_GROWTH))
    };
    let frame: Frame = bar(ui).inner_margin(PANEL_MARGIN);
    panel.resizable(false).frame(frame).show(ui, contents);
}

/// Gives contents that fill their room just so much of it.
pub fn with_height(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_height(height);
        contents(ui);
    });
}

/// What the panels leave.
pub fn centre(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame: Frame = Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .inner_margin(PANEL_MARGIN);
    CentralPanel::default().frame(frame).show(ui, contents);
}

/// A panel that only reserves room: it has no ground, no line and no handle.
pub fn bare(panel: Panel) -> Panel {
    panel.frame(Frame::new()).show_separator_line(false).resizable(false)
}

/// Fills the room that is left, and scrolls if that is not enough.
pub fn scrolling(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, contents);
}

/// A card as wide as there is room for.
pub fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame: Frame = Frame::new()
        .fill(ui.visuals().window_fill)
        .stroke(ui.visuals().widgets.noninteractive.bg_stroke)
        .corner_radius(8)
        .inner_margin(CARD_MARGIN);
    frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

/// A row of radio buttons, which stand far enough apart that each label is seen to belong to the one before it.
pub fn choices(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = CHOICE_SPACING;
        contents(ui);
    });
}

/// A row that is filled from its right end.
pub fn row_from_right(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height.max(row_height(ui)));
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents);
}

/// What is left of such a row, filled from the left.
pub fn rest_of_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::left_to_right(Align::Center), contents);
}
