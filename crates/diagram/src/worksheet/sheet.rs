//! The parts of a worksheet, in their order.

use super::answers::write_answers;
use super::grid::PuzzleGrid;
use super::key::{key_to_board, key_to_notation, write_key_to_pieces};
use super::options::{PrintedRules, SheetAnswer, SheetOptions};
use super::pages::{PageFlow, RULED_LINE};
use super::qr_code::place_qr_code;
use super::words::{PrintedPuzzle, usual_rules};
use crate::error::DiagramError;
use crate::point::{Point, point};
use crate::scene::Scene;
use crate::typesetting::TypeStyle;
use std::collections::BTreeMap;
use tablas_catalog::Variant;
use tablas_record::{PuzzleSet, ShareLink};
use tablas_text::{Language, Message, message};

const TITLE: TypeStyle = TypeStyle::bold(20.0);
const BODY: TypeStyle = TypeStyle::regular(10.0);
const SMALL_PRINT: TypeStyle = TypeStyle::regular(8.5);

const NAME_LINE_LENGTH: f32 = 240.0;
const GAP: f32 = 6.0;

/// The pages of a worksheet for those puzzles of `set` whose indices have an answer.
pub fn worksheet(
    set: &PuzzleSet,
    answers: &BTreeMap<usize, SheetAnswer>,
    options: &SheetOptions,
    language: Language,
) -> Result<Vec<Scene>, DiagramError> {
    let variant: &Variant = set.variant();
    let mut puzzles: Vec<PrintedPuzzle<'_>> = Vec::new();
    for (index, puzzle) in set.puzzles() {
        if let Some(answer) = answers.get(&index) {
            puzzles.push(PrintedPuzzle {
                number: puzzles.len() + 1,
                setup: variant.game().setup(&puzzle.state)?,
                variant,
                puzzle,
                answer,
            });
        }
    }
    if puzzles.is_empty() {
        return Err(DiagramError::NoSoundPuzzle);
    }

    let mut pages = PageFlow::new(options.paper);
    if let Some(site) = &options.site {
        // The longer the link, the larger its code.
        let printed: PuzzleSet = set.extract(|index| answers.contains_key(&index));
        let linked: PuzzleSet = printed.abridged(title_of(set, options, language), language);
        place_qr_code(
            &mut pages,
            &ShareLink::of_puzzles(&linked, |_| true)?.at(site),
            language,
        )?;
    }
    if options.for_children {
        name_line(&mut pages, language);
    }
    introduction(&mut pages, set, options, language);
    let mut key: Vec<Message> = key_to_board(variant.game().board(), &puzzles);
    if options.for_children {
        key.extend(key_to_notation(variant)?);
    }
    pages.paragraph(&language.say(&Message::joined(" ", key)), SMALL_PRINT);
    if options.for_children {
        write_key_to_pieces(&mut pages, variant, &puzzles, language);
    }
    pages.skip(GAP);
    pages.clear_corner();

    PuzzleGrid::new(&mut pages, options, language).add_all(&puzzles)?;

    pages.turn();
    write_answers(&mut pages, &puzzles, language)?;
    Ok(pages.finish())
}

fn name_line(pages: &mut PageFlow, language: Language) {
    let label: String = language.say(&message!("worksheet-name"));
    let end: Point = pages.next() + point(pages.width(), BODY.size());
    let label_width: f32 = BODY.width_of(&label) + GAP;
    let length: f32 = NAME_LINE_LENGTH.min(pages.width() - label_width);
    let start: Point = end - point(length, 0.0);
    pages.page().line([start, end], RULED_LINE);

    let indent: f32 = pages.width() - length - label_width;
    pages.indented_paragraph(&label, BODY, indent);
}

fn title_of<'a>(set: &'a PuzzleSet, options: &'a SheetOptions, language: Language) -> &'a str {
    let title: &str = options.title.as_ref().unwrap_or(set.title().get(language));
    if title.is_empty() {
        set.variant().name().get(language)
    } else {
        title
    }
}

fn introduction(pages: &mut PageFlow, set: &PuzzleSet, options: &SheetOptions, language: Language) {
    pages.paragraph(title_of(set, options, language), TITLE);
    pages.paragraph(set.description().get(language), BODY);

    match &options.rules {
        PrintedRules::Omitted => {}
        PrintedRules::OfTheGame => pages.paragraph(&language.say(&usual_rules(set.variant())), SMALL_PRINT),
        PrintedRules::Own(words) => {
            for paragraph in words.lines() {
                pages.paragraph(paragraph, SMALL_PRINT);
            }
        }
    }
}
