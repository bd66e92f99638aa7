//! The conversation on standard input and output.

use crate::arguments::commands::EngineFlags;
use crate::error::CommandError;
use crate::session::Session;
use crate::ugi::conversation::Ugi;
use crate::ugi::error::UgiError;
use crate::ugi::options::LARGEST_SEED;
use crate::ugi::speaker::Speaker;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use tablas_engine::Limits;
use tablas_engine::tables::PerfectPlay;
use tablas_files::Problem;
use tablas_jobs::find_table;
use tablas_record::Record;

/// A longer line is refused. A game of the greatest length fits.
const LINE_MEGABYTES: u64 = 4;
const LONGEST_LINE: u64 = LINE_MEGABYTES << 20;

pub(crate) fn serve(session: &Session<'_>, flags: &EngineFlags) -> Result<(), CommandError> {
    let start: Record = session.game(&flags.game).record()?;
    let table: Option<Arc<PerfectPlay>> = usable_table(session, &start);
    let limits = Limits {
        threads: flags.threads.count(),
        seed: flags.seed.unwrap_or_else(|| fastrand::u64(..=LARGEST_SEED)),
        ..Limits::default()
    };
    // A runner that has gone away closes the input too, which ends the conversation.
    let speaker = Speaker::new(|line| {
        let _ = writeln!(io::stdout(), "{line}");
    });

    let mut ugi = Ugi::new(start, table, &limits, speaker);
    let heard: io::Result<()> = listen(&mut ugi, io::stdin().lock());
    ugi.settle();
    heard.map_err(|error| CommandError::InputFailed { reason: error.into() })
}

fn usable_table(session: &Session<'_>, start: &Record) -> Option<Arc<PerfectPlay>> {
    match find_table(session.catalog(), start.variant(), start.state()) {
        Ok(table) => Some(table?.values()),
        Err(error) => {
            session.console().warn(Problem::new(error));
            None
        }
    }
}

/// Until `quit`, or the end of the input.
fn listen(ugi: &mut Ugi, mut input: impl BufRead) -> io::Result<()> {
    loop {
        let mut line: Vec<u8> = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        if length == LONGEST_LINE {
            let megabytes: u64 = LINE_MEGABYTES;
            ugi.refuse(&line, &UgiError::LineTooLong { megabytes });
            input.skip_until(b'\n')?;
        } else if length == 0 || ugi.hear(&String::from_utf8_lossy(&line)).is_break() {
            return Ok(());
        }
    }
}
