//! The tool in hand: what it makes of each gesture, and what it shows beforehand.

use super::placing;
use crate::board::{BoardInput, Drag, PointerButton};
use crate::error::AppError;
use tablas_diagram::{Ghost, Marks};
use tablas_loader::Game;
use tablas_rules::{Setup, Site};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Picks a piece up, or puts it down.
    #[default]
    Hand,
    /// Puts down a piece of this kind, or takes it away if it is there.
    Place(u8),
    /// Takes a piece away.
    Erase,
}

/// What the pointer, or the keyboard's cursor, is about to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerTarget {
    /// A site, with the tool in hand.
    Site(Site),
    /// A piece that is being dragged away, or has the other button held on it.
    Lifted(Site),
    /// A site, with a piece of this kind from the palette.
    DropSite(u8, Site),
    /// The solver's suggestion with this index.
    Suggestion(usize),
}

/// What a gesture has come to.
pub(super) enum BoardChange {
    Nothing,
    Edit(Setup),
    /// It is undone together with the edit before.
    Stroke(Setup),
}

#[derive(Default)]
pub(super) struct Toolbox {
    tool: Tool,
    /// The piece that the hand has picked up with a click.
    picked: Option<Site>,
}

impl Toolbox {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn picked(&self) -> Option<Site> {
        self.picked
    }

    /// Takes `tool`; or the hand, if the game has no such piece. Whatever was picked up is put down.
    pub fn take(&mut self, tool: Tool, game: &Game) {
        self.picked = None;
        self.tool = match tool {
            Tool::Place(kind) if usize::from(kind) >= game.board().kinds.len() => Tool::Hand,
            _ => tool,
        };
    }

    pub fn apply(&mut self, input: BoardInput, game: &Game, setup: &Setup) -> Result<BoardChange, AppError> {
        let level_of = |site: Site| game.board().sites[site.index()].level;
        Ok(match input {
            BoardInput::Click(site) => return self.click(site, game, setup),
            BoardInput::OtherClick(site) => BoardChange::Edit(erased(site, game, setup)?),
            BoardInput::Release(drag, to) if drag.carries => {
                BoardChange::Edit(placing::carried(game.board(), setup, drag.from, to))
            }
            BoardInput::Grab(drag) if !drag.carries => match self.painted(drag, drag.from, game, setup) {
                Some(painted) => BoardChange::Edit(painted),
                None => return Err(nothing_to_pick_up(drag.from, game)),
            },
            // A stroke keeps to its level, or it would climb on what it has just painted.
            BoardInput::Pass(drag, site) if !drag.carries && level_of(site) == level_of(drag.from) => {
                let painted: Option<Setup> = self.painted(drag, site, game, setup);
                painted.map_or(BoardChange::Nothing, BoardChange::Stroke)
            }
            BoardInput::Grab(_) | BoardInput::Pass(..) | BoardInput::Release(..) => BoardChange::Nothing,
        })
    }

    /// Marks what a click on `site` would do. The hand also shows what would fall if the piece there were lifted.
    pub fn preview(&self, site: Site, game: &Game, setup: &Setup, marks: &mut Marks) {
        match self.after_click(site, game, setup) {
            Some(after) => mark_difference(setup, &after, marks),
            None => mark_lifting(self.picked.unwrap_or(site), game, setup, marks),
        }
    }

    fn click(&mut self, site: Site, game: &Game, setup: &Setup) -> Result<BoardChange, AppError> {
        if let Some(after) = self.after_click(site, game, setup) {
            return Ok(BoardChange::Edit(after));
        }
        match (self.tool, setup.pieces[site.index()]) {
            (Tool::Erase, _) => return Err(nothing_to_erase(site, game)),
            (_, None) => return Err(nothing_to_pick_up(site, game)),
            _ if self.picked == Some(site) => self.picked = None,
            _ => self.picked = Some(site),
        }
        Ok(BoardChange::Nothing)
    }

    /// The position after a click, if that changes it.
    fn after_click(&self, site: Site, game: &Game, setup: &Setup) -> Option<Setup> {
        match self.tool {
            Tool::Hand => {
                let from: Site = self.picked.filter(|&from| from != site)?;
                Some(placing::carried(game.board(), setup, from, Some(site)))
            }
            Tool::Place(kind) if setup.pieces[site.index()] != Some(kind) => {
                Some(placing::placed(game, setup, site, kind))
            }
            Tool::Place(_) | Tool::Erase => erased(site, game, setup).ok(),
        }
    }

    /// The hand paints nothing.
    fn painted(&self, drag: Drag, site: Site, game: &Game, setup: &Setup) -> Option<Setup> {
        match (drag.button, self.tool) {
            (PointerButton::Other, _) | (_, Tool::Erase) => Some(placing::emptied(game.board(), setup, site)),
            (_, Tool::Place(kind)) => Some(placing::placed(game, setup, site, kind)),
            (_, Tool::Hand) => None,
        }
    }
}

/// Marks the pieces that would come and go.
pub(super) fn mark_difference(before: &Setup, after: &Setup, marks: &mut Marks) {
    for (site, (&old, &new)) in (0..).map(Site).zip(before.pieces.iter().zip(&after.pieces)) {
        match new {
            _ if new == old => {}
            Some(kind) => marks.ghosts.push(Ghost { site, kind }),
            None => marks.doomed.push(site),
        }
    }
}

/// Marks the pieces that would go with the one on `site`.
pub(super) fn mark_lifting(site: Site, game: &Game, setup: &Setup, marks: &mut Marks) {
    mark_difference(setup, &placing::emptied(game.board(), setup, site), marks);
    marks.doomed.retain(|&doomed| doomed != site);
}

fn erased(site: Site, game: &Game, setup: &Setup) -> Result<Setup, AppError> {
    match setup.pieces[site.index()] {
        Some(_) => Ok(placing::emptied(game.board(), setup, site)),
        None => Err(nothing_to_erase(site, game)),
    }
}

fn nothing_to_erase(site: Site, game: &Game) -> AppError {
    let site: String = game.board().name(site).to_owned();
    AppError::NothingToErase { site }
}

fn nothing_to_pick_up(site: Site, game: &Game) -> AppError {
    let site: String = game.board().name(site).to_owned();
    AppError::NothingToPickUp { site }
}
