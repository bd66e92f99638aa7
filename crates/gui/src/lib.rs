//! The window. It shows an [`App`] and hands it the user's gestures, and is the only crate that knows egui.

mod analysis;
mod author;
mod board;
mod desktop_theme;
mod details;
mod dialogs;
mod editor;
mod file_dialog;
mod form;
mod lab;
mod lab_plots;
mod menus;
mod paint;
mod player;
mod puzzle_browser;
mod puzzle_solver;
mod questions;
mod shortcuts;
mod stage;
mod style;
mod turn_list;

use dialogs::Dialog;
use eframe::egui::{self, Context, Panel, ThemePreference, Ui, ViewportBuilder, ViewportCommand};
use std::path::PathBuf;
use tablas_app::{App, Appearance, Mode};
use tablas_catalog::{Catalog, Shipped};
use tablas_diagram::{Theme, View};
use tablas_record::Record;

/// The app, and what only its window needs to remember.
pub struct Window {
    /// What the user is doing.
    pub app: App,
    view: View,
    board: board::Board,
    dialog: Option<Dialog>,
    turn_list: turn_list::TurnList,
    /// The turn being typed.
    typed: String,
    browser: puzzle_browser::Browser,
    lab: lab::LabView,
    /// Whether the author looks at the lab in place of the board.
    measuring: bool,
    /// Whether the user has chosen to close at a loss.
    leaving: bool,
    /// The zoom that the window's size last called for.
    fitted_zoom: f32,
    title: String,
}

/// Opens the window, on a file or a game if there is one, and returns when it closes.
pub fn open(catalog: Catalog, puzzles: Shipped, file: Option<PathBuf>, game: Option<Record>) -> Result<(), String> {
    let no_window = |why: &str| {
        format!("no window can be opened: {why}\nThe commands need no display; `tablas --help` lists them.")
    };
    let has = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_vendor = "apple")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(has)
    {
        return Err(no_window("there is no display"));
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("tablas")
        .with_inner_size([1180.0, 780.0])
        .with_min_inner_size([800.0, 600.0]);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).unwrap_or_default();
    let options = eframe::NativeOptions {
        viewport: viewport.with_icon(icon),
        ..Default::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        desktop_theme::follow(&creation.egui_ctx);
        let mut window = Window::new(&creation.egui_ctx, catalog, puzzles)?;
        file.inspect(|file| window.app.act(|app| app.open(file)));
        if let Some(record) = game {
            window.app.mode = Mode::Play;
            window.app.act(|app| app.begin(record));
        }
        Ok(Box::new(window))
    });
    eframe::run_native("Tablas", options, create).map_err(|error| no_window(&error.to_string()))
}

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.tick(context);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Window {
    /// A window that takes up the work where it was left.
    pub fn new(context: &Context, catalog: Catalog, puzzles: Shipped) -> Result<Window, String> {
        let waker = context.clone();
        style::install(context);
        Ok(Window {
            app: App::new(catalog, puzzles, move || waker.request_repaint())?,
            view: View::default(),
            board: board::Board::default(),
            dialog: None,
            turn_list: turn_list::TurnList::default(),
            typed: String::new(),
            browser: puzzle_browser::Browser::default(),
            lab: lab::LabView::default(),
            measuring: false,
            leaving: false,
            fitted_zoom: 1.0,
            title: String::new(),
        })
    }

    /// All that must go on while the window is minimised and no frame is drawn. Call it before each frame too.
    pub fn tick(&mut self, context: &Context) {
        self.app.update();
        if context.input(|input| input.viewport().close_requested())
            && !self.leaving
            && let Err(why) = self.app.secure()
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
            self.dialog = Some(Dialog::Leave(why));
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_desktop(ui);
        self.shortcuts(ui);
        Panel::top("menus")
            .frame(style::bar(ui))
            .show(ui, |ui| self.menu_bar(ui));
        Panel::bottom("notice")
            .frame(style::bar(ui))
            .resizable(false)
            .show(ui, |ui| self.notice(ui));
        match self.app.mode {
            Mode::Play => self.player(ui),
            Mode::Edit => self.editor(ui),
            Mode::Author => self.author(ui),
            Mode::Puzzles if self.app.attempt.is_some() => self.puzzle_solver(ui),
            Mode::Puzzles => self.puzzle_browser(ui),
            Mode::Lab => style::centre(ui, |ui| self.lab(ui)),
        }
        self.dialog(ui);
        // Starts at once the work that this frame's gestures call for.
        self.app.update();
    }

    /// The theme, the zoom, the title, and dropped files.
    fn follow_desktop(&mut self, ui: &Ui) {
        let context = ui.ctx();
        context.set_theme(match self.app.settings.appearance {
            Appearance::System => ThemePreference::System,
            Appearance::Light => ThemePreference::Light,
            Appearance::Dark => ThemePreference::Dark,
        });
        self.view.theme = if ui.visuals().dark_mode {
            Theme::Dark
        } else {
            Theme::Light
        };
        let size = context.content_rect().size() * context.zoom_factor();
        let zoom = ((size.y / 900.0).min(size.x / 1300.0) * 2.0).floor().max(2.0) / 2.0;
        if std::mem::replace(&mut self.fitted_zoom, zoom) != zoom {
            context.set_zoom_factor(zoom);
        }
        let unsound = self
            .app
            .author
            .as_ref()
            .filter(|author| self.app.mode == Mode::Author && author.preview.is_none());
        let title = format!(
            "{} – Tablas",
            style::one_line(unsound.map_or(self.app.variant().name().original(), |author| &author.id))
        );
        if std::mem::replace(&mut self.title, title) != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
        for path in ui.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|file| file.path().to_owned())
                .collect::<Vec<_>>()
        }) {
            self.app.act(|app| app.open(&path));
        }
    }

    /// The bottom line: the latest news, or else what the variant is. It keeps its height, so that the board stays still.
    fn notice(&mut self, ui: &mut Ui) {
        let row = egui::Layout::right_to_left(egui::Align::Center);
        ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 26.0), row, |ui| {
            let text = match &self.app.notice {
                None => egui::RichText::new(style::one_line(self.app.variant().description().original())).weak(),
                Some(notice) => {
                    let line = notice.text.lines().next().unwrap_or("");
                    if (line.len() > 90 || line != notice.text) && ui.button("Details…").clicked() {
                        self.dialog = Some(Dialog::Report(notice.text.clone()));
                    }
                    let line = line.trim_start_matches("error: ").trim_start_matches("warning: ");
                    let line = tablas_app::capitalised(&style::one_line(line));
                    if notice.is_error {
                        style::warning(ui, &line)
                    } else {
                        egui::RichText::new(line)
                    }
                }
            };
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(text).truncate())
            });
        });
    }
}
