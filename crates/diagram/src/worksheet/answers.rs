//! The pages of answers: for each puzzle a small diagram with its solution, and the words beside it.

use super::pages::PageFlow;
use super::words::PrintedPuzzle;
use crate::board::draw;
use crate::marks::Marks;
use crate::palette::Theme;
use crate::point::Point;
use crate::scene::Scene;
use crate::typesetting::TypeStyle;
use crate::view::View;
use tablas_loader::{Failure, Game};
use tablas_rules::Motion;
use tablas_text::{Language, message};

const SUBTITLE: TypeStyle = TypeStyle::bold(16.0);
const STRONG: TypeStyle = TypeStyle::bold(10.0);
const BODY: TypeStyle = TypeStyle::regular(10.0);
const SMALL_PRINT: TypeStyle = TypeStyle::regular(8.5);

/// Six of these fit on a page of either size.
const DIAGRAM_SIZE: f32 = 100.0;
const INDENT: f32 = DIAGRAM_SIZE + 14.0;
const GAP: f32 = 8.0;

pub(super) fn write_answers(
    pages: &mut PageFlow,
    puzzles: &[PrintedPuzzle<'_>],
    language: Language,
) -> Result<(), Failure> {
    pages.paragraph(&language.say(&message!("worksheet-answers")), SUBTITLE);
    pages.paragraph(&language.say(&message!("worksheet-about-answers")), SMALL_PRINT);
    for printed in puzzles {
        write_answer(pages, printed, language)?;
    }
    Ok(())
}

fn write_answer(pages: &mut PageFlow, printed: &PrintedPuzzle<'_>, language: Language) -> Result<(), Failure> {
    let paragraphs: [(String, TypeStyle); 5] = [
        (language.say(&printed.heading()), STRONG),
        (language.say(&printed.claim()), SMALL_PRINT),
        (language.say(&printed.solutions()), STRONG),
        (language.say(&printed.explanation()), BODY),
        (language.say(&printed.note()), BODY),
    ];
    let heights = paragraphs
        .iter()
        .map(|(text, style)| pages.height_of(text, *style, INDENT));
    let text_height: f32 = heights.sum();
    // Words that no page could hold begin beside the diagram, and run on.
    let fits_a_page: bool = text_height <= pages.area().y;
    pages.make_room(if fits_a_page {
        text_height.max(DIAGRAM_SIZE)
    } else {
        DIAGRAM_SIZE
    });

    let scene: Scene = diagram(printed, language)?;
    let scale: f32 = DIAGRAM_SIZE / scene.size.x.max(scene.size.y);
    let corner: Point = pages.next();
    pages.page().place(scene, corner, scale);

    for (text, style) in &paragraphs {
        pages.indented_paragraph(text, *style, INDENT);
    }
    pages.skip((DIAGRAM_SIZE - text_height).max(0.0) + GAP);
    Ok(())
}

fn diagram(printed: &PrintedPuzzle<'_>, language: Language) -> Result<Scene, Failure> {
    let game: &Game = printed.variant.game();
    let state: &[u64] = &printed.puzzle.state;
    let mut marks = Marks {
        overlay: game.overlay(&printed.setup, None)?,
        ..Marks::default()
    };
    if let Some(name) = printed.answer.line.first()
        && printed.answer.is_proven
        && let Ok(turn) = game.read_turn(state, name)
    {
        let motions: Vec<Motion> = game.main_motions(state, &turn.steps)?;
        marks.answer = motions;
    }
    let view = View {
        theme: Theme::Print,
        ..View::default()
    };
    Ok(draw(printed.variant, &printed.setup, &view, &marks, language).scene)
}
