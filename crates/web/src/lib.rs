//! Tablas in a browser. The page and each of its workers run the same program, with the games linked in.
//!
//! The scripts in `site/` do what only the browser can: storage, workers, downloads and loading. They call on [`Page`]
//! and [`JobWorker`]. On any other platform this crate is empty.

#![cfg(target_family = "wasm")]

mod archive;
mod installation;
mod job_news;
mod page;
mod runner;
mod scripts;
mod stored_file;
mod worker;

pub use installation::install;
pub use page::Page;
pub use worker::JobWorker;
