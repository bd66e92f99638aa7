//! The one board widget, and what stands around it. Every tab that shows a position uses them.

mod flights;
mod footer;
mod headline;
mod keyboard;
mod live;
mod pointer;
mod position;
mod widget;

pub use footer::footer;
pub use headline::headline;
pub use live::live_game;
pub use position::ShownPosition;
pub use widget::BoardWidget;
