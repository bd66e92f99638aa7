//! The keys that work anywhere in the window.

mod bindings;
mod pasting;
mod reading;

pub use bindings::{COPY, FLIP, PASTE, TO_BOARD, keys_of_command, keys_of_tab};
pub use reading::read;
