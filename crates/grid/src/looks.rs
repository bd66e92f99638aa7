//! How the pieces are drawn. Any two kinds can be told apart without their colours.

use crate::names::{Namer, WALL_ID};
use crate::rulebook::{PieceKind, Rulebook};
use tablas_plugin::{Kind, Shape};
use tablas_text::message;

const STONE_GREY: [u8; 3] = [122, 116, 110];

/// For shared pieces, in turn. The first is the neutron's red.
const SHARED_COLOURS: [[u8; 3]; 5] = [
    [208, 52, 44],
    [52, 110, 190],
    [46, 139, 87],
    [150, 84, 170],
    [214, 140, 30],
];

/// The host's kinds: each letter of each piece, and then the wall.
pub(crate) fn kinds(namer: Namer<'_>) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = (0..namer.rules.wall()).map(|kind| kind_of(namer, kind)).collect();
    let wall = Kind::neutral(WALL_ID, Shape::Block, STONE_GREY);
    kinds.push(namer.voice.name_kind(wall, message!("grid-noun-wall")));
    kinds
}

fn kind_of(namer: Namer<'_>, index: u8) -> Kind {
    let rules: &Rulebook = namer.rules;
    let PieceKind { piece, owner, .. } = *rules.kind(index);
    let shape: Shape = shape_of(rules, piece);
    let mut kind: Kind = match owner {
        Some(owner) => Kind::owned(owner, "", shape),
        None => {
            let earlier: usize = (0..piece).filter(|&other| rules.is_shared(other)).count();
            Kind::neutral("", shape, SHARED_COLOURS[earlier % SHARED_COLOURS.len()])
        }
    };
    kind.id = namer.kind_id(index);
    kind.family = namer.telling_colour(index).map(|_| namer.piece_id(piece));

    let looks_alike =
        |other: &PieceKind| other.piece < piece && other.owner == owner && shape_of(rules, other.piece) == shape;
    if rules.kinds.iter().any(looks_alike) {
        kind.shape = Shape::Disc;
        kind.letter = Some(badge_of(rules, piece));
    }
    kind.supply = supply_of(rules, index);
    namer.voice.name_kind(kind, namer.kind_with_colour(index))
}

/// The capital that a piece bears in both colours: the initial of its name, unless that could be taken for another
/// piece's, and then its first letter in positions.
fn badge_of(rules: &Rulebook, piece: usize) -> char {
    let initial = |piece: usize| {
        rules.pieces[piece]
            .name
            .chars()
            .next()
            .map(|first| first.to_ascii_lowercase())
    };
    let own_letter = |piece: usize| {
        rules
            .kinds
            .iter()
            .find(|kind| kind.piece == piece)
            .map(|kind| kind.letter)
    };
    let is_free = |letter: &char| {
        let mut others = (0..rules.pieces.len()).filter(|&other| other != piece);
        others.all(|other| ![initial(other), own_letter(other)].contains(&Some(*letter)))
    };
    let badge: Option<char> = initial(piece).filter(char::is_ascii_lowercase).filter(is_free);
    badge.or(own_letter(piece)).unwrap_or_default().to_ascii_uppercase()
}

fn shape_of(rules: &Rulebook, piece: usize) -> Shape {
    if rules.is_shared(piece) {
        Shape::Star
    } else if rules.is_promoted_to(piece) && rules.pieces[piece].promotion.is_none() {
        Shape::Crown
    } else {
        Shape::Disc
    }
}

/// The supply, if the board can never have more than that. A flip or a promotion takes nothing from it.
fn supply_of(rules: &Rulebook, kind: u8) -> Option<u32> {
    let piece: usize = rules.kind(kind).piece;
    let supply: u32 = rules.pieces[piece].supply.filter(|_| rules.is_placed(piece))?;
    let can_grow: bool = rules.is_promoted_to(piece) || rules.flips_into(piece);
    (!can_grow && rules.start.sites_of(kind).count() <= supply as usize).then_some(supply)
}
