//! A scene as SVG.

use crate::colour::Colour;
use crate::point::Point;
use crate::primitive::{Anchor, BALL_LIGHT, BallShade, Primitive, Stroke, ball_shades};
use crate::scene::Scene;
use std::collections::BTreeSet;

/// What holds for every element.
const DEFAULTS: &str =
    r#"font-family="Inter, 'DejaVu Sans', sans-serif" stroke-linecap="round" stroke-linejoin="round""#;

/// SVG places text by its baseline, which is this far under its middle, in sizes of the type.
const BASELINE: f32 = 0.36;

/// The scene as an SVG file, one unit to a pixel.
pub(crate) fn svg_of(scene: &Scene) -> String {
    let Point { x, y } = scene.size;
    let size: String = format!(r#"width="{x:.2}" height="{y:.2}" viewBox="0 0 {x:.2} {y:.2}""#);
    let gradients: String = ball_colours(scene).into_iter().map(gradient).collect();

    let mut lines: Vec<String> = Vec::new();
    lines.push(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {DEFAULTS}>"#));
    lines.push(format!("<defs>{gradients}</defs>"));
    lines.extend(scene.shapes.iter().map(element));
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}

fn ball_colours(scene: &Scene) -> BTreeSet<Colour> {
    let mut colours: BTreeSet<Colour> = BTreeSet::new();
    for shape in &scene.shapes {
        if let Primitive::Ball { colour, .. } = shape {
            colours.insert(*colour);
        }
    }
    colours
}

/// The shading of balls of this colour.
fn gradient(colour: Colour) -> String {
    let stop = |shade: BallShade| {
        format!(
            r##"<stop offset="{}" stop-color="#{}"/>"##,
            shade.share,
            hex(shade.colour)
        )
    };
    let stops: String = ball_shades(colour).map(stop).concat();
    // The focus is given in shares of the square around the ball.
    let Point { x, y } = Point::square(0.5) + BALL_LIGHT * 0.5;
    format!(
        r#"<radialGradient id="ball{}" fx="{x}" fy="{y}">{stops}</radialGradient>"#,
        hex(colour)
    )
}

fn element(shape: &Primitive) -> String {
    match shape {
        Primitive::Circle {
            centre,
            radius,
            fill,
            stroke,
        } => circle(*centre, *radius, &style(*fill, *stroke)),
        Primitive::Ball {
            centre,
            radius,
            colour,
            rim,
        } => {
            let fill: String = format!(r#"fill="url(#ball{})""#, hex(*colour));
            circle(*centre, *radius, &outlined(fill, *rim))
        }
        Primitive::Rectangle {
            corner,
            size,
            rounding,
            fill,
            stroke,
        } => rectangle(*corner, *size, *rounding, &style(*fill, *stroke)),
        Primitive::Polygon { points, fill, stroke } => {
            format!(r#"<polygon points="{}" {}/>"#, listed(points), style(*fill, *stroke))
        }
        Primitive::Line { points, stroke } => {
            format!(
                r#"<polyline points="{}" {}/>"#,
                listed(points),
                style(Colour::NONE, *stroke)
            )
        }
        Primitive::Text {
            at,
            text,
            size,
            colour,
            bold,
            anchor,
        } => {
            let y: f32 = at.y + BASELINE * size;
            let mut attributes: String = format!(r#"x="{:.2}" y="{y:.2}" font-size="{size:.2}""#, at.x);
            if *bold {
                attributes.push_str(r#" font-weight="600""#);
            }
            if *anchor == Anchor::Centre {
                attributes.push_str(r#" text-anchor="middle""#);
            }
            format!("<text {attributes} {}>{}</text>", paint("fill", *colour), escaped(text))
        }
    }
}

fn circle(Point { x, y }: Point, radius: f32, style: &str) -> String {
    format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
}

fn rectangle(Point { x, y }: Point, size: Point, rounding: f32, style: &str) -> String {
    let Point { x: width, y: height } = size;
    let rounding: f32 = rounding.min(height / 2.0);
    format!(r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{rounding:.2}" {style}/>"#)
}

fn listed(points: &[Point]) -> String {
    let pairs: Vec<String> = points.iter().map(|Point { x, y }| format!("{x:.2},{y:.2}")).collect();
    pairs.join(" ")
}

/// The attributes for a shape's inside and outline.
fn style(fill: Colour, stroke: Stroke) -> String {
    outlined(paint("fill", fill), stroke)
}

/// The attributes for an inside, with those for an outline.
fn outlined(fill: String, stroke: Stroke) -> String {
    if stroke.colour.alpha() == 0 {
        return fill;
    }
    format!(
        r#"{fill} {} stroke-width="{:.2}""#,
        paint("stroke", stroke.colour),
        stroke.width
    )
}

fn paint(attribute: &str, colour: Colour) -> String {
    match colour.alpha() {
        0 => format!(r#"{attribute}="none""#),
        u8::MAX => format!(r##"{attribute}="#{}""##, hex(colour)),
        alpha => {
            let opacity: f32 = f32::from(alpha) / f32::from(u8::MAX);
            format!(r##"{attribute}="#{}" {attribute}-opacity="{opacity:.2}""##, hex(colour))
        }
    }
}

fn hex(Colour([red, green, blue, _]): Colour) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// `text` as XML character data. What XML cannot hold becomes a space.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if symbol.is_control() => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
