//! The Game menu.

use super::items::{close_up, command_item, keyed_item};
use crate::play::line_commands;
use crate::screen::{Screen, say};
use crate::shortcuts::{COPY, PASTE};
use eframe::egui::{Ui, ViewportCommand};
use tablas_app::{App, Command, Mode, PageRequest};
use tablas_text::{Message, message};

/// The items stand closer than usual, so that all of them fit the smallest window.
const ITEM_HEIGHT: f32 = 22.0;
const ITEM_GAP: f32 = 3.0;

pub fn menu(ui: &mut Ui, screen: &mut Screen, app: &App) {
    close_up(ui, ITEM_HEIGHT, ITEM_GAP);
    file_items(ui, screen, app);
    ui.separator();
    editing_items(ui, screen, app);
    ui.separator();
    clipboard_items(ui, screen, app);
    ui.separator();
    if !app.is_in_browser() {
        command_item(ui, screen, app, Command::Quit, message!("gui-quit"));
    } else if ui.button(say!(screen, "gui-download-work")).clicked() {
        screen.act(PageRequest::DownloadWork);
    }
}

fn file_items(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let save: Message = match app.mode() {
        Mode::Edit => message!("gui-save-position"),
        Mode::Invent => message!("gui-save-variant"),
        Mode::Play | Mode::Puzzles | Mode::Lab | Mode::Learn => message!("gui-save-game"),
    };
    command_item(ui, screen, app, Command::SetUpGame, message!("gui-new-game"));
    command_item(ui, screen, app, Command::Open, message!("gui-open"));
    command_item(ui, screen, app, Command::Kept, message!("gui-kept"));
    command_item(ui, screen, app, Command::Save, save);
    command_item(ui, screen, app, Command::SaveAs, message!("gui-save-game-as"));
    command_item(ui, screen, app, Command::ExportDiagram, message!("gui-export-diagram"));
    command_item(ui, screen, app, Command::ExportPgn, message!("gui-export-pgn"));
    command_item(ui, screen, app, Command::EditDetails, message!("gui-edit-details"));
}

fn editing_items(ui: &mut Ui, screen: &mut Screen, app: &App) {
    command_item(ui, screen, app, Command::Undo, message!("gui-undo"));
    command_item(ui, screen, app, Command::Redo, message!("gui-redo"));
    command_item(ui, screen, app, Command::EditPosition, message!("gui-edit-position"));
    if app.mode() == Mode::Play {
        line_commands(ui, screen, app.play());
    }
}

fn clipboard_items(ui: &mut Ui, screen: &mut Screen, app: &App) {
    if ui
        .add(keyed_item(ui, screen, &message!("gui-copy-position"), COPY))
        .clicked()
    {
        screen.act(Command::CopyPosition);
    }
    command_item(ui, screen, app, Command::CopyTurns, message!("gui-copy-turns"));
    command_item(ui, screen, app, Command::CopyPgn, message!("gui-copy-pgn"));
    command_item(ui, screen, app, Command::Share, message!("gui-share"));
    if ui.add(keyed_item(ui, screen, &message!("gui-paste"), PASTE)).clicked() {
        if app.is_in_browser() {
            screen.act(PageRequest::Paste);
        } else {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }
}
