//! The positions with one census, and the order in which the families are solved.

use super::census::{Census, CensusRules, MOST_PLACINGS};
use super::leads::MOST_LEADS;
use super::views::BoardViews;
use crate::rulebook::Rulebook;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use tablas_retrograde::subsets;

/// Past this, or past the most placings, the search for families stops.
const MOST_FAMILIES: usize = 1_000;

/// The pieces of one kind, which are placed on the cells that the kinds before them have left.
#[derive(Clone, Copy, Default)]
pub(super) struct PieceLayer {
    pub kind: u8,
    pub pieces: u32,
    pub free_cells: u32,
    /// The ways to place them.
    pub ways: u64,
}

/// The positions with one census. They go by the *row* of their leading pieces, and then by each other kind in turn.
pub(super) struct PlacingFamily {
    pub census: Census,
    /// It has no pieces where no kind can lead.
    pub lead: PieceLayer,
    pub others: Vec<PieceLayer>,
    /// The positions in a row.
    pub row_length: u64,
}

impl PlacingFamily {
    /// Nothing, if its positions are past counting.
    fn new(census: Census, rules: &Rulebook, cells: u32) -> Option<PlacingFamily> {
        let layer = |kind: u8, free_cells: u32| {
            let pieces = u32::from(census.counts[usize::from(kind)]);
            PieceLayer {
                kind,
                pieces,
                free_cells,
                ways: subsets::count(free_cells, pieces),
            }
        };
        let kinds = (0..rules.wall()).filter(|&kind| census.counts[usize::from(kind)] > 0);

        // The more ways the lead has, the fewer of them are their own mirror images. And the mover's pieces have mostly
        // not moved in the turn before, so that the turns from one position all lead into one row.
        let merit = |lead: &PieceLayer| {
            (
                lead.ways,
                rules.kind(lead.kind).owner == Some(census.mover),
                Reverse(lead.kind),
            )
        };
        let candidates = kinds.clone().map(|kind| layer(kind, cells));
        let lead: Option<PieceLayer> = candidates.filter(|lead| lead.ways <= MOST_LEADS).max_by_key(merit);

        let mut family = PlacingFamily {
            census,
            lead: lead.unwrap_or(PieceLayer {
                ways: 1,
                ..PieceLayer::default()
            }),
            others: Vec::new(),
            row_length: 1,
        };
        let mut free_cells: u32 = cells - family.lead.pieces;
        for kind in kinds.filter(|&kind| lead.is_none_or(|lead| lead.kind != kind)) {
            let other: PieceLayer = layer(kind, free_cells);
            free_cells -= other.pieces;
            family.row_length = family.row_length.checked_mul(other.ways)?;
            family.others.push(other);
        }
        Some(family)
    }
}

/// The families that the games from `seeds` can come to, in stages: a turn leads to its own stage or an earlier one.
pub(super) fn staged_families(
    census_rules: &CensusRules<'_>,
    views: &BoardViews,
    seeds: &BTreeSet<Census>,
) -> Option<Vec<Vec<PlacingFamily>>> {
    let mut families: Vec<PlacingFamily> = Vec::new();
    let mut indices: BTreeMap<Census, usize> = BTreeMap::new();
    let mut placings: u64 = 0;
    let mut index_of = |census: Census, families: &mut Vec<PlacingFamily>| -> Option<usize> {
        let census: Census = views.standard(census);
        let index: usize = *indices.entry(census).or_insert(families.len());
        if index == families.len() {
            let family = PlacingFamily::new(census, census_rules.rules, census_rules.cells)?;
            placings = placings.saturating_add(census.placings(census_rules.cells));
            families.push(family);
        }
        (placings <= MOST_PLACINGS && index < MOST_FAMILIES).then_some(index)
    };

    for &seed in seeds {
        index_of(seed, &mut families)?;
    }
    let mut next_families: Vec<Vec<usize>> = Vec::new();
    while let Some(family) = families.get(next_families.len()) {
        let next = census_rules.after_a_turn(family.census).into_iter();
        next_families.push(
            next.map(|census| index_of(census, &mut families))
                .collect::<Option<_>>()?,
        );
    }

    // A family reaches all that the next ones do, and more unless they lead back to it.
    let mut stages: BTreeMap<usize, Vec<PlacingFamily>> = BTreeMap::new();
    for (index, family) in families.into_iter().enumerate() {
        stages
            .entry(count_reached(index, &next_families))
            .or_default()
            .push(family);
    }
    for stage in stages.values_mut() {
        stage.sort_by_key(|family| family.census);
    }
    Some(stages.into_values().collect())
}

/// How many families can be reached from the one with this index, itself included.
fn count_reached(index: usize, next_families: &[Vec<usize>]) -> usize {
    let mut is_reached: Vec<bool> = vec![false; next_families.len()];
    let mut reached: Vec<usize> = vec![index];
    is_reached[index] = true;
    let mut followed: usize = 0;
    while let Some(&family) = reached.get(followed) {
        for &next in &next_families[family] {
            if !std::mem::replace(&mut is_reached[next], true) {
                reached.push(next);
            }
        }
        followed += 1;
    }
    reached.len()
}
