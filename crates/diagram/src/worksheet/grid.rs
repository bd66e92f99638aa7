//! The puzzles' diagrams: two to a row, or one where its levels must lie side by side.

use super::pages::PageFlow;
use super::words::PrintedPuzzle;
use crate::board::draw;
use crate::colour::Colour;
use crate::error::DiagramError;
use crate::marks::Marks;
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::scene::Scene;
use crate::typesetting::{TextColumn, TypeStyle};
use crate::view::{Stacking, View};
use tablas_catalog::Variant;
use tablas_rules::Setup;
use tablas_text::Language;

const COLUMNS: usize = 2;
const ROWS: f32 = 3.0;
const GUTTER: f32 = 22.0;

/// The rows under the rules may shrink to this share of their usual height.
const LEAST_SHRUNKEN_ROW: f32 = 0.72;

const HEADING: TypeStyle = TypeStyle::bold(10.5);
const TASK: TypeStyle = TypeStyle::regular(9.0);

/// A longer title is cut short here, and stands in full with the answer.
const MOST_HEADING_LINES: usize = 3;

const GAP_ABOVE_DIAGRAM: f32 = 2.0;
const GAP_BELOW_DIAGRAM: f32 = 12.0;

/// However much room its words take, a diagram is at least this high.
const LEAST_DIAGRAM_HEIGHT: f32 = 40.0;

/// Lays out puzzles one after another.
pub(super) struct PuzzleGrid<'a> {
    pages: &'a mut PageFlow,
    variant: &'a Variant,
    language: Language,
    row_height: f32,
    /// How many columns of this row are taken.
    columns_taken: usize,
}

impl<'a> PuzzleGrid<'a> {
    pub fn new(pages: &'a mut PageFlow, variant: &'a Variant, language: Language) -> PuzzleGrid<'a> {
        // The first page has as many rows as the others, smaller ones, unless the rules leave too little room.
        let usual: f32 = pages.area().y / ROWS;
        let shrunken: f32 = pages.height_left() / ROWS;
        let row_height: f32 = if shrunken > LEAST_SHRUNKEN_ROW * usual {
            shrunken
        } else {
            usual
        };
        PuzzleGrid {
            pages,
            variant,
            language,
            row_height,
            columns_taken: 0,
        }
    }

    pub fn add(&mut self, printed: &PrintedPuzzle<'_>) -> Result<(), DiagramError> {
        let setup: Setup = self.variant.game().setup(&printed.puzzle.state)?;
        // From above, a piece two levels up hides one.
        let hides_a_piece: bool = self.variant.game().board().top_level(&setup) > 1;
        let levels: Stacking = if hides_a_piece {
            Stacking::Apart
        } else {
            Stacking::WHOLE
        };
        let columns: usize = if hides_a_piece { COLUMNS } else { 1 };

        let corner: Point = self.take_columns(columns);
        let width: f32 = self.width_of(columns);
        let heading: String = self.language.say(&printed.heading());
        let task: String = self.language.say(&printed.task(self.variant, &setup));
        let mut text = TextColumn::new(corner, width, Colour::BLACK);
        text.write_at_most(self.pages.page(), &heading, HEADING, MOST_HEADING_LINES);
        text.write(self.pages.page(), &task, TASK);
        text.skip(GAP_ABOVE_DIAGRAM);

        let height: f32 = corner.y + self.row_height - GAP_BELOW_DIAGRAM - text.next().y;
        let room: Point = point(width, height.max(LEAST_DIAGRAM_HEIGHT));
        self.diagram(&setup, levels, text.next(), room)
    }

    /// Finds the place for a puzzle, in a new row or on a new page if need be, and gives its top left.
    fn take_columns(&mut self, columns: usize) -> Point {
        if self.columns_taken + columns > COLUMNS {
            self.pages.skip(self.row_height);
            self.columns_taken = 0;
        }
        self.pages.make_room(self.row_height);
        if !self.pages.is_on_first_page() {
            self.row_height = self.pages.area().y / ROWS;
        }

        let indent: f32 = self.columns_taken as f32 * (self.width_of(1) + GUTTER);
        self.columns_taken += columns;
        self.pages.next() + point(indent, 0.0)
    }

    fn width_of(&self, columns: usize) -> f32 {
        let with_gutter: f32 = (self.pages.area().x + GUTTER) / COLUMNS as f32;
        with_gutter * columns as f32 - GUTTER
    }

    /// Draws a position as large as fits in `room`, from its top left `corner`.
    fn diagram(&mut self, setup: &Setup, levels: Stacking, corner: Point, room: Point) -> Result<(), DiagramError> {
        let view = View {
            theme: Theme::Print,
            flipped: false,
            levels,
            aspect: room.x / room.y,
        };
        let marks = Marks {
            overlay: self.variant.game().overlay(setup, None)?,
            ..Marks::default()
        };
        let scene: Scene = draw(self.variant, setup, &view, &marks, self.language).scene;

        let scale: f32 = (room.x / scene.size.x).min(room.y / scene.size.y);
        self.pages.page().place(scene, corner, scale);
        Ok(())
    }
}
