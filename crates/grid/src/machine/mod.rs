//! The rules, compiled into tables and bitboard operations.
//!
//! A [`Machine`] is made once for a rulebook, on the narrowest bitboard that holds the board. `plan` chooses, from the
//! keys that a way has, the quickest method that is right for it; `walk` is the method that is right for every way, and
//! the tests hold the others to it. `listing` finds steps, `effects` takes one, `goals` tests the endings, and `flow`
//! says whose step comes next. `turns`, `glance`, `playout` and `evaluation` serve the searches.

mod effects;
mod evaluation;
mod flow;
mod glance;
mod goal_checks;
mod goals;
mod listing;
mod narrow;
mod plan;
mod playout;
mod position;
mod rays;
mod referee;
mod safe_turn;
mod step;
mod sure_step;
mod tables;
mod turns;
mod walk;
mod way;

pub(crate) use narrow::{NarrowLayout, NarrowState};
#[cfg(test)]
pub(crate) use referee::compile_plainly;
pub(crate) use referee::{Overflow, Referee, StepAccount, compile};

use crate::rulebook::{NO_MOVES, PhaseNumbers, Rulebook};
use goals::{MajorityCounts, Umpire};
use plan::StepPlan;
use position::StateLayout;
use safe_turn::{SafeTurn, SafetyAnalyst};
use tablas_bits::Bits;
use tablas_plugin::Player;
use tables::{BoardTables, Methods, TableCache};
use way::CompiledWay;

struct Machine<B> {
    layout: StateLayout,
    board: BoardTables<B>,
    /// Those of both players.
    ways: Vec<CompiledWay<B>>,
    /// Whether every way only ever puts its piece on an empty cell. Asking that of each way would cost more than it saves.
    is_quiet: bool,
    /// For each player, each step of a turn.
    plans: [Vec<StepPlan<B>>; 2],
    /// For each player.
    safe_turns: [SafeTurn<B>; 2],
    goals: Umpire<B>,
    majorities: MajorityCounts<B>,
    phases: PhaseNumbers,
    /// The host's ending for a game in which neither player can move.
    no_moves: u8,
}

impl<B: Bits> Machine<B> {
    fn new(rules: &Rulebook, methods: Methods) -> Machine<B> {
        let layout = StateLayout::of(rules);
        let mut cache: TableCache<B> = TableCache::new(rules.geometry, methods);
        let goals: Umpire<B> = Umpire::new(rules, &layout, &mut cache);
        let ways: Vec<CompiledWay<B>> = way::compile_all(rules, &layout, &goals, &mut cache);
        let plans = Player::BOTH.map(|player| plan::plans_for(rules, player, &ways, &cache));
        let analyst = SafetyAnalyst {
            geometry: &rules.geometry,
            ways: &ways,
            plans: &plans,
            goals: &goals,
        };
        let safe_turn = |player: Player| match cache.allows_shortcuts() {
            true => analyst.safe_turn(player),
            false => SafeTurn::Unknown,
        };
        Machine {
            safe_turns: Player::BOTH.map(safe_turn),
            majorities: MajorityCounts::new(rules, &layout),
            layout,
            board: BoardTables::new(rules.geometry),
            is_quiet: ways.iter().all(|way| way.is_quiet),
            ways,
            plans,
            goals,
            phases: rules.phases(),
            no_moves: rules.reason_index(NO_MOVES),
        }
    }
}
