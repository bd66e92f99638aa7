//! What stands on a worksheet and under a figure, and the dialog for printing.

use crate::support::*;
use std::collections::BTreeMap;
use tablas_app::{Command, Dialog, DialogAction, PrintAction, PrintPreview, PuzzlesAction, RulesWording};
use tablas_diagram::{Caption, Marks, PerPage, Scene, SheetAnswer, SheetOptions, View, figure, worksheet};
use tablas_files::Source;
use tablas_record::PuzzleSet;
use tablas_text::Language;

const AKRON_PUZZLES: &str = include_str!("../../puzzles/akron.toml");

#[test]
fn a_worksheet_is_translated_and_nothing_is_cut_short() {
    let set = PuzzleSet::read(&SHIPPED, &Source::new("akron.toml", AKRON_PUZZLES)).unwrap();
    let answer = |index: usize| SheetAnswer {
        is_proven: index > 0,
        ..SheetAnswer::default()
    };
    let answers: BTreeMap<usize, SheetAnswer> = set.puzzles().map(|(index, _)| (index, answer(index))).collect();
    let printed = |language: Language| text_on(&worksheet(&set, &answers, &SheetOptions::default(), language).unwrap());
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

/// White brings the neutron home on any of three squares.
const THREE_SOLUTIONS: &str = "[[puzzle]]\nposition = 'bbbbb/5/2n2/5/1w1w1 w'\nturns = 1\nsolution = ['c1']\n";
const WIN_IN_TWO: &str = "[[puzzle]]\nposition = 'bbbbb/5/2n2/5/wwwww w'\nturns = 2\n";

fn app_printing(home: &Home, set: &str) -> RunningApp {
    let mut app = home.app();
    app.open(home.write("puzzles/set.toml", set));
    app.act(Command::ExportWorksheet);
    app
}

#[track_caller]
fn preview(app: &RunningApp) -> &PrintPreview {
    let Some(Dialog::Print(preview)) = app.dialog() else {
        panic!("no pages are on show")
    };
    preview
}

fn choose(app: &mut RunningApp, action: PrintAction) -> String {
    app.act(DialogAction::Print(action));
    text_on(preview(app).pages())
}

#[test]
fn the_answers_have_every_first_turn_that_wins() {
    let home = Home::in_memory();
    let app = app_printing(&home, &format!("variant = 'neutron'\n{THREE_SOLUTIONS}"));
    assert_has(
        &text_on(preview(&app).pages()),
        &["Any of these 3 is right: c1; a1; e1"],
    );
}

#[test]
fn a_sheet_for_children_explains_its_notation_and_a_bare_one_does_not() {
    let home = Home::in_memory();
    let mut app = app_printing(&home, &format!("variant = 'neutron'\n{THREE_SOLUTIONS}"));
    let extras = [
        "Name:",
        "Answer:",
        "means that the neutron goes from c3 to",
        "and the white soldier goes from",
    ];
    assert_has(&text_on(preview(&app).pages()), &extras);

    let bare = choose(&mut app, PrintAction::SetForChildren(false));
    assert!(extras.iter().all(|words| !bare.contains(words)), "{bare}");
}

#[test]
fn a_page_holds_as_many_puzzles_as_were_asked_for() {
    let home = Home::in_memory();
    let mut app = app_printing(&home, &format!("variant = 'neutron'\n{}", THREE_SOLUTIONS.repeat(9)));
    for per_page in PerPage::ALL {
        choose(&mut app, PrintAction::SetPerPage(per_page));
        let first_page = text_on(&preview(&app).pages()[..1]);
        assert_eq!(first_page.matches("White wins in 1").count(), per_page.count());
    }
}

#[test]
fn a_false_puzzle_stops_the_printing_until_it_is_left_out() {
    let home = Home::in_memory();
    let mut app = app_printing(&home, &format!("variant = 'neutron'\n{WIN_IN_TWO}{THREE_SOLUTIONS}"));
    assert_has(
        &preview(&app).obstacle().unwrap().to_string(),
        &["puzzle 1", "no win in 2"],
    );
    app.act(DialogAction::Confirm);
    assert!(!preview(&app).is_ready());

    choose(&mut app, PrintAction::Toggle(0));
    app.act(DialogAction::Confirm);
    app.name_file("sheet.pdf");
    assert!(home.read_bytes("sheet.pdf").starts_with(b"%PDF"));
    assert!(matches!(app.dialog(), Some(Dialog::Written(_))));
    app.start(DialogAction::OpenFile(|_| false));
    app.until(|app| app.trouble().is_some());
    assert_has(&app.trouble().unwrap(), &["no program", "sheet.pdf"]);
}

#[test]
fn ticked_puzzles_are_those_that_are_offered_for_printing() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.open(home.write(
        "set.toml",
        format!("variant = 'neutron'\n{}", THREE_SOLUTIONS.repeat(3)),
    ));
    app.act(PuzzlesAction::Toggle(1));
    app.act(Command::ExportWorksheet);
    assert_eq!(*preview(&app).chosen(), [1].into());
}

#[test]
fn a_teachers_own_rules_are_printed_and_kept_with_the_set() {
    let home = Home::in_memory();
    let mut app = app_printing(&home, &format!("variant = 'neutron'\n{THREE_SOLUTIONS}"));
    assert!(!choose(&mut app, PrintAction::SetWording(RulesWording::Omitted)).contains("How to play"));
    assert_has(
        &choose(&mut app, PrintAction::SetWording(RulesWording::Own)),
        &["How to play"],
    );
    choose(
        &mut app,
        PrintAction::TypeWords("Bring it home.\n[[puzzle]]".to_owned()),
    );
    app.act(DialogAction::Close);
    app.quit();

    let mut app = home.app();
    app.open("puzzles/set.toml");
    app.act(Command::ExportWorksheet);
    let printed = text_on(preview(&app).pages());
    assert_has(&printed, &["Bring it home. [[puzzle]]"]);
    assert!(!printed.contains("How to play"));
}

#[test]
fn the_command_has_the_same_choices() {
    let home = Home::new();
    home.write(
        "set.toml",
        format!("variant = 'neutron'\n{}", THREE_SOLUTIONS.repeat(7)),
    );
    let pages = |flags: &str| home.json(&words(&format!("render set.toml -o sheet.pdf {flags}")))["pages"].clone();
    assert_eq!(pages("--paper letter"), 4);
    assert_eq!(pages("--only 1,7 --rules none --bare"), 2);
    assert_eq!(pages("--only 1,2,3 --per-page 1"), 4);
    assert_has(
        &home.refusal(&words("render set.toml -o a.pdf --only 8")),
        &["no puzzle 8; the set has 7"],
    );
}
