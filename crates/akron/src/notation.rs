//! Positions and turns as text.

use crate::board::{LevelBits, SiteBit};
use crate::config::AkronConfig;
use crate::sites::Coordinates;
use crate::steps::AkronStep;
use tablas_plugin::{Setup, grid};

/// In the order of the players.
const LETTERS: &str = "wb";

pub(crate) fn read_position(config: &AkronConfig, text: &str) -> Result<Setup, String> {
    let (mut words, size) = (text.split_whitespace(), config.size as usize);
    let mut pieces = Vec::new();
    for (level, board) in words.next().unwrap_or("").split('|').enumerate() {
        if level == size {
            return Err(format!(
                "there are more than {size} levels, which is all that this board has"
            ));
        }
        let cells = grid::read(board, size - level, size - level, LETTERS);
        pieces.extend(cells.map_err(|why| {
            if level > 0 {
                format!("on level {level}, {why}")
            } else {
                why
            }
        })?);
    }
    pieces.resize(config.site_count(), None);
    let mover = grid::read_side(words.next())?;
    match words.next() {
        Some(extra) => Err(format!(
            "found `{extra}` after the side to move, where the position should end"
        )),
        None => Ok(Setup::new(pieces, mover)),
    }
}

pub(crate) fn write_position(config: &AkronConfig, setup: &Setup) -> String {
    let (mut rest, mut levels) = (&setup.pieces[..], Vec::new());
    while levels.is_empty() || rest.iter().any(Option::is_some) {
        let side = config.size as usize - levels.len();
        let (level, higher) = rest.split_at(side * side);
        levels.push(grid::write(level, side, LETTERS));
        rest = higher;
    }
    format!("{} {}", levels.join("|"), grid::write_side(setup.mover))
}

pub(crate) fn write_action<B: LevelBits>(action: AkronStep<B>) -> String {
    match action {
        AkronStep::Place(bit) => SiteBit { level: 0, bit }.point().to_string(),
        AkronStep::Move(from, to) => format!("{}-{}", from.point(), to.point()),
        AkronStep::Swap => "swap".to_owned(),
    }
}

/// Reads a turn that fits the board, legal or not.
pub(crate) fn read_action<B: LevelBits>(config: &AkronConfig, text: &str) -> Result<AkronStep<B>, String> {
    if text.trim().eq_ignore_ascii_case("swap") {
        return Ok(AkronStep::Swap);
    }
    let spot = |text: &str| read_point(config, text.trim()).map(SiteBit::at);
    match text.split_once(['-', '–', '—']) {
        Some((from, to)) => Ok(AkronStep::Move(spot(from)?, spot(to)?)),
        None => placing(spot(text)?),
    }
}

pub(crate) fn placing<B: LevelBits>(spot: SiteBit<B>) -> Result<AkronStep<B>, String> {
    match spot.level {
        0 => Ok(AkronStep::Place(spot.bit)),
        _ => Err(format!(
            "a new ball goes in a hole; only a ball that moves can climb to {}",
            spot.point()
        )),
    }
}

fn read_point(config: &AkronConfig, text: &str) -> Result<Coordinates, String> {
    let point = read_own(text)
        .or_else(|| read_doubled(text))
        .ok_or_else(|| format!("`{text}` is not a site; write a turn as in c4, b2-c4@1 or swap"))?;
    let side = config.size.saturating_sub(point.level);
    match side.checked_sub(1) {
        _ if point.file < side && point.rank < side => Ok(point),
        Some(last) => {
            let (first, last) = (
                Coordinates {
                    file: 0,
                    rank: 0,
                    ..point
                },
                Coordinates {
                    file: last,
                    rank: last,
                    ..point
                },
            );
            Err(format!("{point} is off the board, which runs from {first} to {last}"))
        }
        None => Err(format!("{point} is too high; the top level is {}", config.size - 1)),
    }
}

/// `c4` or `c4@1`.
fn read_own(text: &str) -> Option<Coordinates> {
    let (file, rank, rest) = grid::read_name(text)?;
    let level = if rest.is_empty() {
        0
    } else {
        rest.strip_prefix('@')?.parse::<u8>().ok()?
    };
    Some(Coordinates {
        level: level.into(),
        file: file as u32,
        rank: rank as u32,
    })
}

/// As Abstract Play writes a site: the level from 1, then a square of a grid twice as fine. `2f8` is `c4@1`.
fn read_doubled(text: &str) -> Option<Coordinates> {
    let (level, square) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let level = u32::from(level.parse::<u8>().ok()?.checked_sub(1)?);
    let (column, row, _) = grid::read_name(square).filter(|(_, _, rest)| rest.is_empty())?;
    let halve = |fine: usize| {
        (fine as u32)
            .checked_sub(level)
            .filter(|fine| fine % 2 == 0)
            .map(|fine| fine / 2)
    };
    Some(Coordinates {
        level,
        file: halve(column)?,
        rank: halve(row)?,
    })
}
