//! The editor: its tools, the solver's suggestions, and its tie to a saved puzzle.

use crate::plain_search::plain_turn;
use crate::support::*;
use tablas_app::{
    BoardInput, Command, DialogAction, EditorAction, Mode, PointerTarget, PuzzleField, PuzzlesAction, Tool, ViewAction,
};
use tablas_jobs::Mending;
use tablas_loader::Game;
use tablas_rules::{Setup, Site, Value};
use tablas_text::Language;

const OPEN_DOOR: &str = "bbbbb/5/2n2/5/ww1ww w";
const OTHER_DOOR: &str = "bbbbb/5/2n2/5/1wwww w";

fn app_editing(home: &Home, variant: &str, position: &str) -> RunningApp {
    let mut app = home.app();
    app.pick(variant);
    app.act(Mode::Edit);
    app.paste(position);
    app
}

fn site(app: &RunningApp, name: &str) -> Site {
    let mut sites = app.variant().game().board().each_site();
    sites.find(|(_, info)| info.name == name).unwrap().0
}

fn kind(app: &RunningApp, id: &str) -> u8 {
    let kinds = &app.variant().game().board().kinds;
    kinds.iter().position(|kind| kind.id == id).unwrap() as u8
}

fn click(app: &RunningApp, name: &str) -> EditorAction {
    EditorAction::Board(BoardInput::Click(site(app, name)))
}

#[test]
fn placing_the_only_neutron_moves_it_and_placing_a_lone_soldier_adds_another() {
    let home = Home::in_memory();
    let mut app = app_editing(&home, "neutron", "b4/5/2n2/5/w4 w");
    app.act(EditorAction::TakeTool(Tool::Place(kind(&app, "neutron"))));
    app.act(click(&app, "e2"));
    app.act(EditorAction::Drop(kind(&app, "white"), site(&app, "b1")));
    assert_eq!(app.position(), "b4/5/5/4n/ww3 w");
}

#[test]
fn the_hand_moves_a_piece_in_two_clicks_and_a_click_that_does_nothing_says_why() {
    let home = Home::in_memory();
    let mut app = app_editing(&home, "neutron", "b4/5/2n2/5/w4 w");
    app.act(click(&app, "a1"));
    app.act(click(&app, "d2"));
    assert_eq!(app.position(), "b4/5/2n2/3w1/5 w");

    assert_has(&app.refusal(click(&app, "a1")), &["nothing on a1 to pick up"]);
    app.act(EditorAction::TakeTool(Tool::Erase));
    assert_has(&app.refusal(click(&app, "a1")), &["nothing on a1 to erase"]);
}

#[test]
fn what_a_click_would_do_is_shown_first() {
    let home = Home::in_memory();
    let mut app = app_editing(&home, "akron-6x6", "6/6/6/6/bw4/wb4|5/5/5/5/b4 b");
    let marks_at = |app: &RunningApp, name: &str| app.editor().marks(Some(PointerTarget::Site(site(app, name))));
    assert_eq!(marks_at(&app, "a1").doomed, [site(&app, "a1@1")]);

    app.act(EditorAction::TakeTool(Tool::Erase));
    assert_eq!(marks_at(&app, "a1").doomed, [site(&app, "a1"), site(&app, "a1@1")]);
    app.act(EditorAction::TakeTool(Tool::Place(kind(&app, "white"))));
    let ghost = marks_at(&app, "f6").ghosts[0];
    assert_eq!((ghost.site, ghost.kind), (site(&app, "f6"), kind(&app, "white")));
}

/// How many turns win in exactly `turns`. None may win sooner.
fn plain_solutions(game: &Game, setup: &Setup, turns: u16) -> usize {
    let all = game.turns(&game.validate(setup).unwrap()).unwrap();
    let values = Vec::from_iter(
        all.iter()
            .map(|turn| plain_turn(game, setup.mover, turn, turns, turns - 1)),
    );
    assert!((1..turns).all(|sooner| !values.contains(&Some(Value::Win(sooner)))));
    values
        .into_iter()
        .filter(|&value| value == Some(Value::Win(turns)))
        .count()
}

#[test]
fn every_suggestion_leaves_a_win_as_long_with_one_solution() {
    for (id, position, turns) in [
        ("neutron", "bbbbb/5/2n2/5/1w1w1 w", 1),
        ("neutron", "bb1bb/2b2/1n3/3w1/ww1ww w", 2),
        ("akron-6x6", "6/bb4/b3w1/b3w1/b3ww/b3w1 b", 1),
    ] {
        let home = Home::in_memory();
        let mut app = app_editing(&home, id, position);
        let variant = app.variant().clone();
        let game = variant.game();
        let composition = app.editor().examination().composition().unwrap().clone();
        let solutions = plain_solutions(game, app.setup(), turns);
        assert!(solutions > 1, "{position}");
        assert_eq!(composition.solution_count, solutions);

        let Mending::Done(remedies) = &composition.mending else {
            panic!("{position}: {:?}", composition.mending);
        };
        assert!(!remedies.is_empty(), "{position}");
        for remedy in remedies {
            assert_eq!(
                plain_solutions(game, &remedy.repair.setup, turns),
                1,
                "{}",
                remedy.words
            );
        }

        app.act(EditorAction::TakeSuggestion(0));
        assert_has(&app.editor().finding().unwrap().to_string(), &["one solution"]);
        app.act(EditorAction::Undo);
        assert_eq!(app.position(), position);
    }
}

#[test]
fn a_solution_is_stepped_through_and_the_position_stays() {
    let home = Home::in_memory();
    let position = "bb1bb/2b2/1n3/3w1/ww1ww w";
    let mut app = app_editing(&home, "neutron", position);
    while app.editor().can_step_forward() {
        app.act(EditorAction::StepForward);
    }
    let game = app.variant().game();
    let end = game.validate(app.editor().shown_setup()).unwrap();
    assert_eq!(game.status(&end).unwrap().winner(), Some(app.setup().mover));

    app.act(click(&app, "a1"));
    assert!(app.editor().viewed().is_none());
    assert_eq!(app.position(), position);
}

fn app_editing_a_saved_puzzle(home: &Home) -> RunningApp {
    let set = format!("variant = 'neutron'\n[[puzzle]]\ntitle = 'Door'\nposition = '{OPEN_DOOR}'\nturns = 1");
    let mut app = home.app();
    app.open(home.write("puzzles/mine.toml", set));
    app.act(PuzzlesAction::Edit(0));
    assert_eq!(app.edited_puzzle().unwrap().number, 1);
    app
}

fn save(app: &mut RunningApp, position: &str) {
    app.act(EditorAction::Type(position.to_owned()));
    app.act(Command::SavePuzzle);
    app.act(DialogAction::Confirm);
}

#[test]
fn a_saved_puzzle_that_is_edited_is_replaced() {
    let home = Home::in_memory();
    save(&mut app_editing_a_saved_puzzle(&home), OTHER_DOOR);
    let set = home.read("puzzles/mine.toml");
    assert_has(&set, &["Door", OTHER_DOOR]);
    assert!(!set.contains(OPEN_DOOR));
}

#[test]
fn a_fresh_beginning_ends_the_tie_and_undoing_it_brings_the_tie_back() {
    let beginnings: [fn(&mut RunningApp); 5] = [
        |app| app.act(EditorAction::Clear),
        |app| app.act(EditorAction::Restart),
        |app| app.act(EditorAction::StopEditingPuzzle),
        |app| app.pick("neutron-orthogonal"),
        |app| app.paste(OTHER_DOOR),
    ];
    for begin in beginnings {
        let home = Home::in_memory();
        let mut app = app_editing_a_saved_puzzle(&home);
        begin(&mut app);
        assert!(app.edited_puzzle().is_none());
        assert_eq!(app.editor().form().text(PuzzleField::Title, Language::ENGLISH), "");
        app.act(EditorAction::Undo);
        assert!(app.edited_puzzle().is_some());

        begin(&mut app);
        save(&mut app, OTHER_DOOR);
        let set = home.read("puzzles/mine.toml");
        assert!(set.contains(OPEN_DOOR) && set.matches("Door").count() == 1, "{set}");
    }
}

#[test]
fn flipping_the_editors_board_changes_neither_the_position_nor_another_tab() {
    let home = Home::in_memory();
    let mut app = app_editing(&home, "neutron", OTHER_DOOR);
    let is_flipped = |app: &RunningApp| app.viewpoint().is_flipped();
    app.act(ViewAction::Flip);
    assert!(is_flipped(&app) && app.position() == OTHER_DOOR);
    app.act(Mode::Puzzles);
    assert!(!is_flipped(&app));
}
