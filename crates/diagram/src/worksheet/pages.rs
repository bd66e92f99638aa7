//! Pages that are filled from the top down.

use crate::colour::Colour;
use crate::point::{Point, point};
use crate::scene::Scene;
use crate::typesetting::{TextColumn, TypeStyle};

const MARGIN: f32 = 42.0;

/// Rows that fill a page exactly must fit on it, however their heights are rounded.
const SLACK: f32 = 1.0;

/// The space after a paragraph, in sizes of its type.
const PARAGRAPH_GAP: f32 = 0.4;

const PAGE_NUMBER_SIZE: f32 = 8.0;
const PAGE_NUMBER_COLOUR: Colour = Colour::hex(0x555555);

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Paper::A4 => point(595.28, 841.89),
            Paper::Letter => point(612.0, 792.0),
        }
    }
}

/// The pages so far, and the place on the last one.
pub(super) struct PageFlow {
    finished: Vec<Scene>,
    page: Scene,
    column: TextColumn,
}

impl PageFlow {
    pub fn new(paper: Paper) -> PageFlow {
        let page: Scene = Scene::blank(paper.size());
        PageFlow {
            finished: Vec::new(),
            column: column_at_top_of(&page),
            page,
        }
    }

    /// The size of a page within its margins.
    pub fn area(&self) -> Point {
        area_of(&self.page)
    }

    /// The top left of whatever comes next.
    pub fn next(&self) -> Point {
        self.column.next()
    }

    pub fn height_left(&self) -> f32 {
        self.page.size.y - MARGIN - self.next().y
    }

    pub fn is_on_first_page(&self) -> bool {
        self.finished.is_empty()
    }

    /// The page that is being filled.
    pub fn page(&mut self) -> &mut Scene {
        &mut self.page
    }

    pub fn skip(&mut self, height: f32) {
        self.column.skip(height);
    }

    /// Turns the page unless `height` is left on it.
    pub fn make_room(&mut self, height: f32) {
        if height > self.height_left() + SLACK {
            self.turn();
        }
    }

    /// Writes all of `text`, over as many pages as it takes.
    pub fn paragraph(&mut self, text: &str, style: TypeStyle) {
        if text.is_empty() {
            return;
        }
        for line in self.column.lines(text, style) {
            self.make_room(style.line_height());
            self.column.write_line(&mut self.page, line, style);
        }
        self.skip(style.size() * PARAGRAPH_GAP);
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
