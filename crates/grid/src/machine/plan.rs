//! Where the steps of one player come from, for each step of a turn.

use super::position::KindCode;
use super::step::StepGroup;
use super::tables::{CellShift, TableCache, travel};
use super::way::{CompiledWay, LineReach, WayReach};
use crate::compass::Compass;
use crate::geometry::Geometry;
use crate::rulebook::{Contents, Distance, Rulebook, StepRule};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status};

pub(super) struct StepPlan<B> {
    /// While these give a step, the others do not count.
    pub compulsory: Vec<StepSource<B>>,
    pub ordinary: Vec<StepSource<B>>,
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
    /// Each piece of a kind by itself, by the ways with these indices.
    Pieces(KindCode, Vec<usize>),
}

/// One way to move a fixed distance, in each of its directions.
pub(super) struct HopWay<B> {
    pub starts: B,
    pub ends: B,
    pub over: Contents,
    pub onto: Contents,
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
        let sources = |compulsory: bool| -> Vec<StepSource<B>> {
            let offered = |kind: u8, is_placing: bool| -> Vec<usize> {
                let is_meant = |way: &CompiledWay<B>| {
                    let places: bool = matches!(way.reach, WayReach::Placing(_));
                    way.player == player && way.kind == kind && way.compulsory == compulsory && places == is_placing
                };
                (0..ways.len()).filter(|&index| is_meant(&ways[index])).collect()
            };
            let moves = moved
                .iter()
                .filter_map(|&kind| moves_by(offered(kind, false), ways, cache));
            let placings = placed.iter().flat_map(|&kind| offered(kind, true));
            moves.chain(placings.map(StepSource::Placing)).collect()
        };

        let ending: u8 = rules.reason_index(&step.reason);
        StepPlan {
            compulsory: sources(true),
            ordinary: sources(false),
            if_stuck: step.if_stuck.map(|consequence| consequence.status(player, ending)),
            looks_back: placed.iter().any(|&kind| rules.piece_of(kind).placing.seen_from_last),
        }
    };
    rules.steps.iter().map(plan).collect()
}

/// The source for these ways of one kind of piece, if there are any.
fn moves_by<B: Bits>(indices: Vec<usize>, ways: &[CompiledWay<B>], cache: &TableCache<B>) -> Option<StepSource<B>> {
    let kind: KindCode = ways[*indices.first()?].code;
    Some(match as_hops(&indices, ways, cache) {
        Some(hops) => StepSource::Hops(kind, hops),
        None => StepSource::Pieces(kind, indices),
    })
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
        let group = StepGroup::of_hops(index, travel(geometry, bearing) * distance as i32, bearing);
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
