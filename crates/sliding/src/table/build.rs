//! The passes of the retrograde analysis.
//!
//! A soldier's move keeps the row, so each row is worked on alone, from what is known of the
//! positions after the move. Win passes read only losses, and loss passes only wins, which keeps the
//! distances exact with no second copy. Losses are few, so a win pass goes backwards from the new
//! ones; a loss pass looks forwards from each open position until it finds a way out.

use super::index::{Half, TableIndex};
use super::log;
use super::moves::MoveTables;
use super::row::{AtomicCell, DueColumns, RowPass};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use tablas_bits::Bits;
use tablas_plugin::{Cpu, TableSink, Totals, accelerated};

/// The cells of one half.
struct HalfCells<C> {
    open: Vec<C>,
    /// After the mover's turn: positions that the opponent was just found to lose, and all that the opponent wins.
    after: [Vec<C>; 2],
}

#[derive(Default)]
struct RowState {
    /// Whether a pass of each parity has something new to look at.
    news: [AtomicBool; 2],
    block: Mutex<Vec<u8>>,
}

struct RetrogradeBuild<'a, C> {
    index: &'a TableIndex,
    moves: &'a MoveTables,
    planes: Vec<HalfCells<C>>,
    rows: Vec<RowState>,
    /// White's losses, wins, and all White's positions.
    counts: [AtomicU64; 3],
}

/// Threads take this many rows at a time, so that they seldom write to one cache line.
const CHUNK: usize = 32;

pub(super) fn build<C: AtomicCell>(
    index: &TableIndex,
    moves: &MoveTables,
    threads: usize,
    sink: &dyn TableSink,
) -> Option<Totals> {
    let plane = |half: &Half| {
        (0..half.rows.len() * half.columns.len())
            .map(|_| C::default())
            .collect::<Vec<C>>()
    };
    let planes = index
        .halves
        .iter()
        .map(|half| HalfCells {
            open: plane(half),
            after: [plane(half), plane(half)],
        })
        .collect();
    let rows = (0..index.blocks()).map(|_| RowState::default()).collect();
    let build = RetrogradeBuild {
        index,
        moves,
        planes,
        rows,
        counts: Default::default(),
    };
    for pass in 0.. {
        let (next, found, stopped) = (AtomicUsize::new(0), AtomicBool::new(false), AtomicBool::new(false));
        let work = || {
            let (blocks, mut first) = (index.blocks(), next.fetch_add(CHUNK, Relaxed));
            while first < blocks && !stopped.load(Relaxed) {
                for block in first..blocks.min(first + CHUNK) {
                    found.fetch_or(
                        accelerated(
                            #[inline(always)]
                            |cpu| build.work_on(cpu, block, pass),
                        ),
                        Relaxed,
                    );
                }
                // Each pass takes less than the one before.
                let done = 1.0 - 0.9f32.powf(pass as f32 + first as f32 / blocks as f32);
                stopped.fetch_or(!sink.progress(done), Relaxed);
                first = next.fetch_add(CHUNK, Relaxed);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // The rows are shared out as they go, so fewer threads only take longer.
                if std::thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        if stopped.into_inner() {
            return None;
        }
        if pass >= 2 && !found.into_inner() {
            break;
        }
    }
    let [losses, wins, all] = build.counts.map(AtomicU64::into_inner);
    drop(build.planes);
    let stored = build
        .rows
        .into_iter()
        .all(|row| row.block.into_inner().is_ok_and(|block| sink.block(&block)));
    stored.then_some(Totals {
        wins,
        losses,
        draws: all - wins - losses,
    })
}

impl<C: AtomicCell> RetrogradeBuild<'_, C> {
    /// Does one pass over one row, and says whether it settled anything.
    #[inline(always)]
    fn work_on(&self, cpu: Cpu, block: usize, pass: u32) -> bool {
        let parity = pass as usize % 2;
        if !self.rows[block].news[parity].swap(false, Relaxed) && pass > 2 {
            return false;
        }
        let (side, (half, number)) = (self.index.half_of_block(block), self.index.row_of_block(block));
        let (planes, waiting) = (&self.planes[side], half.rows[number]);
        let cells = number * half.columns.len()..(number + 1) * half.columns.len();
        let row = RowPass {
            cpu,
            half,
            moves: self.moves,
            room: half.free & !waiting,
            shift: self.moves.board.config.width,
            open: &planes.open[cells.clone()],
            after: [&planes.after[0][cells.clone()], &planes.after[1][cells]],
        };
        let count = |which: usize, positions: u32| {
            let images = if self.index.mirror.of(waiting) == waiting { 1 } else { 2 };
            self.counts[which].fetch_add(if side == 0 { images * u64::from(positions) } else { 0 }, Relaxed);
        };
        if pass == 0 {
            let (all, open) = row.open_up();
            count(2, all);
            count(1, all - open);
        }
        let (due, settled) = if parity == 1 {
            row.find_wins()
        } else {
            row.find_losses(pass <= 2)
        };
        if pass == 0 {
            row.note_straight_wins();
        }
        let (ranks, open) = row.close(&due, &settled);
        if ranks.is_empty() {
            return false;
        }
        count(parity, ranks.len() as u32);
        if let Ok(mut bytes) = self.rows[block].block.lock() {
            log::append(&mut bytes, pass, &ranks, open);
        }
        self.publish(&row, &due, &settled, (side + 1) % self.planes.len(), parity);
        true
    }

    /// Hands settled positions to the rows of the player who has just moved.
    #[inline(always)]
    fn publish(&self, row: &RowPass<'_, C>, due: &DueColumns, settled: &[u32], side: usize, parity: usize) {
        let (TableIndex { flip, mirror, halves }, plane) = (self.index, &self.planes[side].after[parity]);
        let (half, moved) = (&halves[side], flip.of(row.half.free & !row.room));
        let mut writes = Vec::with_capacity(settled.len());
        let mut write = |waiting: u32, moved: u32, neutrons: u32| {
            let number = half.row(row.cpu, waiting);
            let column = half.column_rank.within(row.cpu, moved, half.free & !waiting);
            // Reading first keeps the cache line shared between cores.
            let news = &self.rows[half.first_block + number].news[1 - parity];
            if !news.load(Relaxed) {
                news.store(true, Relaxed);
            }
            writes.push((
                &plane[number * half.columns.len() + column],
                neutrons >> row.shift | C::FRESH,
            ));
        };
        let moved_image = mirror.of(moved);
        for (&empty, &neutrons) in due.empty.iter().zip(settled).filter(|(_, neutrons)| neutrons.any()) {
            let plain = (flip.of(row.room & !empty), moved, flip.of(neutrons));
            let image = (mirror.of(plain.0), moved_image, mirror.of(plain.2));
            let (waiting, moved, neutrons) = std::hint::select_unpredictable(image.0 < plain.0, image, plain);
            write(waiting, moved, neutrons);
            if image.0 == plain.0 && image != plain {
                write(image.0, image.1, image.2);
            }
        }
        // A locked write waits for memory alone, where plain reads wait side by side.
        for batch in writes.chunks(64) {
            std::hint::black_box(batch.iter().fold(0, |any, (cell, _)| any | cell.get()));
            batch.iter().for_each(|(cell, bits)| cell.add(*bits));
        }
    }
}
