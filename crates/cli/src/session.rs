//! What a command works with: the catalog, the console, and the way to run a job.

use crate::arguments::shared::GameFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::terminal::console::Console;
use crate::terminal::interrupt;
use crate::terminal::progress::ProgressLine;
use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_files::{Problem, Store};
use tablas_jobs::{Context, Event, Report, Request};
use tablas_text::message;

/// One run of one command.
pub(crate) struct Session<'a> {
    context: Context,
    console: &'a Console,
}

impl<'a> Session<'a> {
    pub fn new(catalog: Catalog, console: &'a Console) -> Session<'a> {
        Session {
            context: Context::new(Arc::new(catalog)),
            console,
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.context.catalog
    }

    pub fn store(&self) -> &dyn Store {
        &**self.catalog().store()
    }

    pub fn console(&self) -> &Console {
        self.console
    }

    /// The game that `V`, `--set`, `--position` and `--play` name.
    pub fn game<'b>(&'b self, flags: &'b GameFlags) -> NamedGame<'b> {
        NamedGame::new(self.catalog(), self.console, flags)
    }

    /// From now on Ctrl-C stops a job, which keeps what it has done.
    pub fn stop_jobs_at_interrupt(&self) {
        if let Err(error) = interrupt::cancels(&self.context.cancel) {
            let warning = message!("cli-no-interrupt", reason = error.to_string());
            self.console.warn(Problem::new(warning));
        }
    }

    /// Does a job and tells of its warnings. `T` is what the request is documented to report.
    pub fn run<T: TryFrom<Report>>(&self, request: Request) -> Result<T, CommandError> {
        self.run_showing(request, None)
    }

    /// The same, and tells how it is getting on.
    pub fn run_with_progress<T: TryFrom<Report>>(&self, request: Request) -> Result<T, CommandError> {
        self.run_showing(request, Some(&ProgressLine::start(self.console.language())))
    }

    fn run_showing<T: TryFrom<Report>>(
        &self,
        request: Request,
        line: Option<&ProgressLine>,
    ) -> Result<T, CommandError> {
        let tell = |event: Event| match event {
            Event::Warning(warning) => self.console.warn(Problem::new(warning)),
            Event::TablePlanned(needs) => self.console.note(needs),
            Event::Progress(progress) => {
                if let Some(line) = line {
                    line.show(progress);
                }
            }
            // These parts of the result are in the report too.
            Event::Analysis(_) | Event::Reviewed(_) | Event::Composed(_) | Event::Answered { .. } | Event::Lab(_) => {}
        };
        match T::try_from(tablas_jobs::run(request, &self.context, &tell)?) {
            Ok(report) => Ok(report),
            Err(_) => unreachable!("a request gives the report that it is documented to"),
        }
    }
}
