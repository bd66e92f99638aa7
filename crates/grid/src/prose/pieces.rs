//! What each piece can do.

use crate::compass::{Compass, DirectionWord, Tiling};
use crate::names::{Namer, one_of_contents};
use crate::rulebook::{
    Distance, Gait, Holding, MoveRule, PieceRule, PlacingRule, Proviso, Rulebook, VictimFate, Victims,
};
use tablas_plugin::Player;
use tablas_text::{Message, message};

// The values of the argument `$way`.
const MOVE: &str = "move";
const PLACING: &str = "placing";

pub(super) fn sentences(namer: Namer<'_>, index: usize) -> Vec<Message> {
    let rules: &Rulebook = namer.rules;
    let rule: &PieceRule = &rules.pieces[index];
    let piece: Message = namer.one(index);
    let mut sentences: Vec<Message> = Vec::new();

    if rules.is_placed(index) {
        sentences.extend(placing(namer, &piece, &rule.placing));
        sentences.extend(
            rule.supply
                .map(|supply| message!("grid-rule-supply", supply, shared = rules.is_shared(index))),
        );
    }
    if rules.is_moved(index) {
        for (number, way) in rule.moves.iter().enumerate() {
            sentences.extend(moving(namer, &piece, way, number > 0));
        }
        if let Some(promotion) = &rule.promotion {
            let areas: Message = namer.region(&promotion.on);
            sentences.push(message!(
                "grid-rule-promotion",
                piece,
                areas,
                promoted = namer.one(promotion.to)
            ));
        }
    }

    let is_on_board: bool = rules.count_at_start(index) > 0 || rules.is_promoted_to(index);
    if sentences.is_empty() && is_on_board {
        sentences.push(message!("grid-rule-still", piece));
    }
    if !sentences.is_empty() {
        sentences.extend(ownership(namer, index));
    }
    sentences
}

/// Whose a piece is, unless each player has their own.
fn ownership(namer: Namer<'_>, index: usize) -> Option<Message> {
    let owners: Vec<Player> = Player::BOTH
        .into_iter()
        .filter(|&player| namer.rules.kind_for(index, player).is_some())
        .collect();
    match owners[..] {
        [only] => Some(message!(
            "grid-rule-one-owner",
            player = namer.voice.side(only),
            piece = namer.piece(index)
        )),
        _ if namer.rules.is_shared(index) => Some(message!("grid-rule-shared")),
        _ => None,
    }
}

fn moving(namer: Namer<'_>, piece: &Message, way: &MoveRule, is_further: bool) -> Vec<Message> {
    let mut sentences: Vec<Message> = Vec::new();
    match &way.gait {
        Gait::Leaps(leaps) => {
            let each = leaps
                .iter()
                .map(|&[a, b]| message!("grid-leap", long = a.max(b), short = a.min(b)));
            sentences.push(message!(
                "grid-rule-leap",
                piece,
                leaps = Message::either(each),
                further = is_further
            ));
        }
        &Gait::Along {
            directions: compass,
            over,
            distance: how_far,
            ..
        } => {
            let directions: Message = directions(compass, namer.rules.geometry.tiling);
            sentences.push(message!(
                "grid-rule-move",
                piece,
                distance = distance(how_far),
                directions,
                further = is_further
            ));
            if how_far != Distance::Exactly(1) {
                sentences.extend(passing(over));
            }
        }
    }

    if let Some(pieces) = way.onto.pieces() {
        let must: bool = !way.onto.has(Holding::EMPTY);
        let contents: Message = one_of_contents(pieces);
        sentences.push(match way.pushes() {
            true => message!("grid-rule-pushes", contents, must),
            false => message!("grid-rule-lands-on", contents, must),
        });
    }
    sentences.extend(
        way.from
            .iter()
            .map(|from| message!("grid-rule-from", areas = namer.region(from))),
    );
    sentences.extend(proviso(namer, &way.proviso, MOVE));
    if way.again && way.can_capture() {
        sentences.push(message!("grid-rule-again"));
    }
    sentences
}

/// What a move may pass, if that is not just empty cells.
fn passing(over: Holding) -> Option<Message> {
    match over.pieces() {
        Some(pieces) => Some(message!(
            "grid-rule-over",
            contents = one_of_contents(pieces),
            must = !over.has(Holding::EMPTY)
        )),
        None if over.has(Holding::EMPTY) => None,
        None => Some(message!("grid-rule-over-nothing")),
    }
}

fn placing(namer: Namer<'_>, piece: &Message, way: &PlacingRule) -> Vec<Message> {
    let mut sentences: Vec<Message> = vec![message!("grid-rule-placed", piece)];
    if way.falls {
        sentences.push(message!("grid-rule-falls"));
    }
    sentences.extend(
        way.next_to
            .map(|contents| message!("grid-rule-next-to", contents = one_of_contents(contents))),
    );
    if way.seen_from_last {
        sentences.push(message!("grid-rule-seen"));
    }
    sentences.extend(proviso(namer, &way.proviso, PLACING));
    if way.next_to.is_some() || way.seen_from_last {
        sentences.extend(looking(namer, &way.proviso).filter(|_| way.proviso.effect.is_none()));
    }
    sentences
}

fn proviso(namer: Namer<'_>, proviso: &Proviso, way: &str) -> Vec<Message> {
    let mut sentences: Vec<Message> = Vec::new();
    sentences.extend(
        proviso
            .to
            .iter()
            .map(|to| message!("grid-rule-to", way, areas = namer.region(to))),
    );
    sentences.extend(
        proviso
            .not_to
            .iter()
            .map(|to| message!("grid-rule-not-to", way, areas = namer.region(to))),
    );
    if let Some(effect) = proviso.effect {
        let victims: &str = effect.victims.id();
        sentences.push(match effect.fate {
            VictimFate::Captured => message!("grid-rule-captures", victims),
            VictimFate::Flipped => message!("grid-rule-flips", victims),
        });
        sentences.extend(looking(namer, proviso).filter(|_| effect.victims != Victims::Jumped));
    }
    if proviso.must_take {
        sentences.push(message!(
            "grid-rule-must-take",
            way,
            flips = proviso.has_effect(VictimFate::Flipped)
        ));
    }
    if proviso.compulsory {
        sentences.push(message!("grid-rule-compulsory", way));
    }
    sentences
}

/// In which directions a way looks around it, if not in all.
fn looking(namer: Namer<'_>, proviso: &Proviso) -> Option<Message> {
    let tiling: Tiling = namer.rules.geometry.tiling;
    (proviso.around != tiling.compass())
        .then(|| message!("grid-rule-around", directions = directions(proviso.around, tiling)))
}

/// `forward or sideways`.
pub(crate) fn directions(compass: Compass, tiling: Tiling) -> Message {
    let words = DirectionWord::spelling(compass, tiling).into_iter();
    Message::either(words.map(|word| message!("grid-direction", direction = word.id())))
}

/// `as far as it can`.
pub(crate) fn distance(distance: Distance) -> Message {
    match distance {
        Distance::Exactly(count) => message!("grid-distance-cells", count),
        Distance::Any => message!("grid-distance-any"),
        Distance::Farthest => message!("grid-distance-farthest"),
        Distance::PiecesOnLine => message!("grid-distance-pieces-on-line"),
    }
}
