//! What the user sees and presses.

pub(crate) mod board;
pub(crate) mod columns;
pub(crate) mod console;
pub(crate) mod interrupt;
#[cfg(windows)]
pub(crate) mod own_console;
pub(crate) mod progress;
