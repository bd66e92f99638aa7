//! A puzzle set as pages to hand out. Nothing false is printed, so each puzzle is proven first.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::puzzles::prove::{SetProver, not_proven};
use crate::scope::Scope;
use crate::words::refutation::refutation_message;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;
use tablas_diagram::{Format, Paper, Scene, worksheet};
use tablas_engine::puzzles::Checked;
use tablas_files::Problem;
use tablas_record::{Puzzle, PuzzleSet};
use tablas_text::Language;

/// How long a worksheet waits for the proof of one puzzle, unless it is told otherwise.
const PROOF_TIME: Duration = Duration::from_secs(10);

/// A puzzle set, and how it is printed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorksheetExport {
    /// The set. Only its sound puzzles are printed.
    pub set: Portable<PuzzleSet>,
    /// A title in place of the set's own.
    pub title: Option<String>,
    /// The size of the pages.
    #[serde(with = "crate::wire::WirePaper")]
    pub paper: Paper,
    /// The language of the sheet.
    #[serde(with = "crate::wire::language")]
    pub language: Language,
    /// For the proof of each puzzle, which gets ten seconds if there is no limit.
    pub effort: Effort,
}

/// A puzzle whose proof ran out of time.
#[derive(Clone, Debug)]
pub struct UnprovenPuzzle {
    /// Its number in the set, from 1.
    pub number: usize,
    /// The warning, with its place in the set's file.
    pub warning: Problem,
}

pub(crate) struct PrintedSheet {
    pub bytes: Vec<u8>,
    pub pages: usize,
    pub not_proven: Vec<UnprovenPuzzle>,
}

impl WorksheetExport {
    pub(crate) fn print(&self, scope: &Scope<'_>, path: &Path) -> Result<PrintedSheet, JobError> {
        let format = Format::of(path)?;
        format.holds_pages()?;

        let original = scope.open(&self.set)?;
        let effort: Effort = self.effort.or_for(PROOF_TIME);
        let prover = SetProver::new(scope, &original, effort)?;
        let mut set = PuzzleSet::clone(&original);
        let mut unproven: Vec<usize> = Vec::new();
        for (index, puzzle) in original.puzzles() {
            match prover.check(index, puzzle)? {
                // A person may write a puzzle without its solution, and the last page needs one.
                Checked::Proven(line) if puzzle.solution.is_empty() => {
                    let solved = Puzzle {
                        solution: set.variant().game().write_line(&puzzle.state, &line)?,
                        ..puzzle.clone()
                    };
                    set.put(index, solved);
                }
                Checked::Proven(_) => {}
                Checked::NotProven => unproven.push(index),
                Checked::Refuted(refutation) => {
                    return Err(JobError::FalsePuzzle {
                        number: index + 1,
                        reason: refutation_message(set.variant(), puzzle, &refutation)?,
                    });
                }
            }
        }

        if let Some(title) = &self.title {
            set = set.shown_as(title);
        }
        let pages: Vec<Scene> = worksheet(&set, &unproven, self.paper, self.language)?;
        let warn = |&index: &usize| UnprovenPuzzle {
            number: index + 1,
            warning: not_proven(&original, index, effort).into_warning(),
        };
        Ok(PrintedSheet {
            bytes: format.encode(&pages)?,
            pages: pages.len(),
            not_proven: unproven.iter().map(warn).collect(),
        })
    }
}
