//! The endings, as tests of a position.

use super::position::{GridPosition, KindCode, StateLayout};
use super::tables::{BoardTables, CellTable, TableCache, travel};
use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{Criterion, EndingRule, Figure, Region, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status};

/// So many tests of `joins` remember their groups in a playout. Any others start afresh after each step.
const MOST_REMEMBERED: usize = 4;

/// The kinds of piece that a step may put on a cell, and those that it may take off one.
pub(super) struct Upheaval {
    pub arriving: Vec<u8>,
    pub leaving: Vec<u8>,
}

/// One ending, for one player.
pub(super) struct GoalTest<B> {
    pub player: Player,
    /// An index into the rulebook's endings.
    pub ending: usize,
    pub chosen: ChosenPieces<B>,
    pub check: GoalCheck<B>,
    kinds: Vec<u8>,
    status: Status,
}

/// The pieces that count.
pub(super) struct ChosenPieces<B> {
    /// For each side of which every kind counts, the cells on which they do. For the others, none.
    sides: [B; 3],
    /// Kinds that count without the rest of their side.
    kinds: Vec<KindCode>,
    /// The cells on which pieces count.
    pub on: B,
}

impl<B: Bits> ChosenPieces<B> {
    fn new(rules: &Rulebook, layout: &StateLayout, kinds: &[u8], on: B) -> ChosenPieces<B> {
        let mut chosen = ChosenPieces {
            sides: [B::NONE; 3],
            kinds: Vec::new(),
            on,
        };
        for &kind in kinds {
            let code: KindCode = layout.code(kind);
            let mut fellows = (0..rules.wall()).filter(|&other| layout.code(other).side == code.side);
            if fellows.all(|fellow| kinds.contains(&fellow)) {
                chosen.sides[code.side] = on;
            } else {
                chosen.kinds.push(code);
            }
        }
        chosen
    }

    #[inline(always)]
    pub fn of(&self, at: &GridPosition<B>) -> B {
        let mut pieces: B = B::NONE;
        for side in 0..3 {
            pieces |= at.sides[side] & self.sides[side];
        }
        for &kind in &self.kinds {
            pieces |= at.pieces(kind) & self.on;
        }
        pieces
    }
}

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
    neighbours: CellTable<B>,
    /// Its place in a [`GroupMemory`], if pieces are only ever added and there are two areas.
    slot: Option<usize>,
}

/// For some tests of `joins`, the pieces that are linked to the first area. It follows one game, step by step.
pub(super) struct GroupMemory<B>([B; MOST_REMEMBERED]);

/// Every ending for each player: White's in order, and then Black's.
pub(super) struct GoalTests<B>(Vec<GoalTest<B>>);

impl<B: Bits> GoalTests<B> {
    pub fn new(rules: &Rulebook, layout: &StateLayout, cache: &mut TableCache<B>) -> GoalTests<B> {
        let only_adds: bool =
            rules.moves_in_play().next().is_none() && rules.provisos_in_play().all(|way| way.effect.is_none());
        let mut slots = (0..MOST_REMEMBERED).filter(|_| only_adds);

        let mut tests: Vec<GoalTest<B>> = Vec::new();
        for player in Player::BOTH {
            let endings = rules.endings.iter().enumerate();
            for (index, ending) in endings.filter(|(_, ending)| ending.can_hold_for(player)) {
                let kinds: Vec<u8> = ending.kinds(rules, player);
                let on: B = Region::or_everywhere(&ending.on, player).narrowed();
                tests.push(GoalTest {
                    player,
                    ending: index,
                    chosen: ChosenPieces::new(rules, layout, &kinds, on),
                    check: check_of(ending, player, cache, &mut slots),
                    kinds,
                    status: ending.result.status(player, rules.reason_index(&ending.name)),
                });
            }
        }
        GoalTests(tests)
    }

    pub fn tests(&self) -> &[GoalTest<B>] {
        &self.0
    }

    /// The indices of all tests, for `first` and then for the other player.
    fn in_order(&self, first: Player) -> impl Iterator<Item = usize> {
        let of = |player: Player| (0..self.0.len()).filter(move |&index| self.0[index].player == player);
        of(first).chain(of(first.other()))
    }

    /// The tests that such a step of `player`'s may make hold. None held before it, or the game would be over.
    pub fn watched_after(&self, player: Player, upheaval: &Upheaval) -> Vec<usize> {
        let may_come_to_hold = |&index: &usize| {
            let test: &GoalTest<B> = &self.0[index];
            let counts_any = |kinds: &[u8]| kinds.iter().any(|kind| test.kinds.contains(kind));
            match test.check {
                GoalCheck::Most => false,
                GoalCheck::AtMost(_) => counts_any(&upheaval.leaving),
                GoalCheck::OneGroup(_) => counts_any(&upheaval.leaving) || counts_any(&upheaval.arriving),
                _ => counts_any(&upheaval.arriving),
            }
        };
        self.in_order(player).filter(may_come_to_hold).collect()
    }

    /// The first ending that holds, testing for `first` and then for the other player.
    pub fn first_to_hold(&self, at: &GridPosition<B>, first: Player, board: &BoardTables<B>) -> Option<Status> {
        let all: Vec<usize> = self.in_order(first).collect();
        self.first_among(&all, at, board, None)
    }

    /// The first of the `watched` tests that holds. A `memory` comes with the cell on which the last piece was put.
    #[inline(always)]
    pub fn first_among(
        &self,
        watched: &[usize],
        at: &GridPosition<B>,
        board: &BoardTables<B>,
        mut memory: Option<(&mut GroupMemory<B>, u32)>,
    ) -> Option<Status> {
        for &index in watched {
            let test: &GoalTest<B> = &self.0[index];
            let pieces: B = test.chosen.of(at);
            let holds: bool = match (&test.check, &mut memory) {
                (&GoalCheck::AtLeast(count), _) => pieces.count() >= count,
                (&GoalCheck::AtMost(count), _) => pieces.count() <= count,
                (GoalCheck::Line(line), _) => line.is_among(pieces),
                (GoalCheck::Joins(join @ JoinCheck { slot: Some(slot), .. }), Some((memory, placed))) => {
                    join.holds_now(pieces, *placed, &mut memory.0[slot % MOST_REMEMBERED])
                }
                (rarer, _) => holds_apart(rarer, pieces, board),
            };
            if holds {
                return Some(test.status);
            }
        }
        None
    }

    /// The first ending with `most` that holds, now that neither player can move.
    pub fn by_majority(&self, at: &GridPosition<B>, first: Player, counts: &MajorityCounts<B>) -> Option<Status> {
        let mut tests = self.in_order(first).map(|index| &self.0[index]);
        let has_more = |test: &&GoalTest<B>| counts.lead(at, test.ending, test.player) > 0;
        tests.find(has_more).map(|test| test.status)
    }

    /// The memory for a game that goes on from here.
    #[inline(always)]
    pub fn remember(&self, at: &GridPosition<B>) -> GroupMemory<B> {
        let mut memory = GroupMemory([B::NONE; MOST_REMEMBERED]);
        for test in &self.0 {
            if let GoalCheck::Joins(join @ JoinCheck { slot: Some(slot), .. }) = &test.check {
                let pieces: B = test.chosen.of(at);
                memory.0[*slot] = join.neighbours.flood(pieces & join.areas[0], pieces);
            }
        }
        memory
    }
}

/// What each ending with `most` counts for White and for Black, even if it can hold for only one of them.
pub(super) struct MajorityCounts<B>(Vec<Option<[ChosenPieces<B>; 2]>>);

impl<B: Bits> MajorityCounts<B> {
    pub fn new(rules: &Rulebook, layout: &StateLayout) -> MajorityCounts<B> {
        let counted = |ending: &EndingRule| {
            let chosen = |player: Player| {
                let on: B = Region::or_everywhere(&ending.on, player).narrowed();
                ChosenPieces::new(rules, layout, &ending.kinds(rules, player), on)
            };
            matches!(ending.criterion, Criterion::Most).then(|| Player::BOTH.map(chosen))
        };
        MajorityCounts(rules.endings.iter().map(counted).collect())
    }

    /// How many more `player` has than the opponent, by the ending with this index. It is 0 for one without `most`.
    #[inline(always)]
    pub fn lead(&self, at: &GridPosition<B>, ending: usize, player: Player) -> i32 {
        let Some(chosen) = &self.0[ending] else { return 0 };
        let count = |player: Player| chosen[player.index()].of(at).count() as i32;
        count(player) - count(player.other())
    }
}

fn check_of<B: Bits>(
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
fn holds_apart<B: Bits>(check: &GoalCheck<B>, pieces: B, board: &BoardTables<B>) -> bool {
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
    fn is_among(&self, pieces: B) -> bool {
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
        let by: u32 = travel(geometry, axis).unsigned_abs();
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
    fn holds_now(&self, pieces: B, placed: u32, linked: &mut B) -> bool {
        let new: B = B::at(placed) & pieces;
        if !(new & self.areas[0] | self.neighbours.of(placed) & *linked).any() {
            return false;
        }
        *linked |= self.neighbours.flood(new, pieces & !*linked);
        linked.meets(self.areas[1])
    }
}
