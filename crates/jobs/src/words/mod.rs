//! What the engine finds, as messages.

pub(crate) mod composer;
pub(crate) mod refutation;
pub(crate) mod units;
pub(crate) mod verdict;
