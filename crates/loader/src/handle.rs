//! The lowest layer over the table: a plugin's calls, and the handle of a game that closes itself.

use crate::failure::Failure;
use crate::misconduct::Misconduct;
use crate::reply::{ReplyBuffer, to_json};
use serde::de::DeserializeOwned;
use std::ffi::{CStr, c_void};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_plugin::abi::{Handle, PANIC_IN_OPEN, PluginTable, Query, Reply, WordingTable};
use tablas_rules::{Options, Wording};

/// A plugin's table, and whom to blame for what it does.
#[derive(Debug)]
pub(crate) struct PluginCalls {
    pub table: PluginTable,
    pub id: String,
    pub library: Option<PathBuf>,
}

impl PluginCalls {
    /// An extension that belongs to the plugin rather than to a game. The caller pairs the name with its type.
    pub unsafe fn extension<T: Copy>(self: &Arc<Self>, name: &CStr) -> Option<T> {
        // Only a game can be asked for an extension, and every plugin has a game for its defaults.
        let Ok(Opening::Opened { handle, .. }) = GameHandle::open(self, &Options::default()) else {
            return None;
        };
        // SAFETY: the caller has paired the name with its type.
        unsafe { handle.extension(name) }
    }

    #[cold]
    pub fn failure(&self, misconduct: Misconduct) -> Failure {
        Failure::new(&self.id, self.library.as_deref(), misconduct)
    }
}

/// Copies a table that, past its first `data_slots`, is all function pointers; unless it or one of them is null.
pub(crate) unsafe fn read_calls<T: Copy>(table: *const T, data_slots: usize) -> Option<T> {
    if table.is_null() {
        return None;
    }
    let slots: *const *const c_void = table.cast();
    for slot in data_slots..size_of::<T>() / size_of::<usize>() {
        // SAFETY: the caller gives a whole table.
        if unsafe { *slots.add(slot) }.is_null() {
            return None;
        }
    }
    // SAFETY: no call in it is null, so it is a valid `T`.
    Some(unsafe { *table })
}

/// What came of a call to `open` that did not fail.
pub(crate) enum Opening {
    /// The game, and all of its options.
    Opened { handle: GameHandle, options: Options },
    /// The plugin has no game for those options.
    Refused { reason: String },
}

/// One of a plugin's open games.
pub(crate) struct GameHandle {
    plugin: Arc<PluginCalls>,
    /// A copy of the plugin's, which saves each hot call a pointer to follow.
    calls: PluginTable,
    raw: Handle,
}

// SAFETY: the table's contract lets a game be called from any thread, several at once.
unsafe impl Send for GameHandle {}
// SAFETY: as above.
unsafe impl Sync for GameHandle {}

impl Drop for GameHandle {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and this is its last use.
        unsafe { (self.calls.close)(self.raw) }
    }
}

impl GameHandle {
    /// Opens a game to play.
    pub fn open(plugin: &Arc<PluginCalls>, set: &Options) -> Result<Opening, Failure> {
        let set: Vec<u8> = to_json(set);
        GameHandle::open_by(plugin, |reply| {
            // SAFETY: the bytes outlive the call.
            unsafe { (plugin.table.open)(set.as_ptr(), set.len(), reply) }
        })
    }

    /// Opens a game to ask for text, through the plugin's `extension`.
    pub fn open_in(
        plugin: &Arc<PluginCalls>,
        extension: WordingTable,
        set: &Options,
        wording: &Wording,
    ) -> Result<Opening, Failure> {
        let set: Vec<u8> = to_json(set);
        let wording: Vec<u8> = to_json(wording);
        GameHandle::open_by(plugin, |reply| {
            // SAFETY: the bytes outlive the call.
            unsafe { (extension.open)(set.as_ptr(), set.len(), wording.as_ptr(), wording.len(), reply) }
        })
    }

    fn open_by(plugin: &Arc<PluginCalls>, open: impl FnOnce(Reply) -> Handle) -> Result<Opening, Failure> {
        let mut answer = ReplyBuffer::default();
        let raw: Handle = open(answer.reply());
        if raw.is_null() {
            let reason: String = answer.text();
            // Version 1 of the table has no other way to tell a panic from a refusal.
            if reason.starts_with(PANIC_IN_OPEN) {
                return Err(plugin.failure(Misconduct::CallFailed { reason }));
            }
            return Ok(Opening::Refused { reason });
        }

        let handle = GameHandle {
            plugin: plugin.clone(),
            calls: plugin.table,
            raw,
        };
        match answer.parse() {
            Ok(options) => Ok(Opening::Opened { handle, options }),
            Err(error) => Err(plugin.failure(Misconduct::UnreadableOptions {
                reason: error.to_string(),
            })),
        }
    }

    #[inline]
    pub fn calls(&self) -> &PluginTable {
        &self.calls
    }

    /// The first argument of each call. It is open for as long as `self` lives.
    #[inline]
    pub fn raw(&self) -> Handle {
        self.raw
    }

    /// The extension `name`, whose table must be a `T`.
    pub unsafe fn extension<T: Copy>(&self, name: &CStr) -> Option<T> {
        // SAFETY: the handle is open, and the caller pairs the name with its type.
        unsafe { read_calls((self.calls.extension)(self.raw, name.as_ptr()).cast::<T>(), 0) }
    }

    /// Makes a cold call. Nothing in the answer is checked but its form.
    pub fn ask<T: DeserializeOwned>(&self, query: &Query) -> Result<T, Failure> {
        let mut answer = ReplyBuffer::default();
        self.checked(self.query(query, &mut answer))?;
        answer.parse().map_err(|error| {
            self.failure(Misconduct::UnreadableAnswer {
                reason: error.to_string(),
            })
        })
    }

    fn query(&self, query: &Query, answer: &mut ReplyBuffer) -> i32 {
        let query: Vec<u8> = to_json(query);
        // SAFETY: the handle is open, and the bytes outlive the call.
        unsafe { (self.calls.query)(self.raw, query.as_ptr(), query.len(), answer.reply()) }
    }

    /// The result of the call that this thread has just made, unless it says that the call failed.
    #[inline]
    pub fn checked(&self, result: i32) -> Result<u32, Failure> {
        u32::try_from(result).map_err(|_| self.last_failure())
    }

    #[cold]
    fn last_failure(&self) -> Failure {
        let mut answer = ReplyBuffer::default();
        self.query(&Query::Failure, &mut answer);
        self.failure(match answer.parse() {
            Ok(reason) => Misconduct::CallFailed { reason },
            Err(_) => Misconduct::CallFailedWithoutReason,
        })
    }

    #[cold]
    pub fn failure(&self, misconduct: Misconduct) -> Failure {
        self.plugin.failure(misconduct)
    }
}
