//! Reading the values of options, with a refusal that can be said in any language.

use tablas_plugin::Options;
use tablas_text::{Message, Say, message};

/// The host gave no value, or one of another type, for an option of the manifest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingOption {
    name: &'static str,
}

impl Say for MissingOption {
    fn message(&self) -> Message {
        message!("game-missing-option", name = self.name)
    }
}

/// The options with which a game is opened.
#[derive(Clone, Copy, Debug)]
pub struct OptionReader<'a>(pub &'a Options);

impl<'a> OptionReader<'a> {
    /// The value of an integer option that cannot be negative.
    pub fn count(self, name: &'static str) -> Result<u32, MissingOption> {
        let number: i64 = self.0.integer(name).or(Err(MissingOption { name }))?;
        u32::try_from(number).or(Err(MissingOption { name }))
    }

    /// The value of a choice.
    pub fn choice(self, name: &'static str) -> Result<&'a str, MissingOption> {
        self.0.choice(name).or(Err(MissingOption { name }))
    }

    /// The value of a flag.
    pub fn flag(self, name: &'static str) -> Result<bool, MissingOption> {
        self.0.flag(name).or(Err(MissingOption { name }))
    }
}
