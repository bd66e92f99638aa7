//! A position in characters, from the plugin's description alone.

use std::collections::BTreeMap;
use tablas_catalog::Variant;
use tablas_rules::{Kind, Setup, Shape};

fn letter(kind: &Kind) -> String {
    match (kind.owner, kind.shape) {
        (None, Shape::Block) => "#".to_owned(),
        _ => kind.id.to_uppercase().chars().take(1).collect(),
    }
}

/// The board, and then each higher level that has a piece.
pub(crate) fn text_board(variant: &Variant, setup: &Setup) -> String {
    let board = variant.game().board();
    let top = board.top_level(setup);
    let level_text = |level: u8| {
        let piece = |piece: &Option<u8>| piece.map_or(".".to_owned(), |kind| letter(&board.kinds[usize::from(kind)]));
        let sites = board
            .sites
            .iter()
            .zip(&setup.pieces)
            .filter(|(site, _)| site.level == level)
            .map(|(site, on)| (site.x, site.y, piece(on)));
        let labels = board
            .labels
            .iter()
            .filter(|_| level == 0)
            .map(|label| (label.x, label.y, label.text.clone()));
        let left = board
            .sites
            .iter()
            .map(|site| site.x)
            .chain(board.labels.iter().map(|label| label.x))
            .fold(f32::MAX, f32::min);
        let mut rows: BTreeMap<i32, BTreeMap<usize, String>> = BTreeMap::new();
        for (x, y, text) in sites.chain(labels) {
            rows.entry((-y * 8.0).round() as i32)
                .or_default()
                .insert(((x - left) * 4.0).round() as usize + 2, text);
        }
        let line = |row: BTreeMap<usize, String>| {
            row.into_iter().fold(String::new(), |line, (end, text)| {
                format!("{line}{text:>0$}", end.saturating_sub(line.chars().count()))
            }) + "\n"
        };
        let heading = if top > 0 {
            format!("level {level}\n")
        } else {
            String::new()
        };
        heading + &rows.into_values().map(line).collect::<String>()
    };
    (0..=top).map(level_text).collect()
}
