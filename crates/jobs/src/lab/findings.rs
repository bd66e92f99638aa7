//! One variant's figures in plain words, claiming no more than their intervals allow.

use crate::lab::openings::surest_first;
use crate::lab::share::Share;
use crate::lab::summary::{Skill, Summary};
use crate::words::verdict::value_message;
use tablas_rules::Player;
use tablas_text::{Message, Say, message};

/// Fewer games than this support no claim.
pub(crate) const FEWEST_GAMES: usize = 20;

/// The games between unequal players are fewer, and their results more lopsided.
const FEWEST_MATCHES: usize = FEWEST_GAMES / 2;

pub(super) const EVEN: f64 = 0.5;

/// A variant is close to fair if the whole interval of White's share lies between these.
const FAIR_FROM: f64 = 0.45;
const FAIR_TO: f64 = 0.55;

/// How many first turns are named as the best.
const BEST_TURNS: usize = 3;

/// What one run's decided games say of the two sides' chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Balance {
    TooFewDecided,
    Edge(Player),
    CloseToFair,
    NoEdgeShown,
}

impl Balance {
    pub fn of(summary: &Summary) -> Balance {
        let share: Share = summary.share_of_decided(Player::White);
        if share.total < FEWEST_GAMES {
            Balance::TooFewDecided
        } else if share.at_least() > EVEN {
            Balance::Edge(Player::White)
        } else if share.at_most() < EVEN {
            Balance::Edge(Player::Black)
        } else if share.at_least() >= FAIR_FROM && share.at_most() <= FAIR_TO {
            Balance::CloseToFair
        } else {
            Balance::NoEdgeShown
        }
    }
}

/// What can be said of one run, a sentence each. A proof comes first.
pub(super) fn findings(summary: &Summary) -> Vec<Message> {
    let mut findings: Vec<Message> = Vec::new();
    findings.extend(proof_finding(summary));
    findings.push(fairness(summary));
    findings.extend(skill_finding(summary));
    if is_mostly_copies(summary) {
        findings.push(message!("lab-mostly-copies"));
    }
    findings.extend(draws_finding(summary));
    findings
}

pub(super) fn skill_finding(summary: &Summary) -> Option<Message> {
    let Skill {
        stronger,
        weaker,
        points,
    } = summary.skill;
    let pays: bool = points.total >= FEWEST_MATCHES && points.at_least() > EVEN;
    pays.then(|| message!("lab-skill-pays", stronger, weaker, share = points))
}

pub(super) fn draws_finding(summary: &Summary) -> Option<Message> {
    let share: Share = summary.share_of_draws();
    let is_drawish: bool = summary.games >= FEWEST_GAMES && share.at_least() > EVEN;
    is_drawish.then(|| message!("lab-mostly-drawn", level = summary.level(), share))
}

pub(super) fn is_mostly_copies(summary: &Summary) -> bool {
    summary.games >= FEWEST_GAMES && summary.distinct * 2 < summary.games
}

/// What is proven of the start, if anything is, as a sentence.
pub(super) fn proof_finding(summary: &Summary) -> Option<Message> {
    let value: Message = value_message(&summary.variant, summary.proof?, summary.first_player);
    Some(message!("lab-proven", value))
}

/// The first turns that scored best, as a sentence, if any game has been played.
pub fn best_first_turns(summary: &Summary) -> Option<Message> {
    let mut turns: Vec<Message> = Vec::new();
    for turn in surest_first(&summary.first_turns).into_iter().take(BEST_TURNS) {
        turns.push(Message::joined(" ", [turn.name.message(), turn.points.message()]));
    }
    (!turns.is_empty()).then(|| message!("lab-best-first-turns", turns))
}

fn fairness(summary: &Summary) -> Message {
    let level: u8 = summary.level();
    let balance = Balance::of(summary);
    let side: Player = match balance {
        Balance::Edge(leader) => leader,
        _ => Player::White,
    };
    let player: Message = summary.variant.side(side);
    let share: Share = summary.share_of_decided(side);
    match balance {
        Balance::TooFewDecided => message!("lab-too-few-decided"),
        Balance::Edge(_) => message!("lab-edge", level, player, share),
        Balance::CloseToFair => message!("lab-close-to-fair", level, player, share),
        Balance::NoEdgeShown => message!("lab-no-edge-shown", level, player, share),
    }
}
