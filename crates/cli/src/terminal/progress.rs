//! Saying how long work is getting on: in place on a terminal, and now and then elsewhere.

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};
use tablas_text::{Language, Message, Say, message};

const PACE_ON_A_TERMINAL: Duration = Duration::from_millis(250);

/// Elsewhere, as in a log, the wait doubles after each line, from the first of these to the second.
const FIRST_PACE_IN_A_LOG: Duration = Duration::from_secs(2);
const LAST_PACE_IN_A_LOG: Duration = Duration::from_secs(16);

/// Speaks from a thread of its own, so that it goes on through one long step of the work. Dropping it ends that.
pub(crate) struct ProgressLine {
    latest: Arc<Mutex<Message>>,
    stop: Sender<()>,
    /// Where no thread can be had, the work goes on in silence.
    thread: Option<JoinHandle<()>>,
}

impl ProgressLine {
    pub fn start(language: Language) -> ProgressLine {
        let latest = Arc::new(Mutex::new(message!("cli-working")));
        let (stop, stopped) = channel();
        let teller = ProgressTeller {
            latest: latest.clone(),
            stopped,
            language,
            began: Instant::now(),
        };
        ProgressLine {
            latest,
            stop,
            thread: Builder::new().spawn(move || teller.run()).ok(),
        }
    }

    pub fn show(&self, progress: impl Say) {
        if let Ok(mut latest) = self.latest.lock() {
            *latest = progress.message();
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take()
            && self.stop.send(()).is_ok()
        {
            let _ = thread.join();
        }
    }
}

/// The thread's side. Progress that cannot be written is no loss, so it passes over errors.
struct ProgressTeller {
    latest: Arc<Mutex<Message>>,
    stopped: Receiver<()>,
    language: Language,
    began: Instant,
}

impl ProgressTeller {
    fn run(self) {
        if std::io::stderr().is_terminal() {
            self.tell_in_place();
        } else {
            self.tell_in_a_log();
        }
    }

    fn tell_in_place(&self) {
        // Each line has to cover the longest before it.
        let mut width: usize = 0;
        while let Some(line) = self.line_after(PACE_ON_A_TERMINAL) {
            width = width.max(line.chars().count());
            let _ = write!(std::io::stderr(), "{line:width$}\r");
        }
        let _ = write!(std::io::stderr(), "{:width$}\r", "");
    }

    fn tell_in_a_log(&self) {
        let mut pace: Duration = FIRST_PACE_IN_A_LOG;
        while let Some(line) = self.line_after(pace) {
            let _ = writeln!(std::io::stderr(), "{line}");
            pace = LAST_PACE_IN_A_LOG.min(2 * pace);
        }
    }

    /// Waits, and gives the line to show unless the work has ended.
    fn line_after(&self, wait: Duration) -> Option<String> {
        if self.stopped.recv_timeout(wait) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
        let progress: Message = self.latest.lock().ok()?.clone();
        let seconds: u64 = self.began.elapsed().as_secs();
        Some(self.language.say(&message!("cli-progress", progress, seconds)))
    }
}
