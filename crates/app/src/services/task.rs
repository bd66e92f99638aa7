//! The two ends of a piece of background work.

use crate::error::AppError;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use tablas_engine::Cancel;
use tablas_jobs::{Event, Report};

/// Called, from any thread, when there is something for [`App::update`](crate::App::update) to take in.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What comes of a job: any number of events, and then its report.
#[allow(
    clippy::large_enum_variant,
    reason = "news is taken in as it comes, and never piles up"
)]
pub(crate) enum JobNews {
    Event(Event),
    Done(Report),
}

/// The app's end. Dropping it cancels the work, so a stale answer is never seen.
pub(crate) struct Task<T> {
    news: Receiver<Result<T, AppError>>,
    cancel: Cancel,
    is_running: bool,
}

/// The worker's end.
pub(crate) struct Outbox<T> {
    sender: Option<Sender<Result<T, AppError>>>,
    wake: Waker,
}

impl<T> Task<T> {
    pub fn with_outbox(wake: &Waker) -> (Task<T>, Outbox<T>) {
        let (sender, news) = channel();
        let task = Task {
            news,
            cancel: Cancel::default(),
            is_running: true,
        };
        let outbox = Outbox {
            sender: Some(sender),
            wake: wake.clone(),
        };
        (task, outbox)
    }

    /// Work that ended before it began.
    pub fn failed(error: AppError, wake: &Waker) -> Task<T> {
        let (task, outbox) = Task::with_outbox(wake);
        outbox.send(Err(error));
        task
    }

    /// The flag that the work must heed.
    pub fn cancel_flag(&self) -> Cancel {
        self.cancel.clone()
    }

    /// Asks the work to stop, and goes on listening to it.
    pub fn stop(&self) {
        self.cancel.cancel();
    }

    /// All that has come from the task in `slot`, which is emptied once it has ended. An error is the last of its news.
    pub fn drain(slot: &mut Option<Task<T>>) -> Vec<Result<T, AppError>> {
        let mut news: Vec<Result<T, AppError>> = Vec::new();
        if let Some(task) = slot {
            news.extend(std::iter::from_fn(|| task.receive()));
        }
        slot.take_if(|task| !task.is_running);
        news
    }

    /// The last of that news.
    pub fn latest(slot: &mut Option<Task<T>>) -> Result<Option<T>, AppError> {
        Task::drain(slot).pop().transpose()
    }

    /// The one result of the task in `slot`, which is emptied with it.
    pub fn result(slot: &mut Option<Task<T>>) -> Option<Result<T, AppError>> {
        let result: Result<T, AppError> = Task::drain(slot).pop()?;
        *slot = None;
        Some(result)
    }

    fn receive(&mut self) -> Option<Result<T, AppError>> {
        let received = self.news.try_recv();
        self.is_running = !matches!(received, Err(TryRecvError::Disconnected));
        received.ok()
    }
}

impl Task<JobNews> {
    /// The report of the job in `slot`, which is emptied with it.
    pub fn report(slot: &mut Option<Task<JobNews>>) -> Result<Option<Report>, AppError> {
        let Some(JobNews::Done(report)) = Task::latest(slot)? else {
            return Ok(None);
        };
        *slot = None;
        Ok(Some(report))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl<T> Outbox<T> {
    pub fn send(&self, news: Result<T, AppError>) {
        let is_heard: bool = self.sender.as_ref().is_some_and(|sender| sender.send(news).is_ok());
        if is_heard {
            (self.wake)();
        }
    }

    /// Does the work, and sends what came of it, even if that is a panic.
    pub fn finish_with(self, work: impl FnOnce(&Outbox<T>) -> Result<T, AppError>) {
        let result = catch_unwind(AssertUnwindSafe(|| work(&self)));
        self.send(result.unwrap_or_else(|panic| Err(error_of(&*panic))));
    }
}

impl<T> Drop for Outbox<T> {
    fn drop(&mut self) {
        // The app must find the channel closed when it wakes, or it would take the work to be going on.
        self.sender = None;
        (self.wake)();
    }
}

fn error_of(panic: &(dyn Any + Send)) -> AppError {
    let formatted: Option<&str> = panic.downcast_ref::<String>().map(String::as_str);
    let literal: Option<&str> = panic.downcast_ref::<&str>().copied();
    AppError::Panicked {
        reason: formatted.or(literal).unwrap_or("?").to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn task() -> (Option<Task<u8>>, Outbox<u8>) {
        let wake: Waker = Arc::new(|| {});
        let (task, outbox) = Task::with_outbox(&wake);
        (Some(task), outbox)
    }

    #[test]
    fn a_panic_is_the_last_of_the_news() {
        let (mut slot, outbox) = task();
        outbox.finish_with(|outbox| {
            outbox.send(Ok(1));
            panic!("out of luck")
        });
        let news = Task::drain(&mut slot);
        assert!(matches!(&news[..], [Ok(1), Err(AppError::Panicked { reason })] if reason == "out of luck"));
        assert!(slot.is_none());
    }

    #[test]
    fn a_task_stays_until_it_ends_and_is_cancelled_by_dropping() {
        let (mut slot, outbox) = task();
        let flag = slot.as_ref().unwrap().cancel_flag();
        outbox.send(Ok(1));
        outbox.send(Ok(2));
        assert_eq!(Task::latest(&mut slot).unwrap(), Some(2));
        assert!(slot.is_some() && !flag.is_cancelled());
        drop(slot);
        assert!(flag.is_cancelled());
    }
}
