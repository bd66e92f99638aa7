//! Perfect play on small boards, by retrograde analysis.
//!
//! Every position is seen from its mover, as if that were White. A **row** is one placing of the
//! waiting player's soldiers, a **column** one placing of the mover's among the squares left, and
//! each **cell** holds a bit for every square of the neutron. A row is one block on disk.
//!
//! A position in which the neutron can go straight to the mover's goal is a win in 1 and is not
//! stored. The others start **open**. Pass 2N settles the losses in N and pass 2N - 1 the wins in N,
//! and what stays open is drawn.

mod build;
mod index;
mod log;
mod moves;
mod row;

use crate::board::SlidingBoard;
use crate::config::{Reach, SlidingConfig};
use crate::position::BitPosition;
use index::{Armies, TableIndex, binomial};
use moves::MoveTables;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, AtomicU32};
use tablas_bits::Bits;
use tablas_plugin::{Table, TablePlan, TableSink, Totals, Value, accelerated};

pub(crate) const MOST_SQUARES: u32 = 25;

/// Measured on the 5×5 board, on one core.
const SECONDS_PER_CELL: f64 = 1.2e-6;

pub(crate) struct Retrograde {
    board: SlidingBoard<u32>,
    armies: Armies,
    /// Made on first use, since a plan must be quick.
    prepared: OnceLock<(TableIndex, MoveTables)>,
}

impl Retrograde {
    pub fn new(config: SlidingConfig, start: &BitPosition<u32>) -> Retrograde {
        Retrograde {
            board: SlidingBoard::new(config),
            armies: Armies::of(start),
            prepared: OnceLock::new(),
        }
    }

    fn prepared(&self) -> &(TableIndex, MoveTables) {
        self.prepared
            .get_or_init(|| (TableIndex::new(&self.board, self.armies), MoveTables::new(&self.board)))
    }

    /// Whether a cell's neutron squares and one more bit fit in 16.
    fn narrow(&self) -> bool {
        (self.board.all & !self.board.homes).count() < 16
    }
}

impl Table for Retrograde {
    fn plan(&self) -> TablePlan {
        let (
            config,
            Armies {
                walls,
                soldiers: [white, black],
            },
        ) = (self.board.config, self.armies);
        let free = self.board.all & !walls;
        let placings = |squares: u32| binomial(squares, white) * binomial(squares.saturating_sub(white), black);
        let share = |whole: u64| {
            let halves = if self.armies.fair(&config) { 1 } else { 2 };
            whole * halves / if self.armies.mirrors(&config) { 2 } else { 1 }
        };
        let cells = share(placings(free.count()));
        let mut plan = TablePlan::default();
        plan.key = format!(
            "{}x{} {white}+{black} walls={walls:x} skip={} own={} {:?} {:?} {:?}",
            config.width,
            config.height,
            config.skips_trapped,
            config.own_home_wins,
            config.neutron_reach,
            config.soldier_reach,
            config.ban
        );
        plan.positions = u64::from((free & !self.board.homes).count()) * placings(free.count() - 1);
        // Pieces that step win more slowly, which takes more passes and more bits.
        let steps = [config.neutron_reach, config.soldier_reach].contains(&Reach::Step);
        plan.disk = share(plan.positions) * if steps { 5 } else { 3 } / 10 + 100_000;
        plan.memory = cells * if self.narrow() { 6 } else { 12 } + plan.disk + 20_000_000;
        plan.seconds = cells as f64 * SECONDS_PER_CELL * if steps { 2.5 } else { 1.0 };
        plan
    }

    fn build(&self, threads: usize, sink: &dyn TableSink) -> Option<Totals> {
        let (index, moves) = self.prepared();
        match self.narrow() {
            true => build::build::<AtomicU16>(index, moves, threads, sink),
            false => build::build::<AtomicU32>(index, moves, threads, sink),
        }
    }

    fn locate(&self, state: &[u64]) -> Option<u32> {
        let position = BitPosition::load(state);
        let covered = !position.soldier_due && Armies::of(&position) == self.armies;
        covered.then(|| self.prepared().0.find(&position).block as u32)
    }

    fn read(&self, state: &[u64], block: &[u8]) -> Option<Value> {
        let (index, moves) = self.prepared();
        let place = index.find(&BitPosition::load(state));
        let (half, row) = index.row_of_block(place.block);
        let open = accelerated(
            #[inline(always)]
            |cpu| {
                let room = half.free & !half.rows[row];
                let columns = half.columns[..=place.column].iter();
                let empty: Vec<u32> = columns.map(|&column| index::spread(cpu, !column, room)).collect();
                moves.open_at_first(&empty)
            },
        );
        let (cell, earlier) = open.split_last()?;
        if cell & place.neutron == 0 {
            return Some(Value::Win(1));
        }
        let rank = earlier.iter().map(|cell| cell.count()).sum::<u32>() + (cell & (place.neutron - 1)).count();
        Some(match log::pass_of(block, rank)? {
            None => Value::Draw,
            Some(pass) if pass % 2 == 1 => Value::Win(pass.div_ceil(2) as u16),
            Some(pass) => Value::Loss((pass / 2) as u16),
        })
    }
}
