//! Positions and turns as text, and the reasons why a try is not legal.

mod position;
mod tokens;
mod tried_step;
mod turn;
mod way_refusal;

pub(crate) use position::{read_position, write_position};
pub(crate) use tried_step::TriedStep;
pub(crate) use turn::TurnNotation;
