//! The dialogs about the program: its keys, its plugins and its folders.

use super::parts::{FirstFocus, reading};
use crate::key_names::command_key_name;
use crate::screen::{Screen, say};
use crate::widgets::text;
use eframe::egui::{Grid, Label, Ui};
use tablas_app::App;
use tablas_files::Folders;
use tablas_loader::PluginRegistry;
use tablas_text::{Message, message};

/// The gap between the keys and what they do.
const COLUMN_GAP: f32 = 24.0;

pub fn keys(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus) {
    let command: String = command_key_name(ui, screen);
    let rows: [(Message, Message); 16] = [
        (message!("gui-keys-click"), message!("gui-keys-click-does")),
        (message!("gui-keys-other-click"), message!("gui-keys-other-click-does")),
        (message!("gui-keys-sideways"), message!("gui-keys-sideways-does")),
        (message!("gui-keys-up-down"), message!("gui-keys-up-down-does")),
        (Message::verbatim("A, H, R"), message!("gui-keys-advice-does")),
        (message!("gui-keys-mistakes"), message!("gui-keys-mistakes-does")),
        (Message::verbatim("D, L"), message!("gui-keys-levels-does")),
        (message!("gui-keys-peel"), message!("gui-keys-peel-does")),
        (message!("gui-keys-orbit"), message!("gui-keys-orbit-does")),
        (message!("gui-keys-escape"), message!("gui-keys-escape-does")),
        (
            message!("gui-keys-to-board", command),
            message!("gui-keyboard-to-board"),
        ),
        (message!("gui-keys-arrows"), message!("gui-keys-arrows-does")),
        (message!("gui-keys-page"), message!("gui-keys-page-does")),
        (message!("gui-keys-enter"), message!("gui-keys-enter-does")),
        (message!("gui-keys-delete"), message!("gui-keys-delete-does")),
        (message!("gui-keys-tabs", command), message!("gui-keys-tabs-does")),
    ];

    let title: String = say!(screen, "gui-keys-and-mouse");
    reading(ui, screen, focus, title, |ui, screen| {
        Grid::new("keys")
            .num_columns(2)
            .striped(true)
            .spacing([COLUMN_GAP, 4.0])
            .show(ui, |ui| {
                for (keys, effect) in rows {
                    ui.label(text::strong(screen.say(&keys)));
                    ui.add(Label::new(screen.say(&effect)).wrap());
                    ui.end_row();
                }
            });
    });
}

pub fn about(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App) {
    let title: String = say!(screen, "gui-about-title", version = env!("CARGO_PKG_VERSION"));
    reading(ui, screen, focus, title, |ui, screen| {
        plugins(ui, screen, app.plugins());
        if app.is_in_browser() {
            ui.weak(say!(screen, "gui-about-no-plugins"));
            text::section(ui, say!(screen, "gui-about-your-work"));
            ui.label(say!(screen, "gui-about-storage"));
        } else {
            ui.weak(say!(screen, "gui-about-trust"));
            folders(ui, screen, app.folders());
        }
    });
}

fn plugins(ui: &mut Ui, screen: &Screen, registry: &PluginRegistry) {
    text::section(ui, say!(screen, "gui-about-plugins"));
    for plugin in registry.loaded() {
        let name: Message = plugin.name();
        let version: &str = &plugin.manifest().version;
        ui.label(match plugin.library() {
            Some(path) => say!(screen, "gui-about-library", name, version, path),
            None => say!(screen, "gui-about-built-in", name, version),
        });
    }
    for refusal in registry.refused() {
        ui.label(text::warning(ui, screen.say(refusal)));
    }
}

fn folders(ui: &mut Ui, screen: &Screen, folders: &Folders) {
    text::section(ui, say!(screen, "gui-about-folders"));
    for folder in [
        folders.variants(),
        folders.puzzles(),
        folders.lessons(),
        folders.plugins(),
        folders.tables(),
        folders.kept(),
        folders.trash(),
    ] {
        ui.add(Label::new(folder.display().to_string()).selectable(true));
    }
}
