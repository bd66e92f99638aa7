//! The computer's opinions, as marks on the board.

use crate::hand::Hand;
use std::collections::{HashMap, HashSet};
use tablas_diagram::{Arrow, Badge, BadgeKind, Marks};
use tablas_engine::{Analysis, Verdict};
use tablas_loader::{Game, Turn};
use tablas_rules::{Gesture, Site, Step, Value};

/// The steps of `turn` that are still to be made, if it begins with those in hand.
pub(crate) fn arrows(game: &Game, hand: &Hand, turn: &Turn, weight: f32) -> Vec<Arrow> {
    let rest = turn.steps.strip_prefix(&hand.so_far.steps[..]).unwrap_or(&[]);
    let gestures = game.gestures_along(&hand.so_far.after, rest).unwrap_or_default();
    gestures
        .iter()
        .filter_map(|gesture| gesture.motions.first())
        .map(|&motion| Arrow { motion, weight })
        .collect()
}

/// Arrows for the best turns, and on every site that can be clicked next, the verdict on the best turn that way.
pub(crate) fn mark(game: &Game, hand: &Hand, analysis: &Analysis, marks: &mut Marks) {
    let begun = &hand.so_far.steps;
    let open = || {
        analysis
            .turns
            .iter()
            .filter(|assessed| assessed.turn.steps.starts_with(begun))
    };
    let best = open().next().map_or(0.0, |assessed| assessed.verdict.expectation());
    for (assessed, weight) in open()
        .zip([1.0, 0.2])
        .filter(|(assessed, _)| assessed.verdict.expectation() > best - 0.15)
    {
        marks.arrows.extend(arrows(game, hand, &assessed.turn, weight));
    }
    let gestures: HashMap<Step, &Gesture> = hand.gestures.iter().map(|gesture| (gesture.step, gesture)).collect();
    let mut marked = HashSet::new();
    for assessed in open() {
        let gesture = assessed.turn.steps.get(begun.len()).and_then(|step| gestures.get(step));
        let next = gesture.and_then(|gesture| gesture.clicks.strip_prefix(hand.selected.as_slice())?.first());
        marks.badges.extend(
            next.filter(|&&site| marked.insert(site))
                .map(|&site| badge(site, assessed.verdict)),
        );
    }
}

fn badge(site: Site, verdict: Verdict) -> Badge {
    let (kind, text) = match verdict {
        Verdict::Proven(Value::Win(turns)) => (BadgeKind::Win, format!("W{turns}")),
        Verdict::Proven(Value::Loss(turns)) => (BadgeKind::Loss, format!("L{turns}")),
        Verdict::Proven(Value::Draw) => (BadgeKind::Draw, "D".to_owned()),
        Verdict::Estimate(lead) => (BadgeKind::Estimate, format!("{:+}", (100.0 * lead).round() as i32)),
    };
    Badge { site, text, kind }
}
