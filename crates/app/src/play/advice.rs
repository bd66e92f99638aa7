//! The computer's opinions, as marks on the board.

use crate::board::{Hand, LiveGame};
use std::collections::{HashMap, HashSet};
use tablas_diagram::{Arrow, Badge, BadgeKind, Marks};
use tablas_engine::{Analysis, Assessed, Verdict};
use tablas_loader::Turn;
use tablas_rules::{Gesture, Motion, Site, Step, Value};
use tablas_text::{Language, Message, message};

/// The weight of the arrows for the best turn.
pub(super) const FULL_WEIGHT: f32 = 1.0;
const SECOND_BEST_WEIGHT: f32 = 0.2;
/// The second best turn gets no arrows if it is worse by this much, on a scale from -1 to 1.
const WIDEST_GAP: f32 = 0.15;

/// The steps of `turn` that are still to be made, if it begins with those in hand.
pub(super) fn arrows(game: &LiveGame, turn: &Turn, weight: f32) -> Vec<Arrow> {
    let so_far: &Turn = game.hand().so_far();
    let rest: &[Step] = turn.steps.strip_prefix(&so_far.steps[..]).unwrap_or(&[]);
    let motions: Vec<Motion> = game
        .variant()
        .game()
        .main_motions(&so_far.after, rest)
        .unwrap_or_default();
    Arrow::along(&motions, weight).collect()
}

/// Arrows for the best turns, and on every site that can be clicked next, the verdict on the best turn that way.
pub(super) fn mark_analysis(game: &LiveGame, analysis: &Analysis, language: Language, marks: &mut Marks) {
    let begun: &[Step] = &game.hand().so_far().steps;
    let is_open = |assessed: &&Assessed| assessed.turn.steps.starts_with(begun);
    let open: Vec<&Assessed> = analysis.turns.iter().filter(is_open).collect();
    let Some(best) = open.first() else { return };

    for (assessed, weight) in open.iter().zip([FULL_WEIGHT, SECOND_BEST_WEIGHT]) {
        if best.verdict.expectation() - assessed.verdict.expectation() < WIDEST_GAP {
            marks.arrows.extend(arrows(game, &assessed.turn, weight));
        }
    }

    let next_clicks: HashMap<Step, Site> = next_clicks(game.hand());
    let mut marked: HashSet<Site> = HashSet::new();
    for assessed in open {
        if let Some(step) = assessed.turn.steps.get(begun.len())
            && let Some(&site) = next_clicks.get(step)
            && marked.insert(site)
        {
            marks.badges.push(badge(site, assessed.verdict, language));
        }
    }
}

/// For each step that the piece in hand allows, the site to click next.
fn next_clicks(hand: &Hand) -> HashMap<Step, Site> {
    let held: Option<Site> = hand.selected();
    let next_click = |gesture: &Gesture| {
        let site: Site = *gesture.clicks.strip_prefix(held.as_slice())?.first()?;
        Some((gesture.step, site))
    };
    hand.gestures().iter().filter_map(next_click).collect()
}

fn badge(site: Site, verdict: Verdict, language: Language) -> Badge {
    let (kind, text) = match verdict {
        Verdict::Proven(Value::Win(turns)) => (BadgeKind::Win, message!("app-badge-win", turns)),
        Verdict::Proven(Value::Loss(turns)) => (BadgeKind::Loss, message!("app-badge-loss", turns)),
        Verdict::Proven(Value::Draw) => (BadgeKind::Draw, message!("app-badge-draw")),
        Verdict::Estimate(lead) => {
            let hundredths: i32 = (100.0 * lead).round() as i32;
            (BadgeKind::Estimate, Message::verbatim(format!("{hundredths:+}")))
        }
    };
    Badge {
        site,
        text: language.say(&text),
        kind,
        prominence: tablas_diagram::Prominence::Major,
    }
}
