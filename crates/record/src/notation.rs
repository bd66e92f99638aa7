//! A record's ways into and out of text. They stand apart from [`Record`] because lists and PGN are built on it.

use crate::list::{self, ListError, ListStyle};
use crate::record::Record;
use crate::transcript;
use tablas_loader::Failure;

/// Reading and writing a game's turns as text, which is the same in every language.
pub trait Notation {
    /// Plays a list of turns from the cursor. At a bad turn it stops, and keeps those before.
    fn play_list(&mut self, text: &str) -> Result<(), ListError>;

    /// The whole game, with marks, comments and side lines, a pair of turns to a line.
    fn write_list(&self) -> String;

    /// The game as PGN, with its marks, comments and side lines.
    fn write_pgn(&self) -> Result<String, Failure>;
}

impl Notation for Record {
    fn play_list(&mut self, text: &str) -> Result<(), ListError> {
        list::play(self, text).result
    }

    fn write_list(&self) -> String {
        list::write(self, &ListStyle::OWN)
    }

    fn write_pgn(&self) -> Result<String, Failure> {
        transcript::write_pgn(self)
    }
}
