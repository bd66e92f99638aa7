//! Opening a game: from the options that were set to a handle, or to the reason why there is none.

use super::guard::{guard, last_failure};
use super::handle::{ExportedGame, into_handle};
use super::reply::{send, send_bytes};
use crate::abi::{Handle, PANIC_IN_OPEN, Reply};
use std::{fmt, ptr, slice};
use tablas_rules::{Domain, GameRules, OptionSpec, OptionValue, Options, Plugin, Wording};

/// Why `open` gives no game. The table carries it as text.
#[derive(Debug)]
enum NoGame {
    Unreadable(serde_json::Error),
    UnknownOption {
        name: String,
    },
    OutOfDomain {
        name: String,
        value: OptionValue,
        domain: Domain,
    },
    Refused {
        reason: String,
    },
    Panicked {
        reason: String,
    },
}

impl fmt::Display for NoGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoGame::Unreadable(error) => error.fmt(f),
            NoGame::UnknownOption { name } => write!(f, "there is no option `{name}`"),
            NoGame::OutOfDomain { name, value, domain } => write!(f, "{name} is {value}; it must be {domain}"),
            NoGame::Refused { reason } => f.write_str(reason),
            NoGame::Panicked { reason } => write!(f, "{PANIC_IN_OPEN}: {reason}"),
        }
    }
}

pub(super) unsafe extern "C" fn open<P: Plugin>(options: *const u8, length: usize, reply: Reply) -> Handle {
    // SAFETY: the host lends `length` bytes.
    let options: &[u8] = unsafe { slice::from_raw_parts(options, length) };
    handle_or_reason(reply, || {
        let options: Options = complete::<P>(options)?;
        let rules = P::open(&options).map_err(|reason| NoGame::Refused { reason })?;
        Ok(export(rules, &options, reply))
    })
}

pub(super) unsafe extern "C" fn open_in<P: Plugin>(
    options: *const u8,
    options_length: usize,
    wording: *const u8,
    wording_length: usize,
    reply: Reply,
) -> Handle {
    // SAFETY: the host lends `options_length` bytes.
    let options: &[u8] = unsafe { slice::from_raw_parts(options, options_length) };
    // SAFETY: the host lends `wording_length` bytes.
    let wording: &[u8] = unsafe { slice::from_raw_parts(wording, wording_length) };
    handle_or_reason(reply, || {
        let options: Options = complete::<P>(options)?;
        let wording: Wording = serde_json::from_slice(wording).map_err(NoGame::Unreadable)?;
        let rules = P::open_in(&options, &wording).map_err(|reason| NoGame::Refused { reason })?;
        Ok(export(rules, &options, reply))
    })
}

/// The handle that `open` gives, or else null, with the reason written to `reply`.
fn handle_or_reason(reply: Reply, open: impl FnOnce() -> Result<Handle, NoGame>) -> Handle {
    let reason: NoGame = match guard(None, || Some(open())) {
        Some(Ok(handle)) => return handle,
        Some(Err(reason)) => reason,
        None => NoGame::Panicked { reason: last_failure() },
    };
    send_bytes(reply, reason.to_string().as_bytes());
    ptr::null()
}

/// Hands the rules to the host, and tells it all of their options.
fn export(rules: Box<dyn GameRules>, options: &Options, reply: Reply) -> Handle {
    let words: usize = rules.describe().words;
    send(reply, options);
    into_handle(ExportedGame { rules, words })
}

/// Checks the options that were set, and adds the defaults.
fn complete<P: Plugin>(json: &[u8]) -> Result<Options, NoGame> {
    let set: Options = serde_json::from_slice(json).map_err(NoGame::Unreadable)?;
    let specs: Vec<OptionSpec> = P::manifest().options;
    for (name, value) in &set.0 {
        check_option(&specs, name, value)?;
    }
    Ok(with_defaults::<P>(set))
}

/// The options that were `set`, and the defaults of the others.
pub(super) fn with_defaults<P: Plugin>(set: Options) -> Options {
    let specs: Vec<OptionSpec> = P::manifest().options;
    let mut all = Options(specs.into_iter().map(|spec| (spec.name, spec.default)).collect());
    all.0.extend(set.0.clone());

    // A derived default sees what was set, and never overrules it. No chain of them is longer than there are options.
    let rounds: usize = if P::CHAINS_DEFAULTS { all.0.len() } else { 1 };
    for _ in 0..rounds {
        let before: Options = all.clone();
        all.0.extend(P::derived_defaults(&before).0);
        all.0.extend(set.0.clone());
        if all == before {
            break;
        }
    }
    all
}

fn check_option(specs: &[OptionSpec], name: &str, value: &OptionValue) -> Result<(), NoGame> {
    let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
        return Err(NoGame::UnknownOption { name: name.to_owned() });
    };
    if !spec.domain.contains(value) {
        return Err(NoGame::OutOfDomain {
            name: name.to_owned(),
            value: value.clone(),
            domain: spec.domain.clone(),
        });
    }
    Ok(())
}
