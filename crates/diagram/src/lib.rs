//! A position as shapes: the one drawing behind the window, SVG, PNG and PDF.
//!
//! [`draw`] turns a setup and its [`Marks`] into a [`Scene`], which the window paints as it is. [`figure`] puts a
//! caption around one, [`worksheet`] lays out pages of them, and [`Format::encode`] makes a file of any scenes.

mod board;
mod camera;
mod caption;
mod chart;
mod colour;
mod error;
mod export;
mod figure;
pub mod fonts;
mod marks;
mod palette;
mod pieces;
mod point;
mod primitive;
mod projection;
mod scene;
mod svg;
mod typesetting;
mod view;
mod worksheet;

pub use board::{Diagram, Spot, draw, draw_board, is_bridged};
pub use camera::Camera;
pub use caption::Caption;
pub use chart::{Curve, CurveChart, CurvePoint, OutcomeChart, OutcomeRow, heat_map};
pub use colour::Colour;
pub use error::DiagramError;
pub use export::Format;
pub use figure::figure;
pub use marks::{Arrow, Badge, BadgeKind, Carried, Flight, Ghost, Marks, Prominence, Vanishing};
pub use palette::{Theme, WOOD};
pub use pieces::piece;
pub use point::Point;
pub use primitive::{Anchor, BALL_LIGHT, BallShade, Primitive, Stroke, ball_shades};
pub use scene::Scene;
pub use view::{Stacking, View};
pub use worksheet::{Paper, PerPage, PrintedRules, SheetAnswer, SheetOptions, usual_rules, worksheet};
