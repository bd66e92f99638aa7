//! What the pieces are worth, and which of them are in danger or safe for good.

use super::counting::size;
use crate::compass::Bearing;
use crate::geometry::{CellSet, Geometry};
use crate::machine::Machine;
use crate::machine::plan::StepSource;
use crate::machine::position::{GridPosition, KindCode};
use crate::rulebook::{Consequence, Criterion, Distance, Gait, Holding, PieceRule, Rulebook, VictimFate, Victims};
use tablas_bits::Bits;
use tablas_plugin::Player;

/// The piece with the fewest moves. Others are worth more by the square root of how many more they have.
const PLAINEST_PIECE: f32 = 100.0;

/// A piece that is flipped counts twice, as one lost and one gained.
const FLIPPABLE_PIECE: f32 = 40.0;

/// The mover can capture a piece that nothing defends.
const LOOSE_PIECE: i32 = 80;

// Where runs of pieces are flipped, it matters less how many a player has than which can be flipped back.
/// A piece that no line runs through, as in a corner.
const ANCHORED: i32 = 220;
/// A piece beside an empty cell of that sort, to which it opens the way.
const BESIDE_ANCHORAGE: i32 = -70;
/// A piece that is linked to an anchored one along the edge.
const ALONG_ANCHORED: i32 = 30;
/// A piece next to an empty cell, which gives the opponent steps.
const EXPOSED: i32 = -8;

/// Each piece of a lead by `most` on a full board. It counts for nothing while more than a quarter is empty.
const FINAL_LEAD: i32 = 30;

pub(super) struct MaterialTerms<B> {
    /// What a piece of each owned kind is worth to its owner.
    values: Vec<(KindCode, Player, i32)>,
    brackets: Option<BracketTerms<B>>,
    /// Each ending with `most`, and whether a lead is wanted.
    majorities: Vec<(usize, i32)>,
    /// 1 if it is good to have pieces, and -1 if the aim is to lose them.
    sign: i32,
}

struct BracketTerms<B> {
    anchorages: B,
    /// The cells that only one line runs through.
    edge: B,
}

impl<B: Bits> MaterialTerms<B> {
    pub fn new(rules: &Rulebook, machine: &Machine<B>) -> MaterialTerms<B> {
        let mut effects = rules.provisos_in_play().filter_map(|way| way.effect);
        let flips_runs: bool =
            effects.any(|effect| effect.fate == VictimFate::Flipped && effect.victims == Victims::Bracketed);
        let captures: bool = rules.moves_in_play().any(|way| way.can_capture())
            || rules.provisos_in_play().any(|way| way.has_effect(VictimFate::Captured));
        let flips: bool = rules.provisos_in_play().any(|way| way.has_effect(VictimFate::Flipped));
        let unit: f32 = match (captures, flips && !flips_runs) {
            (true, _) => PLAINEST_PIECE,
            (false, true) => FLIPPABLE_PIECE,
            (false, false) => 0.0,
        };

        let owned = (0..rules.wall()).filter_map(|kind| Some((kind, rules.kind(kind).owner?)));
        let liveliness = |kind: u8| usual_moves(rules.piece_of(kind), &rules.geometry);
        let least: f32 = owned.clone().map(|(kind, _)| liveliness(kind)).fold(f32::MAX, f32::min);
        let value = |(kind, owner)| {
            (
                machine.layout.code(kind),
                owner,
                (unit * (liveliness(kind) / least).sqrt()) as i32,
            )
        };

        let endings = rules.endings.iter().enumerate();
        let by_most = endings.filter(|(_, ending)| matches!(ending.criterion, Criterion::Most));
        MaterialTerms {
            values: owned.map(value).filter(|(_, _, value)| *value != 0).collect(),
            brackets: flips_runs.then(|| BracketTerms::new(&rules.geometry)),
            majorities: by_most.map(|(index, ending)| (index, ending.result.sign())).collect(),
            sign: if is_giveaway(rules) { -1 } else { 1 },
        }
    }

    #[inline(always)]
    pub fn score(&self, machine: &Machine<B>, at: &GridPosition<B>, attacked: [B; 2]) -> i32 {
        let mut score: i32 = 0;
        for &(kind, owner, value) in &self.values {
            let worth: i32 = value * size(at.pieces(kind));
            score += if owner == at.mover { worth } else { -worth };
        }
        let loose: B = at.enemy() & attacked[at.mover.index()] & !attacked[at.mover.other().index()];
        score += LOOSE_PIECE * i32::from(loose.any());
        if let Some(brackets) = &self.brackets {
            score += brackets.score(machine, at);
        }
        self.sign * score + self.lead_near_the_end(machine, at)
    }

    #[inline(always)]
    fn lead_near_the_end(&self, machine: &Machine<B>, at: &GridPosition<B>) -> i32 {
        let mut score: i32 = 0;
        for &(ending, sign) in &self.majorities {
            let cells: i32 = size(at.open).max(1);
            let lateness: i32 = (cells - 4 * size(at.empty())).max(0);
            score += sign * machine.majorities.lead(at, ending, at.mover) * FINAL_LEAD * lateness / cells;
        }
        score
    }
}

/// Whether a player does best to have few pieces.
fn is_giveaway(rules: &Rulebook) -> bool {
    let wins_when_stuck: bool = rules.steps.iter().any(|step| step.if_stuck == Some(Consequence::Win));
    wins_when_stuck
        || rules
            .endings
            .iter()
            .filter(|ending| ending.on.is_none())
            .any(|ending| match ending.criterion {
                Criterion::AtMost(_) => ending.result == Consequence::Win,
                Criterion::Most => ending.result == Consequence::Lose,
                _ => false,
            })
}

/// Roughly how many moves a piece has in the open, and at least one.
fn usual_moves(piece: &PieceRule, geometry: &Geometry) -> f32 {
    let usual_line: f32 = geometry.width.max(geometry.height) as f32 / 3.0;
    let moves = piece.moves.iter().map(|way| match &way.gait {
        Gait::Leaps(leaps) => geometry.leaps_from(geometry.area() / 2, leaps).count() as f32,
        Gait::Along {
            directions, distance, ..
        } => {
            let stops: f32 = if *distance == Distance::Any {
                usual_line.max(1.0)
            } else {
                1.0
            };
            directions.bearings().count() as f32 * stops
        }
    });
    moves.sum::<f32>().max(1.0)
}

/// For each player, the cells on which a piece could be captured by landing on it from a neighbouring one.
#[inline(always)]
pub(super) fn attacked_cells<B: Bits>(machine: &Machine<B>, at: &GridPosition<B>) -> [B; 2] {
    let mut attacked: [B; 2] = [B::NONE; 2];
    for (plans, cells) in machine.plans.iter().zip(&mut attacked) {
        for source in plans.iter().flat_map(|plan| &plan.ordinary) {
            let StepSource::Hops(kind, ways) = source else { continue };
            for way in ways
                .iter()
                .filter(|way| way.distance == 1 && way.onto.has(Holding::ENEMY))
            {
                for (shift, _) in &way.hops {
                    *cells |= shift.apply(at.pieces(*kind) & way.starts) & way.ends;
                }
            }
        }
    }
    attacked
}

impl<B: Bits> BracketTerms<B> {
    fn new(geometry: &Geometry) -> BracketTerms<B> {
        let has_next = |cell: u32, bearing: Bearing| {
            let next: Option<u32> = geometry.next(cell, bearing);
            geometry.tiling.compass().has(bearing) && next.is_some_and(|next| geometry.cells.has(next))
        };
        let with_lines = |count: usize| -> B {
            let lines_through = |cell: u32| {
                let axes = Bearing::RISING.into_iter();
                axes.filter(|&axis| has_next(cell, axis) && has_next(cell, axis.opposite()))
                    .count()
            };
            CellSet::of(geometry.cells.indices().filter(|&cell| lines_through(cell) == count)).narrowed()
        };
        BracketTerms {
            anchorages: with_lines(0),
            edge: with_lines(1),
        }
    }

    #[inline(always)]
    fn score(&self, machine: &Machine<B>, at: &GridPosition<B>) -> i32 {
        let around = |set: B| machine.board.spread(set, machine.board.geometry.tiling.compass());
        let exposed: B = around(at.empty());
        let risky: B = around(at.empty() & self.anchorages);
        let merit = |pieces: B| -> i32 {
            let mut safe: B = pieces & self.anchorages;
            let mut newly_safe: B = safe;
            while newly_safe.any() {
                newly_safe = around(newly_safe) & pieces & self.edge & !safe;
                safe |= newly_safe;
            }
            ANCHORED * size(safe & self.anchorages)
                + ALONG_ANCHORED * size(safe & self.edge)
                + BESIDE_ANCHORAGE * size(pieces & risky & !safe)
                + EXPOSED * size(pieces & exposed)
        };
        merit(at.own()) - merit(at.enemy())
    }
}
