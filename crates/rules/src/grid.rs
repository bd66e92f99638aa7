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

use crate::{Label, Player};

/// The name of a cell, from its file and rank counted from 0. There are at most 26 files.
pub fn name(file: usize, rank: usize) -> String {
    format!("{}{}", file_letter(file), rank + 1)
}

fn file_letter(file: usize) -> char {
    ('a'..='z').nth(file).unwrap_or('?')
}

/// Reads a cell's name from the front of `text`, in either case: its file, its rank, and the rest of the text.
pub fn read_name(text: &str) -> Option<(usize, usize, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let rank = text[1..text.len() - rest.len()].parse::<u16>().ok()?.checked_sub(1)?;
    Some((usize::from(letter.to_ascii_lowercase() - b'a'), rank.into(), rest))
}

/// Letters below and numbers to the left of a square grid, `gap` cells from the centres of the outer cells.
pub fn labels(width: usize, height: usize, gap: f32) -> Vec<Label> {
    let files = (0..width).map(|file| Label::new(file_letter(file), file as f32, -gap));
    files
        .chain((0..height).map(|rank| Label::new((rank + 1).to_string(), -gap, rank as f32)))
        .collect()
}

/// Reads a board. Each piece becomes the index of its letter in `letters`.
pub fn read(text: &str, width: usize, height: usize, letters: &str) -> Result<Vec<Option<u8>>, String> {
    let ranks = text.split('/').count();
    if ranks != height {
        let noun = if ranks == 1 { "rank" } else { "ranks" };
        return Err(format!("found {ranks} {noun}; this board has {height}, joined by `/`"));
    }
    let mut cells = vec![None; width * height];
    for (rank, row) in (0..height).rev().zip(text.split('/')) {
        let (mut file, mut run) = (0usize, 0usize);
        for symbol in row.chars() {
            if let Some(digit) = symbol.to_digit(10).filter(|&digit| digit > 0 || run > 0) {
                run = run.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            let kind = letters.find(symbol.to_ascii_lowercase()).ok_or_else(|| {
                let known: Vec<String> = letters.chars().map(|letter| format!("`{letter}`")).collect();
                let (number, known) = (rank + 1, known.join(", "));
                format!(
                    "rank {number} has `{}`; write {known} or a number of empty cells",
                    symbol.escape_debug()
                )
            })?;
            file = file.saturating_add(std::mem::take(&mut run));
            if file < width {
                cells[rank * width + file] = Some(kind as u8);
            }
            file = file.saturating_add(1);
        }
        let found = file.saturating_add(run);
        if found != width {
            return Err(format!("rank {} is {found} wide; this board is {width} wide", rank + 1));
        }
    }
    Ok(cells)
}

/// Writes a board.
pub fn write(cells: &[Option<u8>], width: usize, letters: &str) -> String {
    let rank = |row: &[Option<u8>]| -> String {
        let runs = row.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| match run[0] {
            Some(kind) => letters.chars().nth(kind.into()).unwrap_or('?').to_string(),
            None => run.len().to_string(),
        })
        .collect()
    };
    cells.chunks(width).rev().map(rank).collect::<Vec<_>>().join("/")
}

/// Reads the word after the board: `w` or `b`.
pub fn read_side(word: Option<&str>) -> Result<Player, String> {
    match word {
        Some("w" | "W") => Ok(Player::White),
        Some("b" | "B") => Ok(Player::Black),
        Some(other) => Err(format!("the side to move is `{other}`; it must be `w` or `b`")),
        None => Err("the side to move is missing; add a space and `w` or `b`".to_owned()),
    }
}

/// Writes the side to move.
pub fn write_side(mover: Player) -> char {
    ['w', 'b'][mover.index()]
}
