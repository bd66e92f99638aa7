//! The promises that hold in every position.

use super::breach::{Breach, require};
use super::symmetry;
use crate::game::{BEST_PROSPECTS, Game, State};
use crate::turns::{Successors, Turn};
use fastrand::Rng;
use std::collections::HashSet;
use tablas_rules::{Description, Player, PlayoutStyle, Setup, Site, Status, Step};

/// About so many turns of a position are read back from their names.
const TURNS_READ_BACK: usize = 8;

/// Looking two turns ahead plainly is slow, so with more turns than this it is done only now and then.
const TURNS_FOR_A_SURE_GLANCE: usize = 40;

const TURNS_OF_A_PLAYOUT: u32 = 200;

pub(super) fn check(game: &Game, state: &[u64], rng: &mut Rng) -> Result<(), Breach> {
    let status: Status = game.status(state)?;
    let setup: Setup = game.setup(state)?;
    let text: String = game.write_setup(&setup)?;
    require(
        !text.contains('\n') && game.read_setup(&text)? == setup,
        "a position reads back as it was written",
    )?;
    require(game.validate(&setup)? == state, "equal positions have equal words")?;
    check_pieces(game.board(), &setup)?;
    let any_site = Site(rng.usize(..game.board().sites.len()) as u16);
    game.overlay(&setup, Some(any_site))?;
    if let Some(mover) = status.mover() {
        require(setup.mover == mover, "the setup and the status name the same mover")?;
        let turns: Vec<Turn> = game.turns(state)?;
        check_list(game, state, &turns)?;
        check_names(game, state, &turns, rng)?;
        check_steps(game, state)?;
        game.why_not(state, &[any_site])?;
        check_extensions(game, state, mover, &turns, rng)?;
    }
    symmetry::check(game, state, &setup)
}

/// Checks a position in the middle of a turn.
pub(super) fn check_steps(game: &Game, state: &[u64]) -> Result<(), Breach> {
    let mut steps: Vec<Step> = Vec::new();
    let mut again: Vec<Step> = Vec::new();
    game.steps(state, &mut steps)?;
    game.steps(state, &mut again)?;
    require(steps == again, "the steps are always listed in the same order")?;
    let mut seen: HashSet<(Vec<Site>, Option<String>)> = HashSet::new();
    let setup: Setup = game.setup(state)?;
    for gesture in game.gestures(state, &steps)? {
        let lifted: Option<Site> = gesture.motions.first().and_then(|motion| motion.from);
        require(
            lifted.is_none_or(|site| setup.pieces[site.index()].is_some()),
            "what a step moves first is a piece",
        )?;
        let makeable: bool = gesture.clicks.len() <= 2 && gesture.clicks.is_empty() == gesture.label.is_some();
        require(makeable, "a step takes one or two clicks, or has a label")?;
        require(
            seen.insert((gesture.clicks, gesture.label)),
            "no two steps have the same gesture",
        )?;
    }
    Ok(())
}

fn check_pieces(board: &Description, setup: &Setup) -> Result<(), Breach> {
    for (index, kind) in (0..=u8::MAX).zip(&board.kinds) {
        let in_supply: bool = kind
            .supply
            .is_none_or(|supply| setup.sites_of(index).count() <= supply as usize);
        require(
            in_supply,
            format_args!("the board never holds more of `{}` than its supply", kind.id),
        )?;
    }
    for (site, _) in board
        .sites
        .iter()
        .zip(&setup.pieces)
        .filter(|(_, piece)| piece.is_some())
    {
        let is_held: bool = site.rests_on.iter().all(|under| setup.pieces[under.index()].is_some());
        require(
            is_held,
            format_args!("the piece on {} has a piece on each site that it rests on", site.name),
        )?;
    }
    Ok(())
}

fn check_list(game: &Game, state: &[u64], turns: &[Turn]) -> Result<(), Breach> {
    let mut successors = Successors::default();
    game.successors(state, &mut successors)?;
    let mut listed: Vec<(u16, &[u64])> = successors
        .iter()
        .map(|(status, after)| (status.code(), after))
        .collect();
    let mut played: Vec<(u16, &[u64])> = turns.iter().map(|turn| (turn.status.code(), &turn.after[..])).collect();
    listed.sort_unstable();
    played.sort_unstable();
    require(listed == played, "`turns` lists what `steps` and `play` lead to")?;
    for turn in turns {
        require(
            game.status(&turn.after)? == turn.status,
            "`play` returns the status of the state that it leaves",
        )?;
    }
    Ok(())
}

fn check_names(game: &Game, state: &[u64], turns: &[Turn], rng: &mut Rng) -> Result<(), Breach> {
    let mut names: HashSet<String> = HashSet::new();
    for turn in turns {
        let name: String = game.write_turn(state, &turn.steps)?;
        let splits = |symbol: char| symbol.is_whitespace() || "(){}".contains(symbol);
        require(
            !name.is_empty() && !name.contains(splits),
            format_args!("`{name}` is one word without brackets"),
        )?;
        require(
            names.insert(name.clone()),
            format_args!("only one turn is named `{name}`"),
        )?;
        if rng.usize(..turns.len()) < TURNS_READ_BACK {
            require(
                game.read_turn(state, &name)? == *turn,
                format_args!("`{name}` reads back as the same turn"),
            )?;
        }
    }
    Ok(())
}

fn check_extensions(game: &Game, state: &[u64], mover: Player, turns: &[Turn], rng: &mut Rng) -> Result<(), Breach> {
    if let Some(glance) = game.glance(state)?
        && rng.usize(..turns.len()) < TURNS_FOR_A_SURE_GLANCE
    {
        require(
            glance == game.glance_plainly(state, mover, &mut Default::default())?,
            "the glance is exact",
        )?;
    }
    require(
        game.evaluate_unclamped(state)?.abs() <= BEST_PROSPECTS,
        "an evaluation is from -10,000 to 10,000",
    )?;
    for style in [PlayoutStyle::Uniform, PlayoutStyle::Informed] {
        let mut after: State = state.to_vec();
        let mut end: State = state.to_vec();
        if let Some((status, _)) = game.play_out(&mut after, style, rng.u64(..), 1)? {
            let is_legal: bool = turns.iter().any(|turn| turn.after == after && turn.status == status);
            require(is_legal, "a playout keeps the rules")?;
        }
        if let Some((status, played)) = game.play_out(&mut end, style, rng.u64(..), TURNS_OF_A_PLAYOUT)? {
            require(
                status == game.status(&end)?,
                "a playout returns the status of the state that it leaves",
            )?;
            require(
                (1..=TURNS_OF_A_PLAYOUT).contains(&played),
                "a playout counts its turns, and keeps to its limit",
            )?;
        }
    }
    Ok(())
}
