//! A position as shapes: the one drawing behind the window, SVG, PNG and PDF.

mod board;
mod export;
pub mod fonts;
mod layout;
mod marks;
mod page;
mod palette;
mod pieces;
mod scene;
mod svg;
mod worksheet;

pub use board::{Diagram, Spot, draw};
pub use export::Format;
pub use layout::{Stacking, View};
pub use marks::{Arrow, Badge, BadgeKind, Flight, Marks};
pub use page::{Caption, figure};
pub use palette::{Theme, WOOD};
pub use pieces::piece;
pub use scene::{Anchor, BALL_LIGHT, Colour, Point, Scene, Shape, Stroke, ball_shades};
pub use worksheet::{Paper, worksheet};
