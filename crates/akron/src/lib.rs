//! Akron (Cameron Browne, 2002): a connection game on a pyramid of balls.
//!
//! Each level is a bitboard, and a site has the bit of the lower left site that it rests on.
//!
//! `rules` and `links` have the rules, and `game` offers them to the host. `tactics`, `evaluation` and `playout` make
//! searches fast, and `table` solves small boards. All words are in `locales/*/akron/`.

mod authoring;
mod block_places;
mod board;
mod config;
mod describe;
mod evaluation;
mod explain;
mod fault;
pub mod fitting;
mod game;
mod kinds;
mod links;
mod names;
mod overlay;
mod pile;
mod playout;
mod plugin;
mod position_text;
mod rules;
mod rules_in_words;
mod sites;
mod step;
mod supply;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod turn_list;
mod turn_text;

pub use plugin::tablas_akron_entry;
