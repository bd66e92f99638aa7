//! Files for other people and programs.

pub(crate) mod diagram;
mod html;
pub(crate) mod lab;
mod lab_page;
pub(crate) mod request;
pub(crate) mod worksheet;
