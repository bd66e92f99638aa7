//! The promises that hold in every position.

use super::breach::{Breach, require};
use super::promise::Promise;
use super::symmetry;
use crate::game::{BEST_PROSPECTS, Game};
use crate::state::State;
use crate::successors::Successors;
use crate::turn::Turn;
use fastrand::Rng;
use std::collections::HashSet;
use tablas_rules::{Description, Gesture, Glance, Player, PlayoutStyle, Setup, Site, Status, Step};

/// About so many turns of a position are read back from their names.
const TURNS_READ_BACK: usize = 8;

/// Looking two turns ahead plainly is slow, so with more turns than this it is done only now and then.
const TURNS_FOR_A_SURE_GLANCE: usize = 40;

const TURNS_OF_A_PLAYOUT: u32 = 200;

/// A list of turns puts its side lines and comments in these.
const BRACKETS: [char; 4] = ['(', ')', '{', '}'];

pub(super) fn check(game: &Game, state: &[u64], rng: &mut Rng) -> Result<(), Breach> {
    let mover: Option<Player> = game.status(state)?.mover();
    let setup: Setup = game.setup(state)?;
    check_text(game, state, &setup)?;
    check_pieces(game.board(), &setup)?;

    // Of an overlay and of a reason, all that can be asked is that the call does not fail.
    let any_site = Site(rng.usize(..game.board().sites.len()) as u16);
    game.overlay(&setup, Some(any_site))?;

    if let Some(mover) = mover {
        require(setup.mover == mover, Promise::SameMover)?;
        let turns: Vec<Turn> = game.turns(state)?;
        check_list(game, state, &turns)?;
        check_names(game, state, &turns, rng)?;
        check_steps(game, state)?;
        game.why_not(state, &[any_site])?;
        check_judges(game, state, mover, &turns, rng)?;
        check_playouts(game, state, &turns, rng)?;
    }
    symmetry::check(game, state, &setup)
}

/// Checks what holds even in the middle of a turn.
pub(super) fn check_steps(game: &Game, state: &[u64]) -> Result<(), Breach> {
    let mut steps: Vec<Step> = Vec::new();
    let mut again: Vec<Step> = Vec::new();
    game.steps(state, &mut steps)?;
    game.steps(state, &mut again)?;
    require(steps == again, Promise::StepsInOrder)?;

    let setup: Setup = game.setup(state)?;
    let mut seen = HashSet::new();
    for Gesture {
        clicks,
        label,
        motions,
        kind,
        ..
    } in game.gestures(state, &steps)?
    {
        if let Some(lifted) = motions.first().and_then(|motion| motion.from) {
            require(setup.pieces[lifted.index()].is_some(), Promise::MovesAPiece)?;
        }
        let can_be_made: bool = match label {
            Some(_) => clicks.is_empty(),
            None => matches!(clicks.len(), 1 | 2),
        };
        require(can_be_made, Promise::StepCanBeMade)?;
        require(seen.insert((clicks, label, kind)), Promise::DistinctGestures)?;
    }
    Ok(())
}

fn check_text(game: &Game, state: &[u64], setup: &Setup) -> Result<(), Breach> {
    let text: String = game.write_setup(setup)?;
    let reads_back: bool = !text.contains('\n') && game.read_setup(&text)? == *setup;
    require(reads_back, Promise::PositionReadsBack)?;
    require(game.validate(setup)? == state, Promise::EqualWords)
}

fn check_pieces(board: &Description, setup: &Setup) -> Result<(), Breach> {
    for (index, kind) in (0..=u8::MAX).zip(&board.kinds) {
        if let Some(supply) = kind.supply
            && setup.sites_of(index).count() > supply as usize
        {
            return Err(Promise::WithinSupply { kind: kind.id.clone() }.into());
        }
    }

    let is_filled = |site: &Site| setup.pieces[site.index()].is_some();
    for (site, info) in board.each_site() {
        if is_filled(&site) && !info.rests_on.iter().all(is_filled) {
            return Err(Promise::Supported {
                site: info.name.clone(),
            }
            .into());
        }
    }
    Ok(())
}

fn check_list(game: &Game, state: &[u64], turns: &[Turn]) -> Result<(), Breach> {
    let mut successors = Successors::default();
    game.successors_strictly(state, &mut successors)?;
    let mut listed: Vec<(u16, &[u64])> = successors
        .iter()
        .map(|(status, after)| (status.code(), after))
        .collect();
    let mut played: Vec<(u16, &[u64])> = turns.iter().map(|turn| (turn.status.code(), &*turn.after)).collect();
    listed.sort_unstable();
    played.sort_unstable();
    require(listed == played, Promise::TurnsMatchSteps)?;

    for turn in turns {
        require(game.status(&turn.after)? == turn.status, Promise::PlayReturnsStatus)?;
    }
    check_likely_turns(game, state, &listed)
}

/// `legal` has the status code and the state after each turn, sorted.
fn check_likely_turns(game: &Game, state: &[u64], legal: &[(u16, &[u64])]) -> Result<(), Breach> {
    if !game.has_preselection() {
        return Ok(());
    }
    let mut shorter = Successors::default();
    for most in [1, 5, 40] {
        let mut likely = Successors::default();
        game.likely_successors(state, most, &mut likely)?;
        let is_legal = |(status, after): (Status, &[u64])| legal.binary_search(&(status.code(), after)).is_ok();
        let goes_on_from_shorter: bool = likely.iter().take(shorter.count()).eq(shorter.iter());
        let is_sound: bool = likely.count() <= most as usize && likely.iter().all(is_legal) && goes_on_from_shorter;
        require(is_sound, Promise::LikelyTurns)?;
        shorter = likely;
    }
    Ok(())
}

fn check_names(game: &Game, state: &[u64], turns: &[Turn], rng: &mut Rng) -> Result<(), Breach> {
    let mut names: HashSet<String> = HashSet::new();
    for turn in turns {
        let name: String = game.write_turn(state, &turn.steps)?;
        if name.is_empty() || name.contains(char::is_whitespace) || name.contains(BRACKETS) {
            return Err(Promise::NameIsOneWord { name }.into());
        }
        if names.contains(&name) {
            return Err(Promise::NameIsUnique { name }.into());
        }
        let is_sampled: bool = rng.usize(..turns.len()) < TURNS_READ_BACK;
        if is_sampled && game.read_turn(state, &name)? != *turn {
            return Err(Promise::NameReadsBack { name }.into());
        }
        names.insert(name);
    }
    Ok(())
}

fn check_judges(game: &Game, state: &[u64], mover: Player, turns: &[Turn], rng: &mut Rng) -> Result<(), Breach> {
    if let Some(glance) = game.glance(state)?
        && rng.usize(..turns.len()) < TURNS_FOR_A_SURE_GLANCE
    {
        let plain: Glance = game.glance_plainly(state, mover, &mut Default::default())?;
        require(glance == plain, Promise::ExactGlance)?;
    }
    let prospects: i32 = game.evaluate_unclamped(state)?;
    require(prospects.abs() <= BEST_PROSPECTS, Promise::EvaluationInRange)
}

fn check_playouts(game: &Game, state: &[u64], turns: &[Turn], rng: &mut Rng) -> Result<(), Breach> {
    // With no style, it is the playout by steps.
    for style in [Some(PlayoutStyle::Uniform), Some(PlayoutStyle::Informed), None] {
        let mut play_out = |state: &mut State, limit: u32| match style {
            Some(style) => game.play_out(state, style, rng.u64(..), limit),
            None => game.play_out_by_steps(state, rng.u64(..), limit),
        };
        let mut after = State::from(state);
        if let Some(end) = play_out(&mut after, 1)? {
            let is_legal: bool = turns
                .iter()
                .any(|turn| turn.after == after && turn.status == end.status);
            require(is_legal, Promise::PlayoutIsLegal)?;
        }

        after.set(state);
        if let Some(end) = play_out(&mut after, TURNS_OF_A_PLAYOUT)? {
            require(end.status == game.status(&after)?, Promise::PlayoutReturnsStatus)?;
            require(end.turns > 0, Promise::PlayoutCountsTurns)?;
        }
    }
    Ok(())
}
