//! What passes between the window and the desktop: its size, the theme, the zoom, the title, dropped files and closing.

use crate::screen::{Screen, say};
use crate::widgets::text;
use eframe::egui::{Context, ThemePreference, Ui, Vec2, ViewportCommand, vec2};
use tablas_app::{Action, App, Appearance, Dialog};
use tablas_diagram::Theme;

pub const FIRST_SIZE: Vec2 = vec2(1180.0, 780.0);
pub const LEAST_SIZE: Vec2 = vec2(800.0, 600.0);

/// What a desktop may need of its screen for a window's frame and for its own bars.
const ROOM_OF_DESKTOP: Vec2 = vec2(20.0, 110.0);

/// A window is zoomed by as many times as it holds this, in steps of a half.
const UNZOOMED_SIZE: Vec2 = vec2(1300.0, 900.0);
const ZOOM_STEP: f32 = 0.5;

/// What the desktop was last told, so that it is told only of changes.
pub struct Desktop {
    /// The zoom that the window's size called for. The user may have chosen another since.
    fitted_zoom: f32,
    has_fitted_screen: bool,
    title: String,
    is_asking_to_leave: bool,
}

impl Default for Desktop {
    fn default() -> Desktop {
        Desktop {
            fitted_zoom: 1.0,
            has_fitted_screen: false,
            title: String::new(),
            is_asking_to_leave: false,
        }
    }
}

impl Desktop {
    /// Makes the frame's screen, on which any dropped files are already asked for.
    pub fn begin_frame(&mut self, ui: &Ui, app: &App) -> Screen {
        let context: &Context = ui.ctx();
        follow_appearance(context, app.settings().appearance());
        if !app.is_in_browser() {
            self.fit_screen(context);
        }
        self.fit_zoom(context);

        let theme: Theme = if ui.visuals().dark_mode {
            Theme::Dark
        } else {
            Theme::Light
        };
        let mut screen = Screen::new(app, theme);
        self.set_title(context, &screen, app);
        ui.input(|input| {
            for file in &input.raw.dropped_files {
                screen.act(Action::Open(file.path().to_owned()));
            }
        });
        screen
    }

    /// Closes the window once the app allows it, and keeps it open until then.
    pub fn follow_closing(&mut self, context: &Context, app: &App) {
        let is_asked_to_close: bool = context.input(|input| input.viewport().close_requested());
        if app.may_close() && !is_asked_to_close {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if is_asked_to_close && !app.may_close() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }

        // A window can be closed while it is minimised, where its question would not be seen.
        let is_asking_to_leave: bool = matches!(app.dialog(), Some(Dialog::Leave(_)));
        if is_asking_to_leave && (is_asked_to_close || !self.is_asking_to_leave) {
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
        }
        self.is_asking_to_leave = is_asking_to_leave;
    }

    /// The size of the screen is known only once the window is on it.
    fn fit_screen(&mut self, context: &Context) {
        let screen: Option<Vec2> = context.input(|input| input.viewport().monitor_size);
        let Some(screen) = screen.filter(|_| !self.has_fitted_screen) else {
            return;
        };
        self.has_fitted_screen = true;
        let least: Vec2 = LEAST_SIZE.min(screen);
        let size: Vec2 = FIRST_SIZE.min(screen - ROOM_OF_DESKTOP).max(least);
        if size != FIRST_SIZE {
            // The frame is mostly above the window, so it stands a little high.
            let corner: Vec2 = (screen - size) * vec2(0.5, 0.3);
            context.send_viewport_cmd(ViewportCommand::MinInnerSize(least));
            context.send_viewport_cmd(ViewportCommand::InnerSize(size));
            context.send_viewport_cmd(ViewportCommand::OuterPosition(corner.to_pos2()));
        }
    }

    fn fit_zoom(&mut self, context: &Context) {
        let size: Vec2 = context.content_rect().size() * context.zoom_factor();
        let steps: f32 = ((size / UNZOOMED_SIZE).min_elem() / ZOOM_STEP).floor();
        let zoom: f32 = (steps * ZOOM_STEP).max(1.0);
        if zoom != self.fitted_zoom {
            self.fitted_zoom = zoom;
            context.set_zoom_factor(zoom);
        }
    }

    fn set_title(&mut self, context: &Context, screen: &Screen, app: &App) {
        let variant: String = text::one_line(&screen.say(&app.subject_name()));
        let title: String = say!(screen, "gui-window-title", variant);
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn follow_appearance(context: &Context, appearance: Appearance) {
    let preference: ThemePreference = match appearance {
        Appearance::System => ThemePreference::System,
        Appearance::Light => ThemePreference::Light,
        Appearance::Dark => ThemePreference::Dark,
    };
    if context.options(|options| options.theme_preference) != preference {
        context.set_theme(preference);
        // This frame has begun in the old theme.
        context.request_repaint();
    }
}
