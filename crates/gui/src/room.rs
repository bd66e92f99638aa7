//! How much room the window has, which decides between a desktop's layout and a phone's.

use eframe::egui::{Context, Vec2};

/// A window that is narrower than this has its panels below the board, and not beside it.
const LEAST_WIDTH_FOR_COLUMNS: f32 = 640.0;

/// A lower window is a phone on its side. No desktop's is, unless it is zoomed.
const LEAST_DESKTOP_HEIGHT: f32 = 480.0;

/// Whether it is a phone held upright, or as narrow.
pub fn is_upright(context: &Context) -> bool {
    context.content_rect().width() < LEAST_WIDTH_FOR_COLUMNS
}

/// Whether it is a phone, held either way. Its controls are then the size of a finger, and whatever is tall scrolls.
pub fn is_phone(context: &Context) -> bool {
    let size: Vec2 = context.content_rect().size();
    is_upright(context) || size.y < LEAST_DESKTOP_HEIGHT
}
