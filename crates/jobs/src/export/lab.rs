//! Runs of the lab as a file.

use crate::error::JobError;
use crate::export::lab_page::report_page;
use crate::lab::formats::{games_csv, summary_json};
use crate::lab::log::RunLog;
use crate::lab::run::LabRun;
use crate::lab::summary::Summary;
use serde::{Deserialize, Serialize};
use std::path::Path;
use tablas_catalog::Catalog;
use tablas_text::Language;

/// The runs to export.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabExport {
    runs: Vec<RunLog>,
    #[serde(with = "crate::wire::language")]
    language: Language,
}

impl LabExport {
    /// A report is in `language`. CSV and JSON are in English.
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a LabRun>, language: Language) -> LabExport {
        LabExport {
            runs: runs.into_iter().map(|run| run.log().clone()).collect(),
            language,
        }
    }

    pub(crate) fn write(self, catalog: &Catalog, path: &Path) -> Result<Vec<u8>, JobError> {
        let name: String = path.to_string_lossy().to_lowercase();
        let is_report: bool = name.ends_with(".html");
        let mut runs: Vec<LabRun> = Vec::new();
        for mut log in self.runs {
            // A report's reader has not seen the command, and knows a variant by its name.
            log.subject.name.take_if(|_| is_report);
            runs.push(LabRun::open(catalog, log)?);
        }

        if is_report {
            Ok(report_page(&runs, self.language)?.into_bytes())
        } else if name.ends_with(".csv") {
            games_csv(&runs)
        } else if name.ends_with(".json") {
            let figures: serde_json::Value = runs.iter().map(|run| summary_json(&Summary::of(run))).collect();
            Ok(format!("{figures:#}\n").into_bytes())
        } else {
            Err(JobError::NotLabFormat { path: path.to_owned() })
        }
    }
}
