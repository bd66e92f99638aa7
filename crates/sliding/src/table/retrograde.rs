//! The table as the host sees it: its plan, its building, and the value of a position.

use super::build::build;
use super::index::{Armies, Half, TableIndex, TablePlace, binomial, spread};
use super::log::{Fate, fate_of};
use super::moves::MoveTables;
use crate::board::SlidingBoard;
use crate::config::{MoveLength, SlidingConfig};
use crate::position::BitPosition;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, AtomicU32};
use tablas_bits::Bits;
use tablas_plugin::{Table, TablePlan, TableSink, Totals, Value, accelerated};

/// The largest board that has a table.
pub(crate) const MOST_SQUARES: u32 = 25;

/// Measured on the 5×5 board, on one core.
const SECONDS_PER_CELL: f64 = 1.2e-6;
const BYTES_PER_TEN_POSITIONS: u64 = 3;

// Pieces that step win more slowly, which takes more passes and more bits.
const STEPPING_SLOWDOWN: f64 = 2.5;
const STEPPING_BYTES_PER_TEN_POSITIONS: u64 = 5;

/// The bytes that even the smallest table may take, on disk and in memory.
const DISK_MARGIN: u64 = 100_000;
const MEMORY_MARGIN: u64 = 20_000_000;

/// While building, each cell is held as what is open, what is lost and what is won.
const COPIES_OF_A_CELL: u64 = 3;

/// The table of all positions with the same walls and the same numbers of soldiers.
pub(crate) struct Retrograde {
    board: SlidingBoard<u32>,
    armies: Armies,
    // These two are made on first use, since a plan must be quick.
    index: OnceLock<TableIndex>,
    moves: OnceLock<MoveTables>,
}

impl Retrograde {
    pub fn new(config: SlidingConfig, start: &BitPosition<u32>) -> Retrograde {
        Retrograde {
            board: SlidingBoard::new(config),
            armies: Armies::of(start),
            index: OnceLock::new(),
            moves: OnceLock::new(),
        }
    }

    fn index(&self) -> &TableIndex {
        self.index.get_or_init(|| TableIndex::new(&self.board, self.armies))
    }

    fn moves(&self) -> &MoveTables {
        self.moves.get_or_init(|| MoveTables::new(&self.board))
    }

    /// Whether a cell's neutron squares and one more bit fit in 16.
    fn has_narrow_cells(&self) -> bool {
        (self.board.all & !self.board.homes).count() < u16::BITS
    }

    /// Stored tables are found by this text, so it must not change, nor the names of the enums' values in it.
    fn key(&self) -> String {
        let config: &SlidingConfig = &self.board.config;
        let [white, black] = self.armies.soldiers;
        format!(
            "{}x{} {white}+{black} walls={:x} skip={} own={} {:?} {:?} {:?}",
            config.width,
            config.height,
            self.armies.walls,
            config.skips_trapped,
            config.own_home_wins,
            config.neutron_reach,
            config.soldier_reach,
            config.ban
        )
    }

    /// The ways to put both armies on so many squares.
    fn placings(&self, squares: u32) -> u64 {
        let [white, black] = self.armies.soldiers;
        binomial(squares, white) * binomial(squares.saturating_sub(white), black)
    }

    /// How many are stored, of things that each player to move has `count` of.
    fn stored(&self, count: u64) -> u64 {
        let halves: u64 = if self.armies.fair(&self.board.config) { 1 } else { 2 };
        let images: u64 = if self.armies.mirrors(&self.board.config) { 2 } else { 1 };
        count * halves / images
    }

    /// What started open in each cell of a row, up to and including the cell of `place`.
    fn open_cells_up_to(&self, place: &TablePlace) -> Vec<u32> {
        let half: &Half = self.index().half_of_block(place.block);
        let moves: &MoveTables = self.moves();
        accelerated(
            #[inline(always)]
            |cpu| {
                let room: u32 = half.free & !half.rows[place.block - half.first_block];
                let columns = half.columns[..=place.column].iter();
                let empty: Vec<u32> = columns.map(|&column| spread(cpu, !column, room)).collect();
                moves.open_at_first(&empty)
            },
        )
    }
}

impl Table for Retrograde {
    fn plan(&self) -> TablePlan {
        let config: &SlidingConfig = &self.board.config;
        let free: u32 = self.board.all & !self.armies.walls;
        let neutron_squares: u32 = (free & !self.board.homes).count();
        let cells: u64 = self.stored(self.placings(free.count()));
        let cell_bytes: u64 = if self.has_narrow_cells() { 2 } else { 4 };
        let stepping: bool = config.neutron_reach == MoveLength::Step || config.soldier_reach == MoveLength::Step;
        let bytes_per_ten: u64 = if stepping {
            STEPPING_BYTES_PER_TEN_POSITIONS
        } else {
            BYTES_PER_TEN_POSITIONS
        };
        let slowdown: f64 = if stepping { STEPPING_SLOWDOWN } else { 1.0 };

        let mut plan = TablePlan::default();
        plan.key = self.key();
        plan.positions = u64::from(neutron_squares) * self.placings(free.count() - 1);
        plan.disk = self.stored(plan.positions) * bytes_per_ten / 10 + DISK_MARGIN;
        plan.memory = cells * COPIES_OF_A_CELL * cell_bytes + plan.disk + MEMORY_MARGIN;
        plan.seconds = cells as f64 * SECONDS_PER_CELL * slowdown;
        plan
    }

    fn build(&self, threads: usize, sink: &dyn TableSink) -> Option<Totals> {
        if self.has_narrow_cells() {
            build::<AtomicU16>(self.index(), self.moves(), threads, sink)
        } else {
            build::<AtomicU32>(self.index(), self.moves(), threads, sink)
        }
    }

    fn locate(&self, state: &[u64]) -> Option<u32> {
        let position: BitPosition<u32> = BitPosition::load(state);
        if position.soldier_due || Armies::of(&position) != self.armies {
            return None;
        }
        Some(self.index().find(&position).block as u32)
    }

    fn read(&self, state: &[u64], block: &[u8]) -> Option<Value> {
        let place: TablePlace = self.index().find(&BitPosition::load(state));
        let open: Vec<u32> = self.open_cells_up_to(&place);
        let (cell, earlier_cells) = open.split_last()?;
        if cell & place.neutron == 0 {
            return Some(Value::Win(1));
        }

        let in_earlier_cells: u32 = earlier_cells.iter().map(|cell| cell.count()).sum();
        let rank: u32 = in_earlier_cells + (cell & (place.neutron - 1)).count();
        Some(match fate_of(block, rank)? {
            Fate::StillOpen => Value::Draw,
            Fate::SettledInPass(pass) if pass % 2 == 1 => Value::Win(pass.div_ceil(2) as u16),
            Fate::SettledInPass(pass) => Value::Loss((pass / 2) as u16),
        })
    }
}
