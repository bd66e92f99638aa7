//! The C table between host and plugin, version 1. `docs/plugin-table.md` states it in C.
//!
//! No Rust type crosses: hot calls pass words and numbers, and all else is UTF-8 JSON. Pointers are
//! lent for the length of the call. Any call but `close` may come from several threads at once. A
//! negative result is [`FAILED`].

use serde::{Deserialize, Serialize};
use std::ffi::{CStr, c_char, c_void};
use tablas_rules::{Amendment, Options, Setup, Site, Step};

/// The version of [`PluginTable`].
pub const VERSION: u32 = 1;

/// The result of a call that panicked. [`Query::Failure`], from the same thread, then gives the reason.
pub const FAILED: i32 = -1;

/// The table has one way to say that `open` gave no game. After a panic, the reason begins with this.
pub const PANIC_IN_OPEN: &str = "the plugin panicked";

/// What is added to an evaluation, so that no result is negative.
pub const EVALUATION_OFFSET: i32 = 32_768;

/// The name of the extension whose [`JudgeTable`] evaluates.
pub const EVALUATION: &CStr = c"evaluation/1";

/// The name of the extension whose [`JudgeTable`] glances.
pub const TACTICS: &CStr = c"tactics/1";

/// The name of the extension that is a [`PreselectionTable`].
pub const PRESELECTION: &CStr = c"preselection/1";

/// The name of the extension that is a [`PlayoutTable`].
pub const PLAYOUT: &CStr = c"playout/1";

/// The name of the extension that is a [`StepPlayoutTable`].
pub const STEP_PLAYOUT: &CStr = c"step-playout/1";

/// The name of the extension that is an [`AuthoringTable`].
pub const AUTHORING: &CStr = c"authoring/1";

/// The name of the extension that is a [`PerfectPlayTable`].
pub const PERFECT_PLAY: &CStr = c"perfect-play/1";

/// The name of the extension that is a [`WordingTable`].
pub const WORDING: &CStr = c"wording/1";

/// The one symbol that a plugin exports.
pub type Entry = extern "C" fn() -> *const PluginTable;

/// An open game or table, which only the plugin looks into.
pub type Handle = *const c_void;

/// Where a plugin writes text. The host copies it, so nothing is freed across the boundary.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    /// The first argument of `write`.
    pub context: *mut c_void,
    /// Appends bytes to the answer.
    pub write: unsafe extern "C" fn(context: *mut c_void, bytes: *const u8, length: usize),
}

/// A plugin's calls.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct PluginTable {
    /// [`VERSION`]. The host reads nothing else until it knows this number.
    pub version: u32,
    /// Writes the manifest, and returns 0.
    pub manifest: unsafe extern "C" fn(reply: Reply) -> i32,
    /// Opens a game from the options that were set, and writes them all. Or returns null and writes why, as plain text.
    pub open: unsafe extern "C" fn(options: *const u8, length: usize, reply: Reply) -> Handle,
    /// Frees a game.
    pub close: unsafe extern "C" fn(game: Handle),
    /// Writes the answer to a [`Query`], and returns 0.
    pub query: unsafe extern "C" fn(game: Handle, query: *const u8, length: usize, reply: Reply) -> i32,
    /// Returns the status code of a state.
    pub status: unsafe extern "C" fn(game: Handle, state: *const u64) -> i32,
    /// Writes as many legal steps as fit, and returns how many there are.
    pub steps: unsafe extern "C" fn(game: Handle, state: *const u64, out: *mut u32, capacity: usize) -> i32,
    /// Takes a step in place, and returns the new status code.
    pub play: unsafe extern "C" fn(game: Handle, state: *mut u64, step: u32) -> i32,
    /// Writes a status code and a state for as many whole turns as fit, and returns the words that all of them take.
    pub turns: unsafe extern "C" fn(game: Handle, state: *const u64, out: *mut u64, capacity: usize) -> i32,
    /// Returns the extension of that name and revision, which lives as long as the library, or null.
    pub extension: unsafe extern "C" fn(game: Handle, name: *const c_char) -> *const c_void,
}

/// The extensions `evaluation/1` and `tactics/1`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct JudgeTable {
    /// Returns the evaluation plus 32,768; or the glance: 0 open, 1 a win in one, 2 a loss on the spot.
    pub judge: unsafe extern "C" fn(game: Handle, state: *const u64) -> i32,
}

/// The extension `preselection/1`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct PreselectionTable {
    /// As [`PluginTable::turns`], for at `most` so many turns, the likeliest to be best first.
    pub likely_turns:
        unsafe extern "C" fn(game: Handle, state: *const u64, most: u32, out: *mut u64, capacity: usize) -> i32,
}

/// The extension `playout/1`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct PlayoutTable {
    /// Plays on in place, uniformly if `style` is 0, and returns the last status code.
    /// `turns` holds the limit, and then the turns played.
    pub play_out: unsafe extern "C" fn(game: Handle, state: *mut u64, style: u32, seed: u64, turns: *mut u32) -> i32,
}

/// The extension `step-playout/1`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct StepPlayoutTable {
    /// As [`PlayoutTable::play_out`], with every legal step as likely as any other.
    pub play_out: unsafe extern "C" fn(game: Handle, state: *mut u64, seed: u64, turns: *mut u32) -> i32,
}

/// Where a perfect-play table goes while it is built. Both calls return 0 to stop.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Sink {
    /// The first argument of both calls.
    pub context: *const c_void,
    /// The share of the work that is done.
    pub progress: unsafe extern "C" fn(context: *const c_void, done: f32) -> i32,
    /// The next block.
    pub block: unsafe extern "C" fn(context: *const c_void, bytes: *const u8, length: usize) -> i32,
}

/// The extension `perfect-play/1`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct PerfectPlayTable {
    /// Opens the table for games from `start` and writes its plan, or returns null.
    pub open: unsafe extern "C" fn(game: Handle, start: *const u64, reply: Reply) -> Handle,
    /// Frees a table.
    pub close: unsafe extern "C" fn(table: Handle),
    /// Builds it, writes the totals (`null` if stopped), and returns 0.
    pub build: unsafe extern "C" fn(table: Handle, threads: u32, sink: Sink, reply: Reply) -> i32,
    /// Returns one more than the number of a state's block, or 0 if it has none.
    pub locate: unsafe extern "C" fn(table: Handle, state: *const u64) -> i32,
    /// Returns one more than the code of a state's value, or 0 if the block makes no sense.
    pub read: unsafe extern "C" fn(table: Handle, state: *const u64, block: *const u8, length: usize) -> i32,
}

/// The extension `wording/1`. It belongs to the plugin, and is the same whichever game is asked for it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct WordingTable {
    /// Writes the [`ManifestWords`](tablas_rules::ManifestWords) for a language tag, which is plain text, and returns 0.
    pub manifest_words: unsafe extern "C" fn(language: *const u8, length: usize, reply: Reply) -> i32,
    /// As [`PluginTable::open`], in a [`Wording`](tablas_rules::Wording). The game is only queried and closed.
    pub open: unsafe extern "C" fn(
        options: *const u8,
        options_length: usize,
        wording: *const u8,
        wording_length: usize,
        reply: Reply,
    ) -> Handle,
}

/// The extension `authoring/1`. It belongs to the plugin, and is the same whichever game is asked for it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct AuthoringTable {
    /// Writes the answer to an [`AuthoringQuery`], and returns 0. Or returns [`FAILED`] and writes why, as plain text.
    pub query: unsafe extern "C" fn(query: *const u8, length: usize, reply: Reply) -> i32,
}

/// A question about the options that were set. Each is answered by the JSON of what the `Authoring` method of that name
/// returns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AuthoringQuery {
    Review { options: Options, language: String },
    Outline { options: Options, language: String },
    Amend { options: Options, amendment: Amendment },
    SpellOut { options: Options, start: Setup },
}

/// A cold call. Each is answered by the JSON of what the `GameRules` method of that name returns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Query {
    Describe,
    Start,
    ReadPosition {
        text: String,
    },
    WritePosition {
        setup: Setup,
    },
    Validate {
        setup: Setup,
    },
    Setup {
        state: Vec<u64>,
    },
    WriteTurn {
        state: Vec<u64>,
        steps: Vec<Step>,
    },
    ReadTurn {
        state: Vec<u64>,
        text: String,
    },
    /// One gesture for each of the steps, which are alternatives in that state.
    Gestures {
        state: Vec<u64>,
        steps: Vec<Step>,
    },
    WhyNot {
        state: Vec<u64>,
        clicks: Vec<Site>,
    },
    Overlay {
        setup: Setup,
        selected: Option<Site>,
    },
    /// Why this thread's last call failed.
    Failure,
}
