//! Long work, off the window's thread.

use crate::Notice;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_engine::tables::PerfectPlay;
use tablas_engine::{Cancel, Limits, all_cores};

/// Starts tasks.
#[derive(Clone)]
pub struct Workshop {
    /// The computer takes at least this long over a turn, so that the eye can follow.
    pub pace: Duration,
    /// Seeds the computer's choices.
    pub random: fastrand::Rng,
    /// A limit on the searches that would otherwise run by the clock, which makes them repeat exactly.
    pub most_nodes: Option<u64>,
    pub(crate) tables: PathBuf,
    wake: Arc<dyn Fn() + Send + Sync>,
    notice: Arc<Mutex<Option<Notice>>>,
}

/// Why a task ended without its result. It is the last of its news.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TaskError {
    /// The work could not be done, for this reason.
    #[error("{0}")]
    Failed(String),
    /// The work panicked.
    #[error("the work stopped at a fault in Tablas itself: {0}")]
    Panicked(String),
    /// The system gave no thread for it.
    #[error("the work could not begin, since no thread could be started: {0}")]
    NoThread(String),
}

impl TaskError {
    fn of_panic(panic: &(dyn Any + Send)) -> TaskError {
        let formatted: Option<&str> = panic.downcast_ref::<String>().map(String::as_str);
        TaskError::Panicked(
            formatted
                .or(panic.downcast_ref::<&str>().copied())
                .unwrap_or("no message")
                .to_owned(),
        )
    }
}

impl From<TaskError> for String {
    fn from(error: TaskError) -> String {
        error.to_string()
    }
}

/// Work on another thread. Dropping it cancels the work, so a stale answer is never seen.
pub struct Task<T> {
    news: Receiver<Result<T, TaskError>>,
    cancel: Cancel,
    running: bool,
}

/// The other thread's end of a task.
pub(crate) struct Job<T> {
    pub limits: Limits,
    sender: Sender<Result<T, TaskError>>,
    workshop: Workshop,
    table: OnceLock<Option<Arc<PerfectPlay>>>,
}

impl Workshop {
    pub(crate) fn new(tables: PathBuf, wake: Arc<dyn Fn() + Send + Sync>) -> Workshop {
        Workshop {
            pace: Duration::from_millis(450),
            random: fastrand::Rng::new(),
            most_nodes: None,
            tables,
            wake,
            notice: Arc::default(),
        }
    }

    pub(crate) fn wake(&self) {
        (self.wake)();
    }

    /// Tells the user of something that some work has met on its way, and gone on despite.
    pub(crate) fn warn(&self, text: String) {
        self.post(Notice { text, is_error: true });
    }

    pub(crate) fn tell(&self, text: String) {
        self.post(Notice { text, is_error: false });
    }

    fn post(&self, notice: Notice) {
        if let Ok(mut waiting) = self.notice.lock() {
            *waiting = Some(notice);
        }
        self.wake();
    }

    /// The last thing that was posted, once.
    pub(crate) fn notice(&self) -> Option<Notice> {
        self.notice.lock().ok()?.take()
    }

    /// Runs `work` for its one result.
    pub fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        self.attempt(|_| Ok(work()))
    }

    /// Runs `work`, which may fail, for its one result.
    pub(crate) fn attempt<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Job<T>) -> Result<T, String> + Send + 'static,
    ) -> Task<T> {
        self.start(|job| work(job).map(|result| job.send(result)))
    }

    /// Runs `work`, which sends its news as it goes.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Job<T>) -> Result<(), String> + Send + 'static,
    ) -> Task<T> {
        let (sender, news) = channel();
        let threads: usize = if self.most_nodes.is_some() { 1 } else { all_cores() };
        let limits = Limits {
            threads,
            nodes: self.most_nodes,
            ..Limits::default()
        };
        let cancel: Cancel = limits.cancel.clone();
        let job = Job {
            limits,
            sender: sender.clone(),
            workshop: self.clone(),
            table: OnceLock::new(),
        };
        let waker: Workshop = self.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            job.run(work);
            waker.wake();
        });
        if let Err(error) = thread {
            // The receiver is still here, so this cannot fail.
            let _ = sender.send(Err(TaskError::NoThread(error.to_string())));
            self.wake();
        }
        Task {
            news,
            cancel,
            running: true,
        }
    }
}

impl<T> Job<T> {
    fn run(self, work: impl FnOnce(&Job<T>) -> Result<(), String>) {
        match catch_unwind(AssertUnwindSafe(|| work(&self))) {
            Ok(Ok(())) => {}
            Ok(Err(why)) => self.hand_over(Err(TaskError::Failed(why))),
            Err(panic) => self.hand_over(Err(TaskError::of_panic(&*panic))),
        }
        if let Some(why) = self.table.get().and_then(|table| table.as_ref()?.damage_in_words()) {
            self.warn(why);
        }
    }

    /// Hands over some news.
    pub fn send(&self, news: T) {
        self.hand_over(Ok(news));
    }

    /// Nobody may be listening any more.
    fn hand_over(&self, news: Result<T, TaskError>) {
        if self.sender.send(news).is_ok() {
            self.workshop.wake();
        }
    }

    /// Tells the user of something that the work goes on despite.
    pub fn warn(&self, text: String) {
        self.workshop.warn(text);
    }

    /// The job's limits, ending after `time` unless they count nodes.
    pub fn within(&self, time: Duration) -> Limits {
        if self.limits.nodes.is_some() {
            self.limits.clone()
        } else {
            self.limits.within(time)
        }
    }

    /// The table that serves a position, if one has been built.
    pub fn table(&self, variant: &Variant, state: &[u64]) -> Option<Arc<PerfectPlay>> {
        let table = PerfectPlay::find(&self.workshop.tables, variant, state)
            .map_err(|why| self.workshop.warn(why))
            .ok()?;
        self.table.get_or_init(|| table.clone());
        table
    }
}

impl<T> Task<T> {
    /// What has come since the last call.
    pub fn news(&mut self) -> Vec<Result<T, TaskError>> {
        let next = || {
            self.news
                .try_recv()
                .map_err(|error| self.running = error == TryRecvError::Empty)
                .ok()
        };
        std::iter::from_fn(next).collect()
    }

    /// Whether more may come.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Asks the work to stop, and goes on listening to it.
    pub fn stop(&self) {
        self.cancel.cancel();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The news of a task, which is put away once it has ended.
pub(crate) fn drain<T>(slot: &mut Option<Task<T>>) -> Vec<Result<T, TaskError>> {
    let news = slot.as_mut().map(Task::news).unwrap_or_default();
    slot.take_if(|task| !task.is_running());
    news
}

/// The last of that news.
pub(crate) fn latest<T>(slot: &mut Option<Task<T>>) -> Result<Option<T>, TaskError> {
    drain(slot).pop().transpose()
}
