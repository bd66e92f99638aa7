//! Starting threads: all that are asked for, or none.

use crate::error::EngineError;
use std::sync::OnceLock;
use std::thread::{Builder, ScopedJoinHandle};

/// Runs `main` here and `helper` on `threads - 1` more threads, and returns every result, `main`'s first.
///
/// Each helper is given its thread's number, from 1.
pub(crate) fn with_helpers<T: Send>(
    threads: usize,
    helper: impl Fn(usize) -> T + Sync,
    main: impl FnOnce() -> T,
) -> Result<Vec<T>, EngineError> {
    // No helper begins until all are there, since only `main` can tell one to stop.
    let all_started: OnceLock<bool> = OnceLock::new();
    let wait_and_help = |number: usize| {
        if *all_started.wait() {
            Some(helper(number))
        } else {
            None
        }
    };

    std::thread::scope(|scope| {
        let mut helpers: Vec<ScopedJoinHandle<'_, Option<T>>> = Vec::new();
        for number in 1..threads {
            match Builder::new().spawn_scoped(scope, move || wait_and_help(number)) {
                Ok(thread) => helpers.push(thread),
                Err(error) => {
                    all_started.get_or_init(|| false);
                    return Err(EngineError::Threads {
                        started: number,
                        wanted: threads,
                        reason: error.to_string(),
                    });
                }
            }
        }
        all_started.get_or_init(|| true);

        let mut results: Vec<T> = vec![main()];
        for thread in helpers {
            match thread.join() {
                Ok(result) => results.extend(result),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        Ok(results)
    })
}

/// Runs `work` on each of `threads` threads, which it knows by their numbers from 0.
pub(crate) fn on_each_thread<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Result<Vec<T>, EngineError> {
    with_helpers(threads, &work, || work(0))
}
