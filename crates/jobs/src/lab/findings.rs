//! One variant's figures in plain words, claiming no more than their intervals allow.

use crate::lab::share::Share;
use crate::lab::summary::{Skill, Summary};
use crate::words::verdict::value_message;
use tablas_rules::Player;
use tablas_text::{Message, Say, message};

/// Fewer games than this support no claim.
pub(crate) const FEWEST_GAMES: usize = 20;

/// The games between unequal players are fewer, and their results more lopsided.
const FEWEST_MATCHES: usize = FEWEST_GAMES / 2;

const EVEN: f64 = 0.5;

/// A variant is close to fair if the whole interval of White's share lies between these.
const FAIR_FROM: f64 = 0.45;
const FAIR_TO: f64 = 0.55;

/// How many first turns are named as the best.
const BEST_TURNS: usize = 3;

/// What can be said of one variant, a sentence each. A proof comes first.
pub fn findings(summary: &Summary) -> Vec<Message> {
    let mut findings: Vec<Message> = Vec::new();
    findings.extend(proof_finding(summary));
    findings.push(fairness(summary));

    let Skill {
        stronger,
        weaker,
        points,
    } = summary.skill;
    if points.total >= FEWEST_MATCHES && points.at_least() > EVEN {
        findings.push(message!("lab-skill-pays", stronger, weaker, share = points));
    }
    if summary.games >= FEWEST_GAMES && summary.distinct * 2 < summary.games {
        findings.push(message!("lab-mostly-copies"));
    }
    findings
}

/// What is proven of the start, if anything is, as a sentence.
pub fn proof_finding(summary: &Summary) -> Option<Message> {
    let value: Message = value_message(&summary.variant, summary.proof?, summary.first_player);
    Some(message!("lab-proven", value))
}

/// The first turns that scored best, as a sentence, if any game has been played.
pub fn best_first_turns(summary: &Summary) -> Option<Message> {
    let mut turns: Vec<Message> = Vec::new();
    for turn in summary.first_turns.iter().take(BEST_TURNS) {
        turns.push(Message::joined(" ", [turn.name.message(), turn.points.message()]));
    }
    (!turns.is_empty()).then(|| message!("lab-best-first-turns", turns))
}

fn fairness(summary: &Summary) -> Message {
    let share: Share = summary.share_of_decided(Player::White);
    if share.total < FEWEST_GAMES {
        return message!("lab-too-few-decided");
    }
    if share.at_least() > EVEN {
        return edge(summary, Player::White);
    }
    if share.at_most() < EVEN {
        return edge(summary, Player::Black);
    }

    let player: Message = summary.variant.side(Player::White);
    if share.at_least() >= FAIR_FROM && share.at_most() <= FAIR_TO {
        message!("lab-close-to-fair", level = summary.level, player, share)
    } else {
        message!("lab-no-edge-shown", level = summary.level, player, share)
    }
}

fn edge(summary: &Summary, leader: Player) -> Message {
    message!(
        "lab-edge",
        level = summary.level,
        player = summary.variant.side(leader),
        share = summary.share_of_decided(leader),
    )
}
