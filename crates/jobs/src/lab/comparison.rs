//! How variants differ. A difference counts only where two intervals do not overlap.

use crate::lab::ending::ending_in_words;
use crate::lab::findings::FEWEST_GAMES;
use crate::lab::share::Share;
use crate::lab::summary::{Average, NamedRun, Summary};
use std::collections::BTreeMap;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// How the runs differ, a sentence each.
pub(super) fn comparison(runs: &[NamedRun]) -> Vec<Message> {
    let sampled: Vec<&NamedRun> = runs.iter().filter(|run| run.summary.games >= FEWEST_GAMES).collect();
    if sampled.len() < 2 {
        return vec![message!("lab-compare-too-few", count = FEWEST_GAMES)];
    }

    let mut sentences: Vec<Message> = Vec::new();
    sentences.extend(difference_in_wins(&sampled));
    for (id, name) in endings_of(&sampled) {
        sentences.extend(difference_in_ending(&sampled, id, name));
    }
    sentences.extend(difference_in_skill(&sampled));
    sentences.extend(difference_in_length(&sampled));

    if sentences.is_empty() {
        sentences.push(message!("lab-compare-no-difference"));
    }
    sentences
}

/// Every ending that a game came to, in words, by its id.
pub(super) fn endings_of<'a>(runs: &[&'a NamedRun]) -> BTreeMap<&'a str, Message> {
    let mut names: BTreeMap<&str, Message> = BTreeMap::new();
    for NamedRun { summary, .. } in runs {
        for id in summary.endings.keys() {
            names.entry(id).or_insert_with(|| ending_in_words(&summary.variant, id));
        }
    }
    names
}

/// The names of the runs with the largest and the smallest share of something, and those shares.
struct Gap {
    most: Message,
    high: Share,
    least: Message,
    low: Share,
}

impl Gap {
    /// Nothing, if chance could explain it.
    fn find(runs: &[&NamedRun], share: impl Fn(&Summary) -> Share) -> Option<Gap> {
        let by_share =
            |a: &&&NamedRun, b: &&&NamedRun| share(&a.summary).fraction().total_cmp(&share(&b.summary).fraction());
        let most: &NamedRun = runs.iter().max_by(by_share)?;
        let least: &NamedRun = runs.iter().min_by(by_share)?;
        let gap = Gap {
            most: most.name.clone(),
            high: share(&most.summary),
            least: least.name.clone(),
            low: share(&least.summary),
        };
        gap.high.exceeds(gap.low).then_some(gap)
    }
}

fn difference_in_wins(runs: &[&NamedRun]) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(runs, |summary| summary.share_of_decided(Player::White))?;
    let player: Message = runs.first()?.summary.variant.side(Player::White);
    Some(message!("lab-compare-wins", player, most, high, least, low))
}

fn difference_in_ending(runs: &[&NamedRun], id: &str, ending: Message) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(runs, |summary| summary.share_of_ending(id))?;
    Some(message!("lab-compare-ending", ending, most, high, least, low))
}

fn difference_in_skill(runs: &[&NamedRun]) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(runs, |summary| summary.skill.points)?;
    Some(message!("lab-compare-skill", most, high, least, low))
}

fn difference_in_length(runs: &[&NamedRun]) -> Option<Message> {
    let by_length = |a: &&&NamedRun, b: &&&NamedRun| a.summary.length().mean.total_cmp(&b.summary.length().mean);
    let longest: &NamedRun = runs.iter().max_by(by_length)?;
    let shortest: &NamedRun = runs.iter().min_by(by_length)?;

    let long: Average = longest.summary.length();
    let short: Average = shortest.summary.length();
    if long.mean - long.margin <= short.mean + short.margin {
        return None;
    }
    Some(message!(
        "lab-compare-length",
        most = longest.name,
        high = Message::decimal(long.mean, 1),
        least = shortest.name,
        low = Message::decimal(short.mean, 1),
    ))
}
