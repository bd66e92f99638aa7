//! Pages that are filled from the top down.

use super::options::Paper;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use crate::typesetting::{TextColumn, TypeStyle};

const MARGIN: f32 = 42.0;

/// Rows that fill a page exactly must fit on it, however their heights are rounded.
const SLACK: f32 = 1.0;

/// The space after a paragraph, in sizes of its type.
const PARAGRAPH_GAP: f32 = 0.4;

/// A line to write on.
pub(super) const RULED_LINE: Stroke = Stroke::new(0.5, Colour::hex(0x777777));

const PAGE_NUMBER_SIZE: f32 = 8.0;
const PAGE_NUMBER_COLOUR: Colour = Colour::hex(0x555555);

/// The pages so far, and the place on the last one.
pub(super) struct PageFlow {
    finished: Vec<Scene>,
    page: Scene,
    column: TextColumn,
    corner: Option<ReservedCorner>,
}

/// The top right of the page that is being filled, where no text may go.
#[derive(Clone, Copy)]
struct ReservedCorner {
    width: f32,
    bottom: f32,
}

impl PageFlow {
    pub fn new(paper: Paper) -> PageFlow {
        let page: Scene = Scene::blank(paper.size());
        PageFlow {
            finished: Vec::new(),
            column: column_at_top_of(&page),
            page,
            corner: None,
        }
    }

    /// The size of a page within its margins.
    pub fn area(&self) -> Point {
        area_of(&self.page)
    }

    /// The width that there is for whatever comes next.
    pub fn width(&self) -> f32 {
        let beside: Option<ReservedCorner> = self.corner.filter(|corner| self.next().y < corner.bottom);
        self.area().x - beside.map_or(0.0, |corner| corner.width)
    }

    /// Narrows what comes next by `width`, as far down as `bottom`.
    pub fn reserve_corner(&mut self, width: f32, bottom: f32) {
        self.corner = Some(ReservedCorner { width, bottom });
    }

    /// Goes on below that corner.
    pub fn clear_corner(&mut self) {
        if let Some(corner) = self.corner.take() {
            self.skip((corner.bottom - self.next().y).max(0.0));
        }
    }

    /// The top left of whatever comes next.
    pub fn next(&self) -> Point {
        self.column.next()
    }

    pub fn height_left(&self) -> f32 {
        self.page.size.y - MARGIN - self.next().y
    }

    /// The page that is being filled.
    pub fn page(&mut self) -> &mut Scene {
        &mut self.page
    }

    pub fn skip(&mut self, height: f32) {
        self.column.skip(height);
    }

    /// Turns the page unless `height` is left on it, and says whether it did.
    pub fn make_room(&mut self, height: f32) -> bool {
        let is_full: bool = height > self.height_left() + SLACK;
        if is_full {
            self.turn();
        }
        is_full
    }

    /// Writes all of `text`, over as many pages as it takes.
    pub fn paragraph(&mut self, text: &str, style: TypeStyle) {
        self.indented_paragraph(text, style, 0.0);
    }

    /// The same, so far from the left margin.
    pub fn indented_paragraph(&mut self, text: &str, style: TypeStyle, indent: f32) {
        if text.is_empty() {
            return;
        }
        for line in self.column_from(indent).lines(text, style) {
            self.make_room(style.line_height());
            self.column_from(indent).write_line(&mut self.page, line, style);
            self.skip(style.line_height());
        }
        self.skip(style.size() * PARAGRAPH_GAP);
    }

    /// The room that such a paragraph takes.
    pub fn height_of(&self, text: &str, style: TypeStyle, indent: f32) -> f32 {
        match self.column_from(indent).lines(text, style).len() {
            0 => 0.0,
            lines => lines as f32 * style.line_height() + style.size() * PARAGRAPH_GAP,
        }
    }

    fn column_from(&self, indent: f32) -> TextColumn {
        TextColumn::new(self.next() + point(indent, 0.0), self.width() - indent, Colour::BLACK)
    }

    /// Numbers this page, and begins the next.
    pub fn turn(&mut self) {
        let size: Point = self.page.size;
        let number: usize = self.finished.len() + 1;
        let foot: Point = point(size.x / 2.0, size.y - MARGIN / 2.0);
        self.page
            .label(foot, &number.to_string(), PAGE_NUMBER_SIZE, PAGE_NUMBER_COLOUR);

        let full: Scene = std::mem::replace(&mut self.page, Scene::blank(size));
        self.finished.push(full);
        self.corner = None;
        self.column = column_at_top_of(&self.page);
    }

    pub fn finish(mut self) -> Vec<Scene> {
        self.turn();
        self.finished
    }
}

fn area_of(page: &Scene) -> Point {
    page.size - Point::square(2.0 * MARGIN)
}

fn column_at_top_of(page: &Scene) -> TextColumn {
    TextColumn::new(Point::square(MARGIN), area_of(page).x, Colour::BLACK)
}
