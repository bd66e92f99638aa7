//! The Fluent catalogues, built in. Each language is a folder here, and each folder inside it is a part: the host's
//! messages, a game's, or the grammar that they share.

/// One catalogue file.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// The tag of its language.
    pub language: &'static str,
    /// Its Fluent source.
    pub text: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/files.rs"));
