//! Stopping panics at the table, and keeping their reasons for the host.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static LAST_FAILURE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `call`, and gives `failed` if it panics: unwinding must not cross the boundary.
#[inline(always)]
pub(super) fn guard<T>(failed: T, call: impl FnOnce() -> T) -> T {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(result) => result,
        Err(panic) => {
            remember_panic(panic);
            failed
        }
    }
}

#[cold]
fn remember_panic(panic: Box<dyn Any + Send>) {
    let literal: Option<&str> = panic.downcast_ref::<&str>().copied();
    let formatted: Option<&str> = panic.downcast_ref::<String>().map(String::as_str);
    remember_failure(literal.or(formatted).unwrap_or("no message"));
}

/// Keeps the reason why a call on this thread failed.
pub(super) fn remember_failure(reason: &str) {
    LAST_FAILURE.set(reason.to_owned());
}

/// Why this thread's last call failed.
pub(super) fn last_failure() -> String {
    LAST_FAILURE.with_borrow(String::clone)
}
