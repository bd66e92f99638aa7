//! Text for boards of files and ranks, for the games that want it.
//!
//! A board is its ranks from the top, joined by `/`, with a letter for each piece and a number for
//! each run of empty cells. Cells are listed from `a1`, rank by rank.
//!
//! ```
//! use tablas_rules::grid;
//!
//! let cells = grid::read("2b/w2", 3, 2, "wb").unwrap();
//! assert_eq!(cells, [Some(0), None, None, None, None, Some(1)]);
//! assert_eq!(grid::write(&cells, 3, "wb"), "2b/w2");
//! assert_eq!(grid::name(2, 1), "c2");
//! ```
//!
//! [`read`] and [`read_side`] refuse in English. A game that speaks other languages calls [`parse`] and
//! [`parse_side`], and words the [`GridError`] itself.

use crate::description::Label;
use crate::status::Player;
use std::fmt;

/// Why text is not a board, or not a side to move. It displays in English. Ranks count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// There are too many ranks, or too few.
    RankCount {
        /// How many the text has.
        found: usize,
        /// How many the board has.
        height: usize,
    },
    /// A rank has too many cells, or too few.
    RankWidth {
        /// Which rank.
        rank: usize,
        /// How many cells the text gives it.
        found: usize,
        /// How many the board has.
        width: usize,
    },
    /// A symbol is neither a piece nor a number of empty cells.
    UnknownSymbol {
        /// The rank that has it.
        rank: usize,
        /// The symbol.
        symbol: char,
        /// The letters of the pieces.
        letters: String,
    },
    /// The side to move is neither `w` nor `b`.
    UnknownSide {
        /// What stands there.
        found: String,
    },
    /// Nothing follows the board.
    MissingSide,
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GridError::RankCount { found, height } => {
                let noun: &str = if *found == 1 { "rank" } else { "ranks" };
                write!(f, "found {found} {noun}; this board has {height}, joined by `/`")
            }
            GridError::RankWidth { rank, found, width } => {
                write!(f, "rank {rank} is {found} wide; this board is {width} wide")
            }
            GridError::UnknownSymbol { rank, symbol, letters } => {
                let quoted: Vec<String> = letters.chars().map(|letter| format!("`{letter}`")).collect();
                let known: String = quoted.join(", ");
                let found = symbol.escape_debug();
                write!(f, "rank {rank} has `{found}`; write {known} or a number of empty cells")
            }
            GridError::UnknownSide { found } => write!(f, "the side to move is `{found}`; it must be `w` or `b`"),
            GridError::MissingSide => f.write_str("the side to move is missing; add a space and `w` or `b`"),
        }
    }
}

impl std::error::Error for GridError {}

/// The name of a cell, from its file and rank counted from 0. There are at most 26 files.
pub fn name(file: usize, rank: usize) -> String {
    format!("{}{}", file_letter(file), rank + 1)
}

fn file_letter(file: usize) -> char {
    ('a'..='z').nth(file).unwrap_or('?')
}

/// Reads a cell's name from the front of `text`, in either case: its file, its rank, and the rest of the text.
pub fn read_name(text: &str) -> Option<(usize, usize, &str)> {
    let letter: u8 = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let file: u8 = letter.to_ascii_lowercase() - b'a';

    let after_letter: &str = &text[1..];
    let digit_count: usize = after_letter.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = after_letter.split_at(digit_count);
    let number: u16 = digits.parse().ok()?;
    let rank: u16 = number.checked_sub(1)?;

    Some((file.into(), rank.into(), rest))
}

/// Letters below and numbers to the left of a square grid, `gap` cells from the centres of the outer cells.
pub fn labels(width: usize, height: usize, gap: f32) -> Vec<Label> {
    let files = (0..width).map(|file| Label::new(file_letter(file), file as f32, -gap));
    let ranks = (0..height).map(|rank| Label::new((rank + 1).to_string(), -gap, rank as f32));
    files.chain(ranks).collect()
}

/// [`parse`], with the refusal in English.
pub fn read(text: &str, width: usize, height: usize, letters: &str) -> Result<Vec<Option<u8>>, String> {
    parse(text, width, height, letters).map_err(|error| error.to_string())
}

/// Reads a board. Each piece becomes the index of its letter in `letters`.
pub fn parse(text: &str, width: usize, height: usize, letters: &str) -> Result<Vec<Option<u8>>, GridError> {
    let found: usize = text.split('/').count();
    if found != height {
        return Err(GridError::RankCount { found, height });
    }

    let mut cells: Vec<Option<u8>> = vec![None; width * height];
    for (rank, row) in (0..height).rev().zip(text.split('/')) {
        parse_rank(row, rank + 1, letters, &mut cells[rank * width..][..width])?;
    }
    Ok(cells)
}

/// Puts the pieces of the rank with this number into its `cells`, which are empty.
fn parse_rank(row: &str, rank: usize, letters: &str, cells: &mut [Option<u8>]) -> Result<(), GridError> {
    let mut file: usize = 0;
    let mut empty_run: usize = 0;
    for symbol in row.chars() {
        // No number begins with a zero.
        if let Some(digit) = symbol.to_digit(10)
            && (digit > 0 || empty_run > 0)
        {
            empty_run = empty_run.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let Some(kind) = letters.find(symbol.to_ascii_lowercase()) else {
            let letters: String = letters.to_owned();
            return Err(GridError::UnknownSymbol { rank, symbol, letters });
        };

        file = file.saturating_add(empty_run);
        empty_run = 0;
        if let Some(cell) = cells.get_mut(file) {
            *cell = Some(kind as u8);
        }
        file = file.saturating_add(1);
    }

    let found: usize = file.saturating_add(empty_run);
    let width: usize = cells.len();
    if found != width {
        return Err(GridError::RankWidth { rank, found, width });
    }
    Ok(())
}

/// Writes a board.
pub fn write(cells: &[Option<u8>], width: usize, letters: &str) -> String {
    let rows: Vec<String> = cells.chunks(width).rev().map(|row| write_rank(row, letters)).collect();
    rows.join("/")
}

fn write_rank(cells: &[Option<u8>], letters: &str) -> String {
    let mut row = String::new();
    for run in cells.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match run[0] {
            Some(kind) => row.push(letters.chars().nth(kind.into()).unwrap_or('?')),
            None => row.push_str(&run.len().to_string()),
        }
    }
    row
}

/// [`parse_side`], with the refusal in English.
pub fn read_side(word: Option<&str>) -> Result<Player, String> {
    parse_side(word).map_err(|error| error.to_string())
}

/// Reads the word after the board: `w` or `b`.
pub fn parse_side(word: Option<&str>) -> Result<Player, GridError> {
    match word {
        Some("w" | "W") => Ok(Player::White),
        Some("b" | "B") => Ok(Player::Black),
        Some(other) => Err(GridError::UnknownSide {
            found: other.to_owned(),
        }),
        None => Err(GridError::MissingSide),
    }
}

/// Writes the side to move.
pub fn write_side(mover: Player) -> char {
    match mover {
        Player::White => 'w',
        Player::Black => 'b',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        read(text, 3, 2, "wb").unwrap_err()
    }

    #[test]
    fn a_refusal_says_what_was_found_and_what_would_do() {
        assert_eq!(refusal("3"), "found 1 rank; this board has 2, joined by `/`");
        assert_eq!(refusal("3/w2b"), "rank 1 is 4 wide; this board is 3 wide");
        assert_eq!(
            refusal("03/3"),
            "rank 2 has `0`; write `w`, `b` or a number of empty cells"
        );
    }

    #[test]
    fn a_run_too_long_to_count_is_only_too_wide() {
        let error: GridError = parse("99999999999999999999999w/3", 3, 2, "wb").unwrap_err();
        assert!(matches!(error, GridError::RankWidth { rank: 2, .. }));
    }

    #[test]
    fn a_name_is_read_from_the_front_of_a_text() {
        assert_eq!(read_name("C12-d4"), Some((2, 11, "-d4")));
        for text in ["", "a", "a0", "4a", "é1"] {
            assert_eq!(read_name(text), None, "{text}");
        }
    }
}
