//! What comes of reading.

use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Handoff;
use crate::play::GameFile;
use std::path::PathBuf;
use tablas_catalog::Catalog;
use tablas_files::{Problem, ProblemList, Source};
use tablas_record::{Record, read_game};

/// Something to show, something to complain of, or both.
#[derive(Default)]
pub(crate) struct Arrival {
    pub handoff: Option<Handoff>,
    /// What of it could not be read.
    pub trouble: Option<AppError>,
    /// The variant files to follow from now on.
    pub files: Vec<PathBuf>,
}

impl Arrival {
    pub fn of(handoff: impl Into<Handoff>) -> Arrival {
        Arrival {
            handoff: Some(handoff.into()),
            ..Arrival::default()
        }
    }

    pub fn of_game_text(source: &Source, file: Option<GameFile>, catalog: &Catalog) -> Result<Arrival, AppError> {
        let (record, problems) = read_game(catalog, source)?;
        Ok(Arrival::of_game(record, problems, file))
    }

    /// Of a damaged game, what is sound opens. It then has no file, so that saving cannot lose the rest.
    pub fn of_game(record: Record, problems: Vec<Problem>, file: Option<GameFile>) -> Arrival {
        if problems.is_empty() {
            return Arrival::of(Goto::OpenGame(record, file));
        }
        let report: ProblemList = problems.into();
        let trouble: AppError = if report.iter().all(Problem::is_warning) {
            AppError::GameHasStrayLines { report }
        } else {
            AppError::GameOpenedInPart { report }
        };
        Arrival::of(Goto::OpenGame(record, None)).despite(Some(trouble))
    }

    pub fn failed(error: AppError) -> Arrival {
        Arrival::default().despite(Some(error))
    }

    pub fn despite(self, trouble: Option<AppError>) -> Arrival {
        Arrival { trouble, ..self }
    }
}
