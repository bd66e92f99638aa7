//! Text to and from a plugin.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ffi::c_void;
use std::slice;
use tablas_plugin::abi::Reply;

/// The answer to a query that reads a position or a turn.
#[derive(Deserialize)]
pub(crate) enum TextReading<T> {
    #[serde(rename = "Ok")]
    Accepted(T),
    /// With the plugin's reason.
    #[serde(rename = "Err")]
    Refused(String),
}

impl<T> TextReading<T> {
    pub fn accepted(self) -> Option<T> {
        match self {
            TextReading::Accepted(read) => Some(read),
            TextReading::Refused(_) => None,
        }
    }

    pub fn refusal(self) -> Option<String> {
        match self {
            TextReading::Accepted(_) => None,
            TextReading::Refused(reason) => Some(reason),
        }
    }
}

/// What a plugin wrote during one call.
#[derive(Default)]
pub(crate) struct ReplyBuffer(Vec<u8>);

impl ReplyBuffer {
    /// The argument through which a call writes here. The buffer must stay where it is until that call returns.
    pub fn reply(&mut self) -> Reply {
        Reply {
            context: (&raw mut self.0).cast(),
            write: append,
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_slice(&self.0)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}

unsafe extern "C" fn append(context: *mut c_void, bytes: *const u8, length: usize) {
    // SAFETY: the context is the vector of a `ReplyBuffer`.
    let buffer: &mut Vec<u8> = unsafe { &mut *context.cast() };
    // SAFETY: the plugin lends `length` bytes.
    buffer.extend_from_slice(unsafe { lent_bytes(bytes, length) });
}

/// The bytes that a plugin lends for one call. In C, it is natural to pass null for none.
pub(crate) unsafe fn lent_bytes<'a>(bytes: *const u8, length: usize) -> &'a [u8] {
    if bytes.is_null() {
        return &[];
    }
    // SAFETY: the caller has been lent `length` bytes.
    unsafe { slice::from_raw_parts(bytes, length) }
}

/// An argument of a call, as JSON.
pub(crate) fn to_json(argument: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(argument).expect("the table's arguments are plain data, with text for keys")
}
