//! Which keys do what. They are the same in every language.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use tablas_app::{Command, EditorAction, Mode, Navigation, PlayAction, ViewAction};

pub const FLIP: KeyboardShortcut = with_command(Key::F);
pub const TO_BOARD: KeyboardShortcut = with_command(Key::B);

/// These two are only shown in the menu: they come as events of their own, not as keys.
pub const COPY: KeyboardShortcut = with_command(Key::C);
pub const PASTE: KeyboardShortcut = with_command(Key::V);

/// Those with Shift come first, since the same keys without it would match too.
pub const COMMANDS: [(Command, KeyboardShortcut); 9] = [
    (Command::SaveAs, with_command_and_shift(Key::S)),
    (Command::Redo, with_command_and_shift(Key::Z)),
    (Command::SetUpGame, with_command(Key::N)),
    (Command::Open, with_command(Key::O)),
    (Command::Save, with_command(Key::S)),
    (Command::ExportDiagram, with_command(Key::P)),
    (Command::Undo, with_command(Key::Z)),
    (Command::EditPosition, with_command(Key::E)),
    (Command::Rules, KeyboardShortcut::new(Modifiers::NONE, Key::F1)),
];

/// The keys that step through a game, while the board's cursor does not need them.
pub fn way_of_key(key: Key) -> Option<Navigation> {
    Some(match key {
        Key::ArrowLeft => Navigation::Back,
        Key::ArrowRight => Navigation::Forward,
        Key::ArrowUp => Navigation::PreviousLine,
        Key::ArrowDown => Navigation::NextLine,
        Key::Home => Navigation::Start,
        Key::End => Navigation::End,
        _ => return None,
    })
}

/// The same for the solver's line in the editor.
pub fn editor_step_of_key(key: Key) -> Option<EditorAction> {
    match key {
        Key::ArrowLeft => Some(EditorAction::StepBack),
        Key::ArrowRight => Some(EditorAction::StepForward),
        _ => None,
    }
}

/// Whether a letter turns something on and off, and so must not repeat while it is held.
pub fn is_switch(key: Key) -> bool {
    matches!(key, Key::A | Key::R | Key::D | Key::L)
}

/// The letters of the Play tab.
pub fn play_action_of_letter(key: Key, is_shifted: bool) -> Option<PlayAction> {
    Some(match (key, is_shifted) {
        (Key::A, false) => PlayAction::ToggleAnalysis,
        (Key::H, false) => PlayAction::Hint,
        (Key::R, false) => PlayAction::ToggleReview,
        (Key::M, false) => PlayAction::Go(Navigation::NextMistake),
        (Key::M, true) => PlayAction::Go(Navigation::PreviousMistake),
        _ => return None,
    })
}

/// The letters for a board with levels.
pub fn view_action_of_letter(key: Key, is_shifted: bool) -> Option<ViewAction> {
    Some(match (key, is_shifted) {
        (Key::D, false) => ViewAction::Toggle3d,
        (Key::L, false) => ViewAction::ToggleApart,
        (Key::P, false) => ViewAction::Peel,
        (Key::P, true) => ViewAction::Unpeel,
        _ => return None,
    })
}

pub fn keys_of_command(command: Command) -> Option<KeyboardShortcut> {
    let (_, keys) = COMMANDS.into_iter().find(|&(bound, _)| bound == command)?;
    Some(keys)
}

pub fn keys_of_tab(mode: Mode) -> KeyboardShortcut {
    with_command(match mode {
        Mode::Play => Key::Num1,
        Mode::Edit => Key::Num2,
        Mode::Invent => Key::Num3,
        Mode::Puzzles => Key::Num4,
        Mode::Lab => Key::Num5,
        Mode::Learn => Key::Num6,
    })
}

const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn with_command_and_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}
