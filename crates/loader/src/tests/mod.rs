//! The loader against a small plugin that misbehaves on request, through the real table.

mod indices;
mod sample;
mod words;
