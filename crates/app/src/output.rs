//! Writing files that no tab goes on with: exports, and the editor's position.

use crate::dialog::{DesktopOpener, Dialog};
use crate::error::AppError;
use crate::services::{JobNews, Lane, Services, Task};
use std::path::PathBuf;
use tablas_catalog::Catalog;
use tablas_files::has_extension;
use tablas_jobs::{Event, ExportRequest, Report, Request};
use tablas_record::{Record, write_game};
use tablas_text::message;

/// These files are for people to read, so the user is offered a look at them.
const TO_BE_READ: [&str; 2] = ["pdf", "html"];

/// A file to write, or to show.
pub(crate) enum Output {
    /// A game that has no turns yet.
    Position(Record, PathBuf),
    Export(ExportRequest),
    /// One that has been written, for the desktop to open.
    Show(PathBuf, DesktopOpener),
}

/// The files that are being written. A slot is emptied when its task ends.
#[derive(Default)]
pub(crate) struct OutputWriter {
    positions: Vec<Option<Task<PathBuf>>>,
    exports: Vec<Option<Task<JobNews>>>,
    /// It may last for as long as the desktop shows the file, so it does not count as work.
    showing: Option<Task<()>>,
}

impl OutputWriter {
    pub fn is_busy(&self) -> bool {
        !self.positions.is_empty() || !self.exports.is_empty()
    }

    pub fn start(&mut self, output: Output, services: &mut Services) {
        match output {
            Output::Position(record, path) => {
                let task: Task<PathBuf> = services.start_chore(Lane::InOrder, move |catalog| {
                    catalog.store().save(&path, write_game(&record)?)?;
                    Ok(path)
                });
                self.positions.push(Some(task));
            }
            Output::Export(request) => {
                services.tell(message!("app-writing", path = request.path));
                self.exports.push(Some(services.start_job(Request::Export(request))));
            }
            Output::Show(path, open) => {
                let show = move |_: &Catalog| {
                    if open(&path) {
                        Ok(())
                    } else {
                        Err(AppError::NotOpened { path })
                    }
                };
                self.showing = Some(services.start_chore(Lane::Apart, show));
            }
        }
    }

    /// A failure is given last, so that no good news covers it.
    pub fn update(&mut self, services: &mut Services) -> Result<Option<Dialog>, AppError> {
        let mut result: Result<Option<Dialog>, AppError> =
            Task::result(&mut self.showing).unwrap_or(Ok(())).map(|()| None);
        for saved in self.positions.iter_mut().filter_map(Task::result) {
            match saved {
                Ok(path) => services.tell(message!("app-saved", path)),
                Err(error) => result = Err(error),
            }
        }
        for news in self.exports.iter_mut().flat_map(Task::drain) {
            match news {
                Ok(news) => {
                    if let (Some(offer), Ok(dialog)) = (offer_after(&news), &mut result) {
                        *dialog = Some(offer);
                    }
                    tell_of_export(news, services);
                }
                Err(error) => result = Err(error),
            }
        }
        self.positions.retain(Option::is_some);
        self.exports.retain(Option::is_some);
        result
    }
}

fn tell_of_export(news: JobNews, services: &mut Services) {
    match news {
        JobNews::Event(Event::Progress(progress)) => services.tell(message!("app-export-progress", progress)),
        JobNews::Done(Report::Export(report)) if report.not_proven.is_empty() => services.tell(report),
        JobNews::Done(Report::Export(report)) => services.warn(report),
        _ => {}
    }
}

fn offer_after(news: &JobNews) -> Option<Dialog> {
    let JobNews::Done(Report::Export(report)) = news else {
        return None;
    };
    let is_to_be_read: bool = TO_BE_READ
        .iter()
        .any(|extension| has_extension(&report.path, extension));
    is_to_be_read.then(|| Dialog::Written(report.path.clone()))
}
