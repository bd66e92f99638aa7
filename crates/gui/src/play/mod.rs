//! The Play tab.

mod analysis;
mod assistance;
mod entry;
mod evaluation_bar;
mod heading;
mod review;
mod seats;
mod turn_list;
mod view;

pub use entry::TURN_FIELD;
pub use turn_list::line_commands;
pub use view::PlayView;
