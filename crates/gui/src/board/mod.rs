//! The one board widget, and what stands around it. Every tab that shows a position uses them.

mod flights;
mod footer;
mod headline;
mod keyboard;
mod live;
mod orbit;
mod pointer;
mod position;
mod tags;
mod wheel;
mod widget;

pub use footer::footer;
pub use headline::headline;
pub use live::{ShownGame, live_game};
pub use orbit::orbit_by_key;
pub use position::ShownPosition;
pub use widget::BoardWidget;
