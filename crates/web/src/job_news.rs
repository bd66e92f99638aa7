//! What a worker tells the page.

use serde::{Deserialize, Serialize};
use tablas_jobs::{Event, JobError, Report};

/// Any number of events, and then the result.
#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "each is read as it comes")]
pub(crate) enum WorkerNews {
    Event(Event),
    Done(Result<Report, JobError>),
}
