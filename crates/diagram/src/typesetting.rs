//! Setting text in lines, without measuring it in the font.

use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::{Anchor, Primitive};
use crate::scene::Scene;

/// Line spacing, in sizes of the type.
const LEADING: f32 = 1.35;

/// How much wider bold type is.
const BOLD_WIDTH: f32 = 1.06;

/// A size and a weight of type.
#[derive(Clone, Copy)]
pub(crate) struct TypeStyle {
    size: f32,
    is_bold: bool,
}

impl TypeStyle {
    pub const fn regular(size: f32) -> TypeStyle {
        TypeStyle { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> TypeStyle {
        TypeStyle { size, is_bold: true }
    }

    pub fn size(self) -> f32 {
        self.size
    }

    pub fn line_height(self) -> f32 {
        self.size * LEADING
    }

    /// About how wide `text` is on one line, erring on the wide side.
    pub fn width_of(self, text: &str) -> f32 {
        text.chars().map(advance).sum::<f32>() * self.size * self.stretch()
    }

    fn stretch(self) -> f32 {
        if self.is_bold { BOLD_WIDTH } else { 1.0 }
    }
}

/// Writes lines one under another.
#[derive(Clone, Copy)]
pub(crate) struct TextColumn {
    /// The top left of the next line.
    next: Point,
    width: f32,
    colour: Colour,
}

impl TextColumn {
    pub fn new(corner: Point, width: f32, colour: Colour) -> TextColumn {
        TextColumn {
            next: corner,
            width,
            colour,
        }
    }

    /// The top left of whatever comes next.
    pub fn next(&self) -> Point {
        self.next
    }

    pub fn skip(&mut self, height: f32) {
        self.next.y += height;
    }

    /// The lines that `text` takes in this column.
    pub fn lines(&self, text: &str, style: TypeStyle) -> Vec<String> {
        wrap(text, self.width / style.size / style.stretch())
    }

    /// Writes all of `text`, in as many lines as it takes.
    pub fn write(&mut self, scene: &mut Scene, text: &str, style: TypeStyle) {
        for line in self.lines(text, style) {
            self.write_line(scene, line, style);
        }
    }

    /// Writes a user's text, which may be of any length, and cuts it short with an ellipsis after `most_lines`.
    pub fn write_at_most(&mut self, scene: &mut Scene, text: &str, style: TypeStyle, most_lines: usize) {
        let mut lines: Vec<String> = self.lines(text, style);
        if lines.len() > most_lines {
            lines.truncate(most_lines);
            lines[most_lines - 1].push('…');
        }
        for line in lines {
            self.write_line(scene, line, style);
        }
    }

    pub fn write_line(&mut self, scene: &mut Scene, line: String, style: TypeStyle) {
        scene.shapes.push(Primitive::Text {
            at: self.next + point(0.0, style.line_height() / 2.0),
            text: line,
            size: style.size,
            colour: self.colour,
            bold: style.is_bold,
            anchor: Anchor::Start,
        });
        self.skip(style.line_height());
    }
}

/// `text` in lines of at most `width` sizes of the type. A word that is longer is broken.
fn wrap(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut line = String::new();
    let mut used: f32 = 0.0;

    for part in text.split_whitespace().flat_map(|word| parts_that_fit(word, width)) {
        let length: f32 = part.chars().map(advance).sum();
        if !line.is_empty() && used + advance(' ') + length > width {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        if !line.is_empty() {
            line.push(' ');
            used += advance(' ');
        }
        line.push_str(part);
        used += length;
    }

    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

/// A word whole, or in parts that each fill a line. A part has at least one character.
fn parts_that_fit(word: &str, width: f32) -> Vec<&str> {
    let mut parts: Vec<&str> = Vec::new();
    let mut start: usize = 0;
    let mut used: f32 = 0.0;
    for (index, symbol) in word.char_indices() {
        if index > start && used + advance(symbol) > width {
            parts.push(&word[start..index]);
            start = index;
            used = 0.0;
        }
        used += advance(symbol);
    }
    parts.push(&word[start..]);
    parts
}

/// About how wide a character of Inter is, in sizes of the type, erring on the wide side.
fn advance(symbol: char) -> f32 {
    /// From here on come the scripts of East Asia, whose characters are square.
    const FIRST_SQUARE: char = '\u{2e80}';

    match symbol {
        ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'l' | 'j' | 'I' | '!' => 0.29,
        'f' | 'r' | 't' | '(' | ')' => 0.38,
        'm' | 'w' | 'M' | 'W' | '@' | '★' | FIRST_SQUARE.. => 1.0,
        _ if symbol.is_uppercase() => 0.72,
        _ => 0.61,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // An `m` is one size wide, and a space less than a third.

    #[test]
    fn lines_break_between_words() {
        assert_eq!(wrap("mm  mm\nmmm m", 4.5), ["mm mm", "mmm m"]);
        assert!(wrap(" \n", 4.5).is_empty());
    }

    #[test]
    fn a_word_that_is_wider_than_a_line_is_broken() {
        assert_eq!(wrap("m mmmmmmm m", 3.0), ["m", "mmm", "mmm", "m m"]);
        assert_eq!(wrap("mm", 0.0), ["m", "m"]);
    }

    #[test]
    fn only_text_with_a_limit_is_cut_short() {
        let style = TypeStyle::regular(1.0);
        let mut column = TextColumn::new(Point::ORIGIN, 2.0, Colour::BLACK);

        let mut whole = Scene::default();
        column.write(&mut whole, "mm mm mm", style);
        assert_eq!(whole.shapes.len(), 3);

        let mut cut = Scene::default();
        column.write_at_most(&mut cut, "mm mm mm", style, 2);
        assert!(matches!(&cut.shapes[..], [_, Primitive::Text { text, .. }] if text == "mm…"));
    }
}
