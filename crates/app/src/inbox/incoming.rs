//! What there is to read.

use std::path::PathBuf;
use std::sync::Arc;
use tablas_record::{Replay, Transcript};

/// Something from outside, whose kind shows only once it is read.
#[derive(Clone)]
pub(crate) enum Incoming {
    /// A variant, a game, a record from elsewhere or a puzzle set.
    File(PathBuf),
    /// The same from a browser, which gives only its name and its bytes.
    Upload(PathBuf, Arc<[u8]>),
    /// A file that was put aside, or that another window works in.
    Kept(PathBuf),
    /// Turns, a position or a whole record.
    Pasted(Arc<str>),
    /// The same from the field for turns, where it goes back to if it comes to nothing.
    Typed(Arc<str>),
    /// The game that was chosen from a record of several.
    Transcript(Arc<Transcript>),
    /// A record that is to be opened as far as it goes.
    Replay(Arc<Replay>),
}
