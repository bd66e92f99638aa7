//! Self-play, to tell an inventor what a variant is like.

pub(crate) mod comparison;
pub(crate) mod ending;
pub(crate) mod findings;
pub(crate) mod formats;
pub(crate) mod game;
pub(crate) mod request;
pub(crate) mod run;
mod self_play;
pub(crate) mod share;
pub(crate) mod side_by_side;
pub(crate) mod subject;
pub(crate) mod summary;
pub(crate) mod sweep;
