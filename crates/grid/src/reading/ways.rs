//! A piece's `moves` and `placed`.

use super::finding::{Notebook, RuleMistake};
use super::key::OptionKey;
use super::vocabulary::Vocabulary;
use crate::compass::{Compass, Tiling};
use crate::geometry::{Geometry, Wrap};
use crate::rulebook::{Distance, Effect, Gait, Holding, MoveRule, PlacingRule, Proviso, VictimFate, Victims};

/// The keys that give an effect.
const EFFECT_KEYS: [(&str, VictimFate); 2] = [("captures", VictimFate::Captured), ("flips", VictimFate::Flipped)];

pub(super) fn read_move(way: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> MoveRule {
    let gait: Gait = if way.get("leap").is_set() {
        read_leaps(way, vocabulary.geometry, notes)
    } else {
        Gait::Along {
            directions: read_compass(&way.get("directions"), vocabulary, notes),
            over: read_contents(&way.get("over")).unwrap_or(Holding::EMPTY),
            distance: read_distance(&way.get("distance")),
            pushes: way.get("pushes").is_set(),
        }
    };
    MoveRule {
        gait,
        onto: read_contents(&way.get("onto")).unwrap_or(Holding::EMPTY),
        from: vocabulary.region(&way.get("from"), notes),
        again: way.get("again").is_set(),
        proviso: read_proviso(way, vocabulary, notes),
    }
}

fn read_leaps(way: &OptionKey<'_>, geometry: &Geometry, notes: &mut Notebook) -> Gait {
    let list: OptionKey<'_> = way.get("leap");
    if geometry.tiling == Tiling::Hex {
        notes.wrong_key(&list, RuleMistake::LeapOnHex);
    }
    for (key, _) in EFFECT_KEYS {
        if way.get(key).text() == Some(Victims::Jumped.id()) {
            notes.wrong_value(&way.get(key), RuleMistake::LeapJumps);
        }
    }

    let mut leaps: Vec<[i32; 2]> = Vec::new();
    for item in list.items() {
        match item.pair() {
            None | Some([0, 0]) => notes.wrong_value(&item, RuleMistake::LeapNowhere),
            Some(pair) => leaps.push(pair.map(|cells| cells as i32)),
        }
    }
    Gait::Leaps(leaps)
}

fn read_distance(key: &OptionKey<'_>) -> Distance {
    match key.text() {
        Some("any") => Distance::Any,
        Some("farthest") => Distance::Farthest,
        Some("pieces-on-line") => Distance::PiecesOnLine,
        _ => Distance::Exactly(key.count().unwrap_or(1)),
    }
}

pub(super) fn read_placing(way: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> PlacingRule {
    let falls: OptionKey<'_> = way.get("falls");
    let geometry: &Geometry = vocabulary.geometry;
    if falls.is_set() && (geometry.tiling == Tiling::Hex || geometry.wrap == Wrap::Both) {
        notes.wrong_key(&falls, RuleMistake::CannotFall);
    }
    PlacingRule {
        next_to: read_contents(&way.get("next_to")),
        falls: falls.is_set(),
        seen_from_last: way.get("seen_from_last").is_set(),
        proviso: read_proviso(way, vocabulary, notes),
    }
}

fn read_proviso(way: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Proviso {
    let effect = |(key, fate): (&str, VictimFate)| -> Option<Effect> {
        let victims: Victims = way.get(key).one_of(&Victims::ALL, Victims::id)?;
        Some(Effect { fate, victims })
    };
    Proviso {
        to: vocabulary.region(&way.get("to"), notes),
        not_to: vocabulary.region(&way.get("not_to"), notes),
        effect: EFFECT_KEYS.into_iter().find_map(effect),
        around: read_compass(&way.get("around"), vocabulary, notes),
        must_take: way.get("must_take").is_set(),
        compulsory: way.get("compulsory").is_set(),
    }
}

fn read_compass(list: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Compass {
    vocabulary.compass(list, |word| RuleMistake::DirectionOnHex { word }, notes)
}

fn read_contents(list: &OptionKey<'_>) -> Option<Holding> {
    let items = list.items().into_iter();
    let named = items.filter_map(|item| item.one_of(&Holding::WORDS, |(word, _)| word));
    let contents: Holding = named.fold(Holding::default(), |all, (_, one)| all.with(one));
    list.is_set().then_some(contents)
}
