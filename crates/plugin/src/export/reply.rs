//! Writing to the host.

use crate::abi::{FAILED, Reply};
use serde::Serialize;

pub(super) fn send_bytes(reply: Reply, bytes: &[u8]) {
    // SAFETY: the reply is the host's, and is valid during the call that received it.
    unsafe { (reply.write)(reply.context, bytes.as_ptr(), bytes.len()) }
}

/// Writes `value` as JSON, and returns 0.
pub(super) fn send(reply: Reply, value: &impl Serialize) -> i32 {
    let Ok(json) = serde_json::to_vec(value) else {
        return FAILED;
    };
    send_bytes(reply, &json);
    0
}
