//! The lab's charts, which the window and the report share. Lengths are in pixels.

mod curves;
mod heat;
mod legend;
mod outcomes;
mod style;

pub use curves::{Curve, CurveChart, CurvePoint};
pub use heat::heat_map;
pub use outcomes::{OutcomeChart, OutcomeRow};
