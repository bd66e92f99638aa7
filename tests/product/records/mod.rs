//! Records as people and other programs write them: through `--play`, by pasting, and from files.

mod misfits;
mod notation;
mod pgn;
mod samples;
