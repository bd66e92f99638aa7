//! `[rules.areas]`.

use super::finding::{Finding, Notebook, RuleMistake};
use super::key::OptionKey;
use super::vocabulary::is_same_name;
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{NamedArea, Rim};
use std::ops::Range;
use tablas_bits::Bits;
use tablas_plugin::{Player, grid};

/// The area that every game has, and may define for itself.
pub(crate) const HOME: &str = "home";

/// `home`, and then the others by name.
pub(super) fn read(areas: &OptionKey<'_>, geometry: &Geometry, notes: &mut Notebook) -> Vec<NamedArea> {
    let home_ranks: [CellSet; 2] =
        [0, geometry.height as i32 - 1].map(|home| geometry.cells_where(|[_, rank]| rank == home));
    let mut read: Vec<NamedArea> = vec![read_area(HOME, &areas.get(HOME), home_ranks, geometry, notes)];

    for (name, key) in areas.entries().into_iter().filter(|(name, _)| *name != HOME) {
        notes.check_name(name, &key);
        if is_same_name(name, HOME) || Rim::ALL.iter().any(|rim| is_same_name(name, rim.id())) {
            notes.wrong_key(&key, RuleMistake::AreaTaken { name: name.to_owned() });
        }
        read.push(read_area(name, &key, [CellSet::NONE; 2], geometry, notes));
    }
    read
}

/// A player's part that `key` does not give is as `usual`.
fn read_area(
    name: &str,
    key: &OptionKey<'_>,
    usual: [CellSet; 2],
    geometry: &Geometry,
    notes: &mut Notebook,
) -> NamedArea {
    let whole: Option<CellSet> = read_cells(key, geometry, notes);
    let parts: [CellSet; 2] = Player::BOTH.map(|player| {
        let part: Option<CellSet> = whole.or_else(|| read_cells(&key.get(player.id()), geometry, notes));
        part.unwrap_or(usual[player.index()])
    });
    NamedArea {
        name: name.to_owned(),
        parts,
        is_divided: whole.is_none(),
        is_home_ranks: name == HOME && parts == usual,
    }
}

fn read_cells(key: &OptionKey<'_>, geometry: &Geometry, notes: &mut Notebook) -> Option<CellSet> {
    let text: &str = key.text()?;
    let mut cells = CellSet::NONE;
    for (span, coordinates) in cell_words(text) {
        if let Some(cell) = coordinates.and_then(|coordinates| geometry.cell_at(coordinates)) {
            cells |= CellSet::at(cell);
            continue;
        }
        let mistake = RuleMistake::NotACell {
            word: text[span.clone()].escape_debug().to_string(),
            last: geometry.name(geometry.area() - 1),
        };
        notes.add(Finding::at(key.path(), mistake).within(span));
    }
    Some(cells)
}

/// Where each word of an area is, and the file and rank that it names.
pub(crate) fn cell_words(text: &str) -> impl Iterator<Item = (Range<usize>, Option<[i32; 2]>)> {
    let is_separator = |symbol: char| symbol.is_whitespace() || symbol == ',' || symbol == ';';
    let mut offset: usize = 0;
    text.split_inclusive(is_separator).filter_map(move |part| {
        let word: &str = part.trim_end_matches(is_separator);
        let span: Range<usize> = offset..offset + word.len();
        offset += part.len();
        let coordinates: Option<[i32; 2]> = match grid::read_name(word) {
            Some((file, rank, "")) => Some([file as i32, rank as i32]),
            _ => None,
        };
        (!word.is_empty()).then_some((span, coordinates))
    })
}
