//! A position with its caption around it. Lengths are in pixels.

use crate::board::draw;
use crate::caption::Caption;
use crate::colour::Colour;
use crate::marks::Marks;
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use crate::typesetting::{TextColumn, TypeStyle};
use crate::view::View;
use tablas_catalog::Variant;
use tablas_rules::Setup;

const CELL: f32 = 56.0;
const MARGIN: f32 = 14.0;

/// Between the board and each text.
const GAP: f32 = 6.0;

const TITLE: TypeStyle = TypeStyle::bold(18.0);
const FOOTER: TypeStyle = TypeStyle::regular(13.0);
const MOST_TITLE_LINES: usize = 4;

const DARK_BACKGROUND: Colour = Colour::hex(0x1e1f22);

/// A position by itself, ready to save. It is as wide as the board, and as high as its words need.
pub fn figure(variant: &Variant, setup: &Setup, view: &View, marks: &Marks, caption: &Caption) -> Scene {
    let is_dark: bool = view.theme == Theme::Dark;
    let background: Colour = if is_dark { DARK_BACKGROUND } else { Colour::WHITE };
    let ink: Colour = if is_dark { Colour::WHITE } else { Colour::BLACK };
    let board: Scene = draw(variant, setup, view, marks, caption.language).scene;
    let board_size: Point = board.size * CELL;

    let mut content = Scene::default();
    let mut column = TextColumn::new(Point::square(MARGIN), board_size.x, ink);
    if !caption.title.is_empty() {
        column.write_at_most(&mut content, &caption.title, TITLE, MOST_TITLE_LINES);
        column.skip(GAP);
    }
    content.place(board, column.next(), CELL);
    column.skip(board_size.y + GAP);
    column.write(&mut content, &caption.footer, FOOTER);

    let size: Point = point(board_size.x + 2.0 * MARGIN, column.next().y + MARGIN - GAP);
    let mut figure: Scene = Scene::blank(size);
    figure.rectangle(size * 0.5, size, 0.0, background, Stroke::NONE);
    figure.shapes.extend(content.shapes);
    figure
}
