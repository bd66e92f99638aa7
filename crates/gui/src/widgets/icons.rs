//! Small pictures that the bundled font has no signs for.

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2};

/// An icon is drawn on a square this many units wide.
const GRID: f32 = 24.0;

/// A straight stroke with round ends: where it starts, where it ends, and how thick it is.
type Bar = ([f32; 2], [f32; 2], f32);

/// A picture for a tool.
#[derive(Clone, Copy)]
pub enum Icon {
    Hand,
    Bin,
}

const HAND: [Bar; 7] = [
    ([8.5, 14.0], [8.0, 5.0], 2.6),
    ([11.8, 14.0], [11.8, 3.2], 2.6),
    ([15.0, 14.0], [15.5, 4.4], 2.6),
    ([18.0, 15.0], [19.0, 7.5], 2.4),
    ([9.0, 18.5], [3.8, 12.6], 2.8),
    ([11.6, 16.4], [14.8, 16.4], 8.8),
    ([12.0, 19.0], [14.4, 19.0], 6.0),
];

const BIN: [Bar; 7] = [
    ([4.5, 6.5], [19.5, 6.5], 2.0),
    ([10.0, 4.0], [14.0, 4.0], 2.0),
    ([6.5, 7.0], [7.5, 20.5], 1.8),
    ([17.5, 7.0], [16.5, 20.5], 1.8),
    ([7.5, 20.5], [16.5, 20.5], 1.8),
    ([10.3, 10.5], [10.5, 17.0], 1.5),
    ([13.7, 10.5], [13.5, 17.0], 1.5),
];

impl Icon {
    pub fn paint(self, painter: &Painter, room: Rect, colour: Color32) {
        let bars: &[Bar] = match self {
            Icon::Hand => &HAND,
            Icon::Bin => &BIN,
        };
        let unit: f32 = room.width() / GRID;
        for &(start, end, thickness) in bars {
            let ends: [Pos2; 2] = [start, end].map(|place| room.min + Vec2::from(place) * unit);
            painter.line_segment(ends, Stroke::new(thickness * unit, colour));
            for end in ends {
                painter.circle_filled(end, thickness * unit / 2.0, colour);
            }
        }
    }
}
