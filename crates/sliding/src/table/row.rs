//! One pass over one row.

use super::index::{Half, spread};
use super::moves::MoveTables;
use std::sync::atomic::{AtomicU16, AtomicU32, Ordering::Relaxed};
use tablas_bits::Bits;
use tablas_plugin::Cpu;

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
    pub open: &'a [C],
    pub after: [&'a [C]; 2],
}

/// The columns that a pass looks at, with their empty squares.
pub(super) struct DueColumns {
    pub columns: Vec<usize>,
    pub empty: Vec<u32>,
}

impl<C: AtomicCell> RowPass<'_, C> {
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
        let (mut columns, mut count) = (vec![0; self.open.len()], 0);
        for column in 0..self.open.len() {
            columns[count] = column;
            count += usize::from(wanted(column));
        }
        columns.truncate(count);
        let mut empty = vec![0; count];
        for (empty, &column) in empty.iter_mut().zip(&columns) {
            *empty = self.empty(column);
        }
        DueColumns { columns, empty }
    }

    /// Marks the positions that start open. Returns how many positions there are, and how many are open.
    #[inline(always)]
    pub fn open_up(&self) -> (u32, u32) {
        let empty = self.select(|_| true).empty;
        let open = self.moves.open_at_first(&empty);
        self.open
            .iter()
            .zip(&open)
            .for_each(|(cell, open)| cell.set(open >> self.shift));
        (
            empty.iter().map(|empty| (empty & self.moves.middle).count()).sum(),
            open.iter().map(|open| open.count()).sum(),
        )
    }

    /// Records where the opponent sends the neutron straight to the goal.
    #[inline(always)]
    pub fn note_straight_wins(&self) {
        let wins = self.moves.scoring(1, &self.select(|_| true).empty);
        self.after[1]
            .iter()
            .zip(wins)
            .for_each(|(cell, wins)| cell.set(wins >> self.shift));
    }

    /// For each column, the neutron squares with which a soldier move leads into a `fresh` cell of `plane`.
    #[inline(always)]
    fn trace_back(&self, plane: &[C], fresh: &DueColumns) -> Vec<u32> {
        let mut reached = vec![0; plane.len()];
        for (&column, &empty) in fresh.columns.iter().zip(&fresh.empty) {
            let (soldiers, known) = (self.room & !empty, (plane[column].get() & !C::FRESH) << self.shift);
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

    #[inline(always)]
    pub fn find_wins(&self) -> (DueColumns, Vec<u32>) {
        let lost = self.after[0];
        let fresh = self.select(|column| lost[column].get() != 0);
        let reached = self.trace_back(lost, &fresh);
        fresh.columns.iter().for_each(|&column| lost[column].set(0));
        let due = self.select(|column| (reached[column] != 0) & (self.open[column].get() != 0));
        let stops: Vec<u32> = due.columns.iter().map(|&column| reached[column]).collect();
        let mut wins = self.moves.neutron_moves::<true>(&stops, &due.empty);
        wins.iter_mut()
            .zip(&due.columns)
            .for_each(|(wins, &column)| *wins &= self.open_squares(column));
        (due, wins)
    }

    #[inline(always)]
    pub fn find_losses(&self, everywhere: bool) -> (DueColumns, Vec<u32>) {
        let won = self.after[1];
        let fresh = self.select(|column| won[column].get() & C::FRESH != 0);
        fresh
            .columns
            .iter()
            .for_each(|&column| won[column].set(won[column].get() & !C::FRESH));
        let due = if everywhere || fresh.columns.len() > won.len() / 12 {
            self.select(|column| self.open[column].get() != 0)
        } else {
            let reached = self.trace_back(won, &fresh);
            self.select(|column| (reached[column] != 0) & (self.open[column].get() != 0))
        };
        let mut open: Vec<u32> = due.columns.iter().map(|&column| self.open_squares(column)).collect();
        let mut stops = self.moves.neutron_moves::<false>(&open, &due.empty);
        for (stops, &empty) in stops.iter_mut().zip(&due.empty) {
            *stops = self.ways_out(*stops, empty);
        }
        let saved = self.moves.neutron_moves::<true>(&stops, &due.empty);
        open.iter_mut().zip(saved).for_each(|(open, saved)| *open &= !saved);
        (due, open)
    }

    /// Those of the neutron's `stops` after which some soldier move is not known to lose.
    #[inline(always)]
    fn ways_out(&self, stops: u32, empty: u32) -> u32 {
        let (soldiers, mut hopeless) = (self.room & !empty, stops);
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
                    hopeless &= !neutrons | self.after[1][self.column(soldiers ^ from ^ to)].get() << self.shift;
                },
            );
        }
        stops & !hopeless
    }

    /// Closes the settled positions. Returns their ranks among those that were open, and how many were.
    #[inline(always)]
    pub fn close(&self, due: &DueColumns, settled: &[u32]) -> (Vec<u32>, u32) {
        let (mut ranks, mut passed, mut next) = (Vec::new(), 0, 0);
        let open_in = |cells: &[C]| cells.iter().fold(0, |count, cell| count + cell.get().count());
        for (&column, &squares) in due.columns.iter().zip(settled).filter(|(_, squares)| squares.any()) {
            passed += open_in(&self.open[next..column]);
            let open = self.open_squares(column);
            for square in squares.squares() {
                ranks.push(passed + (open & (square - 1)).count());
            }
            self.open[column].set((open & !squares) >> self.shift);
            (passed, next) = (passed + open.count(), column + 1);
        }
        (ranks, passed + open_in(&self.open[next..]))
    }
}
