//! The cold calls, which are asked and answered in JSON.

use super::guard::{guard, last_failure, remember_failure};
use super::handle::ExportedGame;
use super::reply::send_bytes;
use crate::abi::{FAILED, Handle, Query, Reply};
use serde_json::to_vec;
use std::slice;
use tablas_rules::{GameRules, Gesture};

pub(super) unsafe extern "C" fn query(game: Handle, query: *const u8, length: usize, reply: Reply) -> i32 {
    // SAFETY: the handle is an open game.
    let game: &ExportedGame = unsafe { &*game.cast() };
    // SAFETY: the host lends `length` bytes.
    let query: &[u8] = unsafe { slice::from_raw_parts(query, length) };
    guard(FAILED, || match answer(&*game.rules, query) {
        Ok(json) => {
            send_bytes(reply, &json);
            0
        }
        Err(error) => {
            remember_failure(&error.to_string());
            FAILED
        }
    })
}

fn answer(rules: &dyn GameRules, query: &[u8]) -> serde_json::Result<Vec<u8>> {
    match serde_json::from_slice(query)? {
        Query::Describe => to_vec(&rules.describe()),
        Query::Start => to_vec(&rules.start()),
        Query::ReadPosition { text } => to_vec(&rules.read_position(&text)),
        Query::WritePosition { setup } => to_vec(&rules.write_position(&setup)),
        Query::Validate { setup } => to_vec(&rules.validate(&setup)),
        Query::Setup { state } => to_vec(&rules.setup(&state)),
        Query::WriteTurn { state, steps } => to_vec(&rules.write_turn(&state, &steps)),
        Query::ReadTurn { state, text } => to_vec(&rules.read_turn(&state, &text)),
        Query::Gestures { state, steps } => {
            let gestures: Vec<Gesture> = steps.into_iter().map(|step| rules.gesture(&state, step)).collect();
            to_vec(&gestures)
        }
        Query::WhyNot { state, clicks } => to_vec(&rules.why_not(&state, &clicks)),
        Query::Overlay { setup, selected } => to_vec(&rules.overlay(&setup, selected)),
        Query::Failure => to_vec(&last_failure()),
    }
}
