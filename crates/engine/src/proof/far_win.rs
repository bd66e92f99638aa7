//! Looking for a win of either player that lies beyond the exact search.

use super::number_search::{NumberCaches, NumberOutcome, NumberSearch};
use super::proof_numbers::ProofRole;
use crate::budget::{Budget, unless_stopped};
use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::limits::Limits;
use crate::parallel::parallel_map;
use serde::{Deserialize, Serialize};
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::Player;

/// Each player's win is looked for in rounds, so that neither search takes all the time. Each round is half as long again.
const NODES_OF_FIRST_ROUND: u64 = 20_000;

/// A proven win whose exact distance is not known.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FarWin {
    /// Who wins.
    pub winner: Player,
    /// It takes no more of the winner's turns than this.
    pub at_most: u16,
    /// If the winner is to move, a turn that wins so soon.
    pub turn: Option<Turn>,
}

/// A win in `situation`, where `mover` is to move, if one is found within the limits and so much memory.
pub(super) fn find_far_win(
    situation: &Situation,
    mover: Player,
    megabytes: usize,
    limits: &Limits,
) -> Result<Option<FarWin>, EngineError> {
    let horizon = Horizon::of(situation);
    let caches = NumberCaches {
        searched: Cache::of_megabytes(megabytes.div_ceil(2))?,
        guessed: Cache::of_megabytes(megabytes.div_ceil(2))?,
    };
    let role_for = |winner: Player| {
        if winner == mover {
            ProofRole::Attacker
        } else {
            ProofRole::Defender
        }
    };

    let mut hopefuls: Vec<Player> = vec![mover, mover.other()];
    let mut nodes_left: u64 = limits.nodes.unwrap_or(u64::MAX);
    let mut nodes_of_round: u64 = NODES_OF_FIRST_ROUND;
    while !hopefuls.is_empty() && nodes_left > 0 && !limits.interrupted() {
        let share: Limits = limits.capped_at(nodes_of_round.min(nodes_left.div_ceil(hopefuls.len() as u64)));
        nodes_left = nodes_left.saturating_sub(nodes_of_round * hopefuls.len() as u64);
        nodes_of_round += nodes_of_round / 2;
        let search = |winner: Player| {
            let budget = Budget::new(&share);
            let search = NumberSearch::new(situation.game(), &caches, &horizon, budget.meter(), winner);
            unless_stopped(search.run(situation.state(), role_for(winner)))
        };
        let outcomes: Vec<Option<NumberOutcome>> =
            parallel_map(hopefuls.iter().copied(), limits.threads.min(2), search)?;

        for (winner, outcome) in std::mem::take(&mut hopefuls).into_iter().zip(outcomes) {
            match outcome {
                None => hopefuls.push(winner),
                Some(won) if won.numbers.is_won(role_for(winner)) => return far_win(situation, winner, &won).map(Some),
                Some(_) => {}
            }
        }
    }
    Ok(None)
}

fn far_win(situation: &Situation, winner: Player, outcome: &NumberOutcome) -> Result<FarWin, EngineError> {
    let plies: u16 = outcome.numbers.plies;
    if situation.mover() != Some(winner) {
        return Ok(FarWin {
            winner,
            at_most: plies / 2,
            turn: None,
        });
    }
    let mut turns = situation.game().turns(situation.state())?.into_iter();
    Ok(FarWin {
        winner,
        at_most: plies.div_ceil(2),
        turn: turns.find(|turn| turn.after == outcome.best),
    })
}
