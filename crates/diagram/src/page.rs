//! A position with words around it, and the setting of text.

use crate::board::draw;
use crate::layout::View;
use crate::marks::Marks;
use crate::palette::Theme;
use crate::scene::{Anchor, Colour, Point, Scene, Shape, Stroke, point};
use tablas_catalog::Variant;
use tablas_record::Outcome;
use tablas_rules::Setup;

/// The size of a cell in a figure.
const CELL: f32 = 56.0;
const MARGIN: f32 = 14.0;

/// Line spacing, in sizes of the type.
pub(crate) const LEADING: f32 = 1.35;

/// The words above and below a figure. Either may be empty.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// Above.
    pub title: String,
    /// Below.
    pub footer: String,
}

impl Caption {
    /// A title, and below it who is to move or how the game has ended, and what is left in the supplies.
    pub fn of(variant: &Variant, setup: &Setup, outcome: Option<&Outcome>, title: &str) -> Caption {
        let game = variant.game();
        let standing = match outcome {
            Some(outcome) => outcome.message(variant).to_string(),
            None if setup.phase > 0 => format!(
                "{} to {}",
                setup.mover,
                variant.in_own_words(&game.board().phases[usize::from(setup.phase)].due)
            ),
            None => format!("{} to move", setup.mover),
        };
        Caption {
            title: title.to_owned(),
            footer: format!("{standing}. {}", supplies(variant, setup)).trim().to_owned(),
        }
    }
}

/// `In hand: White 3, Black 4.`, where pieces can run out.
pub(crate) fn supplies(variant: &Variant, setup: &Setup) -> String {
    let left = (0..).zip(&variant.look().kinds).filter_map(|(index, kind)| {
        let count = kind.supply?.saturating_sub(setup.sites_of(index).count() as u32);
        Some(format!(
            "{} {count}",
            kind.owner.map_or(kind.name.clone(), |owner| owner.to_string())
        ))
    });
    let left: Vec<String> = left.collect();
    if left.is_empty() {
        String::new()
    } else {
        format!("In hand: {}.", left.join(", "))
    }
}

/// A position by itself, ready to save.
pub fn figure(variant: &Variant, setup: &Setup, view: &View, marks: &Marks, caption: &Caption) -> Scene {
    let (paper, ink) = if view.theme == Theme::Dark {
        (Colour::hex(0x1e1f22), Colour::WHITE)
    } else {
        (Colour::WHITE, Colour::BLACK)
    };
    let (board, mut scene) = (draw(variant, setup, view, marks).scene, Scene::default());
    let room = board.size * CELL;
    let mut pen = Pen {
        at: point(MARGIN, MARGIN),
        width: room.x,
        colour: ink,
        most_lines: 4,
    };
    pen.write(&mut scene, &caption.title, 18.0, true);
    pen.at.y += if caption.title.is_empty() { 0.0 } else { 6.0 };
    pen.at.y += scene.inset(board, pen.at, room) + 6.0;
    pen.write(&mut scene, &caption.footer, 13.0, false);
    scene.size = point(room.x + 2.0 * MARGIN, pen.at.y + MARGIN - 6.0);
    let background = Shape::Rectangle {
        corner: Point::default(),
        size: scene.size,
        rounding: 0.0,
        fill: paper,
        stroke: Stroke::NONE,
    };
    scene.shapes.insert(0, background);
    scene
}

/// Where the next line of a column goes.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    /// The top left of that line.
    pub at: Point,
    pub width: f32,
    pub colour: Colour,
    /// A longer text is cut short, with an ellipsis.
    pub most_lines: usize,
}

impl Pen {
    pub fn write(&mut self, scene: &mut Scene, text: &str, size: f32, bold: bool) {
        let mut lines = wrap(text, self.width / size / if bold { 1.05 } else { 1.0 });
        if lines.len() > self.most_lines {
            lines.truncate(self.most_lines);
            lines[self.most_lines - 1].push('…');
        }
        for text in lines {
            let at = self.at + point(0.0, size * LEADING / 2.0);
            scene.shapes.push(Shape::Text {
                at,
                text,
                size,
                colour: self.colour,
                bold,
                anchor: Anchor::Start,
            });
            self.at.y += size * LEADING;
        }
    }
}

/// About how wide a character of Inter is, in sizes of the type, erring on the wide side.
fn advance(symbol: char) -> f32 {
    match symbol {
        ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'l' | 'j' | 'I' | '!' => 0.29,
        'f' | 'r' | 't' | '(' | ')' => 0.38,
        'm' | 'w' | 'M' | 'W' | '@' | '\u{2e80}'.. => 1.0,
        _ if symbol.is_uppercase() => 0.72,
        _ => 0.61,
    }
}

/// `text` in lines of at most `width` sizes of the type. A word that is longer is broken.
pub(crate) fn wrap(text: &str, width: f32) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), f32::INFINITY);
    for word in text.split_whitespace() {
        let length: f32 = word.chars().map(advance).sum();
        used = if used + advance(' ') + length > width {
            f32::INFINITY
        } else {
            used
        };
        for symbol in used.is_finite().then_some(' ').into_iter().chain(word.chars()) {
            used += advance(symbol);
            match lines.last_mut().filter(|_| used <= width + 0.01) {
                Some(line) => line.push(symbol),
                None => {
                    lines.push(symbol.to_string());
                    used = advance(symbol);
                }
            }
        }
    }
    lines
}
