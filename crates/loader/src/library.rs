//! Loading a dynamic library without being taken down by it.
//!
//! A truncated library kills its loader, a constructor can crash or hang, and a file that is
//! overwritten while loaded kills at the next call. So each library is copied to a private file,
//! tried in a child process, and only then loaded. Libraries are never unloaded.

use crate::game::Game;
use crate::plugin::LoadedPlugin;
use libloading::Library;
use std::env::consts::DLL_PREFIX;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use tablas_plugin::abi::Entry;
use tablas_rules::Options;

/// The argument with which the program is run to try a library: `PROBE_COMMAND FILE SYMBOL`.
pub const PROBE_COMMAND: &str = "probe-plugin";

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

const NOT_A_LIBRARY: &str = "it is not a library for this system";

/// Starts the line on which a probe gives its verdict, among whatever the library prints.
const VERDICT: &str = "tablas-probe:";

/// The child process's part: loads a library, opens its default game, and returns the line to print.
pub fn probe(file: &Path, symbol: &str) -> String {
    let open_default = |plugin: LoadedPlugin| Game::open(&Arc::new(plugin), &Options::default());
    let tried = open(file, symbol, file).and_then(|plugin| open_default(plugin).map_err(|why| why.to_string()));
    format!(
        "\n{VERDICT}{}",
        tried.map_or_else(|why| why.replace('\n', " "), |_| "OK".to_owned())
    )
}

/// Loads the library at `path`, once `program` has survived it.
pub(crate) fn load(path: &Path, program: &Path) -> Result<LoadedPlugin, String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let symbol = format!("{}_entry", name.strip_prefix(DLL_PREFIX).unwrap_or(&name));
    if !path
        .metadata()
        .map_err(|error| format!("it cannot be read: {error}"))?
        .is_file()
    {
        return Err("it is not a file".to_owned());
    }
    let original = std::path::absolute(path).map_err(|error| error.to_string())?;
    let load_from = |folder: &Path| {
        let copy = tempfile::Builder::new()
            .prefix(".tablas-")
            .suffix(".copy")
            .tempfile_in(folder)
            .and_then(|file| {
                let copy = file.into_temp_path();
                std::fs::copy(path, &copy).map(|_| copy)
            });
        // With no room for a copy, the file itself is better than no game.
        let file = copy.as_deref().unwrap_or(&original);
        let named = |why: String| why.replace(&*file.to_string_lossy(), &path.to_string_lossy());
        try_in_child(program, file, &symbol)
            .and_then(|()| open(file, &symbol, path))
            .map_err(named)
    };
    // Some systems run no code from their temporary folder.
    match load_from(&std::env::temp_dir()) {
        Err(why) if why.starts_with(NOT_A_LIBRARY) => load_from(original.parent().unwrap_or(&original)),
        result => result,
    }
}

fn try_in_child(program: &Path, file: &Path, symbol: &str) -> Result<(), String> {
    let mut command = Command::new(program);
    command
        .arg(PROBE_COMMAND)
        .arg(file)
        .arg(symbol)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command
        .spawn()
        .map_err(|error| format!("no process could be started to try it: {error}"))?;
    let (sender, receiver) = mpsc::channel();
    let output: Option<ChildStdout> = child.stdout.take();
    let listener = std::thread::Builder::new().spawn(move || sender.send(output.and_then(read_verdict)));
    let verdict = receiver.recv_timeout(PROBE_TIMEOUT);
    // It may be gone already, and how it went makes no difference.
    let _ = (child.kill(), child.wait());
    listener.map_err(|error| format!("no thread could be started to try it: {error}"))?;
    match verdict {
        Ok(Some(verdict)) if verdict.trim() == "OK" => Ok(()),
        Ok(Some(why)) => Err(why),
        Ok(None) => Err("it crashed while loading; it may be cut short, or built for another system".to_owned()),
        Err(_) => Err(format!(
            "it was still loading after {} seconds",
            PROBE_TIMEOUT.as_secs()
        )),
    }
}

fn read_verdict(output: ChildStdout) -> Option<String> {
    let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
    lines.find_map(|line| Some(String::from_utf8_lossy(&line).strip_prefix(VERDICT)?.to_owned()))
}

fn open(file: &Path, symbol: &str, known_as: &Path) -> Result<LoadedPlugin, String> {
    let library = dlopen(file).map_err(|error| {
        format!(
            "{NOT_A_LIBRARY}: {}",
            error.source().map_or(error.to_string(), ToString::to_string)
        )
    })?;
    let library: &'static Library = Box::leak(Box::new(library));
    // SAFETY: the contract gives a symbol of either name this type, and the library stays loaded.
    let entry = unsafe {
        library
            .get::<Entry>("tablas_entry")
            .or_else(|_| library.get::<Entry>(symbol))
    };
    let entry = entry.map_err(|_| "it has no symbol `tablas_entry`, so it is not a Tablas plugin".to_owned())?;
    LoadedPlugin::new(*entry, Some(known_as.to_owned()))
}

#[cfg(unix)]
fn dlopen(file: &Path) -> Result<Library, libloading::Error> {
    use libloading::os::unix;
    // SAFETY: a plugin is trusted code. Binding every symbol now turns a missing one into an error, not a later crash.
    unsafe { unix::Library::open(Some(file), unix::RTLD_NOW | unix::RTLD_LOCAL).map(Library::from) }
}

#[cfg(not(unix))]
fn dlopen(file: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: a plugin is trusted code.
    unsafe { Library::new(file) }
}
