//! What a file should have had, where it has something else.

use tablas_text::{Message, Say, message};

/// What a value must be. It is said as a whole clause: "it must be 3 to 11".
#[derive(Clone, Debug, PartialEq, Eq, Say)]
pub enum Expected {
    /// A string.
    #[say("toml-must-be-text")]
    Text,
    /// `true` or `false`.
    #[say("toml-must-be-flag")]
    Flag,
    /// A whole number in a range, where something else was found.
    #[say("toml-must-be-whole-number")]
    WholeNumber {
        /// The least that would do.
        least: i64,
        /// The most that would do.
        most: i64,
    },
    /// A number in a range, where one outside it was found.
    #[say("toml-must-be-in-range")]
    InRange {
        /// The least that would do.
        least: i64,
        /// The most that would do.
        most: i64,
    },
    /// One of some words.
    #[say("toml-must-be-one-of")]
    OneOf {
        /// The words, as a list of alternatives.
        choices: Message,
    },
    /// A table.
    #[say("toml-must-be-table")]
    Table {
        /// What stands between the brackets of its header, such as `look.white`.
        header: String,
    },
    /// Something that only this key asks for, as a whole clause that begins like the others.
    Other(Message),
}

/// What the keys of a table stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    /// The keys of the file's own format.
    Key,
    /// A plugin's options.
    Option,
}

impl KeyKind {
    /// That there is no such key.
    pub(super) fn none_called(self, key: &str) -> Message {
        match self {
            KeyKind::Key => message!("toml-no-such-key", key),
            KeyKind::Option => message!("toml-no-such-option", key),
        }
    }

    /// That these are the keys that there are.
    pub(super) fn listing(self, known: &[&str]) -> Message {
        match self {
            KeyKind::Key => message!("toml-known-keys", known),
            KeyKind::Option => message!("toml-known-options", known),
        }
    }
}
