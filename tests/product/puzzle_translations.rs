//! The words of puzzles and of their sets, in several languages.

use crate::support::{SHIPPED, assert_has};
use tablas_files::{ProblemList, Source};
use tablas_record::{Puzzle, PuzzleSet};
use tablas_text::{Language, Translated};

const SAMPLE: &str = include_str!("../formats/1/puzzles/languages.toml");

const PLAIN_PUZZLE: &str = "[[puzzle]]\nposition = 'bbbbb/5/2n2/5/ww1ww w'\nturns = 1\n";

fn read(text: &str) -> PuzzleSet {
    PuzzleSet::read(&SHIPPED, &Source::new("set.toml", text)).unwrap()
}

fn saved_and_read(set: &PuzzleSet) -> PuzzleSet {
    let again: PuzzleSet = read(&set.write().unwrap());
    assert_eq!(again.problems(), []);
    again
}

fn puzzle(set: &PuzzleSet, index: usize) -> &Puzzle {
    set.slots()[index].puzzle().unwrap()
}

/// In English, Hungarian and Spanish.
fn shown(text: &Translated<String>) -> [&str; 3] {
    ["en", "hu", "es"].map(|tag| text.get(Language::from_tag(tag).unwrap()).as_str())
}

#[test]
fn each_text_has_its_translation_or_else_the_original() {
    let set: PuzzleSet = read(SAMPLE);
    assert_eq!(set.problems(), []);
    assert_eq!(shown(set.title()), ["For Tuesday", "Keddre", "Para el martes"]);
    assert_eq!(
        shown(set.description()),
        ["One easy puzzle.", "Egy könnyű feladvány.", "One easy puzzle."]
    );

    let puzzle: &Puzzle = puzzle(&set, 0);
    assert_eq!(shown(&puzzle.title), ["Open door", "Nyitott ajtó", "Puerta abierta"]);
    assert_eq!(shown(&puzzle.hint), ["Look down.", "Nézz lefelé!", "Look down."]);
    assert_eq!(shown(&puzzle.note), ["Two\nlines", "Két\nsor", "Two\nlines"]);
}

#[test]
fn a_puzzle_is_written_as_the_sample_has_it() {
    let mut set: PuzzleSet = read(SAMPLE);
    set.put(0, puzzle(&set, 0).clone());
    assert_eq!(set.write().unwrap(), SAMPLE);
}

#[test]
fn translations_stay_with_a_puzzle_that_is_edited_and_moved() {
    let mut set: PuzzleSet = read(&format!("{SAMPLE}{PLAIN_PUZZLE}"));
    let mut edited: Puzzle = puzzle(&set, 0).clone();
    edited.hint.translate("es", "Mira \"abajo\".".to_owned());
    set.put(0, edited.clone());
    set.swap(0, 1).unwrap();

    let again: PuzzleSet = saved_and_read(&set);
    assert_eq!(puzzle(&again, 0).title, Translated::default());
    assert_eq!(puzzle(&again, 1), &edited);
    assert_eq!(again.title(), set.title());
}

#[test]
fn translations_may_be_written_as_any_kind_of_table() {
    let head: &str = "variant = 'neutron'\n";
    let inline: &str = "position = 'bbbbb/5/2n2/5/ww1ww w', turns = 1";
    for text in [
        format!("{head}[translations.hu]\ntitle = 'S'\n{PLAIN_PUZZLE}[puzzle.translations.hu]\nhint = 'H'\n"),
        format!("{head}{PLAIN_PUZZLE}translations = {{ hu = {{ hint = 'H' }} }}\n[translations.hu]\ntitle = 'S'\n"),
        format!("{head}translations = {{ hu.title = 'S' }}\npuzzle = [{{ {inline}, translations.hu.hint = 'H' }}]\n"),
    ] {
        let mut set: PuzzleSet = saved_and_read(&read(&text));
        assert_eq!(set.slots().len(), 1, "{text}");
        assert_eq!(shown(set.title()), ["", "S", ""], "{text}");
        assert_eq!(shown(&puzzle(&set, 0).hint), ["", "H", ""], "{text}");

        set.retitle("New").unwrap();
        assert_eq!(shown(saved_and_read(&set).title()), ["New"; 3], "{text}");
    }
}

#[test]
fn a_new_title_shows_in_every_language() {
    let mut set: PuzzleSet = read(SAMPLE);
    set.retitle("For Friday").unwrap();
    assert_eq!(shown(set.title()), ["For Friday"; 3]);

    let again: PuzzleSet = saved_and_read(&set);
    assert_eq!(again.title(), set.title());
    assert_eq!(again.description(), read(SAMPLE).description());
    assert_eq!(puzzle(&again, 0), puzzle(&read(SAMPLE), 0));
}

#[test]
fn a_new_set_keeps_the_translations_of_its_title() {
    let sample: PuzzleSet = read(SAMPLE);
    let set = PuzzleSet::with_title(sample.title().clone(), sample.variant().clone());
    assert_eq!(saved_and_read(&set).title(), sample.title());
}

#[test]
fn a_faulty_translation_is_named_and_spoils_only_its_own_puzzle() {
    for (line, complaint) in [
        ("translations.hu.titel = 'T'", "did you mean `title`?"),
        ("translations.hu.turns = 2", "there is no key `turns`"),
        (
            "translations.magyar.title = 'T'",
            "`magyar` is not the tag of a language",
        ),
        ("translations.hu = 'T'", "it must be a table"),
        ("translations.hu.hint = ['T']", "it must be text"),
    ] {
        let set: PuzzleSet = read(&format!("{SAMPLE}{PLAIN_PUZZLE}{line}\n"));
        assert_has(
            &ProblemList::from(set.problems()).to_string(),
            &["puzzle 2: ", complaint],
        );
        assert_eq!(set.puzzles().count(), 1, "{line}");
    }
}

#[test]
fn every_text_of_the_shipped_sets_is_translated() {
    for (stem, text) in tablas::BUNDLE.puzzles {
        let set: PuzzleSet = read(text);
        let mut texts: Vec<&Translated<String>> = vec![set.title(), set.description(), set.variant().name()];
        for (_, puzzle) in set.puzzles() {
            texts.extend([&puzzle.title, &puzzle.hint, &puzzle.note]);
        }

        for text in texts.into_iter().filter(|text| !text.original().is_empty()) {
            let tags: Vec<&str> = text.translations().map(|(tag, _)| tag).collect();
            assert_eq!(tags, ["es", "hu"], "{stem}: {}", text.original());
        }
    }
}
