//! Puzzles in which only one turn does not lose, held to a plain search.

use crate::plain_search::plain_turn;
use crate::support::*;
use tablas_app::{AttemptAction, BoardAction, EditorAction, Mode, PuzzlesAction, Stage};
use tablas_loader::{Game, Turn};
use tablas_record::Goal;
use tablas_rules::Value;

const POSITION: &str = "bb1bb/w3n/4b/5/www1w w";
const DEFENCE: &str = "b4,c1-c5";

fn set_claiming(position: &str, claim: &str) -> String {
    format!("variant = 'neutron'\n[[puzzle]]\nposition = '{position}'\ngoal = 'defend'\n{claim}")
}

/// The turns after which the opponent has no win within `turns`.
fn plain_defences(game: &Game, state: &[u64], turns: u16) -> Vec<Turn> {
    let mover = game.status(state).unwrap().mover().unwrap();
    let mut holding = game.turns(state).unwrap();
    holding.retain(|turn| !matches!(plain_turn(game, mover, turn, 0, turns), Some(Value::Loss(_))));
    holding
}

#[test]
fn a_found_defence_is_the_only_one_and_needs_all_of_its_turns() {
    let home = Home::new();
    for (description, arguments, turns) in [
        ("neutron", "neutron", 1),
        ("neutron-orthogonal", "neutron-orthogonal", 2),
        ("akron size=4", "akron --set size=4", 1),
    ] {
        let line = format!("puzzles {arguments} --defend --turns {turns} --count 3 --seed 2 --threads 1");
        let found = home.json(&words(&line));
        assert_eq!(found.as_array().unwrap().len(), 3);

        let variant = variant(description);
        let game = variant.game();
        for puzzle in found.as_array().unwrap() {
            let state = game.read_state(puzzle["position"].as_str().unwrap()).unwrap();
            assert_eq!(puzzle["goal"], "defend");
            assert_eq!(
                names(game, &state, &plain_defences(game, &state, turns)),
                strings(&puzzle["solution"])
            );
            assert!(plain_defences(game, &state, turns - 1).len() > 1, "{puzzle}");
        }
    }
}

#[test]
fn check_refutes_a_false_defence() {
    let home = Home::new();
    home.write(
        "set.toml",
        set_claiming(POSITION, &format!("turns = 1\nsolution = ['{DEFENCE}']")),
    );
    home.json(&["check", "set.toml"]);

    for (position, claim, refutation) in [
        (
            POSITION,
            "turns = 1\nsolution = ['b4,a1-a3']",
            "b4,a1-a3 is not the defence",
        ),
        (
            "bbbbb/5/2n2/5/wwwww w",
            "turns = 1",
            "puzzle 1: it should have one solution, but 95 turns do not lose",
        ),
        ("1b3/nb3/bw3/5/w4 w", "turns = 1", "puzzle 1: there is no defence"),
        ("n4/5/5/5/w3b w", "turns = 1", "puzzle 1: the game is over"),
    ] {
        home.write("set.toml", set_claiming(position, claim));
        assert_has(&home.refusal(&["check", "set.toml"]), &[refutation]);
    }
}

#[test]
fn only_the_defence_solves_it_and_any_other_turn_is_punished_on_the_board() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.open(home.write("set.toml", set_claiming(POSITION, "turns = 1")));
    let neutron = variant("neutron");
    let game = neutron.game();
    let state = game.read_state(POSITION).unwrap();
    let defences = plain_defences(game, &state, 1);
    assert_eq!(names(game, &state, &defences), [DEFENCE]);

    for turn in game.turns(&state).unwrap().iter().step_by(3).chain(&defences) {
        app.act(PuzzlesAction::Open(0));
        for &step in &turn.steps {
            app.act(PuzzlesAction::Attempt(AttemptAction::Board(BoardAction::Step(step))));
        }
        let attempt = app.puzzles().attempt().unwrap();
        let holds = defences.contains(turn);
        assert_eq!(attempt.stage(), if holds { Stage::Solved } else { Stage::Refuted });
        assert_eq!(attempt.game().record().here().outcome().is_none(), holds);
    }
}

#[test]
fn the_editor_finds_the_shortest_threat_that_leaves_one_defence() {
    let home = Home::in_memory();
    let mut app = home.app();
    app.act(Mode::Edit);
    app.paste(POSITION);
    app.act(EditorAction::SetGoal(Goal::Defend));
    let composition = app.editor().examination().composition().unwrap();
    let puzzle = composition.puzzle.as_ref().unwrap();
    assert_eq!((puzzle.goal, puzzle.turns), (Goal::Defend, 1));
    assert_eq!(puzzle.solution, [DEFENCE]);
}
