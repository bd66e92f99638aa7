//! What the user sees and presses.

pub(crate) mod board;
pub(crate) mod columns;
pub(crate) mod console;
pub(crate) mod interrupt;
pub(crate) mod progress;
