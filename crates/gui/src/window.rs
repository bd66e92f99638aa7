//! One frame: the app is brought up to date, the views read it, and it is given what they ask for.

use crate::board::BoardWidget;
use crate::desktop::Desktop;
use crate::dialogs::DialogView;
use crate::play::PlayView;
use crate::screen::Screen;
use crate::widgets::layout;
use crate::{editor, invent, lab, learn, menus, notice_bar, puzzles, shortcuts, storage_bar, style};
use eframe::egui::{Context, Panel, Ui};
use std::time::Duration;
use tablas_app::{App, Command, Mode};
use web_time::Instant;

/// The app, and what only its window needs to remember.
pub struct Window {
    app: App,
    /// The app's clock runs from here. egui's own stands still while the window is minimised.
    opened: Instant,
    desktop: Desktop,
    board: BoardWidget,
    play: PlayView,
    dialog: DialogView,
}

impl Window {
    /// A window on an app.
    pub fn with_app(context: &Context, app: App) -> Window {
        style::install(context);
        keep_memory_of_frames();
        Window {
            app,
            opened: Instant::now(),
            desktop: Desktop::default(),
            board: BoardWidget::default(),
            play: PlayView::default(),
            dialog: DialogView::default(),
        }
    }

    /// What the user is doing.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The same, to act on it between frames.
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// All that must go on while the window is minimised and no frame is drawn. Call it before each frame too.
    pub fn tick(&mut self, context: &Context) {
        let is_asked_to_close: bool = context.input(|input| input.viewport().close_requested());
        if is_asked_to_close && !self.app.may_close() {
            self.app.act(Command::Quit);
        }
        self.update(context);
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        style::fit_to_room(ui);
        let mut screen: Screen = self.desktop.begin_frame(ui, &self.app);
        self.lay_out(ui, &mut screen);

        let actions = screen.into_actions();
        if !actions.is_empty() {
            // This frame shows things as they were before them.
            ui.ctx().request_repaint();
            for action in actions {
                self.app.act(action);
            }
            self.update(ui.ctx());
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, screen: &mut Screen) {
        let app: &App = &self.app;
        let board: &mut BoardWidget = &mut self.board;
        if app.mode() != Mode::Play {
            board.set_drawing(false);
        }
        shortcuts::read(ui, screen, board, app);

        Panel::top("menus")
            .frame(layout::bar(ui))
            .show(ui, |ui| menus::show(ui, screen, board, app));
        if let Some(trouble) = app.storage_trouble() {
            storage_bar::show(ui, screen, trouble);
        }
        notice_bar::show(ui, screen, app);
        match app.mode() {
            Mode::Play => self.play.show(ui, screen, board, app.play()),
            Mode::Edit => editor::show(ui, screen, board, app),
            Mode::Invent => invent::show(ui, screen, board, app),
            Mode::Puzzles => puzzles::show(ui, screen, board, app),
            Mode::Learn => learn::show(ui, screen, board, app),
            Mode::Lab => layout::centre(ui, |ui| lab::show(ui, screen, app)),
        }
        self.dialog.show(ui, screen, app);
    }

    /// Lets the app take in finished work and start what is due, and passes on what it has for the desktop.
    fn update(&mut self, context: &Context) {
        let now: Duration = self.opened.elapsed();
        self.app.update(now);
        if let Some(alarm) = self.app.alarm() {
            context.request_repaint_after(alarm.saturating_sub(now));
        }
        if let Some(text) = self.app.take_copied() {
            context.copy_text(text);
        }
        self.desktop.follow_closing(context, &self.app);
    }
}

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.tick(context);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// glibc hands the memory of a large frame back to the system after each one, and fetching it again takes three times
/// as long as drawing a great pile. It stops that for sizes up to twice the largest block that it has seen freed.
fn keep_memory_of_frames() {
    const BYTES: usize = 16 << 20;

    let untouched: Vec<u8> = Vec::with_capacity(BYTES);
    std::hint::black_box(untouched);
}
