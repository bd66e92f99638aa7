//! A plugin's broken contract, with who broke it and where.

use crate::misconduct::Misconduct;
use std::path::{Path, PathBuf};
use tablas_text::{Message, Say, message};

/// Comes before each detail of a report, such as its position.
pub(crate) const DETAIL_SEPARATOR: &str = "\n  ";

/// A plugin broke its contract. The message names its file, and the position if there was one.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
// Boxed, so that the results of the hot calls stay small.
pub struct Failure(Box<Circumstances>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Circumstances {
    plugin: String,
    library: Option<PathBuf>,
    misconduct: Misconduct,
    position: Option<Message>,
}

impl Failure {
    pub(crate) fn new(plugin: &str, library: Option<&Path>, misconduct: Misconduct) -> Failure {
        Failure(Box::new(Circumstances {
            plugin: plugin.to_owned(),
            library: library.map(Path::to_owned),
            misconduct,
            position: None,
        }))
    }

    /// What the plugin did.
    pub fn misconduct(&self) -> &Misconduct {
        &self.0.misconduct
    }

    /// The same failure, met in a position. One that names a position already keeps it, since that is the closer.
    pub(crate) fn in_position(mut self, position: impl FnOnce() -> Message) -> Failure {
        self.0.position.get_or_insert_with(position);
        self
    }

    /// Whether it names the position in which it was met.
    pub(crate) fn has_position(&self) -> bool {
        self.0.position.is_some()
    }
}

impl Say for Circumstances {
    fn message(&self) -> Message {
        let Circumstances { plugin, misconduct, .. } = self;
        let headline: Message = match (misconduct, &self.library) {
            // The variant is to blame for this, and its author can mend it.
            (Misconduct::TooManyTurns, _) => misconduct.message(),
            (_, Some(file)) => message!("plugin-failed", plugin, file, misconduct),
            (_, None) => message!("plugin-failed-built-in", plugin, misconduct),
        };
        match &self.position {
            Some(position) => Message::joined(
                DETAIL_SEPARATOR,
                [headline, message!("plugin-detail-position", position)],
            ),
            None => headline,
        }
    }
}
