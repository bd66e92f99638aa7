//! Turning a frame's keys into actions, where no dialog, menu or field has a better claim to them.

use super::bindings::{COMMANDS, FLIP, NAVIGATION, TO_BOARD, keys_of_tab};
use super::pasting;
use crate::board::BoardWidget;
use crate::screen::Screen;
use eframe::egui::{Event, Key, KeyboardShortcut, Modifiers, Popup, Ui};
use tablas_app::{Action, App, Command, EditorAction, Mode, PlayAction, ViewAction};

/// Call it before any widget, which would otherwise take the keys.
pub fn read(ui: &Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    pasting::intercept(ui, screen);
    if app.dialog().is_some() {
        return;
    }
    menu_keys(ui, screen, board, app);

    if ui.ctx().text_edit_focused() || Popup::is_any_open(ui.ctx()) {
        return;
    }
    clipboard(ui, screen);
    if take_key(ui, Key::Escape) {
        screen.act(Command::TakeBack);
    }
    if app.mode() == Mode::Edit && are_arrows_free(ui, board) {
        for (action, key) in [
            (EditorAction::StepBack, Key::ArrowLeft),
            (EditorAction::StepForward, Key::ArrowRight),
        ] {
            if take_key(ui, key) {
                screen.act(action);
            }
        }
    }
    if app.mode() == Mode::Play && are_arrows_free(ui, board) {
        for (way, key) in NAVIGATION {
            if take_key(ui, key) {
                screen.act(PlayAction::Go(way));
            }
        }
    }
}

/// The keys that stand beside the menus' items and in the tabs' tooltips.
fn menu_keys(ui: &Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let is_typing: bool = ui.ctx().text_edit_focused();
    for (command, keys) in COMMANDS {
        let is_left_to_field: bool = is_typing && matches!(command, Command::Undo | Command::Redo);
        if !is_left_to_field && take_keys(ui, keys) {
            screen.act(as_meant(command, app));
        }
    }
    if take_keys(ui, FLIP) {
        screen.act(ViewAction::Flip);
    }
    if take_keys(ui, TO_BOARD) {
        board.take_keyboard(ui);
    }
    for mode in Mode::ALL {
        if take_keys(ui, keys_of_tab(mode)) {
            screen.act(mode);
        }
    }
}

/// The keys for printing print what is on show, which may be a set of puzzles.
fn as_meant(command: Command, app: &App) -> Command {
    let shows_a_set: bool = app.mode() == Mode::Puzzles && app.puzzles().attempt().is_none();
    match command {
        Command::ExportDiagram if shows_a_set && app.allows(Command::ExportWorksheet) => Command::ExportWorksheet,
        other => other,
    }
}

fn clipboard(ui: &Ui, screen: &mut Screen) {
    ui.input(|input| {
        for event in &input.events {
            match event {
                Event::Copy => screen.act(Command::CopyPosition),
                Event::Paste(text) => screen.act(Action::Paste(text.clone())),
                _ => {}
            }
        }
    });
}

/// A click leaves the focus on the board, but only its cursor needs the arrows.
fn are_arrows_free(ui: &Ui, board: &BoardWidget) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    focused.is_none_or(|id| id == BoardWidget::id()) && !board.has_keyboard()
}

fn take_keys(ui: &Ui, keys: KeyboardShortcut) -> bool {
    ui.input_mut(|input| input.consume_shortcut(&keys))
}

fn take_key(ui: &Ui, key: Key) -> bool {
    take_keys(ui, KeyboardShortcut::new(Modifiers::NONE, key))
}
