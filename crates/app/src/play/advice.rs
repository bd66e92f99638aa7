//! The computer's opinions, as marks on the board.

use crate::board::{Hand, LiveGame};
use std::collections::{HashMap, HashSet};
use tablas_diagram::{Badge, BadgeKind, Marks, Prominence};
use tablas_engine::{Analysis, Assessed, Verdict};
use tablas_jobs::estimate_for_white;
use tablas_rules::{Gesture, Player, Site, Step, Value};
use tablas_text::{Language, Message, message};

/// The weight of the arrows for the best turn.
pub(super) const FULL_WEIGHT: f32 = 1.0;
const SECOND_BEST_WEIGHT: f32 = 0.2;
/// The second best turn gets no arrows if it is worse by this much, on a scale from -1 to 1.
const WIDEST_GAP: f32 = 0.15;

/// So many of the best ways on always have a badge, unless they are worse than the best by more than this.
const BEST_FEW: usize = 3;
const WIDEST_GAP_OF_BADGES: f32 = 0.3;

/// More proofs than this beside those would bury the board, and are shown as specks.
const MOST_MINOR_BADGES: usize = 10;

/// Arrows for the best turns, and for every site that can be clicked next, the verdict on the best turn that way.
pub(super) fn mark_analysis(game: &LiveGame, analysis: &Analysis, language: Language, marks: &mut Marks) {
    let begun: &[Step] = &game.hand().so_far().steps;
    let is_open = |assessed: &&Assessed| assessed.turn.steps.starts_with(begun);
    let open: Vec<&Assessed> = analysis.turns.iter().filter(is_open).collect();
    let Some(&best) = open.first() else { return };

    for (assessed, weight) in open.iter().zip([FULL_WEIGHT, SECOND_BEST_WEIGHT]) {
        if best.verdict.expectation() - assessed.verdict.expectation() < WIDEST_GAP {
            marks.arrows.extend(game.arrows_for(&assessed.turn.steps, weight));
        }
    }

    let next_clicks: HashMap<Step, Site> = next_clicks(game.hand());
    let mut marked: HashSet<Site> = HashSet::new();
    for assessed in open {
        if let Some(step) = assessed.turn.steps.get(begun.len())
            && let Some(&site) = next_clicks.get(step)
            && marked.insert(site)
        {
            let gap: f32 = best.verdict.expectation() - assessed.verdict.expectation();
            let is_among_best: bool = marked.len() <= BEST_FEW && gap <= WIDEST_GAP_OF_BADGES;
            let (kind, text) = words_of(assessed.verdict, game.hand().setup().mover);
            marks.badges.push(Badge {
                site,
                text: language.say(&text),
                kind,
                prominence: prominence_of(assessed.verdict, is_among_best),
            });
        }
    }

    let is_minor = |badge: &Badge| badge.prominence == Prominence::Minor;
    if marks.badges.iter().filter(|badge| is_minor(badge)).count() > MOST_MINOR_BADGES {
        for badge in marks.badges.iter_mut().filter(|badge| is_minor(badge)) {
            badge.prominence = Prominence::Speck;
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

fn prominence_of(verdict: Verdict, is_among_best: bool) -> Prominence {
    match (is_among_best, verdict.is_proven()) {
        (true, _) => Prominence::Major,
        (false, true) => Prominence::Minor,
        (false, false) => Prominence::OnPointing,
    }
}

fn words_of(verdict: Verdict, mover: Player) -> (BadgeKind, Message) {
    match verdict {
        Verdict::Proven(Value::Win(turns)) => (BadgeKind::Win, message!("app-badge-win", turns)),
        Verdict::Proven(Value::Loss(turns)) => (BadgeKind::Loss, message!("app-badge-loss", turns)),
        Verdict::Proven(Value::Draw) => (BadgeKind::Draw, message!("app-badge-draw")),
        Verdict::Estimate(_) => (
            BadgeKind::Estimate,
            Message::verbatim(estimate_for_white(verdict, mover)),
        ),
    }
}
