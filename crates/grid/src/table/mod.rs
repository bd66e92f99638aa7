//! Perfect play in small games: every way to place the pieces that a game can have.
//!
//! `census` works out from the rules how many pieces of each kind there can be. Each such count is a `family` of
//! positions. `views` has the symmetries, `leads` uses them, and `numbering` gives each position its number.

mod census;
mod family;
mod leads;
mod numbering;
mod views;

use crate::machine::{NarrowLayout, Referee};
use crate::rulebook::Rulebook;
use census::MOST_KINDS;
use numbering::PlacingNumbering;
use std::sync::Arc;
use tablas_plugin::{OptionValue, Options, Table};
use tablas_retrograde::DenseTable;

/// The table for the games from `start`, unless it would be vast. That is the one for the rules' own start, if it serves.
pub(crate) fn table_for(
    options: &Options,
    rules: &Rulebook,
    referee: &Arc<dyn Referee>,
    start: &[u64],
) -> Option<Box<dyn Table>> {
    // Where pieces fall, hardly any way to place them can come about, and the host's list is far shorter.
    if rules.kinds.len() > MOST_KINDS || rules.placings_in_play().any(|placing| placing.falls) {
        return None;
    }
    let numbering_from = |state: &[u64]| {
        let name: String = OptionValue::Table(options.0.clone()).to_string();
        PlacingNumbering::new(name, rules, NarrowLayout::of(rules)?, referee.clone(), state)
    };
    let usual_start: Option<Vec<u64>> = referee.state_of(rules, &rules.start);
    let usual: Option<PlacingNumbering> = usual_start.and_then(|state| numbering_from(&state));
    let serving: Option<PlacingNumbering> = usual.filter(|usual| usual.serves(rules, start));
    serving.or_else(|| numbering_from(start)).map(DenseTable::boxed)
}
