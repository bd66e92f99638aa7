//! How variants differ. A difference counts only where two intervals do not overlap.

use crate::lab::ending::ending_name;
use crate::lab::findings::FEWEST_GAMES;
use crate::lab::share::Share;
use crate::lab::summary::{Average, Summary};
use std::collections::BTreeMap;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// How the variants differ, a sentence each.
pub fn comparison(summaries: &[Summary]) -> Vec<Message> {
    let sampled: Vec<&Summary> = summaries
        .iter()
        .filter(|summary| summary.games >= FEWEST_GAMES)
        .collect();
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

/// The name of every ending that a game came to, by its id.
pub(crate) fn endings_of<'a>(summaries: &[&'a Summary]) -> BTreeMap<&'a str, Message> {
    let mut names: BTreeMap<&str, Message> = BTreeMap::new();
    for summary in summaries {
        for id in summary.endings.keys() {
            names.entry(id).or_insert_with(|| ending_name(&summary.variant, id));
        }
    }
    names
}

/// The labels of the runs with the largest and the smallest share of something, and those shares.
struct Gap {
    most: Message,
    high: Share,
    least: Message,
    low: Share,
}

impl Gap {
    /// Nothing, if chance could explain it.
    fn find(summaries: &[&Summary], share: impl Fn(&Summary) -> Share) -> Option<Gap> {
        let by_share = |a: &&&Summary, b: &&&Summary| share(a).fraction().total_cmp(&share(b).fraction());
        let most: &Summary = summaries.iter().max_by(by_share)?;
        let least: &Summary = summaries.iter().min_by(by_share)?;
        let gap = Gap {
            most: most.label.clone(),
            high: share(most),
            least: least.label.clone(),
            low: share(least),
        };
        gap.high.exceeds(gap.low).then_some(gap)
    }
}

fn difference_in_wins(summaries: &[&Summary]) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(summaries, |summary| summary.share_of_decided(Player::White))?;
    let player: Message = summaries.first()?.variant.side(Player::White);
    Some(message!("lab-compare-wins", player, most, high, least, low))
}

fn difference_in_ending(summaries: &[&Summary], id: &str, ending: Message) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(summaries, |summary| summary.share_of_ending(id))?;
    Some(message!("lab-compare-ending", ending, most, high, least, low))
}

fn difference_in_skill(summaries: &[&Summary]) -> Option<Message> {
    let Gap { most, high, least, low } = Gap::find(summaries, |summary| summary.skill.points)?;
    Some(message!("lab-compare-skill", most, high, least, low))
}

fn difference_in_length(summaries: &[&Summary]) -> Option<Message> {
    let by_length = |a: &&&Summary, b: &&&Summary| a.length().mean.total_cmp(&b.length().mean);
    let longest: &Summary = summaries.iter().max_by(by_length)?;
    let shortest: &Summary = summaries.iter().min_by(by_length)?;

    let long: Average = longest.length();
    let short: Average = shortest.length();
    if long.mean - long.margin <= short.mean + short.margin {
        return None;
    }
    Some(message!(
        "lab-compare-length",
        most = longest.label,
        high = Message::decimal(long.mean, 1),
        least = shortest.label,
        low = Message::decimal(short.mean, 1),
    ))
}
