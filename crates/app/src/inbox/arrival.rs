//! What comes of reading.

use crate::error::AppError;
use crate::handoff::Handoff;
use std::path::PathBuf;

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

    pub fn failed(error: AppError) -> Arrival {
        Arrival::default().despite(Some(error))
    }

    pub fn despite(self, trouble: Option<AppError>) -> Arrival {
        Arrival { trouble, ..self }
    }
}
