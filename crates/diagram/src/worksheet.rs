//! A set of puzzles on paper, in black and white, with the answers on pages of their own.

use crate::board::draw;
use crate::layout::{Stacking, View};
use crate::marks::Marks;
use crate::page::{LEADING, Pen, supplies, wrap};
use crate::palette::Theme;
use crate::scene::{Colour, Point, Scene, point};
use tablas_record::{Puzzle, PuzzleSet};

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 22.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The pages so far, and the place on the last one. Lengths are in points.
struct Pages {
    size: Point,
    done: Vec<Scene>,
    page: Scene,
    pen: Pen,
}

impl Pages {
    fn turn(&mut self) {
        let number = (self.done.len() + 1).to_string();
        self.page.label(
            point(self.size.x / 2.0, self.size.y - MARGIN / 2.0),
            &number,
            8.0,
            Colour::hex(0x555555),
        );
        self.done.push(Scene {
            size: self.size,
            ..std::mem::take(&mut self.page)
        });
        self.pen.at.y = MARGIN;
    }

    /// Turns the page unless `height` is left on it.
    fn need(&mut self, height: f32) {
        if self.pen.at.y + height > self.size.y - MARGIN + 1.0 {
            self.turn();
        }
    }

    fn paragraph(&mut self, text: &str, size: f32, bold: bool) {
        for line in wrap(text, self.pen.width / size / if bold { 1.06 } else { 1.0 }) {
            self.need(size * LEADING);
            self.pen.write(&mut self.page, &line, size, bold);
        }
        self.pen.at.y += if text.is_empty() { 0.0 } else { size * 0.4 };
    }
}

#[derive(Clone, Copy)]
struct Printed<'a> {
    puzzle: &'a Puzzle,
    proven: bool,
}

fn heading(number: usize, puzzle: &Puzzle) -> String {
    format!("{number}. {}", puzzle.title.original())
}

/// The pages of a worksheet for the sound puzzles of `set`. Those whose indices are in `unproven` claim nothing.
pub fn worksheet(set: &PuzzleSet, unproven: &[usize], paper: Paper) -> Result<Vec<Scene>, String> {
    let size = if paper == Paper::A4 {
        point(595.28, 841.89)
    } else {
        point(612.0, 792.0)
    };
    let pen = Pen {
        at: point(MARGIN, MARGIN),
        width: size.x - 2.0 * MARGIN,
        colour: Colour::BLACK,
        most_lines: 2,
    };
    let mut pages = Pages {
        size,
        done: Vec::new(),
        page: Scene::default(),
        pen,
    };
    let puzzles: Vec<Printed<'_>> = set
        .puzzles()
        .map(|(index, puzzle)| Printed {
            puzzle,
            proven: !unproven.contains(&index),
        })
        .collect();
    if puzzles.is_empty() {
        return Err("the set has no sound puzzle to print".to_owned());
    }
    let (variant, board) = (&set.variant(), set.variant().game().board());
    pages.paragraph(
        if set.title().original().is_empty() {
            variant.name().original()
        } else {
            set.title().original()
        },
        20.0,
        true,
    );
    pages.paragraph(set.description().original(), 10.0, false);
    let mut rules = variant
        .rules_in_words()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<String>>()
        .join(" ");
    if let Some(raised) = board.sites.iter().find(|site| !site.rests_on.is_empty()) {
        let under: Vec<&str> = raised.rests_on.iter().map(|&site| board.name(site)).collect();
        rules += &format!(
            " A number on a piece is its level: {} rests on {}. A cross marks a cut.",
            raised.name,
            under.join(", ")
        );
    }
    pages.paragraph(
        &format!("How to play {}: {rules}", variant.name().original()),
        8.5,
        false,
    );
    pages.pen.at.y += 6.0;
    diagrams(&mut pages, set, &puzzles)?;
    pages.turn();
    pages.paragraph("Answers", 16.0, true);
    pages.paragraph("Each winning turn is followed by the longest defence.", 8.5, false);
    for (number, Printed { puzzle, proven }) in (1..).zip(puzzles) {
        let turns = puzzle
            .solution
            .chunks(2)
            .map(|pair| pair.join(" "))
            .collect::<Vec<_>>()
            .join("; ");
        let title = if puzzle.title.original().is_empty() { "" } else { ":" };
        let answer: String = match (proven, turns.is_empty()) {
            (true, _) => turns,
            (false, true) => "Not proven".to_owned(),
            (false, false) => format!("Not proven: {turns}"),
        };
        pages.paragraph(
            &format!(
                "{}{title} {answer}. {}",
                heading(number, puzzle),
                puzzle.note.original()
            ),
            10.0,
            false,
        );
    }
    pages.turn();
    Ok(pages.done)
}

/// Two diagrams to a row, or one where its levels must lie side by side.
fn diagrams(pages: &mut Pages, set: &PuzzleSet, puzzles: &[Printed<'_>]) -> Result<(), String> {
    let (variant, game, full) = (&set.variant(), set.variant().game(), pages.pen.width);
    // The first page has three rows too, smaller ones, unless the rules leave too little room.
    let (usual, left) = (
        (pages.size.y - 2.0 * MARGIN) / 3.0,
        pages.size.y - MARGIN - pages.pen.at.y,
    );
    let (mut height, mut column) = (if left / 3.0 > 0.72 * usual { left / 3.0 } else { usual }, 0);
    for (number, &Printed { puzzle, proven }) in (1..).zip(puzzles) {
        let setup = game.setup(&puzzle.state)?;
        // From above, a piece two levels up hides one.
        let hides = game.board().top_level(&setup) > 1;
        let (width, levels) = if hides {
            (full, Stacking::Apart)
        } else {
            ((full - GUTTER) / 2.0, View::default().levels)
        };
        if column == 2 || column == 1 && hides {
            (pages.pen.at.y, column) = (pages.pen.at.y + height, 0);
        }
        pages.need(height);
        height = if pages.done.is_empty() { height } else { usual };
        let mut pen = Pen {
            at: pages.pen.at + point(column as f32 * (width + GUTTER), 0.0),
            width,
            ..pages.pen
        };
        pen.write(&mut pages.page, &heading(number, puzzle), 10.5, true);
        let stars = puzzle
            .difficulty
            .map_or(String::new(), |grade| "★".repeat(grade.into()));
        let phase = if setup.phase > 0 {
            format!(" ({})", game.board().phases[usize::from(setup.phase)].name)
        } else {
            String::new()
        };
        let claim: String = if proven {
            format!("{} wins in {}{phase}.", setup.mover, puzzle.turns)
        } else {
            format!(
                "Can {} win in {}{phase}? This is not proven.",
                setup.mover, puzzle.turns
            )
        };
        let task = format!("{claim} {} {stars}", supplies(variant, &setup));
        pen.write(&mut pages.page, &task, 9.0, false);
        let room = point(width, pages.pen.at.y + height - pen.at.y - 14.0);
        let view = View {
            theme: Theme::Print,
            levels,
            aspect: room.x / room.y,
            ..View::default()
        };
        let scene = draw(
            variant,
            &setup,
            &view,
            &Marks {
                overlay: game.overlay(&setup, None)?,
                ..Marks::default()
            },
        )
        .scene;
        let snug = point(room.x.min(room.y * scene.size.x / scene.size.y), room.y);
        pages.page.inset(scene, pen.at + point(0.0, 2.0), snug);
        column += if hides { 2 } else { 1 };
    }
    Ok(())
}
