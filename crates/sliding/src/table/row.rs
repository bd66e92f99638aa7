//! One pass over one row.

use super::index::{Half, spread};
use super::moves::{BACKWARDS, FORWARDS, MoveTables};
use std::sync::atomic::{AtomicU16, AtomicU32, Ordering::Relaxed};
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Player};

/// Even passes settle losses and odd ones wins. What is kept for each of the two is indexed by that parity.
pub(super) const LOSSES: usize = 0;
pub(super) const WINS: usize = 1;

/// Up to this pass everything is looked at, with or without news.
pub(super) const LAST_FULL_PASS: u32 = 2;

/// Tracing news backwards pays only while at most one cell in so many has any.
const SPARSE_NEWS: usize = 12;

/// A set of neutron squares, less the home rank below them, and a bit that marks news.
pub(super) trait AtomicCell: Default + Sync {
    const FRESH: u32;

    fn get(&self) -> u32;
    fn set(&self, bits: u32);
    fn add(&self, bits: u32);
}

macro_rules! cell {
    ($($atomic:ty: $plain:ty),*) => {$(
        impl AtomicCell for $atomic {
            const FRESH: u32 = 1 << (<$plain>::BITS - 1);
            #[inline(always)]
            fn get(&self) -> u32 {
                self.load(Relaxed).into()
            }
            #[inline(always)]
            fn set(&self, bits: u32) {
                self.store(bits as $plain, Relaxed);
            }
            #[inline(always)]
            fn add(&self, bits: u32) {
                self.fetch_or(bits as $plain, Relaxed);
            }
        }
    )*};
}

cell!(AtomicU16: u16, AtomicU32: u32);

/// One row in one pass.
pub(super) struct RowPass<'a, C> {
    pub cpu: Cpu,
    pub half: &'a Half,
    pub moves: &'a MoveTables,
    /// The squares that the waiting soldiers leave.
    pub room: u32,
    /// The width of the board: cells hold squares shifted down by this much.
    pub shift: u32,
    /// For each column, the positions that are not settled yet.
    pub open: &'a [C],
    /// For each column, what is known after the mover's turn: the opponent's new [`LOSSES`], and all its [`WINS`].
    pub after: [&'a [C]; 2],
}

/// The columns that a pass looks at, with their empty squares.
pub(super) struct DueColumns {
    pub columns: Vec<usize>,
    pub empty: Vec<u32>,
}

/// What a pass found in a row.
pub(super) struct Settlement {
    pub due: DueColumns,
    /// For each of those columns, the neutron's squares in the positions that are now settled.
    pub neutrons: Vec<u32>,
}

/// How many positions a row has, and how many of them start open.
pub(super) struct OpenCount {
    pub all: u32,
    pub open: u32,
}

/// The positions that a pass closed, by their ranks among all those that were open.
pub(super) struct ClosedRanks {
    pub ranks: Vec<u32>,
    pub were_open: u32,
}

impl<C: AtomicCell> RowPass<'_, C> {
    /// The soldiers of the player who is not to move.
    #[inline(always)]
    pub fn waiting(&self) -> u32 {
        self.half.free & !self.room
    }

    #[inline(always)]
    fn empty(&self, column: usize) -> u32 {
        spread(self.cpu, !self.half.columns[column], self.room)
    }

    #[inline(always)]
    fn column(&self, soldiers: u32) -> usize {
        self.half.column_rank.within(self.cpu, soldiers, self.room)
    }

    #[inline(always)]
    fn open_squares(&self, column: usize) -> u32 {
        self.open[column].get() << self.shift
    }

    /// The columns that `wanted` picks, found without a branch.
    #[inline(always)]
    fn select(&self, wanted: impl Fn(usize) -> bool) -> DueColumns {
        let mut columns: Vec<usize> = vec![0; self.open.len()];
        let mut count: usize = 0;
        for column in 0..self.open.len() {
            columns[count] = column;
            count += usize::from(wanted(column));
        }
        columns.truncate(count);

        let mut empty: Vec<u32> = vec![0; count];
        for (empty, &column) in empty.iter_mut().zip(&columns) {
            *empty = self.empty(column);
        }
        DueColumns { columns, empty }
    }

    /// Marks the positions that start open.
    #[inline(always)]
    pub fn open_up(&self) -> OpenCount {
        let empty: Vec<u32> = self.select(|_| true).empty;
        let open: Vec<u32> = self.moves.open_at_first(&empty);
        for (cell, open) in self.open.iter().zip(&open) {
            cell.set(open >> self.shift);
        }
        OpenCount {
            all: empty.iter().map(|empty| (empty & self.moves.middle).count()).sum(),
            open: open.iter().map(|open| open.count()).sum(),
        }
    }

    /// Records where the opponent sends the neutron straight to the goal.
    #[inline(always)]
    pub fn note_straight_wins(&self) {
        let wins: Vec<u32> = self.moves.scoring(Player::Black, &self.select(|_| true).empty);
        for (cell, wins) in self.after[WINS].iter().zip(wins) {
            cell.set(wins >> self.shift);
        }
    }

    /// For each column, the neutron squares with which a soldier move leads into a `fresh` cell of `plane`.
    #[inline(always)]
    fn trace_back(&self, plane: &[C], fresh: &DueColumns) -> Vec<u32> {
        let mut reached: Vec<u32> = vec![0; plane.len()];
        for (&column, &empty) in fresh.columns.iter().zip(&fresh.empty) {
            let soldiers: u32 = self.room & !empty;
            let known: u32 = (plane[column].get() & !C::FRESH) << self.shift;
            for to in soldiers.squares() {
                self.moves.soldier_origins(
                    self.cpu,
                    to,
                    empty,
                    #[inline(always)]
                    |from, neutrons| {
                        reached[self.column(soldiers ^ to ^ from)] |= neutrons & known;
                    },
                );
            }
        }
        reached
    }

    /// The open positions with a turn that leads to one of the opponent's new losses.
    #[inline(always)]
    pub fn find_wins(&self) -> Settlement {
        let lost: &[C] = self.after[LOSSES];
        let fresh: DueColumns = self.select(|column| lost[column].get() != 0);
        let reached: Vec<u32> = self.trace_back(lost, &fresh);
        for &column in &fresh.columns {
            lost[column].set(0);
        }

        let due: DueColumns = self.select(|column| (reached[column] != 0) & (self.open[column].get() != 0));
        let stops: Vec<u32> = due.columns.iter().map(|&column| reached[column]).collect();
        let mut neutrons: Vec<u32> = self.moves.neutron_moves::<BACKWARDS>(&stops, &due.empty);
        for (neutrons, &column) in neutrons.iter_mut().zip(&due.columns) {
            *neutrons &= self.open_squares(column);
        }
        Settlement { due, neutrons }
    }

    /// The open positions in which every turn leads to a win of the opponent's.
    #[inline(always)]
    pub fn find_losses(&self, pass: u32) -> Settlement {
        let won: &[C] = self.after[WINS];
        let fresh: DueColumns = self.select(|column| won[column].get() & C::FRESH != 0);
        for &column in &fresh.columns {
            won[column].set(won[column].get() & !C::FRESH);
        }
        let due: DueColumns = if pass <= LAST_FULL_PASS || fresh.columns.len() > won.len() / SPARSE_NEWS {
            self.select(|column| self.open[column].get() != 0)
        } else {
            let reached: Vec<u32> = self.trace_back(won, &fresh);
            self.select(|column| (reached[column] != 0) & (self.open[column].get() != 0))
        };

        let mut neutrons: Vec<u32> = due.columns.iter().map(|&column| self.open_squares(column)).collect();
        let mut stops: Vec<u32> = self.moves.neutron_moves::<FORWARDS>(&neutrons, &due.empty);
        for (stops, &empty) in stops.iter_mut().zip(&due.empty) {
            *stops = self.ways_out(*stops, empty);
        }
        let saved: Vec<u32> = self.moves.neutron_moves::<BACKWARDS>(&stops, &due.empty);
        for (neutrons, saved) in neutrons.iter_mut().zip(saved) {
            *neutrons &= !saved;
        }
        Settlement { due, neutrons }
    }

    /// Those of the neutron's `stops` after which some soldier move is not known to lose.
    #[inline(always)]
    fn ways_out(&self, stops: u32, empty: u32) -> u32 {
        let soldiers: u32 = self.room & !empty;
        let mut hopeless: u32 = stops;
        for from in soldiers.squares() {
            if hopeless == 0 {
                break;
            }
            self.moves.soldier_moves(
                self.cpu,
                from,
                empty,
                #[inline(always)]
                |to, neutrons| {
                    hopeless &= !neutrons | self.after[WINS][self.column(soldiers ^ from ^ to)].get() << self.shift;
                },
            );
        }
        stops & !hopeless
    }

    /// Closes the settled positions.
    #[inline(always)]
    pub fn close(&self, settlement: &Settlement) -> ClosedRanks {
        let open_in = |cells: &[C]| cells.iter().fold(0, |count, cell| count + cell.get().count());
        let mut ranks: Vec<u32> = Vec::new();
        let mut passed: u32 = 0;
        let mut next_column: usize = 0;
        let cells = settlement.due.columns.iter().zip(&settlement.neutrons);
        for (&column, &squares) in cells.filter(|(_, squares)| squares.any()) {
            passed += open_in(&self.open[next_column..column]);
            let open: u32 = self.open_squares(column);
            for square in squares.squares() {
                ranks.push(passed + (open & (square - 1)).count());
            }
            self.open[column].set((open & !squares) >> self.shift);
            passed += open.count();
            next_column = column + 1;
        }
        let were_open: u32 = passed + open_in(&self.open[next_column..]);
        ClosedRanks { ranks, were_open }
    }
}
