//! Numbers that come back out of range.

use super::sample::{faulty_setup, game, start};
use crate::conformance::check_position;
use crate::failure::Failure;
use crate::game::Game;
use crate::misconduct::Misconduct;
use crate::refusal::Refusal;
use crate::successors::Successors;
use crate::table::TableProvider;
use std::fmt::Debug;
use std::sync::Mutex;
use tablas_rules::{Player, PlayoutStyle, Status, TableSink, Value};

/// The code of a win for White by ending 1.
const UNKNOWN_ENDING: Misconduct = Misconduct::UnknownStatus { code: 0x0102 };

#[track_caller]
fn misconduct<T: Debug>(result: Result<T, Failure>) -> Misconduct {
    result.unwrap_err().misconduct().clone()
}

#[track_caller]
fn misconduct_in<T: Debug>(result: Result<T, Refusal>) -> Misconduct {
    match result {
        Err(Refusal::Plugin(failure)) => failure.misconduct().clone(),
        other => panic!("the plugin is not blamed: {other:?}"),
    }
}

fn table(slip: &str) -> TableProvider {
    game(slip).table(&start()).unwrap().unwrap()
}

#[test]
fn an_unknown_ending_in_a_list_never_reaches_a_search_and_is_reported_by_a_check() {
    let game: Game = game("listed-ending");
    let mut list = Successors::default();
    game.successors(&start(), &mut list).unwrap();
    let (status, _) = list.get(0);
    assert_eq!(status, Status::won(Player::White, 0));
    assert_eq!(list.iter().next(), Some(list.get(0)));

    let report: String = check_position(&game, &start(), 0).unwrap_err().to_string();
    assert!(report.contains(&UNKNOWN_ENDING.to_string()), "{report}");
}

#[test]
fn an_unknown_ending_is_reported_however_the_turn_is_played() {
    let game: Game = game("played-ending");
    assert_eq!(misconduct(game.turns(&start())), UNKNOWN_ENDING);
    assert_eq!(misconduct_in(game.read_turn(&start(), "0")), UNKNOWN_ENDING);
    assert_eq!(
        misconduct(game.play_out(&mut start(), PlayoutStyle::Uniform, 0, 5)),
        UNKNOWN_ENDING
    );
}

#[test]
fn a_playout_keeps_to_its_limit() {
    let played = game("long-playout").play_out(&mut start(), PlayoutStyle::Uniform, 0, 5);
    assert_eq!(misconduct(played), Misconduct::PlayoutTooLong { turns: 6, limit: 5 });
}

#[test]
fn a_state_of_another_length_never_reaches_the_plugin() {
    assert_eq!(misconduct(game("none").status(&[])), Misconduct::StateLength);
    assert_eq!(misconduct(table("none").locate(&[0, 0])), Misconduct::StateLength);
}

#[test]
fn a_turn_is_read_only_as_steps_that_are_listed() {
    let text: String = "7".to_owned();
    assert_eq!(
        misconduct_in(game("none").read_turn(&start(), &text)),
        Misconduct::ReadUnlistedStep { text }
    );
}

#[test]
fn a_refused_setup_has_a_fault_and_only_sites_of_the_board() {
    let refusal = |slip: &str| misconduct_in(game(slip).validate(&faulty_setup()));
    assert_eq!(refusal("no-fault"), Misconduct::RefusalWithoutFault);
    assert_eq!(refusal("fault-site"), Misconduct::UnknownSite { site: 1, count: 1 });
}

#[test]
fn a_tables_value_leaves_room_for_one_more_turn() {
    assert_eq!(table("none").read(&start(), &[]), Ok(Some(Value::Win(1))));
    let code: u32 = Value::Win(u16::MAX).code();
    assert_eq!(
        misconduct(table("huge-value").read(&start(), &[])),
        Misconduct::UnknownValue { code }
    );
}

#[test]
fn a_tables_progress_is_a_share_and_its_totals_add_up() {
    struct ProgressLog(Mutex<Vec<f32>>);

    impl TableSink for ProgressLog {
        fn progress(&self, done: f32) -> bool {
            self.0.lock().unwrap().push(done);
            true
        }

        fn block(&self, _bytes: &[u8]) -> bool {
            true
        }
    }

    let log = ProgressLog(Mutex::default());
    assert_eq!(misconduct(table("none").build(1, &log)), Misconduct::TotalsOverflow);
    assert_eq!(*log.0.lock().unwrap(), [0.0, 0.0, 0.5, 1.0]);
}
