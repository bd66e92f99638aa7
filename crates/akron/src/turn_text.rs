//! Turns as text: `c4`, `b2-c4@1` or `swap`. Drops are implied.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::config::AkronConfig;
use crate::explain::{Objection, objection};
use crate::pile::Pile;
use crate::sites::Coordinates;
use crate::step::AkronStep;
use tablas_game_text::Voice;
use tablas_plugin::{Player, grid};
use tablas_text::{Message, message};

const SWAP: &str = "swap";
const DASHES: [char; 3] = ['-', '–', '—'];

/// Why text is not a legal turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AkronTurnError {
    NotASite {
        text: String,
    },
    /// `first` and `last` are the corners of the site's level.
    OffTheBoard {
        site: Coordinates,
        first: Coordinates,
        last: Coordinates,
    },
    TooHigh {
        site: Coordinates,
        top: u32,
    },
    Illegal(Objection),
}

impl AkronTurnError {
    pub fn message(&self, voice: &Voice, mover: Player) -> Message {
        match self {
            Self::NotASite { text } => message!("akron-not-a-site", text),
            Self::OffTheBoard { site, first, last } => message!("akron-off-the-board", site, first, last),
            Self::TooHigh { site, top } => message!("akron-too-high", site, top),
            Self::Illegal(reason) => reason.message(voice, mover),
        }
    }
}

pub(crate) fn write_turn<B: LevelBits>(step: AkronStep<B>) -> String {
    match step {
        AkronStep::Place(hole) => SiteBit::hole(hole).point().to_string(),
        AkronStep::Move(from, to) => format!("{}-{}", from.point(), to.point()),
        AkronStep::Swap => SWAP.to_owned(),
    }
}

pub(crate) fn read_turn<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    text: &str,
) -> Result<AkronStep<B>, AkronTurnError> {
    let step: AkronStep<B> = read_step(&pyramid.config, text)?;
    match objection(pyramid, pile, step) {
        Some(reason) => Err(AkronTurnError::Illegal(reason)),
        None => Ok(step),
    }
}

/// Reads a step that fits the board, legal or not.
fn read_step<B: LevelBits>(config: &AkronConfig, text: &str) -> Result<AkronStep<B>, AkronTurnError> {
    if text.trim().eq_ignore_ascii_case(SWAP) {
        return Ok(AkronStep::Swap);
    }
    if let Some((from, to)) = text.split_once(DASHES) {
        let from: Coordinates = read_site(config, from)?;
        let to: Coordinates = read_site(config, to)?;
        return Ok(AkronStep::Move(SiteBit::at(from), SiteBit::at(to)));
    }

    let site: Coordinates = read_site(config, text)?;
    if site.level > 0 {
        return Err(AkronTurnError::Illegal(Objection::PlacedAboveBoard { site }));
    }
    Ok(AkronStep::Place(SiteBit::at(site).bit))
}

fn read_site(config: &AkronConfig, text: &str) -> Result<Coordinates, AkronTurnError> {
    let text: &str = text.trim();
    let Some(site) = read_own(text).or_else(|| read_doubled(text)) else {
        return Err(AkronTurnError::NotASite { text: text.to_owned() });
    };
    let top: u32 = config.levels - 1;
    if site.level > top {
        return Err(AkronTurnError::TooHigh { site, top });
    }
    let last: Coordinates = config.far_corner(site.level);
    if site.file > last.file || site.rank > last.rank {
        return Err(AkronTurnError::OffTheBoard {
            site,
            first: site.moved_to(0, 0),
            last,
        });
    }
    Ok(site)
}

/// `c4` or `c4@1`.
fn read_own(text: &str) -> Option<Coordinates> {
    let (file, rank, rest) = grid::read_name(text)?;
    let level: u8 = if rest.is_empty() {
        0
    } else {
        rest.strip_prefix('@')?.parse().ok()?
    };
    Some(Coordinates {
        level: level.into(),
        file: file as u32,
        rank: rank as u32,
    })
}

/// As Abstract Play writes a site: the level from 1, then a square of a grid twice as fine. `2f8` is `c4@1`.
fn read_doubled(text: &str) -> Option<Coordinates> {
    let (digits, square) = text.split_at(text.find(|sign: char| !sign.is_ascii_digit())?);
    let level_from_one: u8 = digits.parse().ok()?;
    let level = u32::from(level_from_one.checked_sub(1)?);
    let (column, row, "") = grid::read_name(square)? else {
        return None;
    };
    let halve = |fine: usize| -> Option<u32> {
        let doubled: u32 = (fine as u32).checked_sub(level)?;
        doubled.is_multiple_of(2).then_some(doubled / 2)
    };
    Some(Coordinates {
        level,
        file: halve(column)?,
        rank: halve(row)?,
    })
}
