//! The one seam for background work.

use super::task::{JobNews, Outbox};
use crate::error::AppError;
use crate::notice::Notice;
use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};
use tablas_jobs::{Context, Event, Report, Request};

/// Work on files. It goes through the store, and hands over its own result.
pub type Chore = Box<dyn FnOnce() + Send>;

/// What a chore has to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The chores of this lane that came before it, so that what is read is what was last written.
    InOrder,
    /// Nothing. This is for long reading, which must not hold up a save.
    Apart,
}

/// A request, with all that running it takes.
pub struct WaitingJob {
    pub(super) request: Request,
    pub(super) context: Context,
    pub(super) outbox: Outbox<JobNews>,
    pub(super) notices: Sender<Notice>,
}

impl WaitingJob {
    /// Runs it here and now.
    pub fn run(self) {
        self.outbox.finish_with(|outbox| {
            let on_event = |event: Event| pass_on(event, outbox, &self.notices);
            let report: Report = tablas_jobs::run(self.request, &self.context, &on_event)?;
            Ok(JobNews::Done(report))
        });
    }
}

/// For a runner that has it done in another process.
impl WaitingJob {
    /// What is asked for.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// Its catalog, and the flag that says whether it is to stop.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Passes on one of its events.
    pub fn tell(&self, event: Event) {
        pass_on(event, &self.outbox, &self.notices);
    }

    /// Passes on what came of it.
    pub fn finish(self, result: Result<Report, AppError>) {
        self.outbox.send(result.map(JobNews::Done));
    }
}

fn pass_on(event: Event, outbox: &Outbox<JobNews>, notices: &Sender<Notice>) {
    if let Event::Warning(warning) = &event {
        // The app may have closed.
        let _ = notices.send(Notice::warning(warning));
    }
    outbox.send(Ok(JobNews::Event(event)));
}

/// Takes work off the window's thread. Neither call waits for it.
pub trait Runner {
    /// Sees to it that a long job is run.
    fn start_job(&self, job: WaitingJob) -> io::Result<()>;

    /// Sees to it that a chore is done.
    fn start_chore(&self, lane: Lane, chore: Chore) -> io::Result<()>;
}

/// Runs each job on a thread of its own. When it is dropped it waits for the chores that are in order.
pub struct Threads {
    in_order: Option<(Sender<Chore>, JoinHandle<()>)>,
}

impl Threads {
    /// Starts the thread for the chores that are in order.
    pub fn new() -> io::Result<Threads> {
        let (sender, chores) = channel::<Chore>();
        let thread: JoinHandle<()> = Builder::new().spawn(move || {
            for chore in chores {
                chore();
            }
        })?;
        Ok(Threads {
            in_order: Some((sender, thread)),
        })
    }
}

impl Runner for Threads {
    fn start_job(&self, job: WaitingJob) -> io::Result<()> {
        self.start_chore(Lane::Apart, Box::new(|| job.run()))
    }

    fn start_chore(&self, lane: Lane, chore: Chore) -> io::Result<()> {
        match (lane, &self.in_order) {
            (Lane::InOrder, Some((sender, _))) => sender.send(chore).map_err(|_| io::ErrorKind::BrokenPipe)?,
            _ => {
                Builder::new().spawn(chore)?;
            }
        }
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.in_order.take() {
            drop(sender);
            // Chores catch their own panics.
            let _ = thread.join();
        }
    }
}

/// Uses no thread: work waits until [`Stepwise::run_all`] is called. Clones share the work.
#[derive(Clone, Default)]
pub struct Stepwise {
    waiting: Arc<Mutex<VecDeque<Chore>>>,
}

impl Stepwise {
    /// Does all the work that is waiting, oldest first.
    pub fn run_all(&self) {
        let waiting = std::mem::take(&mut *self.waiting.lock().unwrap_or_else(PoisonError::into_inner));
        for work in waiting {
            work();
        }
    }
}

impl Runner for Stepwise {
    fn start_job(&self, job: WaitingJob) -> io::Result<()> {
        self.start_chore(Lane::Apart, Box::new(|| job.run()))
    }

    fn start_chore(&self, _lane: Lane, chore: Chore) -> io::Result<()> {
        self.waiting
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push_back(chore);
        Ok(())
    }
}
