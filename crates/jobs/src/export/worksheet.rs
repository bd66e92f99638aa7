//! A puzzle set as pages to hand out.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::puzzles::answers::{PROOF_TIME, work_out};
use crate::puzzles::prove::{SetProver, not_proven};
use crate::puzzles::worked::WorkedAnswer;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;
use tablas_diagram::{Format, Scene, SheetAnswer, SheetOptions, worksheet};
use tablas_files::Problem;
use tablas_record::PuzzleSet;
use tablas_text::Language;

/// A puzzle set, and how it is printed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorksheetExport {
    /// The set.
    pub set: Portable<PuzzleSet>,
    /// The indices of the puzzles to print, of which the damaged are left out.
    pub chosen: BTreeSet<usize>,
    /// The answers that are known already, by index. The rest are worked out.
    pub answers: BTreeMap<usize, SheetAnswer>,
    /// The layout.
    pub options: SheetOptions,
    /// The language of the sheet.
    #[serde(with = "crate::wire::language")]
    pub language: Language,
    /// For the proof of each puzzle, which gets ten seconds if there is no limit.
    pub effort: Effort,
}

/// A puzzle whose proof ran out of time.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

        let set: Arc<PuzzleSet> = scope.open(&self.set)?;
        let effort: Effort = self.effort.or_for(PROOF_TIME);
        let answers: BTreeMap<usize, SheetAnswer> = self.all_answers(scope, &set, effort)?;
        let pages: Vec<Scene> = worksheet(&set, &answers, &self.options, self.language)?;

        let unproven = answers.iter().filter(|(_, answer)| !answer.is_proven);
        let warn = |(&index, _): (&usize, &SheetAnswer)| UnprovenPuzzle {
            number: index + 1,
            warning: not_proven(&set, index, effort).into_warning(),
        };
        Ok(PrintedSheet {
            bytes: format.encode(&pages)?,
            pages: pages.len(),
            not_proven: unproven.map(warn).collect(),
        })
    }

    fn all_answers(
        &self,
        scope: &Scope<'_>,
        set: &PuzzleSet,
        effort: Effort,
    ) -> Result<BTreeMap<usize, SheetAnswer>, JobError> {
        let prover = SetProver::new(scope, set, effort)?;
        let mut answers: BTreeMap<usize, SheetAnswer> = BTreeMap::new();
        for (index, puzzle) in set.puzzles().filter(|(index, _)| self.chosen.contains(index)) {
            let worked: WorkedAnswer = match self.answers.get(&index) {
                Some(known) => WorkedAnswer::Printable(known.clone()),
                None => work_out(&prover, index, puzzle)?,
            };
            match worked {
                WorkedAnswer::Printable(answer) => answers.insert(index, answer),
                WorkedAnswer::False(reason) => {
                    return Err(JobError::FalsePuzzle {
                        number: index + 1,
                        reason,
                    });
                }
            };
        }
        Ok(answers)
    }
}
