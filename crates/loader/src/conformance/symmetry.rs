//! Whether the mirror images that a description declares really play the same.

use super::breach::{Breach, require};
use crate::game::{Game, State};
use crate::text::Refusal;
use crate::turns::Turn;
use tablas_rules::{Player, Setup, Status};

/// About so many turns of a position are followed into each image.
const TURNS_FOLLOWED: usize = 6;

/// A rule for the opening, such as a swap, may tell the colours apart while the players have no more pieces than this.
const PIECES_OF_AN_OPENING: usize = 1;

/// One way to turn a position into another that plays the same.
struct Mirror<'a> {
    name: String,
    swaps_colours: bool,
    apply: Box<dyn Fn(&Setup) -> Setup + 'a>,
}

pub(super) fn check(game: &Game, state: &[u64], setup: &Setup) -> Result<(), Breach> {
    let mut mirrors: Vec<Mirror<'_>> = Vec::new();
    for (number, image) in (1..).zip(&game.board().symmetries) {
        let apply = Box::new(|setup: &Setup| game.transformed(setup, image));
        mirrors.push(Mirror {
            name: format!("symmetry {number}"),
            swaps_colours: false,
            apply,
        });
    }
    if game.board().colour_swap.is_some() {
        let apply = Box::new(|setup: &Setup| game.colours_swapped(setup).unwrap_or_else(|| setup.clone()));
        mirrors.push(Mirror {
            name: "the colour swap".to_owned(),
            swaps_colours: true,
            apply,
        });
    }
    let turns: Vec<Turn> = if mirrors.is_empty() {
        Vec::new()
    } else {
        game.turns(state)?
    };
    mirrors
        .iter()
        .try_for_each(|mirror| mirror.check(game, game.status(state)?, setup, &turns))
}

impl Mirror<'_> {
    fn check(&self, game: &Game, status: Status, setup: &Setup, turns: &[Turn]) -> Result<(), Breach> {
        let image: State = self.image_of(game, setup)?;
        let text: String = game.write_state(&image)?;
        let promise = |what: &str| format!("{} plays the same, so its image `{text}` {what}", self.name);
        require(
            self.result_of(game.status(&image)?) == result(status),
            promise("has the same result"),
        )?;
        let is_owned = |kind: &&u8| game.board().kinds[usize::from(**kind)].owner.is_some();
        let is_opening: bool = setup.pieces.iter().flatten().filter(is_owned).count() <= PIECES_OF_AN_OPENING;
        if is_opening && self.swaps_colours {
            return Ok(());
        }
        let mirrored: Vec<Turn> = game.turns(&image)?;
        let mut own: Vec<Standing> = turns.iter().map(|turn| result(turn.status)).collect();
        let mut others: Vec<Standing> = mirrored.iter().map(|turn| self.result_of(turn.status)).collect();
        own.sort_unstable();
        others.sort_unstable();
        require(own.len() == others.len(), promise("has as many turns"))?;
        require(own == others, promise("has as many turns that win, lose and draw"))?;
        for turn in turns.iter().step_by(turns.len() / TURNS_FOLLOWED + 1) {
            let expected: State = self.image_of(game, &game.setup(&turn.after)?)?;
            let is_there: bool = mirrored.iter().any(|other| other.after == expected);
            require(is_there || is_opening, promise("has the image of every turn"))?;
        }
        Ok(())
    }

    fn image_of(&self, game: &Game, setup: &Setup) -> Result<State, Breach> {
        let image: Setup = (self.apply)(setup);
        let state: State = game.validate(&image).map_err(|refusal| match refusal {
            Refusal::Plugin(failure) => failure.into(),
            faults => Breach::Promise(format!(
                "{} gives a position that keeps the rules, but {faults}",
                self.name
            )),
        })?;
        require(
            game.setup(&state)?.pieces == image.pieces,
            format_args!("{} gives a position that the game can hold", self.name),
        )?;
        Ok(state)
    }

    /// The standing of an image, with the players named as in the original.
    fn result_of(&self, status: Status) -> Standing {
        match result(status) {
            Standing::Won(winner) if self.swaps_colours => Standing::Won(winner.other()),
            standing => standing,
        }
    }
}

/// A status without its ending, which a game may name after a colour or a side of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Open,
    Drawn,
    Won(Player),
}

fn result(status: Status) -> Standing {
    match status {
        Status::Playing { .. } => Standing::Open,
        Status::Over { winner, .. } => winner.map_or(Standing::Drawn, Standing::Won),
    }
}
