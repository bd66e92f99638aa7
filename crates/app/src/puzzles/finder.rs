//! Finding new puzzles.

use crate::error::AppError;
use crate::services::{JobNews, Services, Task};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{Destination, Event, FindReport, FindRequest, Portable, Progress, Report, Request};
use tablas_loader::Failure;
use tablas_record::{Goal, PuzzleSet, Record};

/// What the finder is asked for, and how far it has come.
pub struct Finder {
    goal: Goal,
    turns: u16,
    count: usize,
    found: usize,
    search: Option<Task<JobNews>>,
}

impl Default for Finder {
    /// Enough for a page of a worksheet.
    fn default() -> Finder {
        Finder {
            goal: Goal::Win,
            turns: 2,
            count: 6,
            found: 0,
            search: None,
        }
    }
}

impl Finder {
    /// The most turns that may be asked for.
    pub const MOST_TURNS: u16 = 12;
    /// The most puzzles that may be asked for.
    pub const MOST_PUZZLES: usize = 500;

    /// What each puzzle asks.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Each puzzle is a win in this many turns, or a defence against one.
    pub fn turns(&self) -> u16 {
        self.turns
    }

    /// How many are wanted.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many there are so far, while the search runs.
    pub fn found(&self) -> Option<usize> {
        self.search.as_ref().map(|_| self.found)
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        self.goal = goal;
    }

    pub(super) fn set_turns(&mut self, turns: u16) {
        self.turns = turns.clamp(1, Finder::MOST_TURNS);
    }

    pub(super) fn set_count(&mut self, count: usize) {
        self.count = count.clamp(1, Finder::MOST_PUZZLES);
    }

    /// What it finds differs from the puzzles that are `known`.
    pub(super) fn start(
        &mut self,
        variant: &Arc<Variant>,
        known: Option<Arc<PuzzleSet>>,
        services: &mut Services,
    ) -> Result<(), Failure> {
        let request = Request::FindPuzzles(FindRequest {
            start: Record::at_start(variant)?.into(),
            goal: self.goal,
            turns: self.turns,
            count: self.count,
            known: known.map(Portable::from),
            destination: Destination::Nowhere,
            title: None,
            language: services.language(),
            effort: services.unlimited_effort(),
        });
        self.found = 0;
        self.search = Some(services.start_job(request));
        Ok(())
    }

    pub(super) fn stop(&self) {
        if let Some(search) = &self.search {
            search.stop();
        }
    }

    /// The report, once the search has ended.
    pub(super) fn update(&mut self) -> Result<Option<FindReport>, AppError> {
        for news in Task::drain(&mut self.search) {
            match news? {
                JobNews::Event(Event::Progress(Progress::Finding { found, .. })) => self.found = found,
                JobNews::Done(Report::Puzzles(report)) => return Ok(Some(report)),
                _ => {}
            }
        }
        Ok(None)
    }
}
