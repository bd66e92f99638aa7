//! Turning a frame's keys into actions, where no dialog, menu or field has a better claim to them.

use super::bindings::{self, COMMANDS, FLIP, TO_BOARD, keys_of_tab};
use super::pasting;
use crate::board::{BoardWidget, orbit_by_key};
use crate::screen::Screen;
use eframe::egui::{Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup, Ui};
use tablas_app::{Action, App, Command, Mode, PlayAction, ViewAction};

/// Call it before any widget, which would otherwise take the keys. A slow frame has many, and each counts, in its order.
pub fn read(ui: &Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    pasting::intercept(ui, screen, app);
    if app.dialog().is_some() {
        return;
    }
    let mut reader = KeyReader {
        ui,
        screen,
        board,
        app,
        is_typing: ui.ctx().text_edit_focused(),
        is_menu_open: Popup::is_any_open(ui.ctx()),
    };
    let mut events: Vec<Event> = ui.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| !reader.takes(event));
    ui.input_mut(|input| input.events = events);
}

struct KeyReader<'a> {
    ui: &'a Ui,
    screen: &'a mut Screen,
    board: &'a mut BoardWidget,
    app: &'a App,
    is_typing: bool,
    is_menu_open: bool,
}

impl KeyReader<'_> {
    /// Acts on an event, and says whether it has.
    fn takes(&mut self, event: &Event) -> bool {
        let is_keyboard_free: bool = !self.is_typing && !self.is_menu_open;
        let action: Option<Action> = match *event {
            Event::Key {
                key,
                modifiers,
                pressed: true,
                repeat,
                ..
            } => {
                if is_press_of(TO_BOARD, key, modifiers) {
                    self.board.take_keyboard(self.ui);
                    return true;
                }
                if repeat && bindings::is_switch(key) && modifiers.is_none() {
                    return false;
                }
                self.menu_action(key, modifiers)
                    .or_else(|| is_keyboard_free.then(|| self.bare_key_action(key, modifiers))?)
            }
            Event::Copy if is_keyboard_free => Some(Command::CopyPosition.into()),
            Event::Paste(ref text) if is_keyboard_free => Some(Action::Paste(text.clone())),
            _ => None,
        };
        let Some(action) = action else { return false };
        self.screen.act(action);
        true
    }

    /// The keys that stand beside the menus' items and in the tabs' tooltips.
    fn menu_action(&self, key: Key, modifiers: Modifiers) -> Option<Action> {
        let is_pressed = |keys: KeyboardShortcut| is_press_of(keys, key, modifiers);
        if let Some((command, _)) = COMMANDS.into_iter().find(|&(_, keys)| is_pressed(keys)) {
            let is_left_to_field: bool = self.is_typing && matches!(command, Command::Undo | Command::Redo);
            return (!is_left_to_field).then(|| as_meant(command, self.app).into());
        }
        if is_pressed(FLIP) {
            return Some(ViewAction::Flip.into());
        }
        let tab: Option<Mode> = Mode::ALL.into_iter().find(|&mode| is_pressed(keys_of_tab(mode)));
        tab.map(Action::from)
    }

    /// The keys that a field would take for itself.
    fn bare_key_action(&mut self, key: Key, modifiers: Modifiers) -> Option<Action> {
        if !modifiers.is_none() && !modifiers.shift_only() {
            return None;
        }
        if key == Key::Escape {
            if !self.app.can_take_back() {
                self.board.give_up_keyboard(self.ui);
            }
            return Some(Command::TakeBack.into());
        }
        let action: Option<Action> = self.arrow_action(key, modifiers.shift);
        if action.is_some() {
            // egui has seen the key already, and would move the focus by it.
            self.ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        action.or_else(|| self.letter_action(key, modifiers.shift))
    }

    fn arrow_action(&self, key: Key, is_shifted: bool) -> Option<Action> {
        let focused = self.ui.memory(|memory| memory.focused());
        if focused.is_some_and(|id| id != BoardWidget::id()) {
            return None;
        }
        match self.app.mode() {
            _ if is_shifted && self.app.viewpoint().is_in_3d() && self.has_levels() => {
                orbit_by_key(key).map(Action::from)
            }
            // A click leaves the focus on the board, but only its cursor needs the arrows.
            _ if self.board.has_keyboard() => None,
            Mode::Play => bindings::way_of_key(key).map(|way| PlayAction::Go(way).into()),
            Mode::Edit => bindings::editor_step_of_key(key).map(Action::from),
            _ => None,
        }
    }

    fn has_levels(&self) -> bool {
        self.app.variant().game().board().has_levels()
    }

    fn letter_action(&self, key: Key, is_shifted: bool) -> Option<Action> {
        let of_view = bindings::view_action_of_letter(key, is_shifted).filter(|_| self.has_levels());
        let of_play = bindings::play_action_of_letter(key, is_shifted).filter(|_| self.app.mode() == Mode::Play);
        of_view.map(Action::from).or(of_play.map(Action::from))
    }
}

fn is_press_of(keys: KeyboardShortcut, key: Key, modifiers: Modifiers) -> bool {
    keys.logical_key == key && modifiers.matches_logically(keys.modifiers)
}

/// The keys for printing print what is on show, which may be a set of puzzles.
fn as_meant(command: Command, app: &App) -> Command {
    let shows_a_set: bool = app.mode() == Mode::Puzzles && app.puzzles().attempt().is_none();
    match command {
        Command::ExportDiagram if shows_a_set && app.allows(Command::ExportWorksheet) => Command::ExportWorksheet,
        other => other,
    }
}
