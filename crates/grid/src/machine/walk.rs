//! Following lines cell by cell. This is slow, and right for every way on every board.

use super::Machine;
use super::listing::quick_stops;
use super::position::GridPosition;
use super::step::{PieceAction, StepGroup};
use super::way::{CompiledWay, LineReach, WayReach};
use crate::compass::{Bearing, Compass};
use crate::rulebook::Distance;
use tablas_bits::Bits;

impl<B: Bits> Machine<B> {
    /// Adds the moves of the piece on `from` by one way, but for those to cells already `reached`. Gives their ends.
    #[inline(never)]
    pub(super) fn walk_way(
        &self,
        at: &GridPosition<B>,
        index: usize,
        from: u32,
        reached: B,
        out: &mut Vec<StepGroup<B>>,
    ) -> B {
        let mut found: B = B::NONE;
        self.each_group(at, index, from, &mut |mut group| {
            group.ends &= !(reached | found);
            if self.ways[index].must_take {
                group.ends = self.those_that_take(at, group);
            }
            found |= group.ends;
            out.push(group);
        });
        found
    }

    /// Adds the captures with which the piece on the focus may go on, and says whether there are any.
    #[inline(never)]
    pub(super) fn list_chain(&self, at: &GridPosition<B>, out: &mut Vec<StepGroup<B>>) -> bool {
        let Some(from) = at.focus() else { return false };
        let goes_on =
            |way: &CompiledWay<B>| way.again && way.player == at.mover && (at.pieces(way.code) & way.starts).has(from);

        let mut reached: B = B::NONE;
        for compulsory in [true, false] {
            let ways = self.ways.iter().enumerate();
            for (index, _) in ways.filter(|(_, way)| way.compulsory == compulsory && goes_on(way)) {
                self.each_group(at, index, from, &mut |mut group| {
                    group.ends &= !reached;
                    group.ends = self.those_that_capture(at, group);
                    reached |= group.ends;
                    out.push(group);
                });
            }
            if reached.any() {
                return true;
            }
        }
        false
    }

    /// Visits the stops of one way that are not struck out, clockwise.
    fn each_group(&self, at: &GridPosition<B>, index: usize, from: u32, visit: &mut dyn FnMut(StepGroup<B>)) {
        let way: &CompiledWay<B> = &self.ways[index];
        if let Some(stops) = quick_stops(at, way, from) {
            visit(StepGroup::from_cell(index, from, Bearing::default(), stops & way.ends));
        } else if let WayReach::Along(line) = &way.reach {
            let bearings = self.board.geometry.tiling.clockwise().iter();
            for &bearing in bearings.filter(|&&bearing| line.directions.has(bearing)) {
                let ends: B = self.stops(at, way, line, from, bearing) & way.ends;
                if ends.any() {
                    visit(StepGroup::from_cell(index, from, bearing, ends));
                }
            }
        }
    }

    /// The stops in one direction that the distance allows.
    fn stops(&self, at: &GridPosition<B>, way: &CompiledWay<B>, line: &LineReach<B>, from: u32, bearing: Bearing) -> B {
        let exactly: Option<u32> = match line.distance {
            Distance::Exactly(distance) => Some(distance),
            Distance::PiecesOnLine => Some(self.pieces_on_line(at, from, bearing)),
            Distance::Any | Distance::Farthest => None,
        };
        let passable: B = at.holding(line.over);
        let onto: B = at.holding(way.onto);
        let empty: B = at.empty();

        let mut stops: B = B::NONE;
        let mut cells = self.board.line(from, bearing, at.open).peekable();
        let mut distance: u32 = 0;
        while let Some(cell) = cells.next() {
            distance += 1;
            let is_blocked: bool = way.pushes && !empty.has(cell) && !cells.peek().is_some_and(|&next| empty.has(next));
            if onto.has(cell) && !is_blocked && exactly.is_none_or(|exactly| exactly == distance) {
                let nearer: B = if line.distance == Distance::Farthest {
                    B::NONE
                } else {
                    stops
                };
                stops = nearer | B::at(cell);
            }
            if !passable.has(cell) || exactly == Some(distance) {
                break;
            }
        }
        stops
    }

    /// On a ring the two lines are the same cells, and each counts once.
    fn pieces_on_line(&self, at: &GridPosition<B>, from: u32, bearing: Bearing) -> u32 {
        let ahead = B::of(self.board.line(from, bearing, at.open));
        let behind = B::of(self.board.line(from, bearing.opposite(), at.open));
        ((ahead | behind) & at.occupied()).count() + 1
    }

    /// The ends of those of `group` that capture or flip something.
    #[inline(never)]
    pub(super) fn those_that_take(&self, at: &GridPosition<B>, group: StepGroup<B>) -> B {
        let takes = |&end: &u32| self.try_out(at, PieceAction::of(group.step_to(end))).takes();
        B::of(group.ends.indices().filter(takes))
    }

    fn those_that_capture(&self, at: &GridPosition<B>, group: StepGroup<B>) -> B {
        let captures = |&end: &u32| self.try_out(at, PieceAction::of(group.step_to(end))).captures;
        B::of(group.ends.indices().filter(captures))
    }

    /// The cells that lie on a line of empty ones from `from`.
    #[inline(never)]
    pub(super) fn walk_sight(&self, at: &GridPosition<B>, from: u32, around: Compass) -> B {
        B::of(
            around
                .bearings()
                .flat_map(|bearing| self.board.line(from, bearing, at.empty())),
        )
    }

    /// Each unbroken run of enemies that begins a line from `from` and ends at an own piece.
    #[inline(never)]
    pub(super) fn walk_brackets(&self, at: &GridPosition<B>, from: u32, around: Compass) -> B {
        let mut bracketed: B = B::NONE;
        for bearing in around.bearings() {
            let mut line = self.board.line(from, bearing, at.open);
            if line
                .find(|&cell| !at.enemy().has(cell))
                .is_some_and(|end| at.own().has(end))
            {
                bracketed |= B::of(self.board.line(from, bearing, at.enemy()));
            }
        }
        bracketed
    }

    /// The cells between the two ends of a move.
    #[inline(never)]
    pub(super) fn passed(&self, at: &GridPosition<B>, action: PieceAction) -> B {
        let line = self.board.line(action.from, action.bearing, at.open);
        B::of(line.take_while(|&cell| cell != action.to))
    }

    /// Where a move would shove the piece on which it stops, if there is one.
    #[inline(never)]
    pub(super) fn shoved_to(&self, at: &GridPosition<B>, action: PieceAction) -> Option<u32> {
        if !self.ways[action.way].pushes || !at.occupied().has(action.to) {
            return None;
        }
        self.board.line(action.to, action.bearing, at.open).next()
    }
}
