//! The board's rectangle of cells, and which of them follow one another.

use crate::compass::{Bearing, Compass, Tiling};
use std::iter;
use tablas_bits::{Bits, Vast};
use tablas_plugin::{Site, grid};

/// A set of cells of any board.
pub(crate) type CellSet = Vast;

/// Which edges are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    None,
    Sides,
    Both,
}

/// A board's shape. Lines here run on through walls and missing cells; a position says which cells are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub width: u32,
    pub height: u32,
    pub tiling: Tiling,
    pub wrap: Wrap,
    /// The cells that the board has.
    pub cells: CellSet,
}

impl Geometry {
    /// A board that lacks no cell.
    pub fn whole(width: u32, height: u32, tiling: Tiling, wrap: Wrap) -> Geometry {
        Geometry {
            width,
            height,
            tiling,
            wrap,
            cells: CellSet::at(width * height).decrement(),
        }
    }

    /// How many cells the rectangle has, missing ones included.
    pub fn area(&self) -> u32 {
        self.width * self.height
    }

    pub fn wraps(&self) -> bool {
        self.wrap != Wrap::None
    }

    /// A cell's file and rank, counted from 0.
    pub fn coordinates(&self, cell: u32) -> [i32; 2] {
        [(cell % self.width) as i32, (cell / self.width) as i32]
    }

    /// The cell on a file and a rank, if those are within the rectangle.
    pub fn cell_at(&self, [file, rank]: [i32; 2]) -> Option<u32> {
        let file: u32 = u32::try_from(file).ok().filter(|&file| file < self.width)?;
        let rank: u32 = u32::try_from(rank).ok().filter(|&rank| rank < self.height)?;
        Some(rank * self.width + file)
    }

    /// The cells of the rectangle whose file and rank pass a test.
    pub fn cells_where(&self, test: impl Fn([i32; 2]) -> bool) -> CellSet {
        CellSet::of((0..self.area()).filter(|&cell| test(self.coordinates(cell))))
    }

    pub fn name(&self, cell: u32) -> String {
        let [file, rank] = self.coordinates(cell);
        grid::name(file as usize, rank as usize)
    }

    /// The other cell that lies so many files to the right and ranks up, across a wrap too.
    pub fn beyond(&self, cell: u32, [right, up]: [i32; 2]) -> Option<u32> {
        let [mut file, mut rank] = self.coordinates(cell);
        file += right;
        rank += up;
        if self.wrap != Wrap::None {
            file = file.rem_euclid(self.width as i32);
        }
        if self.wrap == Wrap::Both {
            rank = rank.rem_euclid(self.height as i32);
        }
        self.cell_at([file, rank]).filter(|&other| other != cell)
    }

    /// How far one step in a direction goes in the order of the cells, without crossing a wrap.
    pub fn travel(&self, bearing: Bearing) -> i32 {
        let [right, up] = bearing.offset();
        up * self.width as i32 + right
    }

    pub fn next(&self, cell: u32, bearing: Bearing) -> Option<u32> {
        self.beyond(cell, bearing.offset())
    }

    /// The cells that follow `cell`, up to an edge or to the cell itself.
    pub fn line(&self, cell: u32, bearing: Bearing) -> impl Iterator<Item = u32> {
        iter::successors(self.next(cell, bearing), move |&last| self.next(last, bearing))
            .take_while(move |&other| other != cell)
    }

    pub fn neighbours(&self, cell: u32, compass: Compass) -> CellSet {
        CellSet::of(compass.bearings().filter_map(|bearing| self.next(cell, bearing)))
    }

    /// The cells that these leaps reach, each in its eight orientations.
    pub fn leaps_from(&self, cell: u32, leaps: &[[i32; 2]]) -> CellSet {
        let turned = |&[a, b]: &[i32; 2]| [[a, b], [a, -b], [-a, b], [-a, -b], [b, a], [b, -a], [-b, a], [-b, -a]];
        let offsets = leaps.iter().flat_map(turned);
        CellSet::of(offsets.filter_map(|offset| self.beyond(cell, offset)))
    }

    /// The cells on which a picture's lower left corner can lie, for all of it to be inside the rectangle.
    pub fn anchors(&self, [width, height]: [u32; 2]) -> CellSet {
        self.cells_where(|[file, rank]| file as u32 + width <= self.width && rank as u32 + height <= self.height)
    }

    /// The host's number for a cell that the board has.
    pub fn site(&self, cell: u32) -> Site {
        Site((self.cells & CellSet::at(cell).decrement()).count() as u16)
    }

    /// The sites of those of `cells` that the board has.
    pub fn sites(&self, cells: CellSet) -> Vec<Site> {
        (cells & self.cells).indices().map(|cell| self.site(cell)).collect()
    }

    /// The reverse of [`Geometry::site`].
    pub fn cell_of(&self, site: Site) -> u32 {
        self.cells.indices().nth(site.index()).unwrap_or(0)
    }
}
