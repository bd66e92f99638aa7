//! What is worked out once about the board: shifts, neighbours and lines.

use super::rays::RayTable;
use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use tablas_bits::Bits;

/// Some cells, and how far each goes in the board's order.
#[derive(Clone, Copy)]
pub(super) struct CellShift<B> {
    pub cells: B,
    up: u32,
    down: u32,
}

impl<B: Bits> CellShift<B> {
    pub fn new(cells: CellSet, travel: i32) -> CellShift<B> {
        CellShift {
            cells: cells.narrowed(),
            up: travel.max(0).unsigned_abs(),
            down: travel.min(0).unsigned_abs(),
        }
    }

    /// To the next cell in a direction, without crossing a wrap.
    pub fn inside(geometry: &Geometry, bearing: Bearing) -> CellShift<B> {
        let [right, up] = bearing.offset();
        let cells: CellSet = geometry.cells_where(|[file, rank]| geometry.cell_at([file + right, rank + up]).is_some());
        CellShift::new(cells, geometry.travel(bearing))
    }

    /// Where those of `set` that it covers go.
    #[inline(always)]
    pub fn apply(&self, set: B) -> B {
        (set & self.cells) << self.up >> self.down
    }
}

pub(super) struct BoardTables<B> {
    pub geometry: Geometry,
    /// For each bearing, the shifts that together take every cell to its next. Without a wrap there is one.
    shifts: [Vec<CellShift<B>>; 8],
    /// For each cell and bearing.
    next: Vec<[Option<u16>; 8]>,
}

impl<B: Bits> BoardTables<B> {
    pub fn new(geometry: Geometry) -> BoardTables<B> {
        let mut next: Vec<[Option<u16>; 8]> = vec![[None; 8]; geometry.area() as usize];
        let mut shifts: [Vec<CellShift<B>>; 8] = Default::default();
        for bearing in Bearing::all() {
            let mut by_travel: BTreeMap<i32, CellSet> = BTreeMap::new();
            for cell in 0..geometry.area() {
                if let Some(other) = geometry.next(cell, bearing) {
                    next[cell as usize][bearing.index()] = Some(other as u16);
                    *by_travel.entry(other as i32 - cell as i32).or_insert(CellSet::NONE) |= CellSet::at(cell);
                }
            }
            let each = by_travel
                .into_iter()
                .map(|(travel, cells)| CellShift::new(cells, travel));
            shifts[bearing.index()] = each.collect();
        }
        BoardTables { geometry, shifts, next }
    }

    /// The next cell of each of `set`.
    #[inline]
    pub fn shifted(&self, set: B, bearing: Bearing) -> B {
        let shifts = self.shifts[bearing.index()].iter();
        shifts.fold(B::NONE, |moved, shift| moved | shift.apply(set))
    }

    /// The neighbours of `set`.
    #[inline]
    pub fn spread(&self, set: B, compass: Compass) -> B {
        let bearings = compass.bearings();
        bearings.fold(B::NONE, |near, bearing| near | self.shifted(set, bearing))
    }

    /// A cell's line: those that follow it, up to an edge, a cell that is not `open`, or the cell itself.
    #[inline]
    pub fn line(&self, from: u32, bearing: Bearing, open: B) -> impl Iterator<Item = u32> {
        let mut last: u32 = from;
        std::iter::from_fn(move || {
            let next: u32 = self.next[last as usize][bearing.index()]?.into();
            if next == from || !open.has(next) {
                return None;
            }
            last = next;
            Some(next)
        })
    }
}

/// A set of cells for each cell.
#[derive(Clone)]
pub(super) struct CellTable<B>(Arc<[B]>);

impl<B: Bits> CellTable<B> {
    pub fn new(geometry: &Geometry, of_cell: impl Fn(u32) -> CellSet) -> CellTable<B> {
        CellTable((0..geometry.area()).map(|cell| of_cell(cell).narrowed()).collect())
    }

    #[inline(always)]
    pub fn of(&self, cell: u32) -> B {
        self.0[cell as usize]
    }

    /// All of `within` that is linked to `seeds`, which are part of it, if this is a table of neighbours.
    #[inline(always)]
    pub fn flood(&self, seeds: B, within: B) -> B {
        let mut unreached: B = within ^ seeds;
        let mut frontier: B = seeds;
        while frontier.any() {
            let found: B = self.of(frontier.first()) & unreached;
            unreached ^= found;
            frontier = frontier & frontier.decrement() | found;
        }
        within ^ unreached
    }
}

/// Which methods a machine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Methods {
    Quickest,
    #[cfg(test)]
    Plainest,
}

/// Makes each table once, however many ways use it.
pub(super) struct TableCache<B> {
    pub geometry: Geometry,
    methods: Methods,
    rays: HashMap<Compass, RayTable<B>>,
    neighbours: HashMap<Compass, CellTable<B>>,
    leaps: HashMap<Vec<[i32; 2]>, CellTable<B>>,
}

impl<B: Bits> TableCache<B> {
    pub fn new(geometry: Geometry, methods: Methods) -> TableCache<B> {
        TableCache {
            geometry,
            methods,
            rays: HashMap::new(),
            neighbours: HashMap::new(),
            leaps: HashMap::new(),
        }
    }

    /// Whether the quick methods may be used. They need lines that run one way through the board's order.
    pub fn allows_shortcuts(&self) -> bool {
        self.methods == Methods::Quickest && !self.geometry.wraps()
    }

    /// The lines in these directions, if shortcuts are allowed.
    pub fn rays(&mut self, compass: Compass) -> Option<RayTable<B>> {
        if !self.allows_shortcuts() {
            return None;
        }
        let table = self.rays.entry(compass);
        Some(table.or_insert_with(|| RayTable::new(&self.geometry, compass)).clone())
    }

    pub fn neighbours(&mut self, compass: Compass) -> CellTable<B> {
        let geometry: &Geometry = &self.geometry;
        let make = || CellTable::new(geometry, |cell| geometry.neighbours(cell, compass));
        self.neighbours.entry(compass).or_insert_with(make).clone()
    }

    pub fn leaps(&mut self, leaps: &[[i32; 2]]) -> CellTable<B> {
        let geometry: &Geometry = &self.geometry;
        let make = || CellTable::new(geometry, |cell| geometry.leaps_from(cell, leaps));
        self.leaps.entry(leaps.to_vec()).or_insert_with(make).clone()
    }
}
