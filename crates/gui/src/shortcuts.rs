//! The commands that have a key, and stand in the menus too.

use crate::author::VARIANT_TEXT;
use crate::dialogs::Dialog;
use crate::file_dialog::Purpose;
use crate::player::to_the_end;
use crate::style::{self, LONGEST_PARAGRAPH};
use crate::{Window, board};
use eframe::egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Ui};
use tablas_app::{App, Export, Mode};
use tablas_diagram::{Theme, View};
use tablas_record::Record;

pub const MODES: [(Mode, &str, Key); 5] = [
    (Mode::Play, "Play", Key::Num1),
    (Mode::Edit, "Edit", Key::Num2),
    (Mode::Author, "Invent", Key::Num3),
    (Mode::Puzzles, "Puzzles", Key::Num4),
    (Mode::Lab, "Lab", Key::Num5),
];

#[derive(Clone, Copy)]
pub enum Command {
    SaveAs,
    Redo,
    New,
    Open,
    Save,
    Export,
    Undo,
    EditPosition,
    Flip,
    ToBoard,
    Rules,
}

impl Command {
    /// Those with Shift first, since the same keys without it would match too.
    const ALL: [Command; 11] = {
        use Command::*;
        [
            SaveAs,
            Redo,
            New,
            Open,
            Save,
            Export,
            Undo,
            EditPosition,
            Flip,
            ToBoard,
            Rules,
        ]
    };

    fn name_and_keys(self) -> (&'static str, KeyboardShortcut) {
        let (plain, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let (name, modifiers, key) = match self {
            Command::New => ("New game", plain, Key::N),
            Command::Open => ("Open…", plain, Key::O),
            Command::Save => ("Save game", plain, Key::S),
            Command::SaveAs => ("Save game as…", shifted, Key::S),
            Command::Export => ("Export diagram…", plain, Key::P),
            Command::Undo => ("Undo", plain, Key::Z),
            Command::Redo => ("Redo", shifted, Key::Z),
            Command::EditPosition => ("Edit this position", plain, Key::E),
            Command::Flip => ("Flip the board", plain, Key::F),
            Command::ToBoard => ("Move the keyboard to the board", plain, Key::B),
            Command::Rules => ("Rules of this variant", Modifiers::NONE, Key::F1),
        };
        (name, KeyboardShortcut::new(modifiers, key))
    }
}

impl Window {
    pub(crate) fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let (usual_name, keys) = command.name_and_keys();
        let name: &str = match (command, self.app.mode) {
            (Command::Save, Mode::Edit) => "Save position…",
            (Command::Save, Mode::Author) => "Save variant",
            _ => usual_name,
        };
        let is_possible: bool = match command {
            Command::Save => matches!(self.app.mode, Mode::Play | Mode::Edit | Mode::Author),
            Command::SaveAs => self.app.mode == Mode::Play,
            _ => true,
        };
        if ui
            .add_enabled(
                is_possible,
                Button::new(name).shortcut_text(ui.ctx().format_shortcut(&keys)),
            )
            .clicked()
        {
            self.run(ui, command);
        }
    }

    fn run(&mut self, ui: &Ui, command: Command) {
        let forwards = matches!(command, Command::Redo);
        match (command, self.app.mode) {
            (Command::New, ..) => self.app.act(App::new_game),
            (Command::Open, ..) => self.ask_for_file(Purpose::Open),
            (Command::Save, Mode::Play) if self.app.play.file().is_some() => self.app.act(App::save_game_again),
            (Command::Save | Command::SaveAs, Mode::Play) => self.ask_for_file(Purpose::SaveGame),
            (Command::Save | Command::SaveAs, Mode::Edit) => match self.app.editor.sound_state() {
                Ok(_) => self.ask_for_file(Purpose::SavePosition),
                Err(why) => self
                    .app
                    .act(|_| Err(format!("the position cannot be saved as it is: {why}"))),
            },
            (Command::Save | Command::SaveAs, Mode::Author) => self.app.act(App::save_variant),
            (Command::Save | Command::SaveAs, Mode::Puzzles) => self.app.tell("Puzzles are saved as they are made"),
            (Command::Save | Command::SaveAs, Mode::Lab) => self.app.tell("To keep the lab's results, export them"),
            (Command::Export, ..) => {
                // A diagram is mostly for paper, whatever the window's own theme.
                let view = View {
                    theme: Theme::Light,
                    ..self.view
                };
                self.ask_for_file(Purpose::Export(Export::Diagram(view, String::new())));
            }
            (Command::Undo | Command::Redo, Mode::Edit) => self.app.act(|app| app.editor.travel(forwards)),
            (Command::Undo | Command::Redo, Mode::Play) => self.app.act(|app| app.play.travel(forwards)),
            (Command::Undo | Command::Redo, ..) => {}
            (Command::EditPosition, ..) => self.app.act(App::edit_position),
            (Command::Flip, ..) => self.view.flipped ^= true,
            (Command::ToBoard, ..) => self.board.take_keyboard(ui),
            (Command::Rules, ..) => self.dialog = Some(Dialog::Rules),
        }
    }

    pub(crate) fn copy_position(&mut self, ui: &Ui) {
        self.app.act(|app| {
            app.position_text()
                .map(|text| ui.ctx().copy_text(text))
                .map(|()| app.tell("Copied the position"))
        });
    }

    /// A field would lay out all of a pasted text, however long.
    fn refuse_long_paste(&mut self, ui: &Ui) {
        let takes_files: bool = ui.memory(|memory| memory.has_focus(style::field_id(VARIANT_TEXT)));
        if takes_files || !ui.ctx().text_edit_focused() {
            return;
        }
        let is_long =
            |event: &mut Event| matches!(event, Event::Paste(text) if text.chars().nth(LONGEST_PARAGRAPH).is_some());
        if ui.input_mut(|input| input.events.extract_if(.., is_long).count()) > 0 {
            self.app.act(|_| {
                Err(format!(
                    "the text is too long for this field; the limit is {LONGEST_PARAGRAPH} characters"
                ))
            });
        }
    }

    pub(crate) fn shortcuts(&mut self, ui: &Ui) {
        self.paste_into_entry(ui);
        self.refuse_long_paste(ui);
        if self.dialog.is_some() {
            return;
        }
        let typing = ui.ctx().text_edit_focused();
        let pressed = |modifiers: Modifiers, key: Key| ui.input_mut(|input| input.consume_key(modifiers, key));
        for command in Command::ALL
            .into_iter()
            .filter(|command| !typing || !matches!(command, Command::Undo | Command::Redo))
        {
            let (_, keys) = command.name_and_keys();
            if pressed(keys.modifiers, keys.logical_key) {
                self.run(ui, command);
            }
        }
        for (mode, ..) in MODES
            .into_iter()
            .filter(|&(_, _, key)| pressed(Modifiers::COMMAND, key))
        {
            self.app.act(|app| app.show(mode));
        }
        if typing || eframe::egui::Popup::is_any_open(ui.ctx()) {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.copy_position(ui),
                Event::Paste(text) => self.app.act(|app| app.paste(&text)),
                _ => {}
            }
        }
        if pressed(Modifiers::NONE, Key::Escape) {
            self.app.act(App::take_back);
        }
        let elsewhere = ui.memory(|memory| memory.focused()).is_some_and(|id| id != board::id());
        if self.app.mode == Mode::Play && !elsewhere && !self.board.has_keyboard() {
            type Action = fn(&mut App) -> Result<(), String>;
            let steps: [(Key, Action); 4] = [
                (Key::ArrowLeft, |app| app.play.back()),
                (Key::ArrowRight, |app| app.play.forward()),
                (Key::Home, |app| app.play.go_to(Record::START)),
                (Key::End, to_the_end),
            ];
            steps
                .into_iter()
                .filter(|&(key, _)| pressed(Modifiers::NONE, key))
                .for_each(|(_, action)| self.app.act(action));
        }
    }
}
