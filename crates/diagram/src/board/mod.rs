//! Drawing one position, layer by layer. Lengths are in cells.

mod annotations;
mod arrows;
mod badges;
mod chain;
mod cuts;
mod draw;
mod edits;
mod gaps;
mod ground;
mod last_turn;
mod layout;
mod levels;
mod links;
mod moving;
mod pile;
mod seams;
mod side_view;
mod solid_piece;
mod solid_plate;
mod subject;

pub(crate) use annotations::heat_dot;
pub use cuts::is_bridged;
pub use draw::{Diagram, Spot, draw, draw_board};
pub(crate) use gaps::gaps;
