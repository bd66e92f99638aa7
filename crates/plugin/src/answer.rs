//! The cold calls, on the plugin's side: options and queries as JSON.

use crate::abi::Query;
use serde_json::to_vec;
use std::cell::RefCell;
use tablas_rules::{GameRules, Options, Plugin};

thread_local! {
    /// The message of the last panic caught on this thread.
    pub(crate) static FAILURE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Checks the options that were set, and adds the defaults.
pub(crate) fn complete<P: Plugin>(json: &[u8]) -> Result<Options, String> {
    let set: Options = serde_json::from_slice(json).map_err(|error| error.to_string())?;
    let specs = P::manifest().options;
    for (name, value) in &set.0 {
        let spec = specs
            .iter()
            .find(|spec| spec.name == *name)
            .ok_or(format!("there is no option `{name}`"))?;
        if !spec.domain.contains(value) {
            return Err(format!("{name} is {value}; it must be {}", spec.domain));
        }
    }
    let mut all = Options(
        specs
            .into_iter()
            .map(|spec| (spec.name, spec.default))
            .chain(set.0.clone())
            .collect(),
    );
    let derived = P::derived_defaults(&all);
    all.0.extend(derived.0.into_iter().chain(set.0));
    Ok(all)
}

pub(crate) fn answer(rules: &dyn GameRules, json: &[u8]) -> serde_json::Result<Vec<u8>> {
    match serde_json::from_slice(json)? {
        Query::Describe => to_vec(&rules.describe()),
        Query::Start => to_vec(&rules.start()),
        Query::ReadPosition { text } => to_vec(&rules.read_position(&text)),
        Query::WritePosition { setup } => to_vec(&rules.write_position(&setup)),
        Query::Validate { setup } => to_vec(&rules.validate(&setup)),
        Query::Setup { state } => to_vec(&rules.setup(&state)),
        Query::WriteTurn { state, steps } => to_vec(&rules.write_turn(&state, &steps)),
        Query::ReadTurn { state, text } => to_vec(&rules.read_turn(&state, &text)),
        Query::Gestures { state, steps } => to_vec(
            &steps
                .into_iter()
                .map(|step| rules.gesture(&state, step))
                .collect::<Vec<_>>(),
        ),
        Query::WhyNot { state, clicks } => to_vec(&rules.why_not(&state, &clicks)),
        Query::Overlay { setup, selected } => to_vec(&rules.overlay(&setup, selected)),
        Query::Failure => FAILURE.with_borrow(to_vec),
    }
}
