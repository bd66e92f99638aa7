//! Lessons: their files, and taking them.

use crate::support::*;
use tablas_app::{BoardAction, BoardInput, Dialog, LearnAction, Mode, OpenLesson, StepStanding};
use tablas_record::{LessonAnswer, LessonTask};
use tablas_text::Language;

const HEAD: &str = "tablas = 'lesson'\nvariant = 'neutron'\n";

/// White wins with `c1`, and loses with `c5`.
const TWO_DOORS: &str = "position = 'bb1bb/5/2n2/5/ww1ww w'";

fn open(app: &RunningApp) -> &OpenLesson {
    app.learn().open_lesson().unwrap()
}

fn click(app: &mut RunningApp, names: &str) {
    for name in names.split([',', '-']) {
        let input = BoardInput::Click(site(app.variant(), name));
        app.act(LearnAction::Board(BoardAction::Input(input)));
    }
}

fn correction(app: &RunningApp) -> String {
    match open(app).standing() {
        StepStanding::Wrong {
            correction,
            consequence,
        } => {
            let consequence = consequence.as_ref().map(ToString::to_string).unwrap_or_default();
            format!("{} {consequence}", correction.original())
        }
        other => panic!("it is not wrong, but {other:?}"),
    }
}

fn taking(home: &Home, steps: &str) -> RunningApp {
    let mut app = home.app();
    app.open(home.write("mine.toml", format!("{HEAD}{steps}")));
    assert_eq!(app.mode(), Mode::Learn);
    app
}

#[test]
fn the_shipped_lessons_are_sound_and_have_every_text_in_every_language() {
    let home = Home::new();
    home.json(&["check", &format!("{ROOT}/lessons")]);
    let mut app = home.app();
    app.act(Mode::Learn);
    assert_eq!(app.learn().lessons().len(), 3);
    for listed in app.learn().lessons() {
        let lesson = listed.lesson().unwrap();
        let mut texts = vec![lesson.description()];
        for step in lesson.steps() {
            texts.extend([step.title(), step.text(), step.praise()]);
        }
        for language in Language::all().filter(|&language| language != Language::ENGLISH) {
            for text in &texts {
                assert_ne!(text.get(language), text.original(), "{}", language.tag());
            }
        }
    }
}

#[test]
fn each_shipped_lesson_is_finished_by_its_answers_and_leads_on_to_its_own_puzzles() {
    let home = Home::in_memory();
    let mut app = home.app();
    for (index, puzzles) in [Some("neutron"), None, Some("akron-6x6")].into_iter().enumerate() {
        app.act(Mode::Learn);
        app.act(LearnAction::Open(index));
        for (number, step) in open(&app).lesson().clone().steps().iter().enumerate() {
            assert!(!app.settings().is_learnt(&app.learn().lessons()[index]));
            app.act(LearnAction::GoToStep(number));
            match &step.right_answers()[0] {
                &LessonAnswer::Site(site) => app.act(LearnAction::Board(BoardAction::Input(BoardInput::Click(site)))),
                LessonAnswer::Steps(steps) => {
                    for &step in steps {
                        app.act(LearnAction::Board(BoardAction::Step(step)));
                    }
                }
            }
            assert!(matches!(open(&app).standing(), StepStanding::Done), "{index}, {number}");
        }
        assert!(app.settings().is_learnt(&app.learn().lessons()[index]));
        let Some(puzzles) = puzzles else {
            assert_eq!(app.puzzles().library().first_set_of(app.variant()), None);
            continue;
        };
        app.act(LearnAction::GoToPuzzles);
        assert_eq!((app.mode(), app.variant().id()), (Mode::Puzzles, puzzles));
        assert_eq!(app.puzzles().attempt().unwrap().index(), 0);
    }
}

#[test]
fn a_wrong_turn_is_stopped_at_its_first_step_and_explained() {
    let home = Home::in_memory();
    let mistake = "[[step.mistake]]\nanswers = ['a3', 'e3,a1-a4']\ntext = 'Sideways.'";
    let mut app = taking(
        &home,
        &format!("[[step]]\n{TWO_DOORS}\ntext = 'Win.'\ntask = 'win'\nwrong = 'No.'\n{mistake}"),
    );
    for (clicks, expected) in [
        ("a3", "Sideways. "),
        ("e3", "Sideways. "),
        ("b2", "No. "),
        ("c5", "No. Black wins: the neutron reached a home rank"),
    ] {
        click(&mut app, clicks);
        assert_eq!(correction(&app), expected);
        app.act(LearnAction::TryAgain);
    }
    assert_eq!(open(&app).marks().better, []);
    app.act(LearnAction::ShowAnswer);
    assert_eq!(open(&app).marks().better[0].to, site(app.variant(), "c1"));
    click(&mut app, "c1");
    assert!(open(&app).is_finished());
}

#[test]
fn a_failed_defence_is_shown_losing() {
    let home = Home::in_memory();
    let step = "[[step]]\nposition = 'bb1bb/5/2n2/5/wwwww w s'\ntext = 'Block.'\ntask = 'defend'";
    let mut app = taking(&home, &step.replace("2n2/5/wwwww", "w1n2/5/1wwww"));
    assert_eq!(open(&app).step().task(), LessonTask::Defend);
    click(&mut app, "e1-e4");
    assert_has(&correction(&app), &["Black wins"]);
    app.act(LearnAction::TryAgain);
    click(&mut app, "a3-c5");
    assert!(open(&app).is_finished());
}

#[test]
fn the_place_in_a_lesson_from_anywhere_survives_a_restart() {
    let home = Home::in_memory();
    let mut app = taking(&home, "[[step]]\ntext = 'One.'\n[[step]]\ntext = 'Two.'\ntask = 'any'");
    app.act(LearnAction::GoToStep(1));
    app.quit();
    let app = home.app();
    assert_eq!(app.mode(), Mode::Learn);
    assert_eq!(open(&app).step().text().original(), "Two.");
}

#[test]
fn check_names_the_line_of_each_kind_of_fault() {
    let home = Home::new();
    for (keys, complaint) in [
        ("answers = ['c2']", "`c2` cannot be played"),
        ("answers = ['c5']", "loses on the spot"),
        ("answers = ['a3,a1-a2']", "`c1` wins on the spot"),
        ("task = 'wim'", "win"),
        ("arrows = ['c3-z9']", "no `z9`"),
        ("then = 'c1'", "no use for `then`"),
        ("mistake = 3\ntask = 'win'", "[[step.mistake]]"),
        (
            "mistake = { answers = 'c1', text = '' }\ntask = 'win'",
            "is a right answer",
        ),
        ("task = 'point'\nanswers = []", "no answer"),
        ("txet = ''", "`text`"),
        ("translations.hu.task = ''", "no key `task`"),
    ] {
        home.write(
            "mine.toml",
            format!("{HEAD}[[step]]\n{TWO_DOORS}\ntext = 'Go.'\n{keys}"),
        );
        assert_has(&home.refusal(&["check", "mine.toml"]), &[complaint, "mine.toml:6:"]);
    }

    for (steps, complaint) in [
        (String::new(), "has no step"),
        ("[[step]]\ntitle = 'Mute'".to_owned(), "needs a line `text"),
        ("[[step]]\ntext = ''\ntask = 'win'".to_owned(), "no answer"),
        ("[[step]]\ntext = ''\n".repeat(201), "200 steps"),
    ] {
        home.write("mine.toml", format!("{HEAD}{steps}"));
        assert_has(&home.refusal(&["check", "mine.toml"]), &[complaint]);
    }
}

#[test]
fn a_broken_lesson_is_listed_and_shows_its_problems() {
    let home = Home::in_memory();
    home.write("lessons/broken.toml", format!("{HEAD}[[step]]\ntitle = 'Mute'"));
    let mut app = home.app();
    app.act(Mode::Learn);
    app.act(LearnAction::Open(3));
    let Some(Dialog::Report(report)) = app.dialog() else {
        panic!("no report")
    };
    assert_has(&report.to_string(), &["broken.toml:3"]);
}

#[test]
fn the_lesson_in_the_manual_is_sound() {
    let manual = include_str!("../../docs/files.md");
    let example = &manual[manual.find("tablas = \"lesson\"").unwrap()..];
    let home = Home::new();
    home.write("mine.toml", example.split("```").next().unwrap());
    home.json(&["check", "mine.toml"]);
}
