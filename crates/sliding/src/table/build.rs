//! The passes of the retrograde analysis.
//!
//! A soldier's move keeps the row, so each row is worked on alone, from what is known of the
//! positions after the move. Win passes read only losses, and loss passes only wins, which keeps the
//! distances exact with no second copy. Losses are few, so a win pass goes backwards from the new
//! ones; a loss pass looks forwards from each open position until it finds a way out.

use super::index::{Half, TableIndex};
use super::log;
use super::moves::MoveTables;
use super::row::{AtomicCell, ClosedRanks, LAST_FULL_PASS, LOSSES, OpenCount, RowPass, Settlement, WINS};
use std::hint::{black_box, select_unpredictable};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use tablas_bits::Bits;
use tablas_plugin::{Cpu, TableSink, Totals, accelerated};

/// Threads take this many rows at a time, so that they seldom write to one cache line.
const CHUNK: usize = 32;

/// This many cells are fetched from memory together before they are written.
const WRITE_BATCH: usize = 64;

/// For the progress bar: each pass takes about this share of the time of the one before.
const PASS_DECAY: f32 = 0.9;

/// The cells of one half.
struct HalfCells<C> {
    open: Vec<C>,
    /// After the mover's turn: the [`LOSSES`] that the opponent was just found to have, and all its [`WINS`].
    after: [Vec<C>; 2],
}

impl<C: AtomicCell> HalfCells<C> {
    fn new(half: &Half) -> HalfCells<C> {
        let count: usize = half.rows.len() * half.columns.len();
        let plane = || -> Vec<C> { (0..count).map(|_| C::default()).collect() };
        HalfCells {
            open: plane(),
            after: [plane(), plane()],
        }
    }
}

#[derive(Default)]
struct RowState {
    /// Whether a pass of each parity has something new to look at.
    news: [AtomicBool; 2],
    block: Mutex<Vec<u8>>,
}

/// What the threads of one pass share.
#[derive(Default)]
struct PassState {
    next_block: AtomicUsize,
    settled_any: AtomicBool,
    stopped: AtomicBool,
}

/// The pieces of some positions that differ only in the neutron's square, as the player to move sees them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CellPieces {
    waiting: u32,
    moving: u32,
    neutrons: u32,
}

struct RetrogradeBuild<'a, C> {
    index: &'a TableIndex,
    moves: &'a MoveTables,
    cells: Vec<HalfCells<C>>,
    rows: Vec<RowState>,
    /// The totals count the positions with White to move.
    positions: AtomicU64,
    /// The [`LOSSES`] and [`WINS`] among them.
    settled: [AtomicU64; 2],
}

/// Solves every position and hands the blocks to `sink`. Gives nothing if that says to stop.
pub(super) fn build<C: AtomicCell>(
    index: &TableIndex,
    moves: &MoveTables,
    threads: usize,
    sink: &dyn TableSink,
) -> Option<Totals> {
    let build: RetrogradeBuild<'_, C> = RetrogradeBuild {
        index,
        moves,
        cells: index.halves.iter().map(HalfCells::new).collect(),
        rows: (0..index.blocks()).map(|_| RowState::default()).collect(),
        positions: AtomicU64::default(),
        settled: Default::default(),
    };
    for pass in 0.. {
        let state: PassState = build.run_pass(pass, threads, sink);
        if state.stopped.into_inner() {
            return None;
        }
        if pass >= LAST_FULL_PASS && !state.settled_any.into_inner() {
            break;
        }
    }
    build.hand_over(sink)
}

impl<C: AtomicCell> RetrogradeBuild<'_, C> {
    fn run_pass(&self, pass: u32, threads: usize, sink: &dyn TableSink) -> PassState {
        let state = PassState::default();
        let work = || self.work_on_chunks(pass, &state, sink);
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // The rows are shared out as they go, so fewer threads only take longer.
                if std::thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        state
    }

    /// One thread's part of a pass.
    fn work_on_chunks(&self, pass: u32, state: &PassState, sink: &dyn TableSink) {
        let blocks: usize = self.index.blocks();
        let mut first: usize = state.next_block.fetch_add(CHUNK, Relaxed);
        while first < blocks && !state.stopped.load(Relaxed) {
            for block in first..blocks.min(first + CHUNK) {
                let settled_any: bool = accelerated(
                    #[inline(always)]
                    |cpu| self.work_on_row(cpu, block, pass),
                );
                state.settled_any.fetch_or(settled_any, Relaxed);
            }
            let passes_done: f32 = pass as f32 + first as f32 / blocks as f32;
            if !sink.progress(1.0 - PASS_DECAY.powf(passes_done)) {
                state.stopped.store(true, Relaxed);
            }
            first = state.next_block.fetch_add(CHUNK, Relaxed);
        }
    }

    /// Does one pass over one row, and says whether it settled anything.
    #[inline(always)]
    fn work_on_row(&self, cpu: Cpu, block: usize, pass: u32) -> bool {
        let parity: usize = pass as usize % 2;
        let has_news: bool = self.rows[block].news[parity].swap(false, Relaxed);
        if !has_news && pass > LAST_FULL_PASS {
            return false;
        }

        let side: usize = self.index.side_of_block(block);
        let row: RowPass<'_, C> = self.row(cpu, block);
        if pass == 0 {
            let count: OpenCount = row.open_up();
            self.count(&self.positions, &row, side, count.all);
            self.count(&self.settled[WINS], &row, side, count.all - count.open);
        }
        let settlement: Settlement = if parity == WINS {
            row.find_wins()
        } else {
            row.find_losses(pass)
        };
        if pass == 0 {
            row.note_straight_wins();
        }

        let ClosedRanks { ranks, were_open } = row.close(&settlement);
        if ranks.is_empty() {
            return false;
        }
        self.count(&self.settled[parity], &row, side, ranks.len() as u32);
        if let Ok(mut bytes) = self.rows[block].block.lock() {
            log::append(&mut bytes, pass, &ranks, were_open);
        }
        self.publish(&row, &settlement, (side + 1) % self.cells.len(), parity);
        true
    }

    #[inline(always)]
    fn row(&self, cpu: Cpu, block: usize) -> RowPass<'_, C> {
        let half: &Half = self.index.half_of_block(block);
        let cells: &HalfCells<C> = &self.cells[self.index.side_of_block(block)];
        let number: usize = block - half.first_block;
        let span: Range<usize> = number * half.columns.len()..(number + 1) * half.columns.len();
        RowPass {
            cpu,
            half,
            moves: self.moves,
            room: half.free & !half.rows[number],
            shift: self.moves.board.config.width,
            open: &cells.open[span.clone()],
            after: [&cells.after[LOSSES][span.clone()], &cells.after[WINS][span]],
        }
    }

    /// Adds positions of a row to a total, with their mirror images, if they are White's.
    #[inline(always)]
    fn count(&self, total: &AtomicU64, row: &RowPass<'_, C>, side: usize, positions: u32) {
        if side == 0 {
            let is_symmetric: bool = self.index.mirror.of(row.waiting()) == row.waiting();
            let images: u64 = if is_symmetric { 1 } else { 2 };
            total.fetch_add(images * u64::from(positions), Relaxed);
        }
    }

    /// Hands settled positions to the rows of the player who has just moved.
    #[inline(always)]
    fn publish(&self, row: &RowPass<'_, C>, settlement: &Settlement, side: usize, parity: usize) {
        let TableIndex { flip, mirror, halves } = self.index;
        let half: &Half = &halves[side];
        let plane: &[C] = &self.cells[side].after[parity];
        let mut writes: Vec<(&C, u32)> = Vec::with_capacity(settlement.neutrons.len());
        let mut write = |pieces: CellPieces| {
            let number: usize = half.row(row.cpu, pieces.waiting);
            let column: usize = half
                .column_rank
                .within(row.cpu, pieces.moving, half.free & !pieces.waiting);
            // Reading first keeps the cache line shared between cores.
            let news: &AtomicBool = &self.rows[half.first_block + number].news[1 - parity];
            if !news.load(Relaxed) {
                news.store(true, Relaxed);
            }
            let cell: &C = &plane[number * half.columns.len() + column];
            writes.push((cell, pieces.neutrons >> row.shift | C::FRESH));
        };

        let moving: u32 = flip.of(row.waiting());
        let moving_image: u32 = mirror.of(moving);
        let cells = settlement.due.empty.iter().zip(&settlement.neutrons);
        for (&empty, &neutrons) in cells.filter(|(_, neutrons)| neutrons.any()) {
            let plain = CellPieces {
                waiting: flip.of(row.room & !empty),
                moving,
                neutrons: flip.of(neutrons),
            };
            let image = CellPieces {
                waiting: mirror.of(plain.waiting),
                moving: moving_image,
                neutrons: mirror.of(plain.neutrons),
            };
            write(select_unpredictable(image.waiting < plain.waiting, image, plain));
            if image.waiting == plain.waiting && image != plain {
                write(image);
            }
        }

        // A locked write waits for memory alone, where plain reads wait side by side.
        for batch in writes.chunks(WRITE_BATCH) {
            black_box(batch.iter().fold(0, |any, (cell, _)| any | cell.get()));
            for (cell, bits) in batch {
                cell.add(*bits);
            }
        }
    }

    fn hand_over(mut self, sink: &dyn TableSink) -> Option<Totals> {
        // The host may need their memory for the blocks.
        self.cells.clear();
        for row in self.rows {
            let block: Vec<u8> = row.block.into_inner().ok()?;
            if !sink.block(&block) {
                return None;
            }
        }
        let wins: u64 = self.settled[WINS].load(Relaxed);
        let losses: u64 = self.settled[LOSSES].load(Relaxed);
        let draws: u64 = self.positions.into_inner() - wins - losses;
        Some(Totals { wins, losses, draws })
    }
}
