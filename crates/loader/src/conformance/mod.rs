//! What the host assumes of every game, tried on seeded play.

mod breach;
mod coverage;
mod description;
mod explorer;
mod position;
mod promise;
mod suite;
mod symmetry;
mod variations;
mod wording;

pub use breach::{Breach, Nonconformity};
pub use coverage::{Coverage, RefusedOptions};
pub use promise::{Identifier, MirrorName, Promise};
pub use suite::{check_game, check_plugin, check_position};
