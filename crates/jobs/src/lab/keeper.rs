//! Saving a run while it is played, so that closing the window loses only the last few seconds of it.

use crate::error::JobError;
use crate::event::{Event, Warning};
use crate::lab::game::LabGame;
use crate::lab::run::LabRun;
use crate::lab::run_file::{MOST_MEGABYTES, RunHeading, json_line, start_line};
use crate::scope::Scope;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tablas_files::MEGABYTE;
use tablas_text::Say;
use web_time::Instant;

const LEAST_PAUSE: Duration = Duration::from_secs(3);

/// The whole file is written each time, so it waits until it has grown by this part. That keeps the cost in step with
/// the games.
const GROWTH_BETWEEN_SAVES: usize = 20;

/// The text of one run's file.
pub(super) struct RunKeeper {
    path: PathBuf,
    heading: RunHeading,
    /// All after the heading.
    body: String,
    saved_bytes: usize,
    saved_at: Instant,
}

impl RunKeeper {
    pub fn new(run: &LabRun, path: &Path) -> Result<RunKeeper, JobError> {
        let mut body: String = start_line(run)?;
        for game in run.played() {
            body += &json_line(game)?;
        }
        Ok(RunKeeper {
            path: path.to_owned(),
            heading: RunHeading::of(run),
            saved_bytes: body.len(),
            body,
            saved_at: Instant::now(),
        })
    }

    pub fn note(&mut self, game: &LabGame, scope: &Scope<'_>) -> Result<(), JobError> {
        self.body += &json_line(game)?;
        if game.stronger.is_none() {
            self.heading.games += 1;
        }
        let has_grown: bool = self.body.len() > self.saved_bytes + self.saved_bytes / GROWTH_BETWEEN_SAVES;
        if has_grown && self.saved_at.elapsed() >= LEAST_PAUSE {
            self.save(scope);
        }
        Ok(())
    }

    /// Saves the games that are not in the file yet. If that fails the lab warns and goes on, since they are on show.
    pub fn save(&mut self, scope: &Scope<'_>) {
        if self.body.len() > self.saved_bytes {
            self.save_whole(scope);
        }
    }

    /// Saves it even if it has no new game.
    pub fn save_whole(&mut self, scope: &Scope<'_>) {
        if let Err(error) = self.write(scope) {
            let reason = error.message();
            scope.send(Event::Warning(Warning::RunNotKept { reason }));
        }
        self.saved_bytes = self.body.len();
        self.saved_at = Instant::now();
    }

    fn write(&self, scope: &Scope<'_>) -> Result<(), JobError> {
        let heading: String = json_line(&self.heading)?;
        if heading.len() + self.body.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(JobError::TooLargeToOpen {
                megabytes: MOST_MEGABYTES,
            });
        }
        Ok(scope.store().save(&self.path, heading + &self.body)?)
    }
}
