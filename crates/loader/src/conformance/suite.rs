//! The three checks: of a plugin, of one game, and of one position.

use super::breach::{Breach, Nonconformity};
use super::coverage::Coverage;
use super::explorer::Explorer;
use super::variations::{self, OptionTrial, TrialEffort};
use super::{description, position, wording};
use crate::game::Game;
use crate::plugin::LoadedPlugin;
use crate::refusal::OpenError;
use crate::state::State;
use fastrand::Rng;
use std::sync::Arc;
use tablas_rules::Options;
use tablas_text::Language;

/// Checks a plugin with its default options, with each option changed by itself, and with mixtures of them.
///
/// `progress` hears how many sets of options are done, and how many there are.
pub fn check_plugin(
    plugin: &Arc<LoadedPlugin>,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Result<Coverage, Nonconformity> {
    in_every_language(seed, |language| wording::check_manifest(plugin, language))?;

    let trials: Vec<OptionTrial> = variations::of(plugin.manifest(), seed);
    let mut coverage = Coverage::default();
    for (done, trial) in trials.iter().enumerate() {
        progress(done, trials.len());
        run_trial(plugin, trial, seed, &mut coverage).map_err(|found| found.with_options(&trial.options))?;
    }
    Ok(coverage)
}

/// Checks one game from a start of its own.
pub fn check_game(game: &Game, start: &[u64], seed: u64) -> Result<Coverage, Nonconformity> {
    let mut coverage = Coverage::default();
    explore(game, start, seed, TrialEffort::Light, &mut coverage)?;
    Ok(coverage)
}

/// Checks one position.
pub fn check_position(game: &Game, state: &[u64], seed: u64) -> Result<(), Nonconformity> {
    position::check(game, state, &mut Rng::with_seed(seed))
        .map_err(|breach| Nonconformity::new(breach, seed).in_position(game.name_of_state(state)))
}

fn run_trial(
    plugin: &Arc<LoadedPlugin>,
    trial: &OptionTrial,
    seed: u64,
    coverage: &mut Coverage,
) -> Result<(), Nonconformity> {
    let blame = |breach: Breach| Nonconformity::new(breach, seed);
    let options: &Options = &trial.options;
    let game: Game = match Game::open(plugin, options) {
        Ok(game) => game,
        Err(OpenError::Refused { why, .. }) if *options != Options::default() => {
            coverage.note_refused(options.clone(), why);
            return in_every_language(seed, |language| wording::check_refusal(plugin, options, language));
        }
        Err(error) => return Err(blame(error.into())),
    };

    description::check_options(&game, options).map_err(blame)?;
    let start: State = description::check_start(&game).map_err(blame)?;
    explore(&game, &start, seed, trial.effort, coverage)
}

fn explore(
    game: &Game,
    start: &[u64],
    seed: u64,
    effort: TrialEffort,
    coverage: &mut Coverage,
) -> Result<(), Nonconformity> {
    description::check(game.board()).map_err(|breach| Nonconformity::new(breach, seed))?;
    coverage.note_declared(&game.board().endings);
    Explorer::new(game, seed, coverage).run(start, effort)?;
    in_every_language(seed, |language| wording::check_game(game, start, language, seed))
}

fn in_every_language(seed: u64, check: impl Fn(Language) -> Result<(), Breach>) -> Result<(), Nonconformity> {
    for language in Language::all() {
        check(language).map_err(|breach| Nonconformity::new(breach, seed).in_language(language))?;
    }
    Ok(())
}
