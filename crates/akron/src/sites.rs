//! Sites by level, file and rank, and their names.

use std::fmt;
use tablas_plugin::grid;
use tablas_text::{Message, Say};

/// All three count from 0. It displays as in turns: `c4`, or `c4@1` above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub level: u32,
    pub file: u32,
    pub rank: u32,
}

impl Coordinates {
    /// The point on the same level with another file and rank.
    pub fn moved_to(self, file: u32, rank: u32) -> Coordinates {
        Coordinates { file, rank, ..self }
    }

    /// The four points beneath, or none on level 0.
    pub fn supports(self) -> impl Iterator<Item = Coordinates> {
        let corners: u32 = if self.level == 0 { 0 } else { 4 };
        (0..corners).map(move |corner| Coordinates {
            level: self.level - 1,
            file: self.file + corner % 2,
            rank: self.rank + corner / 2,
        })
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&grid::name(self.file as usize, self.rank as usize))?;
        if self.level > 0 {
            write!(f, "@{}", self.level)?;
        }
        Ok(())
    }
}

impl Say for Coordinates {
    fn message(&self) -> Message {
        Message::verbatim(self.to_string())
    }
}
