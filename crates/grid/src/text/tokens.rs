//! The text of a turn, as the cells that it names.

use crate::geometry::Geometry;
use tablas_bits::Bits;
use tablas_plugin::grid;
use tablas_text::Say;

pub(super) const PASS: &str = "pass";

/// What people write between the two ends of a move. No file is called `x`.
const DASHES: [char; 7] = ['-', '–', '—', '‑', '−', 'x', '×'];
const COMMAS: [char; 3] = [',', ';', '/'];

/// What stands before a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joiner {
    /// It begins a step.
    Comma,
    /// It ends a move from the cell before it.
    Dash,
    /// Either may be meant.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellToken {
    pub joiner: Joiner,
    /// The letter of a piece to place.
    pub letter: Option<char>,
    pub cell: u32,
}

/// Why text is no list of cells.
#[derive(Clone, Debug, PartialEq, Eq, Say)]
pub(super) enum TokenError {
    #[say("grid-turn-unreadable")]
    Unreadable { found: String },
    #[say("grid-turn-no-such-cell")]
    NoSuchCell { cell: String, last: String },
}

pub(super) fn tokens(geometry: &Geometry, text: &str) -> Result<Vec<CellToken>, TokenError> {
    let lowered: String = text.to_lowercase();
    let mut rest: &str = lowered.trim();
    let mut tokens: Vec<CellToken> = Vec::new();
    let mut joiner: Joiner = Joiner::Comma;
    while !rest.is_empty() || joiner != Joiner::Nothing {
        let (letter, after_letter) = read_letter(rest);
        let Some((file, rank, after)) = grid::read_name(after_letter) else {
            let found: String = if rest.is_empty() { text.trim() } else { rest }
                .escape_debug()
                .to_string();
            return Err(TokenError::Unreadable { found });
        };
        let Some(cell) = geometry
            .cell_at([file as i32, rank as i32])
            .filter(|&cell| geometry.cells.has(cell))
        else {
            let last: String = geometry.name(geometry.area() - 1);
            return Err(TokenError::NoSuchCell {
                cell: grid::name(file, rank),
                last,
            });
        };
        tokens.push(CellToken { joiner, letter, cell });
        (joiner, rest) = read_joiner(after.trim_start());
    }
    Ok(tokens)
}

/// Reads `n:` from the front.
fn read_letter(text: &str) -> (Option<char>, &str) {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(letter), Some(':')) => (Some(letter), symbols.as_str().trim_start()),
        _ => (None, text),
    }
}

fn read_joiner(text: &str) -> (Joiner, &str) {
    if let Some(rest) = text.strip_prefix(COMMAS) {
        (Joiner::Comma, rest.trim_start())
    } else if let Some(rest) = text.strip_prefix(DASHES) {
        (Joiner::Dash, rest.trim_start())
    } else {
        (Joiner::Nothing, text)
    }
}
