//! Self-play, to tell an inventor what a variant is like.

pub(crate) mod charts;
pub(crate) mod comparison;
pub(crate) mod ending;
pub(crate) mod findings;
pub(crate) mod formats;
pub(crate) mod game;
pub(crate) mod heat;
mod keeper;
pub(crate) mod log;
pub(crate) mod openings;
pub(crate) mod request;
pub(crate) mod run;
pub(crate) mod run_file;
mod self_play;
pub(crate) mod share;
pub(crate) mod side_by_side;
pub(crate) mod subject;
pub(crate) mod summary;
pub(crate) mod survey;
pub(crate) mod sweep;
mod trend;
