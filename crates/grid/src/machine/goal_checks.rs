//! What an ending asks of a set of pieces: a count, a row, a shape or a connection.

use super::tables::{BoardTables, CellTable, TableCache};
use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{Criterion, EndingRule, Figure};
use tablas_bits::Bits;
use tablas_plugin::Player;

pub(super) enum GoalCheck<B> {
    AtLeast(u32),
    AtMost(u32),
    Line(LineShifts<B>),
    /// A line on a board whose edges are joined: its length, and one bearing for each axis that is long enough.
    LineAcrossWraps(u32, Compass),
    Shape(Stencil<B>),
    Joins(JoinCheck<B>),
    OneGroup(CellTable<B>),
    Most,
}

/// The four axes side by side, so that the processor can shift along all of them at once.
pub(super) struct LineShifts<B> {
    /// The cells on which a row can begin.
    starts: [B; 4],
    /// How far to shift in each round, to about double the length of the rows that are known.
    rounds: Vec<[u32; 4]>,
}

/// Cells that pieces must cover, wherever that fits.
pub(super) struct Stencil<B> {
    /// Where the lowest cell of its rectangle can be.
    pub anchors: B,
    /// How far on in the board's order each cell is from there.
    pub offsets: Vec<u32>,
}

pub(super) struct JoinCheck<B> {
    pub areas: Vec<B>,
    pub directions: Compass,
    pub neighbours: CellTable<B>,
    /// Its place in a `GroupMemory`, if pieces are only ever added and there are two areas.
    pub slot: Option<usize>,
}

pub(super) fn check_of<B: Bits>(
    ending: &EndingRule,
    player: Player,
    cache: &mut TableCache<B>,
    slots: &mut impl Iterator<Item = usize>,
) -> GoalCheck<B> {
    let geometry: Geometry = cache.geometry;
    match &ending.criterion {
        &Criterion::AtLeast(count) => GoalCheck::AtLeast(count),
        &Criterion::AtMost(count) => GoalCheck::AtMost(count),
        &Criterion::Line(length) if cache.allows_shortcuts() => {
            GoalCheck::Line(LineShifts::new(&geometry, ending.directions, length))
        }
        &Criterion::Line(length) => {
            // A ring that is shorter than the row would count its pieces twice.
            let is_long_enough = |&bearing: &Bearing| {
                (0..geometry.area()).any(|cell| geometry.line(cell, bearing).count() + 1 >= length as usize)
            };
            let axes = Bearing::RISING.into_iter().filter(|&axis| ending.directions.has(axis));
            GoalCheck::LineAcrossWraps(length, Compass::of(axes.filter(is_long_enough)))
        }
        Criterion::Shape(figure) => GoalCheck::Shape(Stencil::of_figure(&geometry, figure)),
        Criterion::Joins(areas) => GoalCheck::Joins(JoinCheck {
            areas: areas.iter().map(|area| area.of(player).narrowed()).collect(),
            directions: ending.directions,
            neighbours: cache.neighbours(ending.directions),
            slot: if areas.len() == 2 { slots.next() } else { None },
        }),
        Criterion::OneGroup => GoalCheck::OneGroup(cache.neighbours(ending.directions)),
        Criterion::Most => GoalCheck::Most,
    }
}

/// The checks that take long enough for a call not to matter.
#[inline(never)]
pub(super) fn holds_apart<B: Bits>(check: &GoalCheck<B>, pieces: B, board: &BoardTables<B>) -> bool {
    match check {
        &GoalCheck::LineAcrossWraps(length, axes) => axes.bearings().any(|bearing| {
            let ends: B = (1..length).fold(pieces, |ends, _| board.shifted(ends, bearing) & pieces);
            ends.any()
        }),
        GoalCheck::Shape(stencil) => {
            let offsets = stencil.offsets.iter();
            offsets
                .fold(stencil.anchors, |anchors, &offset| anchors & (pieces >> offset))
                .any()
        }
        GoalCheck::Joins(join) => join.holds(pieces),
        GoalCheck::OneGroup(neighbours) => pieces.any() && neighbours.flood(pieces.lowest(), pieces) == pieces,
        GoalCheck::AtLeast(_) | GoalCheck::AtMost(_) | GoalCheck::Line(_) | GoalCheck::Most => false,
    }
}

impl<B: Bits> LineShifts<B> {
    fn new(geometry: &Geometry, directions: Compass, length: u32) -> LineShifts<B> {
        let rows: [Option<Stencil<B>>; 4] = Bearing::RISING.map(|axis| {
            let row: Option<Stencil<B>> = Stencil::of_row(geometry, axis, length);
            row.filter(|_| directions.has(axis))
        });

        let mut rounds: Vec<[u32; 4]> = Vec::new();
        let mut known: u32 = 1;
        while known < length {
            let added: u32 = known.min(length - known);
            rounds.push(
                rows.each_ref()
                    .map(|row| row.as_ref().map_or(0, |row| row.offsets[added as usize])),
            );
            known += added;
        }
        LineShifts {
            starts: rows.map(|row| row.map_or(B::NONE, |row| row.anchors)),
            rounds,
        }
    }

    #[inline(always)]
    pub fn is_among(&self, pieces: B) -> bool {
        let mut rows: [B; 4] = [pieces; 4];
        for shifts in &self.rounds {
            for axis in 0..4 {
                rows[axis] &= rows[axis] >> shifts[axis];
            }
        }
        let mut found: B = B::NONE;
        for (row, starts) in rows.into_iter().zip(self.starts) {
            found |= row & starts;
        }
        found.any()
    }
}

impl<B: Bits> Stencil<B> {
    pub fn of_figure(geometry: &Geometry, figure: &Figure) -> Stencil<B> {
        let anchors: CellSet = geometry.anchors(figure.size);
        // A figure that fits nowhere would be shifted off the end of the bitboard.
        let spots = figure.spots.iter().filter(|_| anchors.any());
        Stencil {
            anchors: anchors.narrowed(),
            offsets: spots.map(|[file, rank]| rank * geometry.width + file).collect(),
        }
    }

    /// A row along one of [`Bearing::RISING`] that crosses no wrap, if it fits anywhere.
    pub fn of_row(geometry: &Geometry, axis: Bearing, length: u32) -> Option<Stencil<B>> {
        let [right, up] = axis.offset().map(|offset| offset * (length as i32 - 1));
        let anchors: CellSet =
            geometry.cells_where(|[file, rank]| geometry.cell_at([file + right, rank + up]).is_some());
        let by: u32 = geometry.travel(axis).unsigned_abs();
        anchors.any().then(|| Stencil {
            anchors: anchors.narrowed(),
            offsets: (0..length).map(|place| place * by).collect(),
        })
    }
}

impl<B: Bits> JoinCheck<B> {
    fn holds(&self, pieces: B) -> bool {
        if !self.areas.iter().all(|&area| pieces.meets(area)) {
            return false;
        }
        let mut untried: B = pieces & self.areas.first().copied().unwrap_or(B::NONE);
        while untried.any() {
            let group: B = self.neighbours.flood(untried.lowest(), pieces);
            if self.areas.iter().all(|&area| group.meets(area)) {
                return true;
            }
            untried &= !group;
        }
        false
    }

    /// The same, where `linked` was linked to the first area before a piece was put on `placed`.
    #[inline(always)]
    pub fn holds_now(&self, pieces: B, placed: u32, linked: &mut B) -> bool {
        let new: B = B::at(placed) & pieces;
        if !(new & self.areas[0] | self.neighbours.of(placed) & *linked).any() {
            return false;
        }
        *linked |= self.neighbours.flood(new, pieces & !*linked);
        linked.meets(self.areas[1])
    }
}
