//! Chores that must wait for one another.

use super::task::Task;
use crate::error::AppError;
use std::collections::VecDeque;

/// Orders that are carried out one at a time, so that each begins from what the one before has left.
pub(crate) struct ChoreQueue<O, T> {
    waiting: VecDeque<O>,
    running: Option<Task<T>>,
}

impl<O, T> Default for ChoreQueue<O, T> {
    fn default() -> ChoreQueue<O, T> {
        ChoreQueue {
            waiting: VecDeque::new(),
            running: None,
        }
    }
}

impl<O, T> ChoreQueue<O, T> {
    pub fn push(&mut self, order: O) {
        self.waiting.push_back(order);
    }

    pub fn push_front(&mut self, order: O) {
        self.waiting.push_front(order);
    }

    pub fn last(&self) -> Option<&O> {
        self.waiting.back()
    }

    pub fn any(&self, test: impl Fn(&O) -> bool) -> bool {
        self.waiting.iter().any(test)
    }

    pub fn waiting_mut(&mut self) -> impl Iterator<Item = &mut O> {
        self.waiting.iter_mut()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    /// What came of the running order, once it is done.
    pub fn finished(&mut self) -> Option<Result<T, AppError>> {
        Task::result(&mut self.running)
    }

    /// The order whose turn it is, unless one is running. Hand its task to [`ChoreQueue::run`].
    pub fn next_order(&mut self) -> Option<O> {
        if self.running.is_some() {
            return None;
        }
        self.waiting.pop_front()
    }

    pub fn run(&mut self, task: Task<T>) {
        self.running = Some(task);
    }
}
