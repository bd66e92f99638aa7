//! Positions as text: the levels from the bottom joined by `|`, then the side to move, as in `3/bw1/wb1|2/b1 w`.

use crate::config::AkronConfig;
use tablas_game_text::grid_refusal;
use tablas_plugin::grid::{self, GridError};
use tablas_plugin::{Player, Setup};
use tablas_text::{Message, Say, message};

/// In the order of the players.
const LETTERS: &str = "wb";

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AkronPositionError {
    TooManyLevels { size: usize },
    Level { level: usize, error: GridError },
    Side(GridError),
    TrailingText { found: String },
}

impl Say for AkronPositionError {
    fn message(&self) -> Message {
        match self {
            Self::TooManyLevels { size } => message!("akron-too-many-levels", size),
            Self::Level { level: 0, error } | Self::Side(error) => grid_refusal(error),
            Self::Level { level, error } => message!("akron-on-level", level, reason = grid_refusal(error)),
            Self::TrailingText { found } => message!("akron-trailing-text", found),
        }
    }
}

pub(crate) fn read_position(config: &AkronConfig, text: &str) -> Result<Setup, AkronPositionError> {
    let mut words = text.split_whitespace();
    let pieces: Vec<Option<u8>> = read_levels(config, words.next().unwrap_or(""))?;
    let mover: Player = grid::parse_side(words.next()).map_err(AkronPositionError::Side)?;
    match words.next() {
        Some(found) => Err(AkronPositionError::TrailingText {
            found: found.to_owned(),
        }),
        None => Ok(Setup::new(pieces, mover)),
    }
}

fn read_levels(config: &AkronConfig, text: &str) -> Result<Vec<Option<u8>>, AkronPositionError> {
    let size = config.size as usize;
    let mut pieces: Vec<Option<u8>> = Vec::new();
    for (level, board) in text.split('|').enumerate() {
        if level == size {
            return Err(AkronPositionError::TooManyLevels { size });
        }
        let side: usize = size - level;
        match grid::parse(board, side, side, LETTERS) {
            Ok(cells) => pieces.extend(cells),
            Err(error) => return Err(AkronPositionError::Level { level, error }),
        }
    }
    pieces.resize(config.site_count(), None);
    Ok(pieces)
}

/// Empty levels at the top are left out.
pub(crate) fn write_position(config: &AkronConfig, setup: &Setup) -> String {
    let mut rest: &[Option<u8>] = &setup.pieces;
    let mut levels: Vec<String> = Vec::new();
    while levels.is_empty() || rest.iter().any(Option::is_some) {
        let side: usize = config.size as usize - levels.len();
        let (level, higher) = rest.split_at(side * side);
        levels.push(grid::write(level, side, LETTERS));
        rest = higher;
    }
    format!("{} {}", levels.join("|"), grid::write_side(setup.mover))
}
