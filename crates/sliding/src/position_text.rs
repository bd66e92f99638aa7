//! Positions as text: `bbbbb/5/2n2/5/wwwww w`, and then ` s` if only the soldier's move is left.

use crate::config::SlidingConfig;
use crate::position::SOLDIER_DUE;
use tablas_game_text::grid_refusal;
use tablas_plugin::Setup;
use tablas_plugin::grid::{self, GridError};
use tablas_text::{Message, Say, message};

/// In the order of the kinds.
pub(crate) const LETTERS: &str = "wbnx";

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SlidingPositionError {
    Grid(GridError),
    TrailingText { found: String },
}

impl From<GridError> for SlidingPositionError {
    fn from(error: GridError) -> SlidingPositionError {
        SlidingPositionError::Grid(error)
    }
}

impl Say for SlidingPositionError {
    fn message(&self) -> Message {
        match self {
            Self::Grid(error) => grid_refusal(error),
            Self::TrailingText { found } => message!("sliding-trailing-text", found),
        }
    }
}

pub(crate) fn read_position(config: &SlidingConfig, text: &str) -> Result<Setup, SlidingPositionError> {
    let mut words = text.split_whitespace();
    let board: &str = words.next().unwrap_or("");
    let pieces: Vec<Option<u8>> = grid::parse(board, config.width as usize, config.height as usize, LETTERS)?;
    let mut setup = Setup::new(pieces, grid::parse_side(words.next())?);

    let rest: Vec<&str> = words.collect();
    match rest[..] {
        [] => {}
        ["s" | "S"] => setup.phase = SOLDIER_DUE,
        _ => return Err(SlidingPositionError::TrailingText { found: rest.join(" ") }),
    }
    Ok(setup)
}

pub(crate) fn write_position(config: &SlidingConfig, setup: &Setup) -> String {
    let board: String = grid::write(&setup.pieces, config.width as usize, LETTERS);
    let side: char = grid::write_side(setup.mover);
    let phase: &str = if setup.phase == SOLDIER_DUE { " s" } else { "" };
    format!("{board} {side}{phase}")
}
