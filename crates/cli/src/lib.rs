//! The commands of `tablas`: from arguments to a job's request, and from its report to text or JSON.
//!
//! Results go to standard output, and progress and problems to standard error. The exit status is 0
//! for success, 1 for refused input, 2 for a wrong call and 130 after Ctrl-C.
//!
//! Text for people is in the language of `--lang`, or else the system's. JSON, UGI, `--help` and usage errors are
//! always in English.

mod arguments;
mod commands;
mod error;
mod input;
mod program;
mod session;
mod terminal;
pub mod ugi;

pub use program::run;
