//! The number of each position: its family's first, then its row, then the placing of each other kind as a digit.

use super::census::{Census, CensusRules, MOST_KINDS};
use super::family::{PlacingFamily, staged_families};
use super::leads::{LeadCatalogue, LeadPlace, ListedLeads};
use super::views::BoardViews;
use crate::machine::{NarrowLayout, NarrowState, Referee};
use crate::rulebook::Rulebook;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Glance, Player, Status, Turns};
use tablas_retrograde::{PositionNumbering, SitePermutation, WeightedRun, subsets};

struct NumberedFamily {
    first: u64,
    family: PlacingFamily,
}

pub(super) struct PlacingNumbering {
    /// The rules, in full.
    name: String,
    layout: NarrowLayout,
    referee: Arc<dyn Referee>,
    kinds: u8,
    /// The cells that are neither walls nor missing.
    open: u64,
    views: BoardViews,
    /// By the number of leading pieces.
    leads: Vec<LeadCatalogue>,
    /// In the order of their numbers.
    families: Vec<NumberedFamily>,
    indices: BTreeMap<Census, usize>,
    stages: Vec<Range<u64>>,
}

/// The rows that were last met.
#[derive(Default)]
pub(super) struct RowMemo {
    written: Option<WrittenRow>,
    sought: Option<SoughtRow>,
}

/// The row of the last position that was written.
struct WrittenRow {
    numbers: Range<u64>,
    family: usize,
    lead: u64,
    /// For each other kind, its last digit and the set that this stands for.
    digits: [Option<(u64, u64)>; MOST_KINDS],
}

/// The row of the last position whose number was sought, with the census and the leading pieces as that had them.
#[derive(Clone, Copy)]
struct SoughtRow {
    census: Census,
    lead_kind: u8,
    lead_cells: u64,
    family: usize,
    first: u64,
    mirror: usize,
    /// The cells that the leading pieces leave, in the view.
    free: u64,
}

impl PlacingNumbering {
    /// For the games from `start`, unless they have too many positions.
    pub fn new(
        name: String,
        rules: &Rulebook,
        layout: NarrowLayout,
        referee: Arc<dyn Referee>,
        start: &[u64],
    ) -> Option<PlacingNumbering> {
        let start: NarrowState<'_> = layout.read(start);
        let open: u64 = start.open();
        let cells: u32 = open.count();
        let census_rules = CensusRules { rules, cells };
        let views = BoardViews::new(rules, open);
        let stages: Vec<Vec<PlacingFamily>> =
            staged_families(&census_rules, &views, &census_rules.first_censuses(&start)?)?;

        let mut numbering = PlacingNumbering {
            name,
            layout,
            referee,
            kinds: rules.wall(),
            open,
            views,
            leads: (0..=cells).map(|pieces| LeadCatalogue::new(cells, pieces)).collect(),
            families: Vec::new(),
            indices: BTreeMap::new(),
            stages: Vec::new(),
        };
        for stage in stages {
            numbering.add_stage(stage);
        }
        Some(numbering)
    }

    fn add_stage(&mut self, families: Vec<PlacingFamily>) {
        let start: u64 = self.stages.last().map_or(0, |last| last.end);
        let mut first: u64 = start;
        for family in families {
            let rows: u64 = self.leads[family.lead.pieces as usize].row_count(self.views.mirrors());
            let end: u64 = first + rows * family.row_length;
            self.indices.insert(family.census, self.families.len());
            self.families.push(NumberedFamily { first, family });
            first = end;
        }
        self.stages.push(start..first);
    }

    /// Whether it has every position that the games from `state` come to.
    pub fn serves(&self, rules: &Rulebook, state: &[u64]) -> bool {
        let state: NarrowState<'_> = self.layout.read(state);
        let cells: u32 = state.open().count();
        let censuses: Option<BTreeSet<Census>> = CensusRules { rules, cells }.first_censuses(&state);
        let is_known = |census: Census| self.indices.contains_key(&self.views.standard(census));
        state.open() == self.open && censuses.is_some_and(|censuses| censuses.into_iter().all(is_known))
    }

    fn leads_of(&self, family: &PlacingFamily) -> &ListedLeads {
        self.leads[family.lead.pieces as usize].listed(self.views.mirrors())
    }

    /// Every open cell, as the views number them.
    #[inline(always)]
    fn all_cells(&self) -> u64 {
        !u64::MAX.unbounded_shl(self.open.count())
    }

    fn row_with(&self, number: u64) -> WrittenRow {
        let index: usize = self.families.partition_point(|family| family.first <= number) - 1;
        let NumberedFamily { first, family } = &self.families[index];
        let row: u64 = (number - first) / family.row_length;
        let start: u64 = first + row * family.row_length;
        WrittenRow {
            numbers: start..start + family.row_length,
            family: index,
            lead: self.leads_of(family).rows[row as usize].cells,
            digits: [None; MOST_KINDS],
        }
    }

    /// The row of a position, given the cells of each kind. The `last` row spares looking for the family.
    fn row_of(&self, census: Census, pieces: &[u64; MOST_KINDS], last: Option<SoughtRow>) -> Option<SoughtRow> {
        let index: usize = match last {
            Some(last) if last.census == census => last.family,
            _ => *self.indices.get(&self.views.standard(census))?,
        };
        let NumberedFamily { first, family } = &self.families[index];
        let lead_kind: u8 = self.views.kinds_for(census.mover)[usize::from(family.lead.kind)];
        let lead_cells: u64 = pieces[usize::from(lead_kind)];
        let lead: u64 = match family.lead.pieces {
            0 => 0,
            _ => self.views.of(census.mover)[0].apply(lead_cells),
        };
        let leads: &ListedLeads = self.leads_of(family);
        let LeadPlace { row, mirror } = leads.places[subsets::rank(lead) as usize];
        Some(SoughtRow {
            census,
            lead_kind,
            lead_cells,
            family: index,
            first: first + u64::from(row) * family.row_length,
            mirror: mirror.into(),
            free: self.all_cells() ^ leads.rows[row as usize].cells,
        })
    }
}

impl PositionNumbering for PlacingNumbering {
    type Memo = RowMemo;

    const SECONDS_PER_NUMBER: f64 = 3e-6;

    fn key(&self) -> String {
        let described = |census: &Census| {
            let counts: String = census.counts[..usize::from(self.kinds)]
                .iter()
                .map(|count| format!(" {count}"))
                .collect();
            format!("{}{counts}", census.mover.id())
        };
        let censuses: Vec<String> = self.indices.keys().map(described).collect();
        format!(
            "numbering 1, {}, cells {:x}, {}",
            self.name,
            self.open,
            censuses.join(", ")
        )
    }

    fn words(&self) -> usize {
        self.referee.words()
    }

    fn stages(&self) -> Vec<Range<u64>> {
        self.stages.clone()
    }

    fn total_weight(&self) -> u64 {
        self.families
            .iter()
            .map(|numbered| numbered.family.census.placings(self.open.count()))
            .sum()
    }

    fn runs(&self) -> impl Iterator<Item = WeightedRun> {
        self.families.iter().flat_map(|NumberedFamily { first, family }| {
            (0..).zip(&self.leads_of(family).rows).map(move |(index, row)| {
                let start: u64 = first + index * family.row_length;
                WeightedRun {
                    numbers: start..start + family.row_length,
                    weight: row.images.into(),
                }
            })
        })
    }

    #[inline(always)]
    fn write_state(&self, cpu: Cpu, number: u64, memo: &mut RowMemo, state: &mut [u64]) -> Status {
        memo.written.take_if(|row| !row.numbers.contains(&number));
        let row: &mut WrittenRow = memo.written.get_or_insert_with(|| self.row_with(number));
        let family: &PlacingFamily = &self.families[row.family].family;

        let mut pieces: [u64; MOST_KINDS] = [0; MOST_KINDS];
        pieces[usize::from(family.lead.kind)] = cpu.deposit(row.lead, self.open);
        let mut free: u64 = self.open ^ pieces[usize::from(family.lead.kind)];
        let mut digits: u64 = number - row.numbers.start;
        for (layer, last) in family.others.iter().zip(&mut row.digits) {
            let digit: u64 = digits % layer.ways;
            let set: u64 = match *last {
                Some((same, set)) if same == digit => set,
                Some((previous, set)) if previous + 1 == digit => subsets::next(set),
                _ => subsets::unrank(layer.free_cells, layer.pieces, digit),
            };
            *last = Some((digit, set));
            let cells: u64 = cpu.deposit(set, free);
            pieces[usize::from(layer.kind)] = cells;
            free ^= cells;
            digits /= layer.ways;
        }
        self.layout.write(
            &pieces[..usize::from(self.kinds)],
            self.open,
            family.census.mover,
            state,
        );
        self.referee.settle(state)
    }

    #[inline(always)]
    fn number_of(&self, cpu: Cpu, state: &[u64], memo: &mut RowMemo) -> Option<u64> {
        let state: NarrowState<'_> = self.layout.read(state);
        if state.open() != self.open || state.phase() != 0 {
            return None;
        }
        let mover: Player = state.mover();
        let mut pieces: [u64; MOST_KINDS] = [0; MOST_KINDS];
        // As one word, which is quicker to put together and to compare than bytes are.
        let mut counts: u64 = 0;
        for kind in 0..self.kinds {
            let cells: u64 = state.pieces(kind);
            pieces[usize::from(kind)] = cells;
            counts |= u64::from(cells.count()) << (8 * kind);
        }
        let census = Census {
            counts: counts.to_le_bytes(),
            mover,
        };

        let is_its_row = |row: &SoughtRow| row.census == census && row.lead_cells == pieces[usize::from(row.lead_kind)];
        if !memo.sought.as_ref().is_some_and(is_its_row) {
            memo.sought = self.row_of(census, &pieces, memo.sought);
        }
        let row: &SoughtRow = memo.sought.as_ref()?;

        let view: &SitePermutation = &self.views.of(mover)[row.mirror];
        let kinds: &[u8; MOST_KINDS] = self.views.kinds_for(mover);
        let mut number: u64 = row.first;
        let mut free: u64 = row.free;
        let mut place_value: u64 = 1;
        for layer in &self.families[row.family].family.others {
            let cells: u64 = view.apply(pieces[usize::from(kinds[usize::from(layer.kind)])]);
            number += place_value * subsets::rank(cpu.extract(cells, free));
            place_value *= layer.ways;
            free ^= cells;
        }
        Some(number)
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        self.referee.turns(state, out);
    }

    fn glance(&self, state: &[u64]) -> Glance {
        self.referee.glance(state)
    }
}
