//! A position in characters, from the plugin's description alone.

use std::collections::BTreeMap;
use tablas_rules::{Description, Kind, Setup, Shape};
use tablas_text::{Message, Say, message};

/// The characters from one site to its neighbour.
const COLUMNS_PER_CELL: f32 = 4.0;

/// The most characters for one piece.
const MOST_LETTERS: usize = 2;

/// The characters that are left for what stands furthest left.
const MARGIN: usize = 2;

/// Heights that round to the same eighth of a cell share a line.
const HEIGHTS_PER_CELL: f32 = 8.0;

/// The board, and then each higher level that has a piece.
pub(crate) fn text_board(board: &Description, setup: &Setup) -> Message {
    let top: u8 = board.top_level(setup);
    let mut lines: Vec<Message> = Vec::new();
    for level in 0..=top {
        if top > 0 {
            lines.push(message!("cli-board-level", level));
        }
        lines.extend(level_of(board, setup, level).lines());
    }
    Message::joined("\n", lines)
}

fn level_of(board: &Description, setup: &Setup, level: u8) -> TextGrid {
    let mut grid = TextGrid::new(board);
    for (site, piece) in board.sites.iter().zip(&setup.pieces) {
        if site.level == level {
            let kind: Option<&Kind> = piece.map(|kind| &board.kinds[usize::from(kind)]);
            grid.put(site.x, site.y, letters(kind, &board.kinds));
        }
    }
    if level == 0 {
        for label in &board.labels {
            grid.put(label.x, label.y, label.text.clone());
        }
    }
    grid
}

/// The initial of a kind's id; or, where another has the same, the initial of each of its words.
fn letters(piece: Option<&Kind>, kinds: &[Kind]) -> String {
    let initial = |word: &str| word.to_uppercase().chars().next();
    match piece {
        None => ".".to_owned(),
        Some(kind) if kind.owner.is_none() && kind.shape == Shape::Block => "#".to_owned(),
        Some(kind) => {
            let rivals = kinds
                .iter()
                .filter(|other| other.shape != Shape::Block && initial(&other.id) == initial(&kind.id));
            let words: usize = if rivals.count() > 1 { MOST_LETTERS } else { 1 };
            kind.letter.map_or_else(
                || kind.id.split('-').take(words).filter_map(initial).collect(),
                String::from,
            )
        }
    }
}

/// Short texts, by their line and the column at which they end.
struct TextGrid {
    left: f32,
    rows: BTreeMap<i32, BTreeMap<usize, String>>,
}

impl TextGrid {
    fn new(board: &Description) -> TextGrid {
        let sites = board.sites.iter().map(|site| site.x);
        let labels = board.labels.iter().map(|label| label.x);
        TextGrid {
            left: sites.chain(labels).fold(f32::MAX, f32::min),
            rows: BTreeMap::new(),
        }
    }

    fn put(&mut self, x: f32, y: f32, text: String) {
        let row = (-y * HEIGHTS_PER_CELL).round() as i32;
        let end: usize = ((x - self.left) * COLUMNS_PER_CELL).round() as usize + MARGIN;
        self.rows.entry(row).or_default().insert(end, text);
    }

    fn lines(&self) -> impl Iterator<Item = Message> {
        self.rows.values().map(|row| {
            let mut line = String::new();
            for (end, text) in row {
                let width: usize = end.saturating_sub(line.chars().count());
                line += &format!("{text:>width$}");
            }
            line.message()
        })
    }
}
