//! What the two Neutrons share, which is everything but the number of directions.
//!
//! Square `rank * width + file` is both a bit of a bitboard and a [`Site`](tablas_plugin::Site).
//!
//! `steps` has the rules, and `game` offers them to the host. `turns`, `tactics`, `evaluation` and `table` make
//! searches fast. All words are in `locales/*/sliding/`.

mod board;
mod config;
mod describe;
mod evaluation;
mod explain;
mod fault;
mod game;
mod manifest;
mod names;
mod position;
mod position_text;
mod rules_in_words;
mod spelling;
mod steps;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod turn_text;
mod turns;

pub use config::Directions;
pub use game::open;
pub use manifest::manifest;
pub use spelling::Speller;
