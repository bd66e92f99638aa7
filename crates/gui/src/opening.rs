//! Opening the window on a desktop.

use crate::desktop::{FIRST_SIZE, LEAST_SIZE};
use crate::desktop_theme;
use crate::window::Window;
use eframe::egui::{Context, ViewportBuilder};
use eframe::{AppCreator, NativeOptions};
use std::sync::Arc;
use tablas_app::{App, AppError, Platform, Surroundings, Threads, Tuning, Waker};
use tablas_jobs::Launch;
use tablas_text::{Language, Say, capitalised};

const TITLE: &str = "Tablas";

/// Why no window was opened.
#[derive(Debug, Say, thiserror::Error)]
pub enum WindowError {
    /// Neither X11 nor Wayland is there.
    #[say("gui-no-display")]
    NoDisplay,
    /// The desktop or the graphics driver refused, or the app could not start.
    #[say("gui-no-window")]
    Refused {
        /// In the words of the window library.
        reason: String,
    },
}

/// Opens the window, and returns when it closes.
pub fn open(launch: Launch) -> Result<(), WindowError> {
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }

    let language: Language = launch.language.unwrap_or(launch.system_language);
    let result: Result<(), WindowError> = run(launch);
    // Somebody who has started it by a double click has no console to read.
    if cfg!(windows)
        && let Err(error) = &result
    {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(TITLE)
            .set_description(capitalised(&language.say(error)))
            .show();
    }
    result
}

fn run(launch: Launch) -> Result<(), WindowError> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("tablas")
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(LEAST_SIZE)
        .with_icon(icon);
    let options = NativeOptions {
        viewport,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(leave_out_the_default_menu)),
        ..NativeOptions::default()
    };
    let create: AppCreator<'_> = Box::new(|creation| {
        desktop_theme::follow(&creation.egui_ctx);
        Ok(Box::new(Window::new(&creation.egui_ctx, launch, Tuning::default())?))
    });
    eframe::run_native(TITLE, options, create).map_err(|error| WindowError::Refused {
        reason: error.to_string(),
    })
}

impl Window {
    /// A window that takes up the work where it was left, and does its background work on threads.
    pub fn new(context: &Context, launch: Launch, tuning: Tuning) -> Result<Window, AppError> {
        let app: App = App::new(launch, surroundings(context, tuning)?)?;
        Ok(Window::with_app(context, app))
    }
}

fn surroundings(context: &Context, tuning: Tuning) -> Result<Surroundings, AppError> {
    let context: Context = context.clone();
    let wake: Waker = Arc::new(move || context.request_repaint());
    Ok(Surroundings {
        platform: Platform::Desktop,
        runner: Box::new(Threads::new()?),
        wake,
        tuning,
        working_folder: std::env::current_dir().unwrap_or_default(),
        home_folder: std::env::home_dir(),
    })
}

/// Its item for ⌘Q ends the program without asking. With no such item the keys reach egui, which asks the window to close.
#[cfg(target_os = "macos")]
fn leave_out_the_default_menu(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    builder.with_default_menu(false);
}

/// Windows and macOS always have one.
fn has_display() -> bool {
    let needs_server: bool = cfg!(all(unix, not(target_vendor = "apple")));
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !needs_server || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
