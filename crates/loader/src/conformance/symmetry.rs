//! Whether the mirror images that a description declares really play the same.

use super::breach::{Breach, require};
use super::promise::{MirrorName, Promise};
use crate::game::Game;
use crate::refusal::Refusal;
use crate::state::State;
use crate::turn::Turn;
use tablas_rules::{Player, Setup, Site, Status};

/// About so many turns of a position are followed into each image.
const TURNS_FOLLOWED: usize = 6;

/// A rule for the opening, such as a swap, may tell the colours apart while the players have no more pieces than this.
const PIECES_OF_AN_OPENING: usize = 1;

pub(super) fn check(game: &Game, state: &[u64], setup: &Setup) -> Result<(), Breach> {
    let mirrors: Vec<Mirror<'_>> = Mirror::all_of(game);
    if mirrors.is_empty() {
        return Ok(());
    }
    let status: Status = game.status(state)?;
    let turns: Vec<Turn> = game.turns(state)?;
    for mirror in &mirrors {
        mirror.check(setup, status, &turns)?;
    }
    Ok(())
}

/// A status without its ending, which a game may name after a colour or a side of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum BareResult {
    Open,
    Drawn,
    Won(Player),
}

impl BareResult {
    fn of(status: Status) -> BareResult {
        match status {
            Status::Playing { .. } => BareResult::Open,
            Status::Over { winner, .. } => winner.map_or(BareResult::Drawn, BareResult::Won),
        }
    }
}

/// One way to turn a position into another that plays the same.
struct Mirror<'a> {
    game: &'a Game,
    name: MirrorName,
    /// Where every site goes.
    sites: &'a [Site],
}

impl<'a> Mirror<'a> {
    fn all_of(game: &'a Game) -> Vec<Mirror<'a>> {
        let mut mirrors: Vec<Mirror<'a>> = Vec::new();
        for (number, sites) in (1..).zip(&game.board().symmetries) {
            let name = MirrorName::Symmetry { number };
            mirrors.push(Mirror { game, name, sites });
        }
        if let Some(sites) = &game.board().colour_swap {
            let name = MirrorName::ColourSwap;
            mirrors.push(Mirror { game, name, sites });
        }
        mirrors
    }

    fn check(&self, setup: &Setup, status: Status, turns: &[Turn]) -> Result<(), Breach> {
        let mirror: MirrorName = self.name;
        let state: State = self.image_of(setup)?;
        let image: String = self.game.write_state(&state)?;
        if self.result_of(self.game.status(&state)?) != BareResult::of(status) {
            return Err(Promise::ImageSameResult { mirror, image }.into());
        }

        let is_opening: bool = self.is_opening(setup);
        if is_opening && mirror == MirrorName::ColourSwap {
            return Ok(());
        }
        let mirrored: Vec<Turn> = self.game.turns(&state)?;
        if mirrored.len() != turns.len() {
            return Err(Promise::ImageAsManyTurns { mirror, image }.into());
        }
        if !self.have_the_same_results(turns, &mirrored) {
            return Err(Promise::ImageSameTurnResults { mirror, image }.into());
        }

        for turn in turns.iter().step_by(turns.len() / TURNS_FOLLOWED + 1) {
            let expected: State = self.image_of(&self.game.setup(&turn.after)?)?;
            if !is_opening && mirrored.iter().all(|other| other.after != expected) {
                return Err(Promise::ImageHasEveryTurn { mirror, image }.into());
            }
        }
        Ok(())
    }

    fn is_opening(&self, setup: &Setup) -> bool {
        let is_owned = |kind: &&u8| self.game.board().kinds[usize::from(**kind)].owner.is_some();
        setup.pieces.iter().flatten().filter(is_owned).count() <= PIECES_OF_AN_OPENING
    }

    fn have_the_same_results(&self, turns: &[Turn], mirrored: &[Turn]) -> bool {
        let mut own: Vec<BareResult> = turns.iter().map(|turn| BareResult::of(turn.status)).collect();
        let mut others: Vec<BareResult> = mirrored.iter().map(|turn| self.result_of(turn.status)).collect();
        own.sort_unstable();
        others.sort_unstable();
        own == others
    }

    fn image_of(&self, setup: &Setup) -> Result<State, Breach> {
        let mirror: MirrorName = self.name;
        let image: Setup = match mirror {
            MirrorName::Symmetry { .. } => self.game.transformed(setup, self.sites),
            MirrorName::ColourSwap => self.game.colours_swapped(setup).unwrap_or_else(|| setup.clone()),
        };
        let state: State = match self.game.validate(&image) {
            Ok(state) => state,
            Err(Refusal::Plugin(failure)) => return Err(failure.into()),
            Err(refusal) => return Err(Promise::ImageIsLegal { mirror, refusal }.into()),
        };
        require(
            self.game.setup(&state)?.pieces == image.pieces,
            Promise::ImageIsHeld { mirror },
        )?;
        Ok(state)
    }

    /// The result of an image, with the players named as in the original.
    fn result_of(&self, status: Status) -> BareResult {
        match BareResult::of(status) {
            BareResult::Won(winner) if self.name == MirrorName::ColourSwap => BareResult::Won(winner.other()),
            result => result,
        }
    }
}
