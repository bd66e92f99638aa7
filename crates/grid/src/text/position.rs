//! Positions as text: `bbbbb/5/2n2/5/wwwww w`.
//!
//! A turn that is part played adds a word: the number of the step that is due, as in `2`; with the cell where the last
//! step ended if that matters, `2:c3`; or with the cell of a piece that must go on capturing, `1+c3`.

use crate::geometry::Geometry;
use crate::reading::{EMPTY, MISSING, WALL};
use crate::rulebook::{Duty, Occupant, Rulebook};
use tablas_bits::Bits;
use tablas_game_text::grid_refusal;
use tablas_plugin::grid::{self, GridError};
use tablas_plugin::{Setup, Site};
use tablas_text::{Message, Say, message};

const LAST_STEP_MARK: char = ':';
const CHAIN_MARK: char = '+';

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GridPositionError {
    Board(GridError),
    /// The text has no cell where the board has one, or the other way round.
    OtherCells {
        cell: String,
        exists: bool,
    },
    TrailingText {
        found: String,
        steps: usize,
    },
}

impl From<GridError> for GridPositionError {
    fn from(error: GridError) -> GridPositionError {
        GridPositionError::Board(error)
    }
}

impl Say for GridPositionError {
    fn message(&self) -> Message {
        match self {
            Self::Board(error) => grid_refusal(error),
            Self::OtherCells { cell, exists } => message!("grid-position-other-cells", cell, exists),
            Self::TrailingText { found, steps } => message!("grid-position-trailing-text", found, steps),
        }
    }
}

/// The letter of each of the host's kinds, and then the sign for no cell.
fn symbols(rules: &Rulebook) -> String {
    rules
        .kinds
        .iter()
        .map(|kind| kind.letter)
        .chain([WALL, MISSING])
        .collect()
}

pub(crate) fn read_position(rules: &Rulebook, text: &str) -> Result<Setup, GridPositionError> {
    let mut words = text.split_whitespace();
    let pieces: Vec<Option<u8>> = read_board(rules, words.next().unwrap_or(""))?;
    let mut setup = Setup::new(pieces, grid::parse_side(words.next())?);

    let rest: String = words.collect::<Vec<&str>>().join(" ");
    if !rest.is_empty() {
        let steps: usize = rules.steps.len();
        (setup.phase, setup.focus) =
            read_turn_so_far(rules, &rest).ok_or(GridPositionError::TrailingText { found: rest, steps })?;
    }
    Ok(setup)
}

fn read_board(rules: &Rulebook, text: &str) -> Result<Vec<Option<u8>>, GridPositionError> {
    let geometry: &Geometry = &rules.geometry;
    // A picture's dots are read too, as one more symbol.
    let known: String = format!("{}{EMPTY}", symbols(rules));
    let missing: Option<u8> = Some(rules.wall() + 1);
    let dot: Option<u8> = Some(rules.wall() + 2);

    let mut pieces: Vec<Option<u8>> = Vec::new();
    for (cell, symbol) in (0..).zip(grid::parse(
        text,
        geometry.width as usize,
        geometry.height as usize,
        &known,
    )?) {
        let exists: bool = geometry.cells.has(cell);
        if exists == (symbol == missing) {
            let cell: String = geometry.name(cell);
            return Err(GridPositionError::OtherCells { cell, exists });
        }
        if exists {
            pieces.push(if symbol == dot { None } else { symbol });
        }
    }
    Ok(pieces)
}

/// The phase and the focus that the last word gives.
fn read_turn_so_far(rules: &Rulebook, word: &str) -> Option<(u8, Option<Site>)> {
    let (number, cell) = match word.split_once([LAST_STEP_MARK, CHAIN_MARK]) {
        Some((number, cell)) => (number, cell),
        None => (word, ""),
    };
    let step: usize = number
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
        .filter(|&step| step < rules.steps.len())?;
    let duty: Duty = match word.contains(CHAIN_MARK) {
        true if rules.phases().has_chains() => Duty::Chain(step),
        true => return None,
        false => Duty::Step(step),
    };
    let focus: Option<Site> = match cell {
        "" => None,
        name => Some(read_site(&rules.geometry, name)?),
    };
    Some((rules.phases().phase(duty), focus))
}

fn read_site(geometry: &Geometry, name: &str) -> Option<Site> {
    let (file, rank, "") = grid::read_name(name)? else {
        return None;
    };
    let cell: u32 = geometry.cell_at([file as i32, rank as i32])?;
    geometry.cells.has(cell).then(|| geometry.site(cell))
}

pub(crate) fn write_position(rules: &Rulebook, setup: &Setup) -> String {
    let geometry: &Geometry = &rules.geometry;
    let symbol = |occupant: Occupant| match occupant {
        Occupant::Empty => None,
        Occupant::Piece(kind) => Some(kind),
        Occupant::Wall => Some(rules.wall()),
        Occupant::Missing => Some(rules.wall() + 1),
    };
    let cells: Vec<Option<u8>> = rules.occupants(setup).into_iter().map(symbol).collect();
    let board: String = grid::write(&cells, geometry.width as usize, &symbols(rules));

    let focus: Option<String> = setup.focus.map(|site| geometry.name(geometry.cell_of(site)));
    let so_far: String = match (rules.phases().duty(setup.phase), focus) {
        (Duty::Step(0), None) | (Duty::Pass, _) => String::new(),
        (Duty::Step(step), None) => format!(" {}", step + 1),
        (Duty::Step(step), Some(cell)) => format!(" {}{LAST_STEP_MARK}{cell}", step + 1),
        (Duty::Chain(step), cell) => format!(" {}{CHAIN_MARK}{}", step + 1, cell.unwrap_or_default()),
    };
    format!("{board} {}{so_far}", grid::write_side(setup.mover))
}
