//! Files for other people and programs.

pub(crate) mod diagram;
pub(crate) mod request;
pub(crate) mod worksheet;
