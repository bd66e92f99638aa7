//! Sites by level, file and rank, and their numbers and names.

use crate::config::{AkronConfig, pyramid};
use std::fmt;
use tablas_plugin::{Site, grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub level: u32,
    pub file: u32,
    pub rank: u32,
}

impl Coordinates {
    /// The four points beneath, or none on level 0.
    pub fn supports(self) -> impl Iterator<Item = Coordinates> {
        let corners = if self.level == 0 { 0..0 } else { 0..4 };
        corners.map(move |k| Coordinates {
            level: self.level - 1,
            file: self.file + k % 2,
            rank: self.rank + k / 2,
        })
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&grid::name(self.file as usize, self.rank as usize))?;
        if self.level > 0 {
            write!(f, "@{}", self.level)
        } else {
            Ok(())
        }
    }
}

impl AkronConfig {
    pub fn site_count(&self) -> usize {
        pyramid(self.size) as usize
    }

    /// Every point, in the order of the sites.
    pub fn points(&self) -> impl Iterator<Item = Coordinates> + use<> {
        let size = self.size;
        (0..size).flat_map(move |level| {
            let side = size - level;
            (0..side * side).map(move |at| Coordinates {
                level,
                file: at % side,
                rank: at / side,
            })
        })
    }

    pub fn site(&self, point: Coordinates) -> Site {
        let side = self.size - point.level;
        Site((pyramid(self.size) - pyramid(side) + point.rank * side + point.file) as u16)
    }
}
