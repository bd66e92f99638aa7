//! Files and texts that come from outside. They are read off the window's thread, one after another.

mod arrival;
mod importing;
mod incoming;
mod link;
mod queue;
mod reading;
mod received;

pub(crate) use incoming::Incoming;
pub(crate) use queue::Inbox;
