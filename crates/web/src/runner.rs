//! Background work without threads: jobs go to workers, and chores are done between frames.

use crate::installation::{forget_if_download, is_download};
use crate::job_news::WorkerNews;
use crate::scripts::Browser;
use crate::stored_file::StoredFile;
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use tablas_app::{AppError, Chore, Lane, Runner, Stepwise, WaitingJob};
use tablas_files::{FileUpdate, Memory};
use tablas_jobs::reading_news;

/// Clones share the work.
#[derive(Clone)]
pub(crate) struct PageRunner {
    browser: Browser,
    memory: Memory,
    chores: Stepwise,
    /// The jobs that workers have, by their numbers.
    jobs: Rc<RefCell<BTreeMap<u32, WaitingJob>>>,
}

impl PageRunner {
    pub fn new(browser: Browser, memory: Memory) -> PageRunner {
        PageRunner {
            browser,
            memory,
            chores: Stepwise::default(),
            jobs: Rc::default(),
        }
    }

    pub fn do_chores(&self) {
        self.chores.run_all();
        self.hand_over_files();
    }

    /// Has the browser store what has changed in the user's folders, and download what has been written outside them.
    fn hand_over_files(&self) {
        let updates = self.memory.take_updates().into_iter();
        let (outside, own): (Vec<FileUpdate>, Vec<FileUpdate>) = updates.partition(is_download);
        if !own.is_empty() {
            self.browser.store(own.iter().map(StoredFile::of).collect());
        }
        for update in outside {
            self.download(update);
        }
    }

    /// Takes in a file that a worker has written or removed.
    pub fn take_file(&self, file: StoredFile) {
        let update: FileUpdate = file.update();
        if is_download(&update) {
            self.download(update);
        } else if self.memory.follow(&update).is_ok() {
            self.browser.store(vec![file]);
        }
    }

    fn download(&self, update: FileUpdate) {
        if let FileUpdate::Written { path, bytes, .. } = &update {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            self.browser.download(&name, Uint8Array::from(&**bytes));
        }
        forget_if_download(&update, &self.memory);
    }

    /// Tells the workers of the jobs that the app no longer wants, or wants ended early.
    pub fn pass_on_stops(&self) {
        for (&number, job) in self.jobs.borrow().iter() {
            if job.context().cancel.is_cancelled() {
                self.browser.stop_job(number);
            }
        }
    }

    /// Takes in [`WorkerNews`] as JSON.
    pub fn take_news(&self, number: u32, json: &str) {
        let Some(job) = self.jobs.borrow_mut().remove(&number) else {
            return;
        };
        match reading_news(&job.context().catalog, || serde_json::from_str(json)) {
            Ok(WorkerNews::Event(event)) => {
                job.tell(event);
                self.jobs.borrow_mut().insert(number, job);
            }
            Ok(WorkerNews::Done(result)) => job.finish(result.map_err(AppError::from)),
            Err(error) => {
                self.browser.stop_job(number);
                job.finish(Err(AppError::Panicked {
                    reason: error.to_string(),
                }));
            }
        }
    }

    /// Ends a job whose worker is gone.
    pub fn fail(&self, number: u32, error: AppError) {
        if let Some(job) = self.jobs.borrow_mut().remove(&number) {
            job.finish(Err(error));
        }
    }
}

impl Runner for PageRunner {
    fn start_job(&self, job: WaitingJob) -> io::Result<()> {
        let number: u32 = self.browser.start_job(&serde_json::to_string(job.request())?);
        self.jobs.borrow_mut().insert(number, job);
        Ok(())
    }

    fn start_chore(&self, lane: Lane, chore: Chore) -> io::Result<()> {
        self.browser.call_soon();
        self.chores.start_chore(lane, chore)
    }
}
