//! The ways to change the whole position, and whose turn it is.

use crate::screen::{Screen, say};
use crate::widgets::buttons::clicked_unless;
use crate::widgets::layout;
use eframe::egui::{Button, Ui};
use tablas_app::{EditorAction, EditorTab, ViewAction};
use tablas_loader::Game;
use tablas_rules::Player;
use tablas_text::{Message, message};

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.horizontal_wrapped(|ui| edits(ui, screen, tab));
    layout::choices(ui, |ui| movers(ui, screen, tab));
    let every_phase = tab.variant().game().board().phases.iter();
    if every_phase.filter(|phase| !phase.hidden).count() > 1 {
        layout::choices(ui, |ui| phases(ui, screen, tab));
    }
}

fn edits(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    let unless = |is_possible: bool, obstacle: Message| (!is_possible).then_some(obstacle);
    for (action, label, obstacle) in [
        (
            EditorAction::Undo,
            message!("gui-undo"),
            unless(tab.can_undo(), message!("gui-nothing-to-undo")),
        ),
        (
            EditorAction::Redo,
            message!("gui-redo"),
            unless(tab.can_redo(), message!("gui-nothing-to-redo")),
        ),
        (EditorAction::Clear, message!("gui-clear"), None),
        (EditorAction::Restart, message!("gui-start-position"), None),
        (
            EditorAction::Mirror,
            message!("gui-mirror"),
            unless(tab.can_mirror(), message!("app-no-mirror-image")),
        ),
        (
            EditorAction::SwapColours,
            message!("gui-swap-colours"),
            unless(tab.can_swap_colours(), message!("app-no-colour-swap")),
        ),
    ] {
        let obstacle: Option<String> = obstacle.map(|reason| screen.say_alone(&reason));
        if clicked_unless(ui, Button::new(screen.say(&label)), obstacle) {
            screen.act(action);
        }
    }
    let flip = ui.button(say!(screen, "gui-flip"));
    if flip.on_hover_text(say!(screen, "gui-flip-tip")).clicked() {
        screen.act(ViewAction::Flip);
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
