//! The puzzles' diagrams, in rows. One whose levels must lie side by side takes a whole row.

use super::options::SheetOptions;
use super::pages::{PageFlow, RULED_LINE};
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
use tablas_text::{Language, message};

const GUTTER: f32 = 22.0;

/// The rows under the rules may shrink, but to no less than this.
const LEAST_ROW_HEIGHT: f32 = 160.0;

const HEADING: TypeStyle = TypeStyle::bold(10.5);
const TASK: TypeStyle = TypeStyle::regular(9.0);

/// A longer title is cut short here, and stands in full with the answer.
const MOST_HEADING_LINES: usize = 3;

const GAP_ABOVE_DIAGRAM: f32 = 2.0;
const GAP_BELOW_DIAGRAM: f32 = 12.0;

/// However much room its words take, a diagram is at least this high.
const LEAST_DIAGRAM_HEIGHT: f32 = 40.0;

/// The lines for a child's answer: how far apart they are, and how many stand beside a diagram or below it.
const LINE_PITCH: f32 = 22.0;
const LINES_BESIDE: usize = 4;
const LINES_BELOW: usize = 2;

/// They stand beside a diagram that leaves them this much.
const LEAST_WIDTH_OF_LINES: f32 = 90.0;
const GAP_BEFORE_LINES: f32 = 8.0;

/// Lays out puzzles one after another.
pub(super) struct PuzzleGrid<'a> {
    pages: &'a mut PageFlow,
    options: &'a SheetOptions,
    language: Language,
    row_height: f32,
    /// How many columns of this row are taken.
    columns_taken: usize,
}

impl<'a> PuzzleGrid<'a> {
    pub fn new(pages: &'a mut PageFlow, options: &'a SheetOptions, language: Language) -> PuzzleGrid<'a> {
        // The page with the rules has as many rows as the others, smaller ones, unless it has too little room.
        let rows_that_fit: f32 = (pages.height_left() / LEAST_ROW_HEIGHT).floor();
        let rows: f32 = rows_that_fit.clamp(1.0, options.per_page.rows() as f32);
        PuzzleGrid {
            row_height: (pages.height_left() / rows).clamp(LEAST_ROW_HEIGHT, usual_row_height(pages, options)),
            pages,
            options,
            language,
            columns_taken: 0,
        }
    }

    /// The diagrams of a row begin level, and so are of one size, however long each one's words are.
    pub fn add_all(&mut self, puzzles: &[PrintedPuzzle<'_>]) -> Result<(), DiagramError> {
        let narrow_runs = puzzles.chunk_by(|a, b| !a.hides_a_piece() && !b.hides_a_piece());
        for row in narrow_runs.flat_map(|run| run.chunks(self.options.per_page.columns())) {
            let heights = row.iter().map(|printed| self.height_of_words(printed));
            let words_height: f32 = heights.fold(0.0, f32::max);
            for printed in row {
                self.add(printed, words_height)?;
            }
        }
        Ok(())
    }

    fn height_of_words(&self, printed: &PrintedPuzzle<'_>) -> f32 {
        let mut text = TextColumn::new(Point::ORIGIN, self.width_of(self.columns_for(printed)), Colour::BLACK);
        write_words(&mut text, &mut Scene::default(), printed, self.language);
        text.next().y
    }

    fn columns_for(&self, printed: &PrintedPuzzle<'_>) -> usize {
        if printed.hides_a_piece() {
            self.options.per_page.columns()
        } else {
            1
        }
    }

    fn add(&mut self, printed: &PrintedPuzzle<'_>, words_height: f32) -> Result<(), DiagramError> {
        let columns: usize = self.columns_for(printed);
        let corner: Point = self.take_columns(columns);
        let width: f32 = self.width_of(columns);

        let mut text = TextColumn::new(corner, width, Colour::BLACK);
        write_words(&mut text, self.pages.page(), printed, self.language);
        text.skip(corner.y + words_height - text.next().y + GAP_ABOVE_DIAGRAM);

        let height: f32 = corner.y + self.row_height - GAP_BELOW_DIAGRAM - text.next().y;
        let room: Point = point(width, height.max(LEAST_DIAGRAM_HEIGHT));
        let scene: Scene = diagram(printed, room, self.language)?;
        if self.options.for_children {
            self.place_with_lines(scene, text.next(), room);
        } else {
            self.place(scene, text.next(), room);
        }
        Ok(())
    }

    /// Finds the place for a puzzle, in a new row or on a new page if need be, and gives its top left.
    fn take_columns(&mut self, columns: usize) -> Point {
        if self.columns_taken + columns > self.options.per_page.columns() {
            self.pages.skip(self.row_height);
            self.columns_taken = 0;
        }
        if self.pages.make_room(self.row_height) {
            self.row_height = usual_row_height(self.pages, self.options);
        }

        let indent: f32 = self.columns_taken as f32 * (self.width_of(1) + GUTTER);
        self.columns_taken += columns;
        self.pages.next() + point(indent, 0.0)
    }

    fn width_of(&self, columns: usize) -> f32 {
        let with_gutter: f32 = (self.pages.area().x + GUTTER) / self.options.per_page.columns() as f32;
        with_gutter * columns as f32 - GUTTER
    }

    /// Draws a scene as large as fits in `room`, from its top left `corner`, and gives the size that it took.
    fn place(&mut self, scene: Scene, corner: Point, room: Point) -> Point {
        let scale: f32 = scale_to_fit(&scene, room);
        let size: Point = scene.size * scale;
        self.pages.page().place(scene, corner, scale);
        size
    }

    /// The lines go beside the diagram or below it, whichever leaves that larger.
    fn place_with_lines(&mut self, scene: Scene, corner: Point, room: Point) {
        let left_of_lines: Point = room - point(LEAST_WIDTH_OF_LINES + GAP_BEFORE_LINES, 0.0);
        let above_lines: Point = room - point(0.0, LINES_BELOW as f32 * LINE_PITCH);
        if scale_to_fit(&scene, left_of_lines) >= scale_to_fit(&scene, above_lines) {
            let size: Point = self.place(scene, corner, left_of_lines);
            let indent: f32 = size.x + GAP_BEFORE_LINES;
            let lines: usize = LINES_BESIDE.min((room.y / LINE_PITCH) as usize);
            self.answer_lines(corner + point(indent, 0.0), room.x - indent, lines);
        } else {
            let size: Point = self.place(scene, corner, above_lines);
            self.answer_lines(corner + point(0.0, size.y), room.x, LINES_BELOW);
        }
    }

    fn answer_lines(&mut self, corner: Point, width: f32, count: usize) {
        let label: String = self.language.say(&message!("worksheet-your-answer"));
        let on_first_line: Point = corner + point(0.0, LINE_PITCH - TASK.line_height());
        TextColumn::new(on_first_line, width, Colour::BLACK).write(self.pages.page(), &label, TASK);
        for number in 1..=count {
            let start: Point = corner + point(0.0, number as f32 * LINE_PITCH);
            self.pages.page().line([start, start + point(width, 0.0)], RULED_LINE);
        }
    }
}

fn write_words(text: &mut TextColumn, scene: &mut Scene, printed: &PrintedPuzzle<'_>, language: Language) {
    text.write_at_most(scene, &language.say(&printed.heading()), HEADING, MOST_HEADING_LINES);
    text.write(scene, &language.say(&printed.task()), TASK);
}

fn usual_row_height(pages: &PageFlow, options: &SheetOptions) -> f32 {
    pages.area().y / options.per_page.rows() as f32
}

fn scale_to_fit(scene: &Scene, room: Point) -> f32 {
    (room.x / scene.size.x).min(room.y / scene.size.y)
}

fn diagram(printed: &PrintedPuzzle<'_>, room: Point, language: Language) -> Result<Scene, DiagramError> {
    let view = View {
        theme: Theme::Print,
        flipped: false,
        levels: if printed.hides_a_piece() {
            Stacking::Apart
        } else {
            Stacking::WHOLE
        },
        camera: None,
        aspect: room.x / room.y,
    };
    let marks = Marks {
        overlay: printed.variant.game().overlay(&printed.setup, None)?,
        ..Marks::default()
    };
    Ok(draw(printed.variant, &printed.setup, &view, &marks, language).scene)
}
