//! What a game tells Tablas: the [`GameRules`] trait and its vocabulary.
//!
//! | word | meaning |
//! |---|---|
//! | site | a place where a piece can stand |
//! | step | one action by the mover |
//! | turn | all of one player's consecutive steps |
//! | setup | pieces on sites and the side to move, not yet checked |
//! | state | a setup that the rules accepted, as a few `u64`s; its text is a *position* |
//!
//! Rules do no I/O. Structs marked `non_exhaustive` are built with their constructor and then
//! adjusted field by field, so that a later release can add fields.

mod description;
mod extensions;
mod game;
pub mod grid;
mod options;
mod setup;
mod show;
mod sinks;
mod status;

pub use description::{Cell, Description, Ending, Kind, Label, Phase, SearchHint, Shape, SiteInfo, Zone};
pub use extensions::{Evaluation, Glance, Playout, PlayoutStyle, Table, TablePlan, TableSink, Tactics, Totals, Value};
pub use game::{GameRules, Plugin, for_each_turn};
pub use options::{Domain, Manifest, OptionSpec, OptionValue, Options};
pub use setup::{Fault, Setup};
pub use show::{Gesture, Link, LinkKind, Motion, Overlay};
pub use sinks::{Steps, Turns};
pub use status::{Player, Site, Status, Step};
