//! Whether a variant is fair at every strength, from its runs at several levels.

use crate::lab::findings::{Balance, EVEN, draws_finding, is_mostly_copies, skill_finding};
use crate::lab::share::Share;
use crate::lab::summary::Summary;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// Of five levels of a fair game, one shows an edge at 95% more often than one time in five. At 99% that is rare.
const Z_99: f64 = 2.576;

/// The answer, and then what goes with it. `runs` are two or more, from the lowest level to the highest.
pub(super) fn trend(runs: &[&Summary]) -> Vec<Message> {
    // The doubt is part of the answer, so that it is never shown without it.
    let doubt: Option<Message> = rests_on_one_close_call(runs).then(|| message!("lab-trend-may-be-chance"));
    let mut sentences: Vec<Message> = vec![Message::joined(" ", std::iter::once(answer(runs)).chain(doubt))];
    if let Some((levels, count)) = levels_where(runs, Balance::TooFewDecided) {
        sentences.push(message!("lab-trend-undecided", levels, count));
    }
    sentences.extend(change_in_wins(runs));
    sentences.extend(change_in_draws(runs));
    sentences.extend(runs.iter().filter_map(|run| draws_finding(run)));
    sentences.extend(runs.last().and_then(|run| skill_finding(run)));
    if runs.iter().any(|run| is_mostly_copies(run)) {
        sentences.push(message!("lab-mostly-copies"));
    }
    sentences
}

fn answer(runs: &[&Summary]) -> Message {
    let is_everywhere = |balance: Balance| runs.iter().all(|run| Balance::of(run) == balance);
    let mut edges: Vec<Message> = Vec::new();
    for leader in Player::BOTH {
        let player: Message = runs[0].variant.side(leader);
        if is_everywhere(Balance::Edge(leader)) {
            return message!("lab-trend-edge-throughout", player);
        }
        if let Some((levels, count)) = levels_where(runs, Balance::Edge(leader)) {
            let at_levels: Message = message!("lab-at-levels", levels, count);
            edges.push(message!("lab-trend-edge-at", player, at_levels));
        }
    }

    if !edges.is_empty() {
        message!("lab-trend-uneven", edges = Message::joined("; ", edges))
    } else if is_everywhere(Balance::CloseToFair) {
        message!("lab-trend-fair")
    } else if is_everywhere(Balance::TooFewDecided) {
        message!("lab-too-few-decided")
    } else {
        message!("lab-trend-no-edge")
    }
}

/// The levels with this balance as a list, and how many they are, if there are any.
fn levels_where(runs: &[&Summary], balance: Balance) -> Option<(Message, usize)> {
    let matching = runs.iter().filter(|run| Balance::of(run) == balance);
    let levels: Vec<Message> = matching
        .map(|run| message!("lab-listed-level", level = run.level()))
        .collect();
    let count: usize = levels.len();
    (count > 0).then(|| (Message::all_of(levels), count))
}

fn rests_on_one_close_call(runs: &[&Summary]) -> bool {
    let edge_in = |run: &&Summary| match Balance::of(run) {
        Balance::Edge(leader) => Some(run.share_of_decided(leader)),
        _ => None,
    };
    let edges: Vec<Share> = runs.iter().filter_map(edge_in).collect();
    matches!(edges[..], [only] if only.interval_at(Z_99)[0] <= EVEN)
}

/// From the lowest level to the highest of those at which enough games were decided.
fn change_in_wins(runs: &[&Summary]) -> Option<Message> {
    let mut decided = runs.iter().filter(|run| Balance::of(run) != Balance::TooFewDecided);
    let (weakest, strongest) = (decided.next()?, decided.next_back()?);
    let gains = |player: &Player| {
        strongest
            .share_of_decided(*player)
            .exceeds(weakest.share_of_decided(*player))
    };
    let gainer: Player = Player::BOTH.into_iter().find(gains)?;
    Some(message!(
        "lab-trend-wins-grow",
        player = strongest.variant.side(gainer),
        low = weakest.share_of_decided(gainer),
        weakest = weakest.level(),
        high = strongest.share_of_decided(gainer),
        strongest = strongest.level(),
    ))
}

fn change_in_draws(runs: &[&Summary]) -> Option<Message> {
    let (first, last) = (runs.first()?, runs.last()?);
    let (low, high) = (first.share_of_draws(), last.share_of_draws());
    let (weakest, strongest) = (first.level(), last.level());
    high.exceeds(low)
        .then(|| message!("lab-trend-draws-grow", low, weakest, high, strongest))
}
