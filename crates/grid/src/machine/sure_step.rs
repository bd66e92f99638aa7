//! A quick way to see that a player is not stuck.
//!
//! Most steps need no more than one empty cell: any at all for a plain placing, or one beside a piece that moves. While
//! such a cell stays empty and the piece stays where it is, there is a step, whatever else happens on the board.

use super::position::{GridPosition, KindCode};
use super::tables::{CellShift, CellTable};
use super::way::{CompiledWay, WayReach};
use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{Distance, Holding};
use tablas_bits::Bits;

/// One way that needs only an empty cell.
#[derive(Clone)]
pub(super) struct SureStep<B> {
    ends: B,
    /// The piece that moves; none, for a placing.
    mover: Option<SureMover<B>>,
}

#[derive(Clone)]
struct SureMover<B> {
    kind: KindCode,
    starts: B,
    first_cells: CellTable<B>,
    /// To the next cell in one of its directions, for when there are many such pieces.
    one_direction: CellShift<B>,
}

impl<B: Bits> SureStep<B> {
    /// For `way`, if it is of that sort.
    pub fn of(way: &CompiledWay<B>, geometry: &Geometry) -> Option<SureStep<B>> {
        if way.must_take || !way.onto.has(Holding::EMPTY) {
            return None;
        }
        let mover: Option<SureMover<B>> = match &way.reach {
            WayReach::Placing(placing) if placing.is_unconditional() => None,
            WayReach::Along(line) => {
                // An empty neighbour is a stop. The farthest may be another, which must not be ruled out.
                let stops_at_once: bool = matches!(line.distance, Distance::Exactly(1) | Distance::Any);
                let stops_somewhere: bool = line.distance == Distance::Farthest && way.ends == !B::NONE;
                if !stops_at_once && !stops_somewhere {
                    return None;
                }
                Some(SureMover {
                    kind: way.code,
                    starts: way.starts,
                    first_cells: line.first_cells.clone(),
                    one_direction: CellShift::inside(geometry, line.directions.bearings().next()?),
                })
            }
            _ => return None,
        };
        Some(SureStep { ends: way.ends, mover })
    }

    /// The same, for the steps that end on no `perilous` cell.
    pub fn avoiding(way: &CompiledWay<B>, perilous: B, geometry: &Geometry) -> Option<SureStep<B>> {
        let mut sure: SureStep<B> = SureStep::of(way, geometry)?;
        sure.ends &= !perilous;
        if let (Some(mover), WayReach::Along(line)) = (&mut sure.mover, &way.reach)
            && line.distance == Distance::Farthest
        {
            let safe_neighbours = |cell: u32| -> CellSet {
                let is_safe = |&bearing: &Bearing| geometry.line(cell, bearing).all(|stop| !perilous.has(stop));
                geometry.neighbours(cell, Compass::of(line.directions.bearings().filter(is_safe)))
            };
            mover.first_cells = CellTable::new(geometry, safe_neighbours);
            mover.one_direction = CellShift::new(CellSet::NONE, 0);
        }
        Some(sure)
    }

    /// Whether more than so many empty cells are each enough for a step.
    #[inline(always)]
    pub fn has_more_ends_than(&self, at: &GridPosition<B>, count: u32) -> bool {
        let free: B = at.empty() & self.ends;
        let Some(mover) = &self.mover else {
            return free.count() > count;
        };
        let mut ends: B = B::NONE;
        (at.pieces(mover.kind) & mover.starts).indices().any(|cell| {
            ends |= mover.first_cells.of(cell) & free;
            ends.count() > count
        })
    }

    /// Some empty cells, each of which is enough for a step. There may be a step even if there are none.
    #[inline(always)]
    pub fn ends(&self, at: &GridPosition<B>) -> B {
        let free: B = at.empty() & self.ends;
        let Some(mover) = &self.mover else { return free };
        let pieces: B = at.pieces(mover.kind) & mover.starts;
        if !pieces.any() {
            return B::NONE;
        }
        (mover.first_cells.of(pieces.first()) | mover.one_direction.apply(pieces)) & free
    }

    /// Whether it depends on where the pieces of `kind` are.
    #[inline(always)]
    pub fn moves(&self, kind: KindCode) -> bool {
        self.mover.as_ref().is_some_and(|mover| mover.kind == kind)
    }
}
