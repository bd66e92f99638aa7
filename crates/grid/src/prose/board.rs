//! What there is to say of the board and its areas.

use crate::compass::Tiling;
use crate::geometry::{CellSet, Geometry, Wrap};
use crate::names::{Namer, spoken};
use crate::rulebook::{NamedArea, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::Player;
use tablas_text::{Message, message};

pub(super) fn sentences(namer: Namer<'_>) -> Vec<Message> {
    let rules: &Rulebook = namer.rules;
    let mut sentences: Vec<Message> = vec![size(&rules.geometry)];
    sentences.extend(Player::BOTH.into_iter().filter_map(|player| army(namer, player)));
    match rules.geometry.wrap {
        Wrap::None => {}
        Wrap::Sides => sentences.push(message!("grid-rule-wrap-sides")),
        Wrap::Both => sentences.push(message!("grid-rule-wrap-both")),
    }
    if rules.start.pieces.contains(&Some(rules.wall())) {
        sentences.push(message!("grid-rule-walls", wall = namer.wall()));
    }

    let used = rules
        .areas
        .iter()
        .enumerate()
        .filter(|&(index, _)| rules.uses_area(index));
    sentences.extend(used.map(|(_, area)| definition(namer, area)));
    sentences
}

fn size(geometry: &Geometry) -> Message {
    let count: u32 = geometry.cells.count();
    match geometry.tiling {
        Tiling::Square if count == geometry.area() => {
            message!("grid-rule-rectangle", width = geometry.width, height = geometry.height)
        }
        Tiling::Square => message!("grid-rule-squares", count),
        Tiling::Hex => message!("grid-rule-hexagons", count),
    }
}

/// The pieces that `player` has on the board at the start, if any.
fn army(namer: Namer<'_>, player: Player) -> Option<Message> {
    let rules: &Rulebook = namer.rules;
    let counted = |kind: u8| {
        let count: usize = rules.start.sites_of(kind).count();
        (count > 0).then(|| message!("grid-so-many", count, piece = namer.kind(kind)))
    };
    let own_kinds = (0..rules.wall()).filter(|&kind| rules.kind(kind).owner == Some(player));
    let pieces: Vec<Message> = own_kinds.filter_map(counted).collect();
    let player: Message = namer.voice.side(player);
    (!pieces.is_empty()).then(|| message!("grid-rule-army", player, pieces = Message::all_of(pieces)))
}

fn definition(namer: Namer<'_>, named: &NamedArea) -> Message {
    let geometry: &Geometry = &namer.rules.geometry;
    let [white, black] = Player::BOTH.map(|player| namer.voice.side(player));
    if named.is_home_ranks {
        return message!("grid-rule-homes", white, black, height = geometry.height);
    }

    let area: String = spoken(&named.name);
    let [whites, blacks] = named.parts.map(|part| cell_list(geometry, part));
    if named.is_divided {
        message!("grid-rule-divided-area", area, white, whites, black, blacks)
    } else {
        message!("grid-rule-area", area, cells = whites)
    }
}

fn cell_list(geometry: &Geometry, cells: CellSet) -> Message {
    if !cells.meets(geometry.cells) {
        return message!("grid-no-cells");
    }
    Message::all_of((cells & geometry.cells).indices().map(|cell| geometry.name(cell)))
}
