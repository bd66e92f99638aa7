//! Doing jobs in a worker, which has a copy of the user's files.

use crate::installation::{catalog_in, forget_if_download, new_memory};
use crate::job_news::WorkerNews;
use crate::scripts::Employer;
use crate::stored_file::StoredFile;
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Catalog;
use tablas_engine::Cancel;
use tablas_files::{FileUpdate, Memory};
use tablas_jobs::{Context, JobError, Report, Request};
use tablas_text::Message;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

/// Asking the page whether to stop is a request that the search must wait for, so it is not done at every look.
const PAUSE_BETWEEN_QUESTIONS: Duration = Duration::from_millis(50);

thread_local! {
    /// A job's listener must be fit for threads, which no value of a script is. There is only this thread.
    static ASSIGNMENT: RefCell<Option<Assignment>> = const { RefCell::new(None) };
}

/// The job at hand.
struct Assignment {
    employer: Employer,
    next_question: Cell<Instant>,
    is_stopped: Cell<bool>,
}

/// Does one job at a time.
#[wasm_bindgen]
pub struct JobWorker {
    memory: Memory,
    catalog: Catalog,
}

#[wasm_bindgen]
impl JobWorker {
    /// With no file yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<JobWorker, JsError> {
        let memory: Memory = new_memory();
        let catalog: Catalog = catalog_in(&memory)?;
        Ok(JobWorker { memory, catalog })
    }

    /// Follows the `files` that have changed since the last job, and does the one that `request` gives as JSON.
    pub fn run(&self, files: Vec<StoredFile>, request: &str, employer: Employer) -> Result<(), JsError> {
        for file in files {
            self.memory.follow(&file.update())?;
        }
        let request: Request = serde_json::from_str(request)?;
        let context = Context {
            catalog: Arc::new(self.catalog.reloaded()),
            cancel: Cancel::polling(is_stopped),
        };
        ASSIGNMENT.set(Some(Assignment {
            employer,
            next_question: Cell::new(Instant::now() + PAUSE_BETWEEN_QUESTIONS),
            is_stopped: Cell::new(false),
        }));

        let result: Result<Report, JobError> = tablas_jobs::run(request, &context, &|event| {
            tell(&self.memory, &WorkerNews::Event(event))
        });
        tell(&self.memory, &WorkerNews::Done(result));
        ASSIGNMENT.set(None);
        Ok(())
    }
}

fn tell(memory: &Memory, news: &WorkerNews) {
    let json: String = serde_json::to_string(news).unwrap_or_else(|error| {
        let failure = JobError::Elsewhere(Message::verbatim(error.to_string()));
        serde_json::to_string(&WorkerNews::Done(Err(failure))).unwrap_or_default()
    });
    let updates: Vec<FileUpdate> = memory.take_updates();
    let files: Vec<StoredFile> = updates.iter().map(StoredFile::of).collect();
    for update in &updates {
        forget_if_download(update, memory);
    }
    ASSIGNMENT.with_borrow(|assignment| {
        if let Some(assignment) = assignment {
            assignment.employer.tell(files, &json);
        }
    });
}

fn is_stopped() -> bool {
    ASSIGNMENT.with_borrow(|assignment| assignment.as_ref().is_some_and(Assignment::is_stopped))
}

impl Assignment {
    fn is_stopped(&self) -> bool {
        if !self.is_stopped.get() && Instant::now() >= self.next_question.get() {
            self.is_stopped.set(self.employer.wants_stop());
            self.next_question.set(Instant::now() + PAUSE_BETWEEN_QUESTIONS);
        }
        self.is_stopped.get()
    }
}
