//! Perfect-play tables as files: planning, building, finding, listing and deleting them.
//!
//! The engine makes a table's blocks and reads values from them. All that concerns the store is here.

pub(crate) mod damage;
pub(crate) mod file;
pub(crate) mod layout;
pub(crate) mod listing;
pub(crate) mod location;
pub(crate) mod needs;
pub(crate) mod request;
mod sink;
pub(crate) mod summary;
mod writer;
