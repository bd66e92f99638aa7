//! The hand, the pieces and the eraser. A piece can be clicked to paint with, or dragged to the board.

use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::widgets::buttons;
use crate::widgets::icons::Icon;
use crate::widgets::pieces::piece_button;
use eframe::egui::{CursorIcon, Id, LayerId, Order, Rect, Response, Sense, Ui, Vec2};
use tablas_app::{EditorAction, EditorTab, Tool};
use tablas_rules::Kind;

const TOOL_SIZE: f32 = 40.0;
const CARRIED_SIZE: f32 = 48.0;
const ICON_MARGIN: f32 = 7.0;

/// A piece on its way from the palette.
#[derive(Clone, Copy)]
pub struct PaletteDrag {
    pub kind: u8,
    /// Whether it was let go in this frame.
    pub is_dropped: bool,
}

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) -> Option<PaletteDrag> {
    ui.spacing_mut().item_spacing.x = 4.0;
    icon_tool(ui, screen, tab, Tool::Hand, Icon::Hand, say!(screen, "gui-hand"));

    let mut drag: Option<PaletteDrag> = None;
    for (kind, look) in (0..).zip(&tab.variant().look().kinds) {
        let name: String = screen.say_alone(&tab.variant().piece_name(kind));
        let is_taken: bool = tab.tool() == Tool::Place(kind);
        let button: Response = piece_button(ui, screen, look, name, TOOL_SIZE, is_taken).interact(Sense::drag());
        if button.clicked() {
            screen.act(EditorAction::TakeTool(Tool::Place(kind)));
        }
        if button.dragged() {
            paint_at_pointer(ui, screen, look);
        }
        if button.dragged() || button.drag_stopped() {
            let is_dropped: bool = button.drag_stopped();
            drag = Some(PaletteDrag { kind, is_dropped });
        }
    }

    icon_tool(ui, screen, tab, Tool::Erase, Icon::Bin, say!(screen, "gui-erase"));
    drag
}

fn icon_tool(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab, tool: Tool, icon: Icon, name: String) {
    let button: Response = buttons::tool(ui, "", Vec2::splat(TOOL_SIZE), tab.tool() == tool);
    icon.paint(
        ui.painter(),
        button.rect.shrink(ICON_MARGIN),
        ui.visuals().strong_text_color(),
    );
    if button.accessible_name(&name).on_hover_text(name).clicked() {
        screen.act(EditorAction::TakeTool(tool));
    }
}

fn paint_at_pointer(ui: &Ui, screen: &Screen, look: &Kind) {
    let Some(pointer) = ui.ctx().pointer_interact_pos() else {
        return;
    };
    let above_all = ui
        .ctx()
        .layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried piece")));
    let room = Rect::from_center_size(pointer, Vec2::splat(CARRIED_SIZE));
    paint(&above_all, tablas_diagram::piece(look, screen.theme()), room);
    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
}
