//! Solving stage after stage, in passes, on every thread.
//!
//! A glance at each position settles what one turn decides. The first pass lists the turns of the rest, and keeps those
//! that lead to open positions, so that later passes only read through these backlogs. Where the memory for them runs
//! out, the turns are listed anew in each pass.

use crate::backlog::{Backlog, PassOutcome, StagePass};
use crate::solved::{OPEN, SolvedValues};
use crate::space::{PositionSpace, Sequel};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use tablas_plugin::{Glance, Value};

/// The positions that a thread takes at a time.
const BATCH: u64 = 8_192;

/// The memory for backlogs: so many bytes for each position of the largest stage, up to a limit.
const BACKLOG_BYTES_PER_POSITION: u64 = 64;
const MOST_BACKLOG_BYTES: u64 = 2_000_000_000;

/// Glances settle every code below this.
const FIRST_LEVEL: u32 = Value::Loss(1).code();

/// Roughly how much of a stage is done after the glances and after the first pass, and how much of the rest each later
/// pass leaves.
const GLANCED_SHARE: f32 = 0.25;
const LISTED_SHARE: f32 = 0.8;
const LEFT_BY_A_PASS: f32 = 0.9;

/// The bytes of memory that solving takes, at most.
pub fn memory_for(stages: &[Range<u64>]) -> u64 {
    count_of(stages) + backlog_bytes_for(stages)
}

pub(crate) fn count_of(stages: &[Range<u64>]) -> u64 {
    stages.last().map_or(0, |last| last.end)
}

fn backlog_bytes_for(stages: &[Range<u64>]) -> u64 {
    let largest: u64 = stages.iter().map(|stage| stage.end - stage.start).max().unwrap_or(0);
    MOST_BACKLOG_BYTES.min(largest * BACKLOG_BYTES_PER_POSITION)
}

/// The value of every position. `progress` hears of the share that is done, and stops the work by returning false.
pub fn solve<Space: PositionSpace>(
    space: &Space,
    threads: usize,
    progress: &(dyn Fn(f32) -> bool + Sync),
) -> Result<Option<SolvedValues>, Space::Error> {
    solve_within(space, threads, backlog_bytes_for(&space.stages()), progress)
}

fn solve_within<Space: PositionSpace>(
    space: &Space,
    threads: usize,
    backlog_bytes: u64,
    progress: &(dyn Fn(f32) -> bool + Sync),
) -> Result<Option<SolvedValues>, Space::Error> {
    let stages: Vec<Range<u64>> = space.stages();
    let count: u64 = count_of(&stages);
    let values = SolvedValues::all_open(count);
    for stage in stages {
        let size: u64 = stage.end - stage.start;
        let report = |share: f32| progress((stage.start as f32 + share * size as f32) / count as f32);
        // A backlog holds positions in 32 bits.
        let room: u64 = if u32::try_from(size).is_ok() { backlog_bytes } else { 0 };
        let solver = StageSolver {
            space,
            values: &values,
            stage: stage.clone(),
            threads,
            free_bytes: AtomicU64::new(room),
            report: &report,
            is_stopped: AtomicBool::new(false),
        };
        solver.run()?;
        if solver.is_stopped.into_inner() {
            return Ok(None);
        }
    }
    Ok(Some(values))
}

/// Some positions that follow one another.
struct PositionBatch {
    numbers: Range<u64>,
    /// Nothing, until its turns have been listed and there was room to keep them.
    backlog: Option<Backlog>,
}

/// What a thread keeps from batch to batch.
#[derive(Default)]
struct Workspace<Scratch> {
    scratch: Scratch,
    sequels: Vec<Sequel>,
    backlog: Backlog,
}

struct StageSolver<'a, Space> {
    space: &'a Space,
    values: &'a SolvedValues,
    stage: Range<u64>,
    threads: usize,
    /// What is left of the memory for backlogs.
    free_bytes: AtomicU64,
    report: &'a (dyn Fn(f32) -> bool + Sync),
    is_stopped: AtomicBool,
}

impl<Space: PositionSpace> StageSolver<'_, Space> {
    fn run(&self) -> Result<(), Space::Error> {
        let batch_from = |first: u64| PositionBatch {
            numbers: first..self.stage.end.min(first + BATCH),
            backlog: None,
        };
        let mut batches: Vec<PositionBatch> = self.stage.clone().step_by(BATCH as usize).map(batch_from).collect();
        self.sweep(&mut batches, 0.0..GLANCED_SHARE, |batch, workspace| {
            self.glance(batch, workspace)
        })?;

        let mut level: u32 = FIRST_LEVEL;
        let mut shares: Range<f32> = GLANCED_SHARE..LISTED_SHARE;
        loop {
            let outcome: PassOutcome = self.sweep(&mut batches, shares.clone(), |batch, workspace| {
                self.pass(batch, level, workspace)
            })?;
            level = match outcome.soonest_waiting_win {
                _ if self.is_stopped.load(Relaxed) => return Ok(()),
                _ if outcome.has_settled_any => level + 1,
                // Nothing can happen until that win is settled.
                Some(code) => code - 1,
                None => return Ok(()),
            };
            batches.retain(|batch| !batch.backlog.as_ref().is_some_and(Backlog::is_empty));
            shares = shares.end..1.0 - LEFT_BY_A_PASS * (1.0 - shares.end);
        }
    }

    /// Does `work` on each batch, on every thread, while the progress goes through `shares`.
    fn sweep(
        &self,
        batches: &mut [PositionBatch],
        shares: Range<f32>,
        work: impl Fn(&mut PositionBatch, &mut Workspace<Space::Scratch>) -> Result<PassOutcome, Space::Error> + Sync,
    ) -> Result<PassOutcome, Space::Error> {
        let share_of_each: f32 = (shares.end - shares.start) / batches.len() as f32;
        let helpers: usize = self.threads.min(batches.len()).saturating_sub(1);
        let queue = Mutex::new(batches.iter_mut().enumerate());
        let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_through = || -> Result<PassOutcome, Space::Error> {
            let mut workspace: Workspace<Space::Scratch> = Workspace::default();
            let mut outcome = PassOutcome::default();
            while !self.is_stopped.load(Relaxed)
                && let Some((index, batch)) = take()
            {
                let result: Result<PassOutcome, Space::Error> = work(batch, &mut workspace);
                if result.is_err() || !(self.report)(shares.start + share_of_each * index as f32) {
                    self.is_stopped.store(true, Relaxed);
                }
                outcome = outcome.and(result?);
            }
            Ok(outcome)
        };

        thread::scope(|scope| {
            // The work of a thread that cannot be started is done by the others.
            let started = (0..helpers).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work_through).ok());
            let helpers: Vec<_> = started.collect();
            let mut outcome: PassOutcome = work_through()?;
            for helper in helpers {
                outcome = outcome.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(outcome)
        })
    }

    fn glance(
        &self,
        batch: &PositionBatch,
        workspace: &mut Workspace<Space::Scratch>,
    ) -> Result<PassOutcome, Space::Error> {
        for number in batch.numbers.clone() {
            match self.space.glance(number, &mut workspace.scratch)? {
                None => self.values.set_no_position(number),
                Some(Glance::WinInOne) => self.values.set_code(number, Value::Win(1).code()),
                Some(Glance::LossOnTheSpot) => self.values.set_code(number, Value::Loss(0).code()),
                Some(Glance::Open) => {}
            }
        }
        Ok(PassOutcome::default())
    }

    fn pass(
        &self,
        batch: &mut PositionBatch,
        level: u32,
        workspace: &mut Workspace<Space::Scratch>,
    ) -> Result<PassOutcome, Space::Error> {
        let mut pass = StagePass::new(self.values, self.stage.clone(), level);
        if let Some(backlog) = &mut batch.backlog {
            let held: u64 = backlog.bytes();
            pass.work_off(backlog);
            backlog.shrink();
            self.free_bytes.fetch_add(held - backlog.bytes(), Relaxed);
            return Ok(pass.outcome());
        }

        workspace.backlog.clear();
        for number in batch.numbers.clone().filter(|&number| self.values.byte(number) == OPEN) {
            workspace.sequels.clear();
            self.space
                .sequels(number, &mut workspace.scratch, &mut workspace.sequels)?;
            pass.take_in(number, &workspace.sequels, &mut workspace.backlog);
        }
        let backlog: Backlog = workspace.backlog.compact_copy();
        let take_room = |free: u64| free.checked_sub(backlog.bytes());
        if self.free_bytes.fetch_update(Relaxed, Relaxed, take_room).is_ok() {
            batch.backlog = Some(backlog);
        }
        Ok(pass.outcome())
    }
}

#[cfg(test)]
mod tests;
