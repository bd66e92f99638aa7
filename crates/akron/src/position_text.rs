//! Positions as text: the levels from the bottom joined by `|`, then the side to move, as in `3/bw1/wb1|2/b1 w`.

use crate::config::AkronConfig;
use tablas_game_text::grid_refusal;
use tablas_plugin::grid::{self, GridError};
use tablas_plugin::{Player, Setup};
use tablas_text::{Message, Say, message};

/// In the order of the kinds: the players' balls, then a blocked hole.
const LETTERS: &str = "wbx";

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AkronPositionError {
    TooManyLevels { levels: usize },
    Level { level: usize, error: GridError },
    Side(GridError),
    TrailingText { found: String },
}

impl Say for AkronPositionError {
    fn message(&self) -> Message {
        match self {
            Self::TooManyLevels { levels } => message!("akron-too-many-levels", levels),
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
    let levels = config.levels as usize;
    let mut pieces: Vec<Option<u8>> = Vec::new();
    for (level, board) in text.split('|').enumerate() {
        if level == levels {
            return Err(AkronPositionError::TooManyLevels { levels });
        }
        let files: usize = config.width as usize - level;
        let ranks: usize = config.height as usize - level;
        match grid::parse(board, files, ranks, LETTERS) {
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
        let files: usize = config.width as usize - levels.len();
        let ranks: usize = config.height as usize - levels.len();
        let (level, higher) = rest.split_at(files * ranks);
        levels.push(grid::write(level, files, LETTERS));
        rest = higher;
    }
    format!("{} {}", levels.join("|"), grid::write_side(setup.mover))
}
