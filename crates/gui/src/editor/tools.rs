//! The ways to change the position: pieces to place, whole edits, and whose turn it is.

use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::widgets::layout;
use eframe::egui::{Button, Response, StrokeKind, Ui, Vec2};
use tablas_app::{EditorAction, EditorTab, Tool};
use tablas_loader::Game;
use tablas_rules::Player;

const TOOL_SIZE: Vec2 = Vec2::splat(46.0);

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.horizontal_wrapped(|ui| palette(ui, screen, tab));
    ui.horizontal_wrapped(|ui| edits(ui, screen, tab));
    layout::choices(ui, |ui| movers(ui, screen, tab));
    if tab.variant().game().board().phases.len() > 1 {
        layout::choices(ui, |ui| phases(ui, screen, tab));
    }
}

fn palette(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.spacing_mut().item_spacing.x = 5.0;
    for (kind, look) in (0..).zip(&tab.variant().look().kinds) {
        let button: Response = tool_button(ui, screen, tab, Tool::Place(kind), String::new());
        paint(
            ui.painter(),
            tablas_diagram::piece(look, screen.theme()),
            button.rect.shrink(4.0),
        );
        let name: String = screen.say_alone(&tab.variant().piece_name(kind));
        button.accessible_name(&name).on_hover_text(name);
    }
    let label: String = say!(screen, "gui-erase");
    tool_button(ui, screen, tab, Tool::Erase, label);
}

fn tool_button(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab, tool: Tool, label: String) -> Response {
    let is_taken: bool = tab.tool() == tool;
    let button: Response = ui.add(Button::new(label).min_size(TOOL_SIZE).selected(is_taken));
    if is_taken {
        // The tool in hand is told by more than its colour.
        let outline = (2.0, ui.visuals().hyperlink_color);
        ui.painter().rect_stroke(button.rect, 6, outline, StrokeKind::Inside);
    }
    if button.clicked() {
        screen.act(EditorAction::TakeTool(tool));
    }
    button
}

fn edits(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    for (action, label, is_possible) in [
        (EditorAction::Undo, say!(screen, "gui-undo"), tab.can_undo()),
        (EditorAction::Redo, say!(screen, "gui-redo"), tab.can_redo()),
        (EditorAction::Clear, say!(screen, "gui-clear"), true),
        (EditorAction::Restart, say!(screen, "gui-start-position"), true),
        (EditorAction::Mirror, say!(screen, "gui-mirror"), tab.can_mirror()),
        (
            EditorAction::SwapColours,
            say!(screen, "gui-swap-colours"),
            tab.can_swap_colours(),
        ),
    ] {
        if ui.add_enabled(is_possible, Button::new(label)).clicked() {
            screen.act(action);
        }
    }
}

fn movers(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    for player in Player::BOTH {
        let is_mover: bool = tab.setup().mover == player;
        let label: String = say!(screen, "gui-to-move", player = tab.variant().side(player));
        if ui.radio(is_mover, label).clicked() && !is_mover {
            screen.act(EditorAction::SetMover(player));
        }
    }
}

fn phases(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    let game: &Game = tab.variant().game();
    for phase in (0..=u8::MAX).take(game.board().phases.len()) {
        let is_due: bool = tab.setup().phase == phase;
        if ui.radio(is_due, screen.say(&game.phase_name(phase))).clicked() && !is_due {
            screen.act(EditorAction::SetPhase(phase));
        }
    }
}
