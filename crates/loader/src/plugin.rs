//! One loaded plugin.

use crate::checks;
use crate::failure::Failure;
use serde::de::DeserializeOwned;
use std::ffi::c_void;
use std::fmt;
use std::path::PathBuf;
use tablas_plugin::abi::{self, Entry, Reply};
use tablas_rules::Manifest;

/// A plugin, ready to open games.
#[derive(Debug)]
pub struct LoadedPlugin {
    /// Its id and options.
    pub manifest: Manifest,
    /// The file that was loaded, or nothing for the copy linked into the program.
    pub library: Option<PathBuf>,
    pub(crate) calls: abi::PluginTable,
}

impl LoadedPlugin {
    pub(crate) fn new(entry: Entry, library: Option<PathBuf>) -> Result<LoadedPlugin, String> {
        let table = entry();
        // SAFETY: whatever its version, a table begins with that number.
        let calls = match unsafe { table.cast::<u32>().as_ref() } {
            None => return Err("its entry gave no table".to_owned()),
            // SAFETY: at this version it is a `PluginTable`, whose first slot holds the version.
            Some(&abi::VERSION) => unsafe { read_calls(table, 1) }.ok_or("a call in its table is null")?,
            Some(other) => {
                return Err(format!(
                    "its table is version {other}; this Tablas reads version {}",
                    abi::VERSION
                ));
            }
        };
        // SAFETY: the call needs only a reply.
        let (_, json) = collect(|reply| unsafe { (calls.manifest)(reply) });
        let manifest = parse(&json).map_err(|why| format!("its manifest is {why}"))?;
        checks::manifest(&manifest)?;
        Ok(LoadedPlugin {
            manifest,
            library,
            calls,
        })
    }

    #[cold]
    pub(crate) fn failure(&self, what: impl fmt::Display) -> Failure {
        let file = self
            .library
            .as_ref()
            .map_or("built in".to_owned(), |path| path.display().to_string());
        Failure::new(format!("the plugin `{}` ({file}) failed: {what}", self.manifest.id))
    }
}

/// Copies a table that, past its first `data` slots, is all function pointers; unless it or one of them is null.
pub(crate) unsafe fn read_calls<T: Copy>(table: *const T, data: usize) -> Option<T> {
    let slots = table.cast::<*const c_void>();
    // SAFETY: the caller gives null or a whole table, which is read as a `T` only once no call in it is null.
    unsafe {
        (!table.is_null() && (data..size_of::<T>() / size_of::<usize>()).all(|slot| !(*slots.add(slot)).is_null()))
            .then(|| *table)
    }
}

pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|error| format!("unreadable: {error}"))
}

/// Runs `call` with a reply, and returns its result and what it wrote.
pub(crate) fn collect<T>(call: impl FnOnce(Reply) -> T) -> (T, Vec<u8>) {
    unsafe extern "C" fn write(context: *mut c_void, bytes: *const u8, length: usize) {
        if !bytes.is_null() {
            // SAFETY: the context is the vector below, and the plugin lends `length` bytes.
            unsafe { (*context.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(bytes, length)) }
        }
    }
    let mut written = Vec::new();
    let result = call(Reply {
        context: (&raw mut written).cast(),
        write,
    });
    (result, written)
}
