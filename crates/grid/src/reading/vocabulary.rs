//! Looking up the names that rules use: of pieces, of areas and of directions.

use super::finding::{Finding, Notebook, RuleMistake};
use super::key::OptionKey;
use crate::compass::{Compass, DirectionWord};
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{AreaName, NamedArea, Region, Rim};
use tablas_bits::Bits;

/// What a game has defined.
pub(super) struct Vocabulary<'a> {
    pub geometry: &'a Geometry,
    pub areas: &'a [NamedArea],
    pub pieces: &'a [String],
}

impl Vocabulary<'_> {
    pub fn piece(&self, key: &OptionKey<'_>, notes: &mut Notebook) -> Option<usize> {
        let name: &str = key.text()?;
        let found: Option<usize> = find_name(name, self.pieces);
        if found.is_none() {
            let mistake = RuleMistake::UnknownPiece { name: name.to_owned() };
            notes.add(Finding::at(key.path(), mistake).among(self.pieces.to_vec()));
        }
        found
    }

    /// The pieces of a list, each once.
    pub fn pieces(&self, list: &OptionKey<'_>, notes: &mut Notebook) -> Vec<usize> {
        let mut pieces: Vec<usize> = Vec::new();
        for item in list.items() {
            if let Some(piece) = self.piece(&item, notes)
                && !pieces.contains(&piece)
            {
                pieces.push(piece);
            }
        }
        pieces
    }

    /// The union of the areas of a list, if it is set.
    pub fn region(&self, list: &OptionKey<'_>, notes: &mut Notebook) -> Option<Region> {
        if !list.is_set() {
            return None;
        }
        let mut union = Region {
            names: Vec::new(),
            cells: [CellSet::NONE; 2],
        };
        for area in self.each_area(list, notes) {
            union.names.extend(area.names);
            union.cells[0] |= area.cells[0];
            union.cells[1] |= area.cells[1];
        }
        Some(union)
    }

    /// The areas of a list, each by itself.
    pub fn each_area(&self, list: &OptionKey<'_>, notes: &mut Notebook) -> Vec<Region> {
        let names = list.items().into_iter().filter_map(|item| self.area(&item, notes));
        let region = |name: AreaName| Region {
            names: vec![name],
            cells: self.cells_of(name),
        };
        names.map(region).collect()
    }

    fn area(&self, key: &OptionKey<'_>, notes: &mut Notebook) -> Option<AreaName> {
        let name: String = key.text()?.to_owned();
        let (words, meanings): (Vec<String>, Vec<AreaName>) = area_words(self.areas).into_iter().unzip();
        if let Some(index) = find_name(&name, &words) {
            return Some(meanings[index]);
        }
        if self.areas.iter().any(|area| is_same_name(&area.name, &name)) {
            notes.wrong_value(key, RuleMistake::DividedArea { name });
        } else {
            notes.add(Finding::at(key.path(), RuleMistake::UnknownArea { name }).among(words));
        }
        None
    }

    fn cells_of(&self, name: AreaName) -> [CellSet; 2] {
        match name {
            AreaName::Rim(rim) => [self.rim(rim); 2],
            AreaName::Whole(area) | AreaName::Own(area) => self.areas[area].parts,
            AreaName::Opponent(area) => {
                let [whites, blacks] = self.areas[area].parts;
                [blacks, whites]
            }
        }
    }

    fn rim(&self, rim: Rim) -> CellSet {
        let [right, top] = self.geometry.coordinates(self.geometry.area() - 1);
        self.geometry.cells_where(|[file, rank]| match rim {
            Rim::Top => rank == top,
            Rim::Bottom => rank == 0,
            Rim::Left => file == 0,
            Rim::Right => file == right,
            Rim::Corners => [0, right].contains(&file) && [0, top].contains(&rank),
        })
    }

    /// The directions of a list, which are all of them unless it is set. `absent` is the mistake of naming some that
    /// the grid lacks.
    pub fn compass(
        &self,
        list: &OptionKey<'_>,
        absent: fn(&'static str) -> RuleMistake,
        notes: &mut Notebook,
    ) -> Compass {
        if !list.is_set() {
            return self.geometry.tiling.compass();
        }
        let mut compass = Compass::default();
        for item in list.items() {
            let Some(word) = item.one_of(&DirectionWord::ALL, DirectionWord::id) else {
                continue;
            };
            match word.compass(self.geometry.tiling) {
                Some(meant) => compass = compass.with(meant),
                None => notes.wrong_value(&item, absent(word.id())),
            }
        }
        compass
    }
}

/// Every word by which a rule can name an area. `areas` begins with `home`, which always has a part for each player.
pub(crate) fn area_words(areas: &[NamedArea]) -> Vec<(String, AreaName)> {
    let mut words: Vec<(String, AreaName)> = Vec::new();
    for (index, area) in areas.iter().enumerate() {
        if !area.is_divided {
            words.push((area.name.clone(), AreaName::Whole(index)));
        }
        if area.is_divided || index == 0 {
            words.push((format!("own-{}", area.name), AreaName::Own(index)));
            words.push((format!("opponent-{}", area.name), AreaName::Opponent(index)));
        }
    }
    words.extend(Rim::ALL.map(|rim| (rim.id().to_owned(), AreaName::Rim(rim))));
    words
}

/// Whether two names differ only in case, in spaces around them, or in `-`, `_` and a space.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace(['_', ' ', '–', '‑'], "-");
    plain(one) == plain(other)
}

/// The place of `name` among `known`. One that is spelled exactly so wins.
fn find_name(name: &str, known: &[String]) -> Option<usize> {
    let exact: Option<usize> = known.iter().position(|each| each == name);
    exact.or_else(|| known.iter().position(|each| is_same_name(each, name)))
}
