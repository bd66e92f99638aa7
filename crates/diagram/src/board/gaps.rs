//! The places between cells where a board has none. On paper the outlines around one would make it look like a cell.

use std::collections::BTreeMap;
use tablas_rules::{Cell, Description};

/// Sites are in one row if their coordinates agree to one part in so many.
const PRECISION: f32 = 100.0;

/// The centre of each missing cell that has cells on both sides, along a rank or, among squares, along a file.
pub(crate) fn gaps(board: &Description) -> Vec<[f32; 2]> {
    let ground = board.sites.iter().filter(|site| site.level == 0);
    let mut gaps: Vec<[f32; 2]> = Vec::new();
    if matches!(board.cell, Cell::Square | Cell::Hexagon) {
        gaps.extend(gaps_in_rows(ground.clone().map(|site| [site.x, site.y])));
    }
    if board.cell == Cell::Square {
        let in_files: Vec<[f32; 2]> = gaps_in_rows(ground.map(|site| [site.y, site.x]));
        gaps.extend(in_files.into_iter().map(|[y, x]| [x, y]));
    }
    gaps
}

/// A row is the centres that share their second coordinate.
fn gaps_in_rows(centres: impl Iterator<Item = [f32; 2]>) -> Vec<[f32; 2]> {
    let mut rows: BTreeMap<i32, Vec<[f32; 2]>> = BTreeMap::new();
    for centre in centres {
        let row = (centre[1] * PRECISION).round() as i32;
        rows.entry(row).or_default().push(centre);
    }

    let mut gaps: Vec<[f32; 2]> = Vec::new();
    for row in rows.values_mut() {
        row.sort_by(|one, other| one[0].total_cmp(&other[0]));
        for &[[along, across], [next, _]] in row.array_windows() {
            let distance = (next - along) as u16;
            gaps.extend((1..distance).map(|step| [along + f32::from(step), across]));
        }
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use tablas_rules::SiteInfo;

    fn board(cell: Cell, picture: &str) -> Description {
        let mut board = Description::default();
        board.cell = cell;
        for (y, rank) in picture.split('/').enumerate() {
            for (x, _) in rank.match_indices('.') {
                board.sites.push(SiteInfo::new("", x as f32, y as f32));
            }
        }
        board
    }

    #[test]
    fn a_gap_lies_between_cells_and_not_beyond_them() {
        assert_eq!(gaps(&board(Cell::Square, "-.-/.../-.-")), [[0.0; 2]; 0]);
        assert_eq!(gaps(&board(Cell::Square, ".../..-/...")), [[2.0, 1.0]]);
        assert_eq!(gaps(&board(Cell::Hexagon, ".--.")), [[1.0, 0.0], [2.0, 0.0]]);
        assert_eq!(gaps(&board(Cell::Hole, ".--.")), [[0.0; 2]; 0]);
    }
}
