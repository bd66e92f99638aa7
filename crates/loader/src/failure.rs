//! What goes wrong with a plugin.

use std::fmt;

/// A plugin broke its contract. The message names its file, and the position if there was one.
#[derive(Clone, Debug, PartialEq, Eq)]
// Boxed, so that the results of the hot calls stay small.
pub struct Failure(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    message: String,
    position: Option<String>,
}

impl Failure {
    pub(crate) fn new(message: String) -> Failure {
        Failure(Box::new(Report {
            message,
            position: None,
        }))
    }

    /// The same failure, met in a position. One that names a position already keeps it, since that is the closer.
    pub(crate) fn in_position(mut self, position: impl FnOnce() -> String) -> Failure {
        self.0.position.get_or_insert_with(position);
        self
    }

    /// Whether it names the position in which it was met.
    pub(crate) fn has_position(&self) -> bool {
        self.0.position.is_some()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        match &self.0.position {
            Some(position) => write!(f, "\n  position: {position}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Failure> for String {
    fn from(failure: Failure) -> String {
        failure.to_string()
    }
}

/// Why a game could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// The plugin has no game for these options, as is its right. The words are its own.
    #[error("the plugin `{plugin}` refuses these options: {why}")]
    Refused {
        /// Its id.
        plugin: String,
        /// Its reason.
        why: String,
    },
    /// The plugin failed.
    #[error(transparent)]
    Plugin(#[from] Failure),
}

impl tablas_text::Say for Failure {
    fn message(&self) -> tablas_text::Message {
        tablas_text::Message::verbatim(self.to_string())
    }
}
