//! A scene as SVG.

use crate::scene::{Anchor, BALL_LIGHT, Colour, Point, Scene, Shape, Stroke, ball_shades};
use std::collections::BTreeSet;

/// `text` as XML character data. What XML cannot hold becomes a space.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ if symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}') => " ".to_owned(),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}

fn digits(Colour([red, green, blue, _]): Colour) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

fn paint(attribute: &str, colour: Colour) -> String {
    match colour.0[3] {
        0 => format!(" {attribute}=\"none\""),
        255 => format!(" {attribute}=\"#{}\"", digits(colour)),
        alpha => {
            format!(
                " {attribute}=\"#{}\" {attribute}-opacity=\"{:.2}\"",
                digits(colour),
                f32::from(alpha) / 255.0
            )
        }
    }
}

fn style(fill: Colour, Stroke(width, colour): Stroke) -> String {
    let stroke = if colour.0[3] > 0 {
        format!("{} stroke-width=\"{width:.2}\"", paint("stroke", colour))
    } else {
        String::new()
    };
    paint("fill", fill) + &stroke
}

fn listed(points: &[Point]) -> String {
    points
        .iter()
        .map(|Point { x, y }| format!("{x:.2},{y:.2}"))
        .collect::<Vec<_>>()
        .join(" ")
}

fn element(shape: &Shape) -> String {
    let circle = |Point { x, y }: Point, radius: f32, style: String| {
        format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"{style}/>")
    };
    match shape {
        Shape::Circle {
            centre,
            radius,
            fill,
            stroke,
        } => circle(*centre, *radius, style(*fill, *stroke)),
        Shape::Ball { centre, radius, colour } => {
            circle(*centre, *radius, format!(" fill=\"url(#ball{})\"", digits(*colour)))
        }
        Shape::Rectangle {
            corner: Point { x, y },
            size,
            rounding,
            fill,
            stroke,
        } => format!(
            "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{:.2}\" height=\"{:.2}\" rx=\"{:.2}\"{}/>",
            size.x,
            size.y,
            rounding.min(size.y / 2.0),
            style(*fill, *stroke)
        ),
        Shape::Polygon { points, fill, stroke } => {
            format!("<polygon points=\"{}\"{}/>", listed(points), style(*fill, *stroke))
        }
        Shape::Line { points, stroke } => {
            format!(
                "<polyline points=\"{}\"{}/>",
                listed(points),
                style(Colour::NONE, *stroke)
            )
        }
        Shape::Text {
            at,
            text,
            size,
            colour,
            bold,
            anchor,
        } => format!(
            "<text x=\"{:.2}\" y=\"{:.2}\" font-size=\"{size:.2}\"{}{}{}>{}</text>",
            at.x,
            at.y + 0.36 * size,
            if *bold { " font-weight=\"600\"" } else { "" },
            if *anchor == Anchor::Centre {
                " text-anchor=\"middle\""
            } else {
                ""
            },
            paint("fill", *colour),
            escaped(text)
        ),
    }
}

fn gradient(colour: Colour) -> String {
    let stop = |(share, shade): (f32, Colour)| format!("<stop offset=\"{share}\" stop-color=\"#{}\"/>", digits(shade));
    let (x, y) = (0.5 + BALL_LIGHT.x / 2.0, 0.5 + BALL_LIGHT.y / 2.0);
    format!(
        "<radialGradient id=\"ball{}\" fx=\"{x}\" fy=\"{y}\">{}</radialGradient>",
        digits(colour),
        ball_shades(colour).map(stop).concat()
    )
}

impl Scene {
    /// The scene as an SVG file, one unit to a pixel.
    pub(crate) fn to_svg(&self) -> String {
        let balls = self.shapes.iter().filter_map(|shape| {
            if let Shape::Ball { colour, .. } = shape {
                Some(colour.0)
            } else {
                None
            }
        });
        let gradients: String = balls
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|colour| gradient(Colour(colour)))
            .collect();
        let (Point { x, y }, body) = (
            self.size,
            self.shapes.iter().map(element).collect::<Vec<_>>().join("\n"),
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{x:.2}\" height=\"{y:.2}\" viewBox=\"0 0 {x:.2} {y:.2}\" \
             font-family=\"Inter, 'DejaVu Sans', sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <defs>{gradients}</defs>\n{body}\n</svg>\n"
        )
    }
}
