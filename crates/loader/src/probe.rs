//! Loading a dynamic library without being taken down by it.
//!
//! A truncated library kills its loader, a constructor can crash or hang, and a file that is
//! overwritten while loaded kills at the next call. So each library is copied to a private file,
//! tried in a child process, and only then loaded.
//!
//! Windows gets no copy. It lets nobody overwrite a library that is loaded, nor delete one, so a copy would only be
//! left behind.

use crate::game::Game;
use crate::library;
use crate::load_error::LibraryFault;
use crate::plugin::LoadedPlugin;
use crate::refusal::OpenError;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;
use tablas_rules::Options;
use tempfile::TempPath;

/// The argument with which the program is run to try a library: `PROBE_COMMAND FILE SYMBOL`.
pub const PROBE_COMMAND: &str = "probe-plugin";

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

/// Starts the line on which a probe gives its result as JSON, among whatever the library prints.
const RESULT_MARK: &str = "tablas-probe:";

type ProbeResult = Result<(), LibraryFault>;

/// The child process's part: loads a library, opens its default game, and returns the line to print.
pub fn probe(file: &Path, symbol: &str) -> String {
    result_line(&open_default_game(file, symbol))
}

fn open_default_game(file: &Path, symbol: &str) -> ProbeResult {
    let plugin: Arc<LoadedPlugin> = Arc::new(library::open(file, symbol, file)?);
    match Game::open(&plugin, &Options::default()) {
        Ok(_) => Ok(()),
        Err(OpenError::Refused { plugin, why }) => Err(LibraryFault::DefaultsRefused {
            plugin,
            reason: why.to_string(),
        }),
        Err(OpenError::Plugin(failure)) => Err(LibraryFault::DefaultsFailed {
            plugin: plugin.manifest().id.clone(),
            misconduct: Box::new(failure.misconduct().clone()),
        }),
    }
}

/// It begins with a line break, in case the library has printed half a line.
fn result_line(result: &ProbeResult) -> String {
    let json: String = serde_json::to_string(result).unwrap_or_default();
    format!("\n{RESULT_MARK}{json}")
}

/// The result that a probe printed. One that ends without any has crashed.
fn read_result(output: impl Read) -> ProbeResult {
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        if let Some(json) = line.strip_prefix(RESULT_MARK.as_bytes())
            && let Ok(result) = serde_json::from_slice(json)
        {
            return result;
        }
    }
    Err(LibraryFault::Crashed)
}

/// Loads the library at `path`, once `program` has survived it.
pub(crate) fn load(path: &Path, program: &Path) -> Result<LoadedPlugin, LibraryFault> {
    if !path.metadata().map_err(LibraryFault::unreadable)?.is_file() {
        return Err(LibraryFault::NotAFile);
    }
    let original: PathBuf = std::path::absolute(path).map_err(LibraryFault::unreadable)?;
    if cfg!(windows) {
        return try_and_load(&original, path, program);
    }

    let load_from = |folder: &Path| {
        let copy: io::Result<TempPath> = private_copy(path, folder);
        // With no room for a copy, the file itself is better than no game.
        let file: &Path = copy.as_deref().unwrap_or(&original);
        try_and_load(file, path, program).map_err(|fault| naming_the_original(fault, file, path))
    };
    match load_from(&std::env::temp_dir()) {
        // Some systems run no code from their temporary folder.
        Err(LibraryFault::NotALibrary { .. }) => load_from(original.parent().unwrap_or(&original)),
        result => result,
    }
}

fn private_copy(path: &Path, folder: &Path) -> io::Result<TempPath> {
    let file = tempfile::Builder::new()
        .prefix(".tablas-")
        .suffix(".copy")
        .tempfile_in(folder)?;
    let copy: TempPath = file.into_temp_path();
    std::fs::copy(path, &copy)?;
    Ok(copy)
}

fn try_and_load(file: &Path, known_as: &Path, program: &Path) -> Result<LoadedPlugin, LibraryFault> {
    let symbol: String = library::own_symbol(known_as);
    try_in_child(program, file, &symbol)?;
    library::open(file, &symbol, known_as)
}

/// The system's own reason names the copy, of which the user knows nothing.
fn naming_the_original(fault: LibraryFault, copy: &Path, original: &Path) -> LibraryFault {
    match fault {
        LibraryFault::NotALibrary { reason } => LibraryFault::NotALibrary {
            reason: reason.replace(&*copy.to_string_lossy(), &original.to_string_lossy()),
        },
        other => other,
    }
}

fn try_in_child(program: &Path, file: &Path, symbol: &str) -> ProbeResult {
    let mut child: Child = Command::new(program)
        .arg(PROBE_COMMAND)
        .arg(file)
        .arg(symbol)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| LibraryFault::NoProcess {
            reason: error.to_string(),
        })?;
    let result: ProbeResult = await_result(&mut child);

    // It may be gone already, and how it went makes no difference.
    let _ = child.kill();
    let _ = child.wait();
    result
}

/// Reading a pipe has no timeout of its own, so another thread reads it.
fn await_result(child: &mut Child) -> ProbeResult {
    let output = child.stdout.take().ok_or(LibraryFault::Crashed)?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .spawn(move || sender.send(read_result(output)).is_ok())
        .map_err(LibraryFault::no_thread)?;

    let seconds: u64 = PROBE_TIMEOUT.as_secs();
    receiver
        .recv_timeout(PROBE_TIMEOUT)
        .unwrap_or(Err(LibraryFault::TimedOut { seconds }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::AllowedValues;
    use crate::misconduct::Misconduct;
    use tablas_rules::Domain;

    #[test]
    fn a_result_is_found_among_what_the_library_prints() {
        let bad_default = Misconduct::BadDefault {
            option: "size".to_owned(),
            default: "two\nlines".to_owned(),
            allowed: AllowedValues::of(&Domain::Integer { min: 2, max: 5 }),
        };
        for result in [Ok(()), Err(LibraryFault::NullCall), Err(bad_default.into())] {
            let output: String = format!("hello\nhalf a line{}\ngoodbye\n", result_line(&result));
            assert_eq!(read_result(output.as_bytes()), result);
        }
    }

    #[test]
    fn a_probe_without_a_result_has_crashed() {
        assert_eq!(read_result(&b"hello\n\xff"[..]), Err(LibraryFault::Crashed));
    }
}
