//! A record's ways into and out of text. They stand apart from [`Record`] because lists and PGN are built on it.

use crate::list::{self, ListError, ListStyle};
use crate::record::Record;
use crate::transcript;
use tablas_loader::Failure;

impl Record {
    /// Plays a list of turns from the cursor. At a bad turn it stops, and keeps those before.
    pub fn play_list(&mut self, text: &str) -> Result<(), ListError> {
        list::play(self, text).result
    }

    /// The whole game, with marks, comments and side lines, a pair of turns to a line.
    pub fn write_list(&self) -> String {
        list::write(self, &ListStyle::OWN)
    }

    /// The game as PGN, with its marks, comments and side lines.
    pub fn write_pgn(&self) -> Result<String, Failure> {
        transcript::write_pgn(self)
    }
}
