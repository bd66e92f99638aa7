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

mod authoring;
mod description;
mod domain;
mod extensions;
mod game;
pub mod grid;
mod kind;
mod option_value;
mod options;
mod outline;
mod plugin;
mod setup;
mod show;
mod sinks;
mod status;
mod wording;

pub use authoring::{Amendment, Authoring, OptionRemark, SpelledOut};
pub use description::{Cell, Description, Ending, Label, Phase, Seam, SearchHint, SiteInfo, Zone};
pub use domain::{Domain, OptionSpec};
pub use extensions::{
    Evaluation, Glance, Playout, PlayoutStyle, Preselection, StepPlayout, Table, TablePlan, TableSink, Tactics, Totals,
    Value,
};
pub use game::{GameRules, LONGEST_TURN, for_each_turn};
pub use kind::{Kind, Shape};
pub use option_value::{OptionPath, OptionValue, PathPart};
pub use options::{Manifest, Options};
pub use outline::{Brush, Canvas, Illustration, Outline, Sketch};
pub use plugin::Plugin;
pub use setup::{Fault, Setup};
pub use show::{Gesture, Link, LinkKind, Motion, Overlay};
pub use sinks::{Steps, Turns};
pub use status::{Player, Site, Status, Step};
pub use wording::{GivenName, ManifestWords, OptionWords, Wording};
