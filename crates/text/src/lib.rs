//! Messages as values, and the one place where they are put into words.
//!
//! An error or a finding is a typed value that implements [`Say`]: it names an entry of the catalogues in `locales/`,
//! with its arguments. Only the edge, which knows the reader, calls [`Language::say`]. `Display` gives English, for
//! output that programs read.
//!
//! ```
//! use tablas_text::{Language, Message};
//!
//! let choices = Message::either(["a1", "b2", "c3"]);
//! let spanish = Language::from_tag("es").unwrap();
//! assert_eq!(spanish.say(&choices), "a1, b2 o c3");
//! assert_eq!(choices.to_string(), "a1, b2 or c3");
//! ```

// The macros name this crate, and are used inside it too.
extern crate self as tablas_text;

mod catalogue;
mod functions;
mod language;
mod message;
mod noun;
mod pseudo;
mod say;
mod translated;
mod travelling;
mod wording;

pub use catalogue::Catalogue;
pub use functions::capitalised;
pub use language::{Language, is_language_tag};
pub use message::{Message, Phrase, Say};
pub use noun::Noun;
pub use tablas_text_macros::{Say, message};
pub use translated::Translated;
