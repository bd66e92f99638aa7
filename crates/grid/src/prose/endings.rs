//! The endings: as the aim of the game, and as the reason why one is over.

use super::pieces::directions;
use super::turn::action;
use crate::names::Namer;
use crate::rulebook::{Consequence, Criterion, EndingRule, Figure, NO_MOVES, Rulebook, StepRule};
use tablas_text::{Message, message};

pub(super) fn sentences(namer: Namer<'_>) -> Vec<Message> {
    let mut sentences: Vec<Message> = Vec::new();
    for ending in &namer.rules.endings {
        let result: &str = ending.result.id();
        let condition: Message = condition(namer, ending);
        sentences.push(match ending.only_for {
            Some(player) => message!(
                "grid-rule-ending-for",
                player = namer.voice.side(player),
                result,
                condition
            ),
            None => message!("grid-rule-ending", result, condition),
        });

        let names_its_place: bool = matches!(ending.criterion, Criterion::AtLeast(_) | Criterion::AtMost(_));
        if let (Some(on), false) = (&ending.on, names_its_place) {
            sentences.push(message!("grid-rule-only-on", areas = namer.region(on)));
        }
        let tiling = namer.rules.geometry.tiling;
        let is_linked: bool = matches!(
            ending.criterion,
            Criterion::Line(_) | Criterion::Joins(_) | Criterion::OneGroup
        );
        if is_linked && ending.directions != tiling.compass() {
            sentences.push(message!(
                "grid-rule-links",
                directions = directions(ending.directions, tiling)
            ));
        }
    }
    sentences
}

/// A clause that completes "You win when".
fn condition(namer: Namer<'_>, ending: &EndingRule) -> Message {
    let pieces: Message = counted(namer, ending);
    let place: Message = ending
        .on
        .as_ref()
        .map_or(message!("grid-area-board"), |on| namer.region(on));
    match &ending.criterion {
        Criterion::AtLeast(1) => message!("grid-when-one", piece = one_counted(namer, ending), place),
        Criterion::AtLeast(count) => message!("grid-when-at-least", count, pieces, place),
        Criterion::AtMost(0) => message!("grid-when-none", pieces, place),
        Criterion::AtMost(count) => message!("grid-when-at-most", count, pieces, place),
        Criterion::Line(count) => message!("grid-when-line", count, pieces),
        Criterion::Shape(figure) => message!("grid-when-shape", pieces, shape = shape(figure)),
        Criterion::Joins(areas) => {
            let areas: Message = Message::all_of(areas.iter().map(|area| namer.region(area)));
            message!("grid-when-joins", pieces, areas)
        }
        Criterion::OneGroup => message!("grid-when-one-group", pieces),
        Criterion::Most => message!("grid-when-most", pieces),
    }
}

/// The pieces that an ending counts, for either player.
fn pieces_of(rules: &Rulebook, ending: &EndingRule) -> Vec<usize> {
    let owned = (0..rules.pieces.len()).filter(|&piece| !rules.is_shared(piece));
    ending.pieces.clone().unwrap_or_else(|| owned.collect())
}

/// Whether it is better to speak of "your pieces" than to list them.
fn counts_all_of_several(rules: &Rulebook, ending: &EndingRule) -> bool {
    ending.pieces.is_none() && pieces_of(rules, ending).len() != 1
}

/// The noun for the pieces that count, which is `piece` if there are several kinds.
fn noun(namer: Namer<'_>, ending: &EndingRule) -> Message {
    match pieces_of(namer.rules, ending)[..] {
        [only] => namer.piece(only),
        _ => namer.voice.piece("", message!("grid-noun-piece")),
    }
}

/// `your stones and the neutrons`.
fn counted(namer: Namer<'_>, ending: &EndingRule) -> Message {
    if counts_all_of_several(namer.rules, ending) {
        return message!("grid-your-pieces", piece = noun(namer, ending));
    }
    Message::all_of(pieces_of(namer.rules, ending).into_iter().map(|index| {
        let piece: Message = namer.piece(index);
        match namer.rules.is_shared(index) {
            true => message!("grid-the-pieces", piece),
            false => message!("grid-your-pieces", piece),
        }
    }))
}

/// `one of your stones or the neutron`.
fn one_counted(namer: Namer<'_>, ending: &EndingRule) -> Message {
    if counts_all_of_several(namer.rules, ending) {
        return message!("grid-one-of-your-pieces", piece = noun(namer, ending));
    }
    Message::either(
        pieces_of(namer.rules, ending)
            .into_iter()
            .map(|index| match namer.rules.is_shared(index) {
                true => namer.one(index),
                false => message!("grid-one-of-your-pieces", piece = namer.piece(index)),
            }),
    )
}

fn shape(figure: &Figure) -> Message {
    let [width, height] = figure.size;
    if figure.spots.len() as u32 == width * height {
        return message!("grid-shape-block", width, height);
    }
    let symbol = |file: u32, rank: u32| if figure.spots.contains(&[file, rank]) { 'o' } else { '.' };
    let ranks = (0..height)
        .rev()
        .map(|rank| (0..width).map(|file| symbol(file, rank)).collect::<String>());
    message!("grid-shape-picture", picture = Message::joined("/", ranks))
}

/// What completes "White wins:" for one of the game's reasons.
pub(crate) fn reason_text(namer: Namer<'_>, reason: &str) -> Message {
    let rules: &Rulebook = namer.rules;
    if let Some(ending) = rules.endings.iter().find(|ending| ending.name == reason) {
        let what: Message = achievement(namer, ending);
        return match ending.result {
            Consequence::Lose => message!("grid-ending-opponent-has", what),
            Consequence::Win | Consequence::Draw => what,
        };
    }

    let stuck = rules
        .steps
        .iter()
        .filter(|step| step.if_stuck.is_some() && step.reason == reason);
    match stuck.collect::<Vec<&StepRule>>()[..] {
        [] if reason == NO_MOVES => message!("grid-ending-no-moves"),
        [step] => message!(
            "grid-ending-stuck",
            action = action(namer, step),
            loses = step.if_stuck == Some(Consequence::Lose)
        ),
        _ => message!("grid-ending-some-step-stuck"),
    }
}

/// What the player has for whom an ending holds.
fn achievement(namer: Namer<'_>, ending: &EndingRule) -> Message {
    let piece: Message = noun(namer, ending);
    let on_goal: bool = ending.on.is_some();
    match (&ending.criterion, &pieces_of(namer.rules, ending)[..]) {
        (Criterion::AtLeast(1), &[only]) => message!("grid-ending-one", piece = namer.one(only), on_goal),
        (Criterion::AtLeast(1), _) => message!("grid-ending-one", piece = message!("grid-a-piece", piece), on_goal),
        (Criterion::AtLeast(count), _) => message!("grid-ending-at-least", count, piece, on_goal),
        (Criterion::AtMost(count), _) => message!("grid-ending-at-most", count, piece, on_goal),
        (Criterion::Line(count), _) => message!("grid-ending-line", count, piece),
        (Criterion::Shape(figure), _) => message!("grid-ending-shape", piece, shape = shape(figure)),
        (Criterion::Joins(_), _) => message!("grid-ending-joins", piece),
        (Criterion::OneGroup, _) => message!("grid-ending-one-group", piece),
        (Criterion::Most, _) => message!("grid-ending-most", piece, on_goal),
    }
}
