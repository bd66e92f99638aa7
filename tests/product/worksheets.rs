//! Worksheets and captions in a language whose words are longer than English.

use crate::support::*;
use tablas_diagram::{Caption, Marks, Paper, Primitive, Scene, View, figure, worksheet};
use tablas_files::Source;
use tablas_record::PuzzleSet;
use tablas_text::Language;

const AKRON_PUZZLES: &str = include_str!("../../puzzles/akron.toml");

/// The lines of text on these pages, as one. Each must begin on its page.
fn text_on(pages: &[Scene]) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for page in pages {
        for shape in &page.shapes {
            if let Primitive::Text { at, text, .. } = shape {
                assert!(at.x < page.size.x && at.y < page.size.y, "{text}");
                lines.push(text);
            }
        }
    }
    lines.join(" ")
}

#[test]
fn a_worksheet_is_translated_and_nothing_is_cut_short() {
    let set = PuzzleSet::read(&SHIPPED, &Source::new("akron.toml", AKRON_PUZZLES)).unwrap();
    let printed = |language: Language| text_on(&worksheet(&set, &[0], Paper::Letter, language).unwrap());
    let english: String = printed(Language::ENGLISH);
    let padded: String = printed(Language::PSEUDO);

    for words in ["How to play", "This is not proven", "In hand", "Answers", "Not proven"] {
        assert!(english.contains(words), "{words}");
        assert!(!padded.contains(words), "{words}");
    }
    for language in Language::all().chain([Language::PSEUDO]) {
        assert!(!printed(language).contains('…'), "{}", language.tag());
    }
}

#[test]
fn a_figure_grows_to_hold_its_footer() {
    let variant = SHIPPED.get("neutron").unwrap();
    let setup = variant.game().setup(variant.start()).unwrap();
    let caption = Caption {
        footer: ["Negyvenkettő."; 30].join(" "),
        ..Caption::default()
    };

    let scene: Scene = figure(&variant, &setup, &View::default(), &Marks::default(), &caption);
    assert!(text_on(&[scene]).ends_with(&caption.footer));
}
