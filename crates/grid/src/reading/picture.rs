//! A board as its author draws it.

use crate::compass::Tiling;
use crate::limits::LONGEST_SIDE;
use std::ops::Range;

pub(crate) const EMPTY: char = '.';
pub(crate) const WALL: char = 'x';
pub(crate) const MISSING: char = '-';

const LONGEST: usize = LONGEST_SIDE as usize;

/// One rank of a picture's text.
pub(super) struct DrawnRank {
    /// Where it is in the text.
    pub span: Range<usize>,
    /// How many cells it has, which may be more than any board.
    pub width: usize,
    /// Each symbol with its file and where it is in the text. Runs of empty cells have none.
    pub symbols: Vec<DrawnSymbol>,
}

pub(super) struct DrawnSymbol {
    pub file: usize,
    /// In lower case.
    pub symbol: char,
    pub span: Range<usize>,
}

/// The ranks of a picture or of a position's board, from the top.
pub(super) fn drawn_ranks(text: &str) -> Vec<DrawnRank> {
    let mut ranks: Vec<DrawnRank> = Vec::new();
    let mut offset: usize = 0;
    for line in text.split(['\n', '/']) {
        let start: usize = offset + line.len() - line.trim_start().len();
        if !line.trim().is_empty() {
            ranks.push(drawn_rank(line.trim(), start));
        }
        offset += line.len() + 1;
    }
    ranks
}

fn drawn_rank(line: &str, offset: usize) -> DrawnRank {
    let mut symbols: Vec<DrawnSymbol> = Vec::new();
    let mut file: usize = 0;
    let mut empty_run: usize = 0;
    for (index, symbol) in line.char_indices() {
        // No number begins with a zero.
        if let Some(digit) = symbol.to_digit(10)
            && (digit > 0 || empty_run > 0)
        {
            empty_run = empty_run.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        file = file.saturating_add(empty_run);
        empty_run = 0;
        if !symbol.is_whitespace() {
            symbols.push(DrawnSymbol {
                file,
                symbol: symbol.to_ascii_lowercase(),
                span: offset + index..offset + index + symbol.len_utf8(),
            });
            file = file.saturating_add(1);
        }
    }
    DrawnRank {
        span: offset..offset + line.len(),
        width: file.saturating_add(empty_run),
        symbols,
    }
}

/// A symbol for each cell of a rectangle that is within the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardPicture {
    width: usize,
    /// From `a1`, rank by rank.
    symbols: Vec<char>,
}

impl BoardPicture {
    pub fn empty([width, height]: [usize; 2]) -> BoardPicture {
        let width: usize = width.clamp(1, LONGEST);
        BoardPicture {
            width,
            symbols: vec![EMPTY; width * height.clamp(1, LONGEST)],
        }
    }

    /// These ranks, cut or filled to this width.
    pub(super) fn of(ranks: &[DrawnRank], width: usize) -> BoardPicture {
        let mut picture = BoardPicture::empty([width, ranks.len()]);
        for (row, rank) in picture.symbols.chunks_mut(picture.width).zip(ranks.iter().rev()) {
            for drawn in &rank.symbols {
                if let Some(symbol) = row.get_mut(drawn.file) {
                    *symbol = drawn.symbol;
                }
            }
        }
        picture
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.symbols.len() / self.width]
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn symbols_mut(&mut self) -> &mut [char] {
        &mut self.symbols
    }

    /// As a file has it. The ranks of a hex grid are slid sideways, as they are on the board.
    pub fn text(&self, tiling: Tiling) -> String {
        let mut text = String::new();
        for (row, rank) in self.symbols.chunks(self.width).rev().enumerate() {
            if tiling == Tiling::Hex {
                text += &" ".repeat(row);
            }
            let symbols: Vec<String> = rank.iter().map(char::to_string).collect();
            text += &symbols.join(" ");
            text.push('\n');
        }
        text
    }
}
