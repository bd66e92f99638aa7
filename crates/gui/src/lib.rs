//! The window, and the only crate that knows egui.
//!
//! [`Window`] holds the app. In each frame it hands a view the tab on show and a `Screen`. The view reads the tab, puts
//! it into words and widgets, and leaves on the screen the actions that the user asks for. The window then gives those to
//! the app. A view keeps only what concerns the eye: scrolling, focus, drags and animation.

mod board;
#[cfg(target_family = "wasm")]
mod canvas;
mod desktop;
mod desktop_programs;
#[cfg(not(target_family = "wasm"))]
mod desktop_theme;
mod dialogs;
mod editor;
mod invent;
mod key_names;
mod lab;
mod learn;
mod menus;
mod notice_bar;
#[cfg(not(target_family = "wasm"))]
mod opening;
mod paint;
mod play;
mod puzzles;
mod room;
mod screen;
mod shortcuts;
mod storage_bar;
mod style;
mod widgets;
mod window;

#[cfg(target_family = "wasm")]
pub use canvas::PageCanvas;
#[cfg(not(target_family = "wasm"))]
pub use opening::{WindowError, open};
pub use window::Window;
