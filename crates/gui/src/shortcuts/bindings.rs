//! Which keys do what. They are the same in every language.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use tablas_app::{Command, Mode, Navigation};

pub const FLIP: KeyboardShortcut = with_command(Key::F);
pub const TO_BOARD: KeyboardShortcut = with_command(Key::B);

/// These two are only shown in the menu: they come as events of their own, not as keys.
pub const COPY: KeyboardShortcut = with_command(Key::C);
pub const PASTE: KeyboardShortcut = with_command(Key::V);

/// Those with Shift come first, since the same keys without it would match too.
pub const COMMANDS: [(Command, KeyboardShortcut); 9] = [
    (Command::SaveAs, with_command_and_shift(Key::S)),
    (Command::Redo, with_command_and_shift(Key::Z)),
    (Command::NewGame, with_command(Key::N)),
    (Command::Open, with_command(Key::O)),
    (Command::Save, with_command(Key::S)),
    (Command::ExportDiagram, with_command(Key::P)),
    (Command::Undo, with_command(Key::Z)),
    (Command::EditPosition, with_command(Key::E)),
    (Command::Rules, KeyboardShortcut::new(Modifiers::NONE, Key::F1)),
];

pub const NAVIGATION: [(Navigation, Key); 4] = [
    (Navigation::Back, Key::ArrowLeft),
    (Navigation::Forward, Key::ArrowRight),
    (Navigation::Start, Key::Home),
    (Navigation::End, Key::End),
];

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
    })
}

const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn with_command_and_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}
