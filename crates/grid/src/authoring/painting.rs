//! Changing the picture and the areas.

use super::canvas::Pigment;
use crate::geometry::{CellSet, Geometry};
use crate::reading::{BoardPicture, EMPTY, OptionKey, ReadOptions, cell_words, read};
use crate::rulebook::NamedArea;
use tablas_bits::Bits;
use tablas_plugin::{OptionPath, OptionValue, Options, Player, Site, grid};

pub(super) fn paint(options: &mut Options, pigment: &Pigment, site: Site, erases: bool) {
    let ReadOptions { rules, mut picture, .. } = read(options);
    let Some(symbol) = picture.symbols_mut().get_mut(site.index()) else {
        return;
    };
    match pigment {
        &Pigment::Symbol(painted) => {
            if !erases {
                *symbol = painted;
            } else if *symbol == painted {
                *symbol = EMPTY;
            }
            set_picture(options, &picture);
        }
        Pigment::Area(name, part) => {
            if let Some(area) = rules.areas.iter().find(|area| area.name == *name) {
                paint_area(
                    options,
                    &rules.geometry,
                    area,
                    *part,
                    CellSet::at(site.0.into()),
                    erases,
                );
            }
        }
    }
}

fn paint_area(
    options: &mut Options,
    geometry: &Geometry,
    area: &NamedArea,
    part: Option<Player>,
    cell: CellSet,
    erases: bool,
) {
    let before: CellSet = area.parts[part.map_or(0, Player::index)];
    let after: CellSet = if erases { before & !cell } else { before | cell };
    let names: Vec<String> = after.indices().map(|cell| geometry.name(cell)).collect();

    let whole = OptionPath::of(["areas", &area.name]);
    let path: OptionPath = part.map_or(whole.clone(), |player| whole.key(player.id()));
    if after != before {
        options.set_at(&path, OptionValue::text(names.join(" ")));
    }
}

/// Makes `picture` the start, unless it is already.
pub(super) fn set_picture(options: &mut Options, picture: &BoardPicture) {
    let ReadOptions {
        rules, picture: before, ..
    } = read(options);
    let board: OptionKey<'_> = OptionKey::option(options, "board");
    let has_board: bool = board.get("start").is_set() || board.get("size").is_set();
    if *picture != before || !has_board {
        write_picture(options, picture, &rules.geometry);
    }
}

/// Lays the picture out for the board's tiling. One that has nothing on it stays a `size`, if it was.
pub(super) fn write_picture(options: &mut Options, picture: &BoardPicture, geometry: &Geometry) {
    let [start, size] = ["start", "size"].map(|key| OptionPath::of(["board", key]));
    if options.at(&start).is_none() && picture.symbols().iter().all(|&symbol| symbol == EMPTY) {
        options.set_at(
            &size,
            OptionValue::list(picture.size().map(|side| OptionValue::Integer(side as i64))),
        );
    } else {
        options.remove_at(&size);
        options.set_at(&start, OptionValue::text(picture.text(geometry.tiling)));
    }
}

/// Files come and go on the right. Ranks come and go in the middle, so that both home ranks stay as they are.
pub(super) fn resize(options: &mut Options, size: [u16; 2]) {
    let old: BoardPicture = read(options).picture;
    let mut new = BoardPicture::empty(size.map(usize::from));
    let [old_width, old_height] = old.size();
    let [width, height] = new.size();
    let lower_ranks: usize = height.min(old_height).div_ceil(2);
    let moved = |[file, rank]: [usize; 2]| -> Option<[usize; 2]> {
        let rank: usize = match rank < lower_ranks {
            true => rank,
            false => (rank + height)
                .checked_sub(old_height)
                .filter(|&rank| rank >= lower_ranks)?,
        };
        (file < width && rank < height).then_some([file, rank])
    };

    for (cell, &symbol) in old.symbols().iter().enumerate() {
        if let Some([file, rank]) = moved([cell % old_width, cell / old_width]) {
            new.symbols_mut()[rank * width + file] = symbol;
        }
    }
    set_picture(options, &new);
    move_areas(options, moved);
}

fn move_areas(options: &mut Options, moved: impl Fn([usize; 2]) -> Option<[usize; 2]>) {
    let before: Options = options.clone();
    for (_, area) in OptionKey::option(&before, "areas").entries() {
        for key in [area.get("white"), area.get("black"), area] {
            let Some(text) = key.text() else { continue };
            let places: Vec<[usize; 2]> = cell_words(text)
                .filter_map(|(_, place)| Some(place?.map(|number| number as usize)))
                .collect();
            let kept: Vec<[usize; 2]> = places.iter().filter_map(|&place| moved(place)).collect();
            if kept != places {
                let names: Vec<String> = kept.into_iter().map(|[file, rank]| grid::name(file, rank)).collect();
                options.set_at(key.path(), OptionValue::text(names.join(" ")));
            }
        }
    }
}
