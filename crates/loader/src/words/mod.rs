//! A plugin's words in the reader's language, through the extension `wording/1`.
//!
//! The host plays with one handle, which speaks English. Text that it gets from that handle becomes a message that
//! remembers the question. When the message is said, the question is put to a second handle, opened for that language
//! and for the variant's names. If there is no such handle, or it fails, the English stands.

mod extension;
mod names;
mod phrase;
mod worded_game;

pub(crate) use extension::WordingExtension;
pub use names::VariantNames;
pub(crate) use phrase::in_any_language;
pub(crate) use worded_game::{Interpreter, WordedGame};
