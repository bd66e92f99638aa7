//! Positions and turns as text, and the reasons why a try is not legal.

mod attempt;
mod position;
mod tokens;
mod turn;
mod way_refusal;

pub(crate) use attempt::Attempt;
pub(crate) use position::{read_position, write_position};
pub(crate) use turn::TurnNotation;
