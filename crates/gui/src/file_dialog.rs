//! Naming a file. It needs nothing from the desktop, whose own dialog may be missing, but offers that too.

use crate::dialogs::{Dialog, buttons};
use crate::{Window, style};
use eframe::egui::{Button, Key, ScrollArea, Ui};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use tablas_app::{App, Export, Task};
use tablas_diagram::{Paper, Theme};
use tablas_files::{file_stem_for, unused_path};

/// What the file is for.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    Open,
    SaveGame,
    SavePosition,
    Export(Export),
}

impl Purpose {
    /// The heading, and the extensions, of which the first is the default.
    fn heading_and_extensions(&self) -> (&'static str, &'static [&'static str]) {
        match self {
            Purpose::Open => (
                "Open a game, a variant or a puzzle set",
                &["toml", "pgn", "json", "txt"],
            ),
            Purpose::SaveGame => ("Save the game", &["toml"]),
            Purpose::Export(Export::Diagram(..)) => ("Export the diagram", &["png", "svg", "pdf"]),
            Purpose::Export(Export::Worksheet(_)) => ("Print a worksheet", &["pdf"]),
            Purpose::Export(Export::Variant) => ("Export the variant as one file", &["toml"]),
            Purpose::SavePosition => ("Save the position", &["toml"]),
            Purpose::Export(Export::Pgn) => ("Export the game as PGN", &["pgn"]),
            Purpose::Export(Export::Lab) => ("Export the results", &["csv", "json"]),
        }
    }
}

pub struct FileDialog {
    purpose: Purpose,
    path: String,
    /// The folder that was last listed, and its entries, each with whether it is a folder.
    listing: (PathBuf, Vec<(bool, String)>),
    desktop: Option<Task<Option<PathBuf>>>,
    complaint: Option<String>,
    fresh: bool,
}

impl Window {
    pub(crate) fn ask_for_file(&mut self, purpose: Purpose) {
        let last = self.app.play.file().and_then(Path::parent).map(Path::to_owned);
        let folder = last.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let (id, library) = (self.app.variant().id(), &self.app.library);
        let stem = match &purpose {
            Purpose::SaveGame | Purpose::Export(Export::Pgn) => format!("{id}-game"),
            Purpose::SavePosition => format!("{id}-position"),
            Purpose::Export(Export::Worksheet(_)) => {
                file_stem_for(library.sets.get(library.shown).map_or("", |listed| &listed.name))
            }
            _ => id.to_owned(),
        };
        let path = if purpose == Purpose::Open {
            folder.join("")
        } else {
            unused_path(&folder, &stem, purpose.heading_and_extensions().1[0])
        };
        let dialog = FileDialog {
            purpose,
            path: path.display().to_string(),
            listing: Default::default(),
            desktop: None,
            complaint: None,
            fresh: true,
        };
        self.dialog = Some(Dialog::File(Box::new(dialog)));
    }
}

impl FileDialog {
    /// The path as people type it: perhaps in quotes, with `~`, or without its extension.
    fn chosen(&self) -> PathBuf {
        let typed = self.path.trim().trim_matches('"');
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or(PathBuf::from(typed), |(rest, home)| home.join(rest));
        let bare = path.extension().is_none() && !path.exists() && !typed.ends_with(MAIN_SEPARATOR);
        if bare {
            path.with_extension(self.purpose.heading_and_extensions().1[0])
        } else {
            path
        }
    }

    /// Says whether the dialog is done.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        ui.heading(self.purpose.heading_and_extensions().0);
        self.folder(ui);
        let field = style::line(ui, &mut self.path, "Path of the file");
        if std::mem::take(&mut self.fresh) {
            field.request_focus();
        }
        self.settings(ui);
        self.desktop_dialog(ui, app);
        self.complaint
            .as_ref()
            .inspect(|complaint| drop(ui.label(style::warning(ui, complaint.lines().next().unwrap_or("")))));
        let (path, opens) = (self.chosen(), self.purpose == Purpose::Open);
        let replaces = !opens && path.is_file();
        // Replacing a file takes the button that says so.
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !replaces;
        match buttons(
            ui,
            Some(if opens {
                "Open"
            } else if replaces {
                "Replace the file"
            } else {
                "Save file"
            }),
        )
        .or(entered.then_some(true))
        {
            Some(true) if path.is_dir() => false,
            Some(true) => {
                app.act(|app| match &self.purpose {
                    Purpose::Open => app.open(&path),
                    Purpose::SaveGame => app.save_game(&path),
                    Purpose::SavePosition => app.save_position(&path),
                    Purpose::Export(what) => app.export(what, path.clone()),
                });
                self.complaint = app
                    .notice
                    .as_ref()
                    .filter(|notice| notice.is_error && !(opens && path.exists()))
                    .map(|notice| notice.text.clone());
                self.complaint.is_none()
            }
            answer => answer.is_some(),
        }
    }

    fn folder(&mut self, ui: &mut Ui) {
        let (path, extensions) = (self.chosen(), self.purpose.heading_and_extensions().1);
        let folder = if path.is_dir() {
            &*path
        } else {
            path.parent().unwrap_or(&path)
        };
        if self.listing.0 != folder {
            let entries = folder.read_dir().into_iter().flatten().flatten().take(5_000);
            let mut entries: Vec<(bool, String)> = entries
                .map(|entry| (entry.path().is_dir(), entry.file_name().to_string_lossy().into_owned()))
                .collect();
            entries.retain(|(is_folder, name)| {
                !name.starts_with('.')
                    && (*is_folder || extensions.iter().any(|wanted| name.to_lowercase().ends_with(wanted)))
            });
            entries.sort_by_key(|(is_folder, name)| (!is_folder, name.to_lowercase()));
            entries.splice(0..0, folder.parent().map(|_| (true, "..".to_owned())));
            self.listing = (folder.to_owned(), entries);
        }
        let kept_name = path
            .file_name()
            .filter(|_| self.purpose != Purpose::Open && !path.is_dir())
            .unwrap_or_default();
        style::wide_card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical()
                .max_height(150.0)
                .min_scrolled_height(150.0)
                .auto_shrink(false);
            area.show_rows(ui, 25.0, self.listing.1.len(), |ui, rows| {
                for (is_folder, name) in &self.listing.1[rows] {
                    let text = if *is_folder {
                        style::strong(format!("{name}{MAIN_SEPARATOR}"))
                    } else {
                        name.into()
                    };
                    if ui
                        .add(Button::selectable(path.ends_with(name), text).truncate())
                        .clicked()
                    {
                        let inner = if name == ".." {
                            folder.parent().unwrap_or(folder).to_owned()
                        } else {
                            folder.join(name)
                        };
                        self.path = (if *is_folder { inner.join(kept_name) } else { inner })
                            .display()
                            .to_string();
                    }
                }
            });
        });
    }

    fn settings(&mut self, ui: &mut Ui) {
        let (path, extensions) = (self.chosen(), self.purpose.heading_and_extensions().1);
        ui.horizontal_wrapped(|ui| {
            for extension in extensions
                .iter()
                .filter(|_| extensions.len() > 1 && self.purpose != Purpose::Open)
            {
                if ui
                    .radio(
                        path.extension().is_some_and(|own| own == *extension),
                        extension.to_uppercase(),
                    )
                    .clicked()
                {
                    self.path = path.with_extension(extension).display().to_string();
                }
            }
            match &mut self.purpose {
                Purpose::Export(Export::Worksheet(paper)) => drop(
                    [(Paper::A4, "A4"), (Paper::Letter, "Letter")]
                        .map(|(size, name)| ui.radio_value(paper, size, name)),
                ),
                Purpose::Export(Export::Diagram(view, _)) => {
                    ui.separator();
                    for (theme, name) in [
                        (Theme::Light, "Light"),
                        (Theme::Dark, "Dark"),
                        (Theme::Print, "Black and white"),
                    ] {
                        ui.radio_value(&mut view.theme, theme, name);
                    }
                }
                _ => {}
            }
        });
        if let Purpose::Export(Export::Diagram(_, title)) = &mut self.purpose {
            style::line(ui, title, "Title above the diagram");
            ui.weak("In Play, the right mouse button draws arrows and rings for it.");
        }
    }

    fn desktop_dialog(&mut self, ui: &mut Ui, app: &App) {
        if style::pressed(ui, self.desktop.is_none(), "Browse with the desktop's dialog…") {
            let (opens, path, folder) = (self.purpose == Purpose::Open, self.chosen(), self.listing.0.clone());
            let extensions = self.purpose.heading_and_extensions().1;
            self.desktop = Some(app.workshop.compute(move || {
                let dialog = rfd::FileDialog::new()
                    .set_directory(folder)
                    .add_filter(extensions.join(", "), extensions);
                if opens {
                    dialog.pick_file()
                } else {
                    dialog
                        .set_file_name(path.file_name().unwrap_or_default().to_string_lossy())
                        .save_file()
                }
            }));
        }
        if let Some(answer) = self.desktop.as_mut().and_then(|task| task.news().pop()) {
            self.complaint = match answer {
                Ok(Some(path)) => {
                    self.path = path.display().to_string();
                    None
                }
                Ok(None) => Some("No file was chosen. If no dialog appeared, this desktop has none.".to_owned()),
                Err(error) => Some(error.to_string()),
            };
            self.desktop = None;
        }
    }
}
