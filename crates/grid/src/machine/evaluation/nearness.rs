//! How near each player is to each ending, and each piece to its promotion.

use super::counting::size;
use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use crate::machine::Machine;
use crate::machine::goal_checks::{GoalCheck, JoinCheck, Stencil};
use crate::machine::goals::GoalTest;
use crate::machine::position::{GridPosition, KindCode};
use crate::machine::tables::BoardTables;
use crate::rulebook::{Criterion, EndingRule, Gait, PieceRule, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::Player;

/// A piece on its goal, and then one that is one step from it, two, and so on. One that can be captured counts nothing.
const APPROACH: [i32; 6] = [150, 70, 36, 20, 10, 4];

/// A promotion is worth this part of a goal.
const PROMOTION_DIVISOR: i32 = 2;

/// Each piece that stands on the opponent's goal, where it is in the way.
const GUARD: i32 = 30;

/// Each empty cell of a goal for a shared piece.
const OPEN_GOAL: i32 = 25;

/// Each row or shape that lacks one piece, and each that lacks two, with nothing in the way.
const LACKS_ONE: i32 = 45;
const LACKS_TWO: i32 = 10;

/// Each piece that a chain between two areas lacks, up to a few.
const MISSING_LINK: i32 = -70;
const MOST_MISSING_LINKS: i32 = 20;

/// Each cell by which the pieces that are to form one group lie from their middle, on average.
const STRAYING: i32 = -150;

pub(super) struct NearnessTerm<B> {
    player: Player,
    /// 1 if the player wants it, and -1 if the opponent does.
    sign: i32,
    measure: Closeness<B>,
}

enum Closeness<B> {
    /// Own pieces on their way to some cells: the cells at each distance from those, with their worth.
    Approach(KindCode, Vec<(B, i32)>),
    /// The opponent's pieces on these cells.
    Guarded(B),
    /// The empty ones of these cells.
    Open(B),
    // Each of these has the index of its test.
    Covering(usize, Vec<Stencil<B>>),
    Joining(usize),
    Gathering(usize),
}

impl<B: Bits> NearnessTerm<B> {
    pub fn all_of(rules: &Rulebook, machine: &Machine<B>) -> Vec<NearnessTerm<B>> {
        let mut terms: Vec<NearnessTerm<B>> = Vec::new();
        for (index, test) in machine.goals.tests().iter().enumerate() {
            let ending: &EndingRule = &rules.endings[test.ending];
            let term = |measure: Closeness<B>| NearnessTerm {
                player: test.player,
                sign: ending.result.sign(),
                measure,
            };
            terms.extend(measures_of(rules, machine, ending, index).into_iter().map(term));
        }

        for kind in 0..rules.wall() {
            if let (Some(player), Some(promotion)) = (rules.kind(kind).owner, &rules.piece_of(kind).promotion) {
                let mut rings = approach(&machine.board, rules.piece_of(kind), player, promotion.on.of(player));
                for (_, worth) in &mut rings {
                    *worth /= PROMOTION_DIVISOR;
                }
                let measure = Closeness::Approach(machine.layout.code(kind), rings);
                terms.push(NearnessTerm {
                    player,
                    sign: 1,
                    measure,
                });
            }
        }
        terms.retain(|term| term.sign != 0);
        terms
    }

    /// What it adds to the mover's prospects.
    #[inline(always)]
    pub fn score(&self, machine: &Machine<B>, at: &GridPosition<B>, attacked: [B; 2]) -> i32 {
        let test = |index: usize| -> &GoalTest<B> { &machine.goals.tests()[index] };
        let opponent: usize = self.player.other().index();
        let worth: i32 = match &self.measure {
            Closeness::Approach(kind, rings) => {
                let in_danger: B = attacked[opponent] & !attacked[self.player.index()];
                let pieces: B = at.pieces(*kind) & !in_danger;
                rings.iter().map(|&(ring, worth)| worth * size(pieces & ring)).sum()
            }
            &Closeness::Guarded(cells) => -GUARD * size(cells & at.sides[opponent]),
            &Closeness::Open(cells) => OPEN_GOAL * size(cells & at.empty()),
            Closeness::Covering(index, stencils) => {
                let chosen = &test(*index).chosen;
                let pieces: B = chosen.of(at);
                let free: B = at.empty() & chosen.on;
                stencils.iter().map(|stencil| covering(stencil, pieces, free)).sum()
            }
            &Closeness::Joining(index) => match &test(index).check {
                GoalCheck::Joins(join) => {
                    let chosen = &test(index).chosen;
                    MISSING_LINK * missing_links(&machine.board, join, chosen.of(at), at.empty() & chosen.on)
                }
                _ => 0,
            },
            &Closeness::Gathering(index) => straying(&machine.board.geometry, test(index).chosen.of(at)),
        };
        if self.player == at.mover {
            self.sign * worth
        } else {
            -self.sign * worth
        }
    }
}

/// What tells how near the test with this index is to holding. A count of pieces anywhere is left to the material.
fn measures_of<B: Bits>(
    rules: &Rulebook,
    machine: &Machine<B>,
    ending: &EndingRule,
    index: usize,
) -> Vec<Closeness<B>> {
    let geometry: &Geometry = &rules.geometry;
    let player: Player = machine.goals.tests()[index].player;
    match (&ending.criterion, &ending.on) {
        (Criterion::AtLeast(_), Some(on)) => {
            let goal: CellSet = on.of(player);
            let mut measures: Vec<Closeness<B>> = vec![Closeness::Guarded(goal.narrowed())];
            measures.extend(rules.kinds_counted_by(ending, player).into_iter().map(
                |kind| match rules.kind(kind).owner {
                    Some(_) => {
                        let rings = approach(&machine.board, rules.piece_of(kind), player, goal);
                        Closeness::Approach(machine.layout.code(kind), rings)
                    }
                    None => Closeness::Open(goal.narrowed()),
                },
            ));
            measures
        }
        (&Criterion::Line(length), _) => {
            let axes = Bearing::RISING.into_iter().filter(|&axis| ending.directions.has(axis));
            let rows = axes.filter_map(|axis| Stencil::of_row(geometry, axis, length));
            vec![Closeness::Covering(index, rows.collect())]
        }
        (Criterion::Shape(figure), _) => vec![Closeness::Covering(index, vec![Stencil::of_figure(geometry, figure)])],
        (Criterion::Joins(_), _) => vec![Closeness::Joining(index)],
        (Criterion::OneGroup, _) => vec![Closeness::Gathering(index)],
        (Criterion::AtLeast(_) | Criterion::AtMost(_) | Criterion::Most, _) => Vec::new(),
    }
}

/// The cells that are each number of steps from `goal`, in the directions that a piece has, with their worth.
fn approach<B: Bits>(board: &BoardTables<B>, piece: &PieceRule, player: Player, goal: CellSet) -> Vec<(B, i32)> {
    let directions = piece.moves.iter().map(|way| match way.gait {
        Gait::Along { directions, .. } => directions.for_player(player),
        Gait::Leaps(_) => board.geometry.tiling.compass(),
    });
    let backwards: Compass = directions.fold(Compass::default(), Compass::with).reversed();

    let mut unreached: B = board.geometry.cells.narrowed();
    let mut ring: B = goal.narrowed();
    let mut rings: Vec<(B, i32)> = Vec::new();
    for worth in APPROACH {
        ring &= unreached;
        unreached ^= ring;
        rings.push((ring, worth));
        ring = board.spread(ring, backwards);
    }
    rings
}

/// The worth of the places where `pieces` nearly cover a stencil, and the rest of it is `free`.
#[inline(always)]
fn covering<B: Bits>(stencil: &Stencil<B>, pieces: B, free: B) -> i32 {
    // The anchors at which, of the cells so far, none is lacking, exactly one, and exactly two.
    let mut lacking: [B; 3] = [stencil.anchors, B::NONE, B::NONE];
    for &offset in &stencil.offsets {
        let has: B = pieces >> offset;
        let could_have: B = free >> offset;
        lacking[2] = lacking[2] & has | lacking[1] & could_have;
        lacking[1] = lacking[1] & has | lacking[0] & could_have;
        lacking[0] &= has;
    }
    LACKS_ONE * size(lacking[1]) + LACKS_TWO * size(lacking[2])
}

/// How many `free` cells must be filled before `pieces` lead from the first area to all the others.
#[inline(never)]
fn missing_links<B: Bits>(board: &BoardTables<B>, join: &JoinCheck<B>, pieces: B, free: B) -> i32 {
    let mut reached: B = B::NONE;
    let mut border: B = join.areas.first().copied().unwrap_or(B::NONE);
    for missing in 0..MOST_MISSING_LINKS {
        while border.meets(pieces & !reached) {
            reached |= border & pieces;
            border |= board.spread(reached, join.directions);
        }
        if join.areas.iter().all(|&area| reached.meets(area)) {
            return missing;
        }
        reached |= border & free;
        border |= board.spread(reached, join.directions);
    }
    MOST_MISSING_LINKS
}

#[inline(never)]
fn straying<B: Bits>(geometry: &Geometry, pieces: B) -> i32 {
    let count: i32 = size(pieces).max(1);
    let places = || pieces.indices().map(|cell| geometry.coordinates(cell));
    let [files, ranks] = places().fold([0, 0], |sums, [file, rank]| [sums[0] + file, sums[1] + rank]);
    // Each distance is in parts of a cell, as many as there are pieces.
    let distances = places().map(|[file, rank]| (file * count - files).abs().max((rank * count - ranks).abs()));
    STRAYING * distances.sum::<i32>() / (count * count)
}
