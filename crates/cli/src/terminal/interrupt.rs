//! Ctrl-C, for the commands that have something to keep or to clear away when they are stopped.

use std::sync::OnceLock;
use std::time::{Duration, Instant};
use tablas_engine::Cancel;

/// The exit status that shells give a program stopped by Ctrl-C.
pub(crate) const STATUS: u8 = 130;

/// One Ctrl-C may arrive twice, from the terminal and from a program that passes it on.
const ECHO_TIME: Duration = Duration::from_secs(1);

static FIRST: OnceLock<Instant> = OnceLock::new();

/// From now on Ctrl-C cancels the work, and a second one quits at once.
pub(crate) fn cancels(work: &Cancel) -> Result<(), ctrlc::Error> {
    let cancel: Cancel = work.clone();
    ctrlc::set_handler(move || {
        if FIRST.get_or_init(Instant::now).elapsed() > ECHO_TIME {
            std::process::exit(STATUS.into());
        }
        cancel.cancel();
    })
}

/// Whether Ctrl-C has been pressed.
pub(crate) fn happened() -> bool {
    FIRST.get().is_some()
}
