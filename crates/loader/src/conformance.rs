//! What the host assumes of every game, tried on seeded random play.

use crate::game::Game;
use crate::plugin::Plugin;
use crate::turns::{Successors, Turn};
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::Arc;
use tablas_rules::{Domain, OptionValue, Options, PlayoutStyle, Status};

/// Random games stop after this many turns.
const LONGEST_GAME: u32 = 120;

/// Checks a plugin with its default options, and with each option changed by itself. Returns how many positions passed.
pub fn check_plugin(plugin: &Arc<Plugin>, seed: u64) -> Result<usize, String> {
    let mut variations = vec![Options::default()];
    for option in &plugin.manifest.options {
        let values = match &option.domain {
            Domain::Integer { min, max } => vec![OptionValue::Integer(*min), OptionValue::Integer(*max)],
            Domain::Choice { values } => values.iter().cloned().map(OptionValue::Text).collect(),
            _ => vec![OptionValue::Flag(false), OptionValue::Flag(true)],
        };
        let changed = values.into_iter().filter(|value| *value != option.default);
        variations.extend(changed.map(|value| Options([(option.name.clone(), value)].into())));
    }
    let mut passed = 0;
    for options in variations {
        let tried = Game::open(plugin, &options).and_then(|game| {
            let start = game.validate(&game.start()?)?;
            check_games(&game, &start, seed, if options.0.is_empty() { 8 } else { 1 })
        });
        let set: String = options.0.iter().map(|(name, value)| format!("with {name} = {value}: ")).collect();
        passed += tried.map_err(|why| set + &why)?;
    }
    Ok(passed)
}

/// Checks every position of some random games from `start`. Returns how many passed.
pub fn check_games(game: &Game, start: &[u64], seed: u64, games: usize) -> Result<usize, String> {
    let (mut rng, mut passed) = (Rng::with_seed(seed), 0);
    for _ in 0..games {
        let mut state = start.to_vec();
        for _ in 0..LONGEST_GAME {
            let turns = check_position(game, &state, &mut rng).map_err(|why| {
                let position = game.write_state(&state).unwrap_or_else(|_| format!("{state:?}"));
                format!("{why}\n  position: {position}\n  seed: {seed}")
            })?;
            passed += 1;
            let Some(turn) = rng.choice(turns) else { break };
            state = turn.after;
        }
    }
    Ok(passed)
}

fn require(holds: bool, promise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("this does not hold: {promise}")) }
}

/// Checks one position, and returns its turns.
pub fn check_position(game: &Game, state: &[u64], rng: &mut Rng) -> Result<Vec<Turn>, String> {
    let (status, setup, text) = (game.status(state)?, game.setup(state)?, game.write_state(state)?);
    require(game.read_setup(&text)? == setup && !text.contains('\n'), "a position reads back as it was written")?;
    require(game.validate(&setup)? == state, "equal positions have equal words")?;
    game.overlay(&setup, rng.choice(game.board().each_site().map(|(site, _)| site).collect::<Vec<_>>()))?;
    let turns = game.turns(state)?;
    let Some(mover) = status.mover() else { return Ok(turns) };
    require(setup.mover == mover, "the setup and the status name the same mover")?;
    check_turns(game, state, &turns, rng)?;
    check_gestures(game, state)?;
    if let Some(image) = rng.choice(game.images(&setup)) {
        // A rule for the opening, such as a swap, may tell the colours apart by one turn.
        let slack = usize::from(image.mover != mover);
        let count = game.turns(&game.validate(&image)?)?.len();
        require(count.abs_diff(turns.len()) <= slack, "a mirror image has as many turns")?;
    }
    // Looking two turns ahead plainly is slow where there are many.
    if let Some(glance) = game.glance(state)?.filter(|_| rng.usize(..turns.len()) < 40) {
        require(glance == game.glance_plainly(state, mover, &mut Default::default())?, "the glance is exact")?;
    }
    game.evaluate(state)?;
    for style in [PlayoutStyle::Uniform, PlayoutStyle::Informed] {
        let mut after = state.to_vec();
        if let Some((status, _)) = game.play_out(&mut after, style, rng.u64(..), 1)? {
            require(
                turns.iter().any(|turn| turn.after == after && turn.status == status),
                "a playout keeps the rules",
            )?;
        }
    }
    Ok(turns)
}

fn check_turns(game: &Game, state: &[u64], turns: &[Turn], rng: &mut Rng) -> Result<(), String> {
    let mut successors = Successors::default();
    game.successors(state, &mut successors)?;
    fn sorted<'a>(results: impl Iterator<Item = (Status, &'a [u64])>) -> Vec<(u16, &'a [u64])> {
        let mut results: Vec<_> = results.map(|(status, after)| (status.code(), after)).collect();
        results.sort_unstable();
        results
    }
    let by_steps = sorted(turns.iter().map(|turn| (turn.status, &turn.after[..])));
    require(sorted(successors.iter()) == by_steps, "`turns` lists what `steps` and `play` lead to")?;
    let mut names = HashSet::new();
    for turn in turns {
        let name = game.write_turn(state, &turn.steps)?;
        let one_word = !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || "(){}".contains(c));
        require(one_word, &format!("`{name}` is one word without brackets"))?;
        if rng.usize(..turns.len()) < 8 {
            require(game.read_turn(state, &name)? == *turn, &format!("`{name}` reads back as the same turn"))?;
        }
        require(names.insert(name.clone()), &format!("only one turn is named `{name}`"))?;
    }
    Ok(())
}

fn check_gestures(game: &Game, state: &[u64]) -> Result<(), String> {
    let (mut steps, mut seen) = (Vec::new(), HashSet::new());
    game.steps(state, &mut steps)?;
    for gesture in game.gestures(state, &steps)? {
        let makeable = gesture.clicks.len() <= 2 && gesture.clicks.is_empty() == gesture.label.is_some();
        require(makeable, "a step takes one or two clicks, or has a label")?;
        require(seen.insert((gesture.clicks, gesture.label)), "no two steps have the same gesture")?;
    }
    Ok(())
}
