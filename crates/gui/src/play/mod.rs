//! The Play tab.

mod analysis;
mod assistance;
mod ending;
mod entry;
mod evaluation_bar;
mod heading;
mod review;
mod review_graph;
mod seats;
mod turn_list;
mod view;

pub use entry::TURN_FIELD;
pub use seats::{GENTLEST, seat_name};
pub use turn_list::line_commands;
pub use view::PlayView;
