//! Monte Carlo on every thread: each grows a tree of its own, and their visits are added up.

use super::choice::Choice;
use super::monte_carlo::{MonteCarlo, simulations_for};
use super::root::{Candidate, Root};
use super::score::is_forced;
use super::tally::Tally;
use crate::budget::unless_stopped;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::memory::MEGABYTE;
use crate::threads::on_each_thread;
use tablas_loader::Turn;

/// A greater depth stands for no more work than this one.
const DEEPEST: u32 = 20;

/// Chooses among the candidates whose end is not forced, of which there is at least one.
pub(crate) fn choose_by_simulation(
    root: &Root<'_>,
    candidates: &[Candidate],
    megabytes: usize,
) -> Result<Choice, EngineError> {
    let open = candidates.iter().filter(|candidate| !is_forced(candidate.score));
    let turns: Vec<Turn> = open.map(|candidate| candidate.turn.clone()).collect();
    let tallies: Vec<Tally> = grow_trees(root, &turns, megabytes)?;

    let mut best: usize = 0;
    for (index, tally) in tallies.iter().enumerate() {
        if tally.rank(root.mover()) > tallies[best].rank(root.mover()) {
            best = index;
        }
    }
    Ok(Choice {
        line: vec![turns[best].clone()],
        verdict: tallies[best].verdict(root.mover()),
        depth: 1,
        nodes: root.budget().spent(),
        is_obvious: false,
    })
}

/// What all the trees together say of each turn. The first that is done stops the others.
fn grow_trees(root: &Root<'_>, turns: &[Turn], megabytes: usize) -> Result<Vec<Tally>, EngineError> {
    let limits: &Limits = root.limits();
    let bytes_per_tree: usize = megabytes.saturating_mul(MEGABYTE) / limits.threads;
    let simulations: u64 = match limits.depth {
        Some(depth) => simulations_for(depth.min(DEEPEST)),
        None => u64::MAX,
    };

    let trees = on_each_thread(limits.threads, |thread| {
        let mut tree = MonteCarlo::new(root, turns, limits.seed_of(thread as u64), bytes_per_tree);
        unless_stopped(tree.run(simulations, &mut root.budget().meter()))?;
        root.budget().close();
        Ok::<Vec<Tally>, EngineError>(tree.tallies())
    })?;

    let mut totals: Vec<Tally> = vec![Tally::default(); turns.len()];
    for tallies in trees {
        for (total, tally) in totals.iter_mut().zip(tallies?) {
            total.merge(tally);
        }
    }
    Ok(totals)
}
