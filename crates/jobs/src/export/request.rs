//! Making a file and saving it.

use crate::error::JobError;
use crate::export::diagram::DiagramExport;
use crate::export::lab::LabExport;
use crate::export::worksheet::{PrintedSheet, UnprovenPuzzle, WorksheetExport};
use crate::output::check_output;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use tablas_catalog::{MOST_MEGABYTES, Variant};
use tablas_files::MEGABYTE;
use tablas_record::{Notation, Record};
use tablas_text::{Message, Say, message};

/// Asks for a file. One that could not be written is refused before the work.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExportRequest {
    /// What goes in it.
    pub content: ExportContent,
    /// Where it goes. Its extension picks the format.
    pub path: PathBuf,
    /// The files that it is made from, and must not replace.
    pub sources: Vec<PathBuf>,
}

/// What can be exported.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExportContent {
    /// A position, as SVG, PNG or PDF.
    Diagram(DiagramExport),
    /// A puzzle set, as PDF.
    Worksheet(WorksheetExport),
    /// A variant, as one self-contained file.
    Variant(Portable<Variant>),
    /// A game, as PGN.
    Pgn(Portable<Record>),
    /// Runs of the lab: a report as HTML, their games as CSV, or their figures as JSON.
    Lab(LabExport),
}

/// A file that was written. It is said as `Wrote sheet.pdf`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExportReport {
    /// Where it is.
    pub path: PathBuf,
    /// How many pages it has, which is 1 for all but a worksheet.
    pub pages: usize,
    /// The puzzles that were not proven in time, and are marked so on the sheet.
    pub not_proven: Vec<UnprovenPuzzle>,
}

impl Say for ExportReport {
    fn message(&self) -> Message {
        match self.not_proven.len() {
            0 => message!("export-written", path = self.path),
            count => message!("export-written-unproven", path = self.path, count),
        }
    }
}

impl ExportRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<ExportReport, JobError> {
        let path: &Path = &self.path;
        check_output(scope.catalog(), path, &self.sources)?;
        let mut report = ExportReport {
            path: path.to_owned(),
            pages: 1,
            not_proven: Vec::new(),
        };

        let bytes: Vec<u8> = match self.content {
            ExportContent::Diagram(diagram) => diagram.draw(scope, path)?,
            ExportContent::Worksheet(worksheet) => {
                let printed: PrintedSheet = worksheet.print(scope, path)?;
                report.pages = printed.pages;
                report.not_proven = printed.not_proven;
                printed.bytes
            }
            ExportContent::Variant(variant) => variant_file(&*scope.open(&variant)?)?,
            ExportContent::Pgn(game) => scope.open(&game)?.write_pgn()?.into_bytes(),
            ExportContent::Lab(lab) => lab.write(scope.catalog(), path)?,
        };
        scope.store().save(path, &bytes)?;
        Ok(report)
    }
}

fn variant_file(variant: &Variant) -> Result<Vec<u8>, JobError> {
    let text: String = variant.export();
    if text.len() > MOST_MEGABYTES * MEGABYTE {
        return Err(JobError::TooLargeToOpen {
            megabytes: MOST_MEGABYTES,
        });
    }
    Ok(text.into_bytes())
}
