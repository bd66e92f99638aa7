//! Saying how long work is getting on: in place on a terminal, and now and then elsewhere.

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const PACE_ON_A_TERMINAL: Duration = Duration::from_millis(250);

/// Elsewhere, as in a log, the wait doubles after each line, from the first of these to the second.
const PACE_ELSEWHERE: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(16)];

/// The columns that a line on a terminal covers.
const WIDTH: usize = 60;

/// Speaks from a thread of its own, so that it goes on through one long step of the work.
pub(crate) struct Progress {
    text: Arc<Mutex<String>>,
    /// The thread ends once the sender is dropped. Where no thread can be had, the work goes on in silence.
    speaker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn new() -> Progress {
        let text = Arc::new(Mutex::new("working".to_owned()));
        let shared = text.clone();
        let (sender, ended) = channel();
        let thread = std::thread::Builder::new().spawn(move || speak(&shared, &ended));
        Progress {
            text,
            speaker: thread.ok().map(|thread| (sender, thread)),
        }
    }

    pub fn show(&self, text: String) {
        if let Ok(mut shown) = self.text.lock() {
            *shown = text;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.speaker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Progress that cannot be written is no loss, so errors are passed over.
fn speak(text: &Mutex<String>, ended: &Receiver<()>) {
    let began = Instant::now();
    let mut error = std::io::stderr();
    let in_place: bool = error.is_terminal();
    let mut pace: Duration = if in_place {
        PACE_ON_A_TERMINAL
    } else {
        PACE_ELSEWHERE[0]
    };
    while ended.recv_timeout(pace) == Err(RecvTimeoutError::Timeout) {
        let Ok(text) = text.lock().map(|text| text.clone()) else {
            return;
        };
        let line = format!("{text} ({} s)", began.elapsed().as_secs());
        if in_place {
            let _ = write!(error, "{line:WIDTH$}\r");
        } else {
            let _ = writeln!(error, "{line}");
            pace = PACE_ELSEWHERE[1].min(2 * pace);
        }
    }
    if in_place {
        let _ = write!(error, "{:WIDTH$}\r", "");
    }
}
