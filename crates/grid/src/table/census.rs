//! How many pieces of each kind there can be, as far as the rules tell without a look at the board.
//!
//! It may allow for more than can happen, but never for less.

use crate::machine::NarrowState;
use crate::rulebook::{Duty, Holding, MoveRule, PlacingRule, Proviso, Rulebook, StepRule, VictimFate};
use std::collections::BTreeSet;
use tablas_plugin::Player;
use tablas_retrograde::subsets;

/// A game with more kinds of piece has no table.
pub(super) const MOST_KINDS: usize = 8;

/// No machine has the memory for more positions, even after symmetry.
pub(super) const MOST_PLACINGS: u64 = 1 << 40;

/// How many pieces of each kind are on the board, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Census {
    pub counts: [u8; MOST_KINDS],
    pub mover: Player,
}

impl Census {
    pub fn pieces(self) -> u32 {
        self.counts.into_iter().map(u32::from).sum()
    }

    /// The ways to place its pieces on so many cells, or the largest number if they are more.
    pub fn placings(self, mut cells: u32) -> u64 {
        let mut placings: u64 = 1;
        for count in self.counts.map(u32::from) {
            placings = placings.saturating_mul(subsets::count(cells, count));
            cells -= count;
        }
        placings
    }

    fn has(self, kind: u8) -> bool {
        self.counts[usize::from(kind)] > 0
    }

    fn after(mut self, change: PieceChange) -> Option<Census> {
        if let Some(gone) = change.gone {
            let count: &mut u8 = &mut self.counts[usize::from(gone)];
            *count = count.checked_sub(1)?;
        }
        if let Some(new) = change.new {
            self.counts[usize::from(new)] += 1;
        }
        Some(self)
    }
}

/// A piece of one kind leaves the board, or comes onto it, or both.
#[derive(Clone, Copy)]
struct PieceChange {
    gone: Option<u8>,
    new: Option<u8>,
}

/// The rules, as they bear on censuses, on a board with so many open cells.
pub(super) struct CensusRules<'a> {
    pub rules: &'a Rulebook,
    pub cells: u32,
}

impl CensusRules<'_> {
    /// The census of a position, if a turn begins there; and otherwise each that its turn can end with.
    /// Nothing, if it has too many pieces for any table.
    pub fn first_censuses(&self, state: &NarrowState<'_>) -> Option<BTreeSet<Census>> {
        let mut census = Census {
            counts: [0; MOST_KINDS],
            mover: state.mover(),
        };
        for kind in 0..self.rules.wall() {
            census.counts[usize::from(kind)] = state.pieces(kind).count_ones() as u8;
        }
        if census.placings(self.cells) > MOST_PLACINGS {
            return None;
        }
        let mut censuses = BTreeSet::from([census]);
        Some(match self.rules.phases().duty(state.phase()) {
            Duty::Step(0) | Duty::Pass => censuses,
            Duty::Step(due) => self.after_steps(censuses, due),
            Duty::Chain(due) => {
                self.add_moves(census, &self.rules.steps[due], false, &mut censuses);
                self.after_steps(censuses, due + 1)
            }
        })
    }

    /// Each census that a turn can end with.
    pub fn after_a_turn(&self, census: Census) -> BTreeSet<Census> {
        self.after_steps(BTreeSet::from([census]), 0)
    }

    fn after_steps(&self, mut censuses: BTreeSet<Census>, first_step: usize) -> BTreeSet<Census> {
        for step in &self.rules.steps[first_step..] {
            for census in std::mem::take(&mut censuses) {
                self.add_step(census, step, &mut censuses);
            }
        }
        let handed_over = |census: Census| Census {
            mover: census.mover.other(),
            ..census
        };
        censuses.into_iter().map(handed_over).collect()
    }

    fn add_step(&self, census: Census, step: &StepRule, out: &mut BTreeSet<Census>) {
        let mut placeable: Vec<u8> = self.rules.kinds_for(&step.placed, census.mover);
        placeable.retain(|&kind| self.has_in_supply(census, kind));
        let placing_of = |kind: u8| &self.rules.piece_of(kind).placing;
        let mut sure_placings = placeable
            .iter()
            .map(|&kind| placing_of(kind))
            .filter(|way| is_unconditional(way));
        let can_be_stuck: bool = sure_placings.clone().next().is_none();
        let only_compulsory: bool = sure_placings.any(|way| way.proviso.compulsory);

        if can_be_stuck && step.if_stuck.is_none() {
            out.insert(census);
        }
        for &kind in &placeable {
            let proviso: &Proviso = &placing_of(kind).proviso;
            let placing = PieceChange {
                gone: None,
                new: Some(kind),
            };
            if (proviso.compulsory || !only_compulsory)
                && let Some(placed) = census.after(placing)
            {
                out.extend(closure(placed, &self.effects(proviso, kind, census.mover)));
            }
        }
        self.add_moves(census, step, only_compulsory, out);
    }

    fn has_in_supply(&self, census: Census, kind: u8) -> bool {
        let placed = u32::from(census.counts[usize::from(kind)]);
        census.pieces() < self.cells && self.rules.piece_of(kind).supply.is_none_or(|supply| placed < supply)
    }

    fn add_moves(&self, census: Census, step: &StepRule, only_compulsory: bool, out: &mut BTreeSet<Census>) {
        let kinds: Vec<u8> = self.rules.kinds_for(&step.moved, census.mover);
        for kind in kinds.into_iter().filter(|&kind| census.has(kind)) {
            let ways: &[MoveRule] = &self.rules.piece_of(kind).moves;
            if ways.iter().any(|way| way.proviso.compulsory || !only_compulsory) {
                // A chain of captures may go on by any of the ways.
                let changes = ways
                    .iter()
                    .flat_map(|way| self.changes_of_move(way, kind, census.mover));
                out.extend(closure(census, &changes.collect::<Vec<PieceChange>>()));
            }
        }
    }

    fn changes_of_move(&self, way: &MoveRule, kind: u8, mover: Player) -> Vec<PieceChange> {
        let mut changes: Vec<PieceChange> = self.effects(&way.proviso, kind, mover);
        if !way.pushes() {
            changes.extend(self.changes_to_each(way.onto, mover, None));
        }
        if let Some(promotion) = &self.rules.piece_of(kind).promotion {
            changes.push(PieceChange {
                gone: Some(kind),
                new: self.rules.kind_for(promotion.to, mover),
            });
        }
        changes
    }

    /// What a piece of `kind` may do to enemies once it has arrived.
    fn effects(&self, proviso: &Proviso, kind: u8, mover: Player) -> Vec<PieceChange> {
        let Some(effect) = proviso.effect else {
            return Vec::new();
        };
        let new: Option<u8> = (effect.fate == VictimFate::Flipped).then_some(kind);
        self.changes_to_each(Holding::ENEMY, mover, new)
    }

    /// For each kind that is among `victims`, the change in which one of it gives way to `new`.
    fn changes_to_each(&self, victims: Holding, mover: Player, new: Option<u8>) -> Vec<PieceChange> {
        let is_victim = |&kind: &u8| victims.has(Holding::of_piece(self.rules.kind(kind).owner, mover));
        let kinds = (0..self.rules.wall()).filter(is_victim);
        kinds.map(|kind| PieceChange { gone: Some(kind), new }).collect()
    }
}

/// Whether any empty cell will do.
fn is_unconditional(placing: &PlacingRule) -> bool {
    let Proviso {
        to, not_to, must_take, ..
    } = &placing.proviso;
    let is_anywhere: bool = to.is_none() && not_to.is_none() && placing.next_to.is_none();
    is_anywhere && !must_take && !placing.falls && !placing.seen_from_last
}

/// `census`, and all that any number of these changes make of it.
fn closure(census: Census, changes: &[PieceChange]) -> BTreeSet<Census> {
    let mut found = BTreeSet::from([census]);
    let mut waiting: Vec<Census> = vec![census];
    while let Some(census) = waiting.pop() {
        let changed = changes.iter().filter_map(|&change| census.after(change));
        waiting.extend(changed.filter(|&changed| found.insert(changed)));
    }
    found
}
