//! Finding the legal steps, by the quick methods where they apply.

use super::Machine;
use super::plan::{HopWay, StepPlan, StepSource};
use super::position::GridPosition;
use super::rays::RayTable;
use super::step::StepGroup;
use super::tables::CellShift;
use super::way::{CompiledWay, LineReach, PlacingReach, VictimFinder, WayReach};
use crate::compass::Bearing;
use crate::rulebook::Distance;
use tablas_bits::Bits;
use tablas_plugin::accelerated;

impl<B: Bits> Machine<B> {
    /// Adds the legal steps of `plan` to `out`, and says whether there are any.
    #[inline(always)]
    pub(super) fn list_inline(&self, at: &GridPosition<B>, plan: &StepPlan<B>, out: &mut Vec<StepGroup<B>>) -> bool {
        (!plan.compulsory.is_empty() && self.list_apart(at, &plan.compulsory, out))
            || self.list_sources(at, &plan.ordinary, out)
    }

    /// The same, for where the time of a call matters less than the size of the code.
    pub(super) fn list(&self, at: &GridPosition<B>, plan: &StepPlan<B>, out: &mut Vec<StepGroup<B>>) -> bool {
        (!plan.compulsory.is_empty() && self.list_apart(at, &plan.compulsory, out))
            || self.list_apart(at, &plan.ordinary, out)
    }

    /// Adds the steps of `plan` as if none were compulsory.
    pub(super) fn list_all(&self, at: &GridPosition<B>, plan: &StepPlan<B>, out: &mut Vec<StepGroup<B>>) {
        for sources in [&plan.compulsory, &plan.ordinary] {
            if !sources.is_empty() {
                self.list_apart(at, sources, out);
            }
        }
    }

    #[inline(never)]
    fn list_apart(&self, at: &GridPosition<B>, sources: &[StepSource<B>], out: &mut Vec<StepGroup<B>>) -> bool {
        accelerated(
            #[inline(always)]
            |_| self.list_sources(at, sources, out),
        )
    }

    #[inline(always)]
    fn list_sources(&self, at: &GridPosition<B>, sources: &[StepSource<B>], out: &mut Vec<StepGroup<B>>) -> bool {
        let mut all_ends: B = B::NONE;
        for source in sources {
            match source {
                &StepSource::Placing(way) => {
                    let ends: B = self.placing_ends(at, way);
                    out.push(StepGroup::from_cell(way, 0, Bearing::default(), ends));
                    all_ends |= ends;
                }
                StepSource::Hops(kind, ways) => {
                    for way in ways {
                        let hopping = HoppingPieces::new(at, at.pieces(*kind), way);
                        for (shift, group) in &way.hops {
                            let mut group: StepGroup<B> = *group;
                            group.ends = hopping.ends(shift);
                            out.push(group);
                            all_ends |= group.ends;
                        }
                    }
                }
                &StepSource::Lines(index) => all_ends |= self.list_lines(at, index, out),
                StepSource::Pieces(kind, ways) => {
                    for from in at.pieces(*kind).indices() {
                        all_ends |= self.list_piece(at, from, ways, out);
                    }
                }
            }
        }
        all_ends.any()
    }

    /// Adds the moves of each piece whose only way is the one with this index, and gives their ends.
    #[inline(always)]
    fn list_lines(&self, at: &GridPosition<B>, index: usize, out: &mut Vec<StepGroup<B>>) -> B {
        let way: &CompiledWay<B> = &self.ways[index];
        let Some(finder) = LineFinder::new(at, way) else {
            return B::NONE;
        };
        let mut reached: B = B::NONE;
        for from in (at.pieces(way.code) & way.starts).indices() {
            let ends: B = finder.stops(from) & way.ends;
            out.push(StepGroup::from_cell(index, from, Bearing::default(), ends));
            reached |= ends;
        }
        reached
    }

    /// Adds the moves of the piece on `from`, and gives their ends. Of two ways to one cell, the first counts.
    #[inline(never)]
    fn list_piece(&self, at: &GridPosition<B>, from: u32, ways: &[usize], out: &mut Vec<StepGroup<B>>) -> B {
        let mut reached: B = B::NONE;
        for &index in ways {
            let way: &CompiledWay<B> = &self.ways[index];
            if !way.starts.has(from) {
                continue;
            }
            reached |= match quick_stops(at, way, from) {
                Some(stops) if !way.must_take => {
                    let ends: B = stops & way.ends & !reached;
                    out.push(StepGroup::from_cell(index, from, Bearing::default(), ends));
                    ends
                }
                _ => self.walk_way(at, index, from, reached, out),
            };
        }
        reached
    }

    /// Whether `plan` has a legal step. `room` is left as it was.
    #[inline(always)]
    pub(super) fn has_step(&self, at: &GridPosition<B>, plan: &StepPlan<B>, room: &mut Vec<StepGroup<B>>) -> bool {
        if plan.sure_step.as_ref().is_some_and(|sure| sure.ends(at).any()) {
            return true;
        }
        let length: usize = room.len();
        let has_step: bool = self.list(at, plan, room);
        room.truncate(length);
        has_step
    }

    /// The cells on which the way with this index may place its piece.
    #[inline(always)]
    fn placing_ends(&self, at: &GridPosition<B>, index: usize) -> B {
        let way: &CompiledWay<B> = &self.ways[index];
        let WayReach::Placing(placing) = &way.reach else {
            return B::NONE;
        };
        if placing
            .supply
            .is_some_and(|supply| at.pieces(way.code).count() >= supply)
        {
            return B::NONE;
        }

        let empty: B = at.empty();
        let mut ends: B = empty & way.ends;
        if let Some(upwards) = &placing.falls {
            ends &= !upwards.apply(empty);
        }
        if let Some(contents) = placing.next_to {
            ends &= self.board.spread(at.holding(contents), way.around.reversed());
        }
        if placing.seen_from_last {
            ends &= self.in_sight(at, way, placing);
        }
        if !way.must_take {
            return ends;
        }
        match (&placing.brackets, way.strike.as_ref().map(|strike| &strike.finder)) {
            (Some(brackets), _) => ends & brackets.bracketing(at.own(), at.enemy()),
            (_, Some(VictimFinder::Adjacent(_))) => ends & self.board.spread(at.enemy(), way.around.reversed()),
            _ => self.those_that_take(at, StepGroup::from_cell(index, 0, Bearing::default(), ends)),
        }
    }

    /// The cells that lie on a line of empty ones from where the last step ended.
    #[inline(always)]
    fn in_sight(&self, at: &GridPosition<B>, way: &CompiledWay<B>, placing: &PlacingReach<B>) -> B {
        match (at.focus(), &placing.rays) {
            (None, _) => B::NONE,
            (Some(last), Some(rays)) => rays.lines(last, at.empty()).cells(),
            (Some(last), None) => self.walk_sight(at, last, way.around),
        }
    }
}

/// The pieces that may go by one [`HopWay`], and the board as that way sees it.
struct HoppingPieces<B> {
    pieces: B,
    passable: B,
    stops: B,
    distance: u32,
}

impl<B: Bits> HoppingPieces<B> {
    #[inline(always)]
    fn new(at: &GridPosition<B>, pieces: B, way: &HopWay<B>) -> HoppingPieces<B> {
        HoppingPieces {
            pieces: pieces & way.starts,
            passable: at.holding(way.over),
            stops: at.holding(way.onto) & way.ends,
            distance: way.distance,
        }
    }

    #[inline(always)]
    fn ends(&self, shift: &CellShift<B>) -> B {
        let mut front: B = shift.apply(self.pieces);
        for _ in 1..self.distance {
            front = shift.apply(front & self.passable);
        }
        front & self.stops
    }
}

/// The stops of the piece on `from`, unless finding them takes a walk.
#[inline(always)]
pub(super) fn quick_stops<B: Bits>(at: &GridPosition<B>, way: &CompiledWay<B>, from: u32) -> Option<B> {
    match &way.reach {
        WayReach::Leaps(table) => Some(table.of(from) & at.holding(way.onto)),
        _ => Some(LineFinder::new(at, way)?.stops(from)),
    }
}

/// A way along lines that needs no walk, and the board as it sees that.
struct LineFinder<'a, B> {
    line: &'a LineReach<B>,
    rays: &'a RayTable<B>,
    passable: B,
    onto: B,
}

impl<'a, B: Bits> LineFinder<'a, B> {
    #[inline(always)]
    fn new(at: &GridPosition<B>, way: &'a CompiledWay<B>) -> Option<LineFinder<'a, B>> {
        let WayReach::Along(line) = &way.reach else { return None };
        Some(LineFinder {
            line,
            rays: line.rays.as_ref()?,
            passable: at.holding(line.over),
            onto: at.holding(way.onto),
        })
    }

    #[inline(always)]
    fn stops(&self, from: u32) -> B {
        match self.line.distance {
            Distance::Any => self.rays.lines(from, self.passable).cells() & self.onto,
            Distance::Farthest => self.rays.farthest(self.rays.lines(from, self.passable), self.onto),
            _ => self.line.first_cells.of(from) & self.onto,
        }
    }
}
