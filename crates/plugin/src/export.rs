//! The core calls of the C table, over any [`Plugin`].
//!
//! Every function here relies on the contract in [`crate::abi`]: handles came from `open`, states
//! have the described number of words, and buffers have the stated length.

use crate::abi::{FAILED, Handle, PluginTable, Reply, VERSION};
use crate::answer::{FAILURE, answer, complete};
use crate::export_extensions::extension;
use serde::Serialize;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;
use tablas_rules::{GameRules, Plugin, Step, Steps, Turns};

/// What a game's handle points to.
pub(crate) struct Open {
    pub rules: Box<dyn GameRules>,
    pub words: usize,
}

/// The table behind [`export_plugin!`](crate::export_plugin).
pub const fn table_of<P: Plugin>() -> PluginTable {
    let (manifest, open) = (manifest::<P>, open::<P>);
    PluginTable {
        version: VERSION,
        manifest,
        open,
        close: close::<Open>,
        query,
        status,
        steps,
        play,
        turns,
        extension,
    }
}

/// Runs `call`, and gives `failed` if it panics: unwinding must not cross the boundary.
#[inline(always)]
pub(crate) fn guard<T>(failed: T, call: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        remember(panic);
        failed
    })
}

#[cold]
fn remember(panic: Box<dyn Any + Send>) {
    let text = panic
        .downcast_ref::<&str>()
        .copied()
        .or(panic.downcast_ref::<String>().map(String::as_str));
    FAILURE.set(text.unwrap_or("no message").to_owned());
}

/// Runs a hot call on a game and a state.
#[inline(always)]
pub(crate) unsafe fn with_state(
    game: Handle,
    state: *const u64,
    call: impl FnOnce(&dyn GameRules, &[u64]) -> i32,
) -> i32 {
    // SAFETY: the handle is an open game, and the state has its number of words.
    let (game, state) = unsafe {
        let game = &*game.cast::<Open>();
        (game, slice::from_raw_parts(state, game.words))
    };
    guard(FAILED, || call(&*game.rules, state))
}

/// Runs a hot call that changes the state.
#[inline(always)]
pub(crate) unsafe fn with_state_mut(
    game: Handle,
    state: *mut u64,
    call: impl FnOnce(&dyn GameRules, &mut [u64]) -> i32,
) -> i32 {
    // SAFETY: as in `with_state`, and the host lends the state to this call alone.
    let (game, state) = unsafe {
        let game = &*game.cast::<Open>();
        (game, slice::from_raw_parts_mut(state, game.words))
    };
    guard(FAILED, || call(&*game.rules, state))
}

fn send_bytes(reply: Reply, bytes: &[u8]) {
    // SAFETY: the reply is the host's, and is valid during the call that received it.
    unsafe { (reply.write)(reply.context, bytes.as_ptr(), bytes.len()) }
}

/// Writes `value` as JSON, and returns 0.
pub(crate) fn send(reply: Reply, value: &impl Serialize) -> i32 {
    serde_json::to_vec(value).map_or(FAILED, |json| {
        send_bytes(reply, &json);
        0
    })
}

unsafe extern "C" fn manifest<P: Plugin>(reply: Reply) -> i32 {
    guard(FAILED, || send(reply, &P::manifest()))
}

unsafe extern "C" fn open<P: Plugin>(options: *const u8, length: usize, reply: Reply) -> Handle {
    // SAFETY: the host lends `length` bytes.
    let json = unsafe { slice::from_raw_parts(options, length) };
    let opened = guard(None, || {
        Some(complete::<P>(json).and_then(|options| {
            let rules = P::open(&options)?;
            Ok((
                Open {
                    words: rules.describe().words,
                    rules,
                },
                options,
            ))
        }))
    });
    match opened.unwrap_or_else(|| Err(format!("the plugin panicked: {}", FAILURE.take()))) {
        Ok((game, options)) => {
            send(reply, &options);
            Box::into_raw(Box::new(game)).cast()
        }
        Err(why) => {
            send_bytes(reply, why.as_bytes());
            std::ptr::null()
        }
    }
}

pub(crate) unsafe extern "C" fn close<T>(handle: Handle) {
    // SAFETY: the handle came from `Box::into_raw` of a `T`, and the host closes it once.
    guard((), || drop(unsafe { Box::from_raw(handle.cast::<T>().cast_mut()) }));
}

unsafe extern "C" fn query(game: Handle, query: *const u8, length: usize, reply: Reply) -> i32 {
    // SAFETY: the handle is an open game, and the host lends `length` bytes.
    let (game, json) = unsafe { (&*game.cast::<Open>(), slice::from_raw_parts(query, length)) };
    guard(FAILED, || match answer(&*game.rules, json) {
        Ok(json) => {
            send_bytes(reply, &json);
            0
        }
        Err(error) => {
            FAILURE.set(error.to_string());
            FAILED
        }
    })
}

unsafe extern "C" fn status(game: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, state, |rules, state| rules.status(state).code().into()) }
}

unsafe extern "C" fn steps(game: Handle, state: *const u64, out: *mut u32, capacity: usize) -> i32 {
    // SAFETY: the caller keeps the table's contract, and `Step` is a transparent `u32`.
    unsafe {
        let mut out = Steps::new(slice::from_raw_parts_mut(out.cast::<Step>(), capacity));
        with_state(game, state, |rules, state| {
            rules.steps(state, &mut out);
            out.needed().try_into().unwrap_or(i32::MAX)
        })
    }
}

unsafe extern "C" fn play(game: Handle, state: *mut u64, step: u32) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        with_state_mut(game, state, |rules, state| {
            rules.play(state, Step(step));
            rules.status(state).code().into()
        })
    }
}

unsafe extern "C" fn turns(game: Handle, state: *const u64, out: *mut u64, capacity: usize) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        let mut out = Turns::new(slice::from_raw_parts_mut(out, capacity));
        with_state(game, state, |rules, state| {
            rules.turns(state, &mut out);
            out.needed().try_into().unwrap_or(i32::MAX)
        })
    }
}
