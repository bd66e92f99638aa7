//! Running one piece of work on several threads.

use crate::error::EngineError;
use std::sync::OnceLock;
use std::thread::{Builder, ScopedJoinHandle};

/// Runs `main` here and `helper` on `threads - 1` more threads, and returns every result, `main`'s first.
pub(crate) fn with_helpers<T: Send>(
    threads: usize,
    helper: impl Fn(usize) -> T + Sync,
    main: impl FnOnce() -> T,
) -> Result<Vec<T>, EngineError> {
    // No helper begins until all are there, since only `main` can tell one to stop.
    let all_started: OnceLock<bool> = OnceLock::new();
    let wait_and_help = |index: usize| all_started.wait().then(|| helper(index));
    std::thread::scope(|scope| {
        let mut helpers: Vec<ScopedJoinHandle<'_, Option<T>>> = Vec::new();
        for index in 1..threads {
            match Builder::new().spawn_scoped(scope, move || wait_and_help(index)) {
                Ok(thread) => helpers.push(thread),
                Err(error) => {
                    all_started.get_or_init(|| false);
                    return Err(EngineError::Threads {
                        started: index,
                        wanted: threads,
                        why: error.to_string(),
                    });
                }
            }
        }
        all_started.get_or_init(|| true);
        let mut results: Vec<T> = vec![main()];
        for thread in helpers {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        Ok(results)
    })
}

/// Runs `work` on each of `threads` threads.
pub(crate) fn in_parallel<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Result<Vec<T>, EngineError> {
    with_helpers(threads, &work, || work(0))
}
