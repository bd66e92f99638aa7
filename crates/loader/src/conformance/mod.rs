//! What the host assumes of every game, tried on seeded play.

mod breach;
mod description;
mod explorer;
mod position;
mod symmetry;
mod variations;

pub use breach::{Breach, Nonconformity};

use crate::failure::OpenError;
use crate::game::{Game, State};
use crate::plugin::LoadedPlugin;
use explorer::Explorer;
use fastrand::Rng;
use std::collections::BTreeSet;
use std::sync::Arc;
use tablas_rules::Options;
use variations::{Effort, Variation};

/// What a check has been through.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    positions: usize,
    refused: Vec<String>,
    declared: BTreeSet<String>,
    reached: BTreeSet<String>,
}

impl Coverage {
    /// How many positions passed.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// Each set of options that the plugin refused, with its reason.
    pub fn refused(&self) -> &[String] {
        &self.refused
    }

    /// The ids of the endings that no game came to, and that are therefore untested.
    pub fn endings_not_reached(&self) -> Vec<&str> {
        self.declared.difference(&self.reached).map(String::as_str).collect()
    }
}

/// Checks a plugin with its default options, with each option changed by itself, and with mixtures of them.
///
/// `progress` hears how many sets of options are done, and how many there are.
pub fn check_plugin(
    plugin: &Arc<LoadedPlugin>,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Result<Coverage, Nonconformity> {
    let variations: Vec<Variation> = variations::of(&plugin.manifest, seed);
    let mut coverage = Coverage::default();
    for (done, Variation { options, effort }) in variations.iter().enumerate() {
        progress(done, variations.len());
        let blame = |breach: Breach| Nonconformity::new(breach, None, seed).with_options(options);
        let game: Game = match Game::open(plugin, options) {
            Ok(game) => game,
            Err(OpenError::Refused { why, .. }) if *options != Options::default() => {
                coverage.refused.push(format!("{}: {why}", breach::in_words(options)));
                continue;
            }
            Err(error) => return Err(blame(error.into())),
        };
        description::check_options(&game, options).map_err(blame)?;
        let start: State = description::check_start(&game).map_err(blame)?;
        explore(&game, &start, seed, *effort, &mut coverage).map_err(|found| found.with_options(options))?;
    }
    Ok(coverage)
}

/// Checks one game from a start of its own.
pub fn check_game(game: &Game, start: &[u64], seed: u64) -> Result<Coverage, Nonconformity> {
    let mut coverage = Coverage::default();
    explore(game, start, seed, Effort::Light, &mut coverage)?;
    Ok(coverage)
}

/// Checks one position.
pub fn check_position(game: &Game, state: &[u64], seed: u64) -> Result<(), Nonconformity> {
    position::check(game, state, &mut Rng::with_seed(seed))
        .map_err(|breach| Nonconformity::new(breach, Some(game.text_of(state)), seed))
}

fn explore(game: &Game, start: &[u64], seed: u64, effort: Effort, total: &mut Coverage) -> Result<(), Nonconformity> {
    description::check(game.board()).map_err(|breach| Nonconformity::new(breach, None, seed))?;
    total
        .declared
        .extend(game.board().endings.iter().map(|ending| ending.id.clone()));
    Explorer::new(game, seed, total).run(start, effort)
}
