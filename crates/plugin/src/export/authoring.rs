//! The extension `authoring/1`.

use super::guard::{guard, last_failure};
use super::opening::with_defaults;
use super::reply::send_bytes;
use crate::abi::{AuthoringQuery, FAILED, Reply};
use serde_json::to_vec;
use std::slice;
use tablas_rules::{Authoring, Plugin};

pub(super) unsafe extern "C" fn query<P: Plugin>(query: *const u8, length: usize, reply: Reply) -> i32 {
    // SAFETY: the host lends `length` bytes.
    let query: &[u8] = unsafe { slice::from_raw_parts(query, length) };
    let reason: String = match guard(None, || Some(answer::<P>(P::authoring()?, query))) {
        Some(Ok(json)) => {
            send_bytes(reply, &json);
            return 0;
        }
        Some(Err(error)) => error.to_string(),
        None => last_failure(),
    };
    send_bytes(reply, reason.as_bytes());
    FAILED
}

fn answer<P: Plugin>(authoring: &dyn Authoring, query: &[u8]) -> serde_json::Result<Vec<u8>> {
    match serde_json::from_slice(query)? {
        AuthoringQuery::Review { options, language } => {
            to_vec(&authoring.review(&with_defaults::<P>(options), &language))
        }
        AuthoringQuery::Outline { options, language } => {
            to_vec(&authoring.outline(&with_defaults::<P>(options), &language))
        }
        AuthoringQuery::Amend { options, amendment } => {
            to_vec(&authoring.amend(&with_defaults::<P>(options), &amendment))
        }
        AuthoringQuery::SpellOut { options, start } => {
            to_vec(&authoring.spell_out(&with_defaults::<P>(options), &start))
        }
    }
}
