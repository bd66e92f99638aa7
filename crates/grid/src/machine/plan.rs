//! Where the steps of one player come from, for each step of a turn.

use super::position::KindCode;
use super::step::StepGroup;
use super::sure_step::SureStep;
use super::tables::{CellShift, TableCache};
use super::way::{CompiledWay, LineReach, WayReach};
use crate::compass::Compass;
use crate::geometry::Geometry;
use crate::rulebook::{Distance, Holding, Rulebook, StepRule};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status};

pub(super) struct StepPlan<B> {
    /// The indices of all its ways.
    pub offered: Vec<usize>,
    /// While these give a step, the others do not count.
    pub compulsory: Vec<StepSource<B>>,
    pub ordinary: Vec<StepSource<B>>,
    /// One of its ways, if that shows at a glance that there is a step.
    pub sure_step: Option<SureStep<B>>,
    /// How the game ends if there is no step; nothing, if it is then skipped.
    pub if_stuck: Option<Status>,
    /// Whether it matters where the last step ended.
    pub looks_back: bool,
}

pub(super) enum StepSource<B> {
    /// The way with this index.
    Placing(usize),
    /// Moves of a fixed distance, of all the pieces of a kind at once. No two hops go alike.
    Hops(KindCode, Vec<HopWay<B>>),
    /// The way with this index, which is its piece's only one and needs no walk.
    Lines(usize),
    /// Each piece of a kind by itself, by the ways with these indices.
    Pieces(KindCode, Vec<usize>),
}

/// One way to move a fixed distance, in each of its directions.
pub(super) struct HopWay<B> {
    pub starts: B,
    pub ends: B,
    pub over: Holding,
    pub onto: Holding,
    pub distance: u32,
    pub hops: Vec<(CellShift<B>, StepGroup<B>)>,
}

pub(super) fn plans_for<B: Bits>(
    rules: &Rulebook,
    player: Player,
    ways: &[CompiledWay<B>],
    cache: &TableCache<B>,
) -> Vec<StepPlan<B>> {
    let plan = |step: &StepRule| -> StepPlan<B> {
        let moved: Vec<u8> = rules.kinds_for(&step.moved, player);
        let placed: Vec<u8> = rules.kinds_for(&step.placed, player);
        let is_offered = |way: &CompiledWay<B>| {
            let kinds: &[u8] = if way.is_placing() { &placed } else { &moved };
            way.player == player && kinds.contains(&way.kind)
        };
        let offered: Vec<usize> = (0..ways.len()).filter(|&index| is_offered(&ways[index])).collect();
        let sources = |compulsory: bool| -> Vec<StepSource<B>> {
            let alike = offered.iter().filter(|&&index| ways[index].compulsory == compulsory);
            let (placings, moves): (Vec<usize>, Vec<usize>) = alike.partition(|&&index| ways[index].is_placing());
            let by_kind = moves.chunk_by(|&one, &other| ways[one].kind == ways[other].kind);
            let moves = by_kind.map(|indices| moves_by(indices, ways, cache));
            moves.chain(placings.into_iter().map(StepSource::Placing)).collect()
        };
        let sure_step = |&index: &usize| SureStep::of(&ways[index], &cache.geometry);

        let ending: u8 = rules.reason_index(&step.reason);
        StepPlan {
            compulsory: sources(true),
            ordinary: sources(false),
            sure_step: offered.iter().find_map(sure_step).filter(|_| cache.allows_shortcuts()),
            if_stuck: step.if_stuck.map(|consequence| consequence.status(player, ending)),
            looks_back: placed.iter().any(|&kind| rules.piece_of(kind).placing.seen_from_last),
            offered,
        }
    };
    rules.steps.iter().map(plan).collect()
}

/// The source for some ways of one kind of piece.
fn moves_by<B: Bits>(indices: &[usize], ways: &[CompiledWay<B>], cache: &TableCache<B>) -> StepSource<B> {
    let kind: KindCode = ways[indices[0]].code;
    let needs_no_walk =
        |way: &CompiledWay<B>| !way.must_take && matches!(&way.reach, WayReach::Along(line) if line.rays.is_some());
    match (as_hops(indices, ways, cache), indices) {
        (Some(hops), _) => StepSource::Hops(kind, hops),
        (None, &[only]) if needs_no_walk(&ways[only]) => StepSource::Lines(only),
        (None, _) => StepSource::Pieces(kind, indices.to_vec()),
    }
}

/// The ways as hops, if each has a fixed distance and no two of them can reach the same cell.
fn as_hops<B: Bits>(indices: &[usize], ways: &[CompiledWay<B>], cache: &TableCache<B>) -> Option<Vec<HopWay<B>>> {
    let mut taken: Vec<(u32, Compass)> = Vec::new();
    let mut hop_ways: Vec<HopWay<B>> = Vec::new();
    for &index in indices {
        let way: &CompiledWay<B> = &ways[index];
        let WayReach::Along(line) = &way.reach else {
            return None;
        };
        let Distance::Exactly(distance) = line.distance else {
            return None;
        };
        let overlaps = |&(other, directions): &(u32, Compass)| {
            other == distance && directions.bearings().any(|bearing| line.directions.has(bearing))
        };
        if !cache.allows_shortcuts() || way.pushes || way.must_take || taken.iter().any(overlaps) {
            return None;
        }
        taken.push((distance, line.directions));
        hop_ways.push(hop_way(index, way, line, distance, &cache.geometry));
    }
    Some(hop_ways)
}

fn hop_way<B: Bits>(
    index: usize,
    way: &CompiledWay<B>,
    line: &LineReach<B>,
    distance: u32,
    geometry: &Geometry,
) -> HopWay<B> {
    let hops = line.directions.bearings().map(|bearing| {
        let group = StepGroup::of_hops(index, geometry.travel(bearing) * distance as i32, bearing);
        (CellShift::inside(geometry, bearing), group)
    });
    HopWay {
        starts: way.starts,
        ends: way.ends,
        over: line.over,
        onto: way.onto,
        distance,
        hops: hops.collect(),
    }
}
