//! The ways to change the position: pieces to place, whole edits, and whose turn it is.

use crate::screen::{Screen, say};
use crate::widgets::pieces::piece_button;
use crate::widgets::{buttons, layout};
use eframe::egui::{Button, Ui, Vec2};
use tablas_app::{EditorAction, EditorTab, Tool};
use tablas_loader::Game;
use tablas_rules::Player;

const TOOL_SIZE: f32 = 46.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.horizontal_wrapped(|ui| palette(ui, screen, tab));
    ui.horizontal_wrapped(|ui| edits(ui, screen, tab));
    layout::choices(ui, |ui| movers(ui, screen, tab));
    let every_phase = tab.variant().game().board().phases.iter();
    if every_phase.filter(|phase| !phase.hidden).count() > 1 {
        layout::choices(ui, |ui| phases(ui, screen, tab));
    }
}

fn palette(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.spacing_mut().item_spacing.x = 5.0;
    for (kind, look) in (0..).zip(&tab.variant().look().kinds) {
        let name: String = screen.say_alone(&tab.variant().piece_name(kind));
        if piece_button(ui, screen, look, name, TOOL_SIZE, tab.tool() == Tool::Place(kind)).clicked() {
            screen.act(EditorAction::TakeTool(Tool::Place(kind)));
        }
    }
    let label: String = say!(screen, "gui-erase");
    if buttons::tool(ui, label, Vec2::splat(TOOL_SIZE), tab.tool() == Tool::Erase).clicked() {
        screen.act(EditorAction::TakeTool(Tool::Erase));
    }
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
    let numbered = (0..=u8::MAX).zip(&game.board().phases);
    for (phase, _) in numbered.filter(|(_, phase)| !phase.hidden) {
        let is_due: bool = tab.setup().phase == phase;
        if ui.radio(is_due, screen.say(&game.phase_name(phase))).clicked() && !is_due {
            screen.act(EditorAction::SetPhase(phase));
        }
    }
}
