//! The colours, the type and the markers of charts.

use crate::colour::Colour;
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::primitive::{Anchor, Primitive, Stroke};
use crate::scene::Scene;
use crate::typesetting::TypeStyle;
use tablas_text::{Message, message};

pub(super) const TEXT: TypeStyle = TypeStyle::regular(12.0);

const MARKER_RADIUS: f32 = 4.0;

/// These can be told apart with any kind of colour blindness, on a light ground and on a dark one.
const CURVE_COLOURS: [u32; 6] = [0x2b8cd1, 0xe0701a, 0x13a67c, 0xc96fa3, 0xb59a12, 0x8a7bd8];

/// The corners of each marker, in turn. A circle has none.
const MARKER_CORNERS: [u8; 5] = [0, 4, 3, 5, 6];

/// What a chart is drawn with.
#[derive(Clone, Copy)]
pub(super) struct ChartInk {
    pub text: Colour,
    pub grid: Colour,
}

impl ChartInk {
    pub fn of(theme: Theme) -> ChartInk {
        match theme {
            Theme::Dark => ChartInk {
                text: Colour::hex(0xd8d8dc),
                grid: Colour::hex(0x4a4b52),
            },
            Theme::Light | Theme::Print => ChartInk {
                text: Colour::hex(0x2c2c30),
                grid: Colour::hex(0xdcdcdc),
            },
        }
    }

    pub fn write(self, scene: &mut Scene, at: Point, anchor: Anchor, text: String) {
        scene.shapes.push(Primitive::Text {
            at,
            text,
            size: TEXT.size(),
            colour: self.text,
            bold: false,
            anchor,
        });
    }
}

/// How one curve is told from the others: by its colour, and by the shape of its points.
#[derive(Clone, Copy)]
pub(super) struct CurveStyle {
    pub colour: Colour,
    corners: u8,
}

impl CurveStyle {
    /// There are more colours than shapes, so no two of the first thirty are alike.
    pub fn numbered(index: usize) -> CurveStyle {
        CurveStyle {
            colour: Colour::hex(CURVE_COLOURS[index % CURVE_COLOURS.len()]),
            corners: MARKER_CORNERS[index % MARKER_CORNERS.len()],
        }
    }

    pub fn mark(self, scene: &mut Scene, at: Point) {
        if self.corners == 0 {
            scene.dot(at, MARKER_RADIUS, self.colour);
            return;
        }
        let step: f32 = 360.0 / f32::from(self.corners);
        let corner = |index: u8| at + Point::polar(MARKER_RADIUS * 1.3, step * f32::from(index));
        scene.polygon(Vec::from_iter((0..self.corners).map(corner)), self.colour, Stroke::NONE);
    }

    pub fn sample(self, scene: &mut Scene, at: Point, width: f32) {
        let half: Point = point(width / 2.0, 0.0);
        scene.line([at - half, at + half], Stroke::new(2.0, self.colour));
        self.mark(scene, at);
    }
}

/// A share from 0 to 1, as `54%`.
pub(super) fn percentage(share: f64) -> Message {
    message!("chart-percent", percent = (100.0 * share).round_ties_even() as u8)
}

/// `text`, cut short with an ellipsis where it would be wider than `width`.
pub(super) fn fitted(text: &str, width: f32) -> String {
    if TEXT.width_of(text) <= width {
        return text.to_owned();
    }
    let mut start = String::new();
    for symbol in text.chars() {
        if TEXT.width_of(&format!("{start}{symbol}…")) > width {
            break;
        }
        start.push(symbol);
    }
    start + "…"
}
