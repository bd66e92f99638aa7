//! What the form shows beside the options.

use super::canvas::canvas;
use super::illustration::illustrations;
use crate::compass::Tiling;
use crate::manifest::{AREA_NAMES, LETTER_NAMES, PIECE_NAMES};
use crate::names::Namer;
use crate::reading::{ReadOptions, area_words, letters, read};
use crate::rulebook::{AreaName, Criterion, Distance, Gait, PieceRule, Proviso, Rim, Rulebook, Victims};
use tablas_game_text::Voice;
use tablas_plugin::{OptionPath, Options, Outline};
use tablas_text::{Message, message};

pub(super) fn of(options: &Options, voice: &Voice) -> Outline {
    let ReadOptions { rules, picture, .. } = read(options);
    let namer = Namer { rules: &rules, voice };
    let as_itself = |name: String| (name.clone(), name);
    let labelled = |(word, name): (String, AreaName)| (word, voice.say(&area_label(&rules, name)));

    let mut outline = Outline::default();
    let pieces = rules.pieces.iter().map(|piece| as_itself(piece.name.clone()));
    outline.names.insert(PIECE_NAMES.to_owned(), pieces.collect());
    let areas = area_words(&rules.areas).into_iter().map(labelled);
    outline.names.insert(AREA_NAMES.to_owned(), areas.collect());
    let letters = letters().map(|letter| as_itself(letter.to_string()));
    outline.names.insert(LETTER_NAMES.to_owned(), letters.collect());

    outline.idle = idle_keys(&rules);
    outline.canvas = Some(canvas(namer, &picture));
    outline.illustrations = illustrations(namer);
    outline
}

fn area_label(rules: &Rulebook, name: AreaName) -> Message {
    let is_home_ranks = |area: usize| rules.areas[area].is_home_ranks;
    match name {
        AreaName::Rim(rim) => message!("grid-label-rim", rim = Rim::id(rim)),
        AreaName::Own(area) if is_home_ranks(area) => message!("grid-label-own-home"),
        AreaName::Opponent(area) if is_home_ranks(area) => message!("grid-label-opponent-home"),
        AreaName::Whole(area) => Message::verbatim(&rules.areas[area].name),
        AreaName::Own(area) => message!("grid-label-own-area", area = rules.areas[area].name),
        AreaName::Opponent(area) => message!("grid-label-opponent-area", area = rules.areas[area].name),
    }
}

/// The keys that would have no effect, as the rules stand.
fn idle_keys(rules: &Rulebook) -> Vec<OptionPath> {
    let mut idle: Vec<OptionPath> = Vec::new();
    if rules.steps.len() < 2 {
        idle.push(OptionPath::of(["board", "opening_step"]));
    }
    for piece in &rules.pieces {
        idle.extend(idle_keys_of_piece(piece, rules.geometry.tiling));
    }
    for (index, step) in rules.steps.iter().enumerate() {
        if step.if_stuck.is_none() {
            idle.push(OptionPath::of(["turn"]).index(index).key("reason"));
        }
    }
    for ending in &rules.endings {
        let is_linked: bool = matches!(
            ending.criterion,
            Criterion::Line(_) | Criterion::Joins(_) | Criterion::OneGroup
        );
        if !is_linked || rules.geometry.tiling == Tiling::Hex {
            idle.push(OptionPath::of(["endings", &ending.name, "directions"]));
        }
    }
    idle
}

fn idle_keys_of_piece(piece: &PieceRule, tiling: Tiling) -> Vec<OptionPath> {
    let looks_around = |proviso: &Proviso| proviso.effect.is_some_and(|effect| effect.victims != Victims::Jumped);
    let mut idle: Vec<OptionPath> = Vec::new();
    for (index, way) in piece.moves.iter().enumerate() {
        let path: OptionPath = OptionPath::of(["pieces", &piece.name, "moves"]).index(index);
        let keys: [(&str, bool); 3] = [
            (
                "over",
                matches!(
                    way.gait,
                    Gait::Along {
                        distance: Distance::Exactly(1),
                        ..
                    }
                ),
            ),
            ("around", !looks_around(&way.proviso)),
            ("leap", tiling == Tiling::Hex),
        ];
        idle.extend(
            keys.into_iter()
                .filter(|&(_, is_idle)| is_idle)
                .map(|(key, _)| path.key(key)),
        );
    }

    let path = OptionPath::of(["pieces", &piece.name, "placed"]);
    if !looks_around(&piece.placing.proviso) && piece.placing.next_to.is_none() && !piece.placing.seen_from_last {
        idle.push(path.key("around"));
    }
    if tiling == Tiling::Hex {
        idle.push(path.key("falls"));
    }
    idle
}
