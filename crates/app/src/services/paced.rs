//! An answer of the computer's that is held back until the eye can follow it.

use super::shared::Services;
use super::task::{JobNews, Task};
use crate::error::AppError;
use std::time::Duration;
use tablas_jobs::{Report, Request};

/// A job whose report is given no sooner than a pause after its start, by the view's clock.
pub(crate) struct PacedJob {
    task: Option<Task<JobNews>>,
    report: Option<Report>,
    due: Duration,
}

impl PacedJob {
    pub fn start(request: Request, services: &Services) -> PacedJob {
        PacedJob {
            task: Some(services.start_job(request)),
            report: None,
            due: services.now() + services.tuning().pace,
        }
    }

    /// When its report is due, if nothing but the pause holds it back.
    pub fn alarm(&self) -> Option<Duration> {
        self.report.is_some().then_some(self.due)
    }

    /// The report, once it is there and due.
    pub fn poll(&mut self, services: &Services) -> Result<Option<Report>, AppError> {
        if let Some(report) = Task::report(&mut self.task)? {
            self.report = Some(report);
        }
        Ok(self.report.take_if(|_| services.now() >= self.due))
    }
}
