//! Every first turn, whether or not a game began with it.

use crate::lab::share::Share;
use std::collections::{BTreeMap, HashMap};
use tablas_diagram::{Arrow, Badge, BadgeKind, Marks, Prominence};
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Record;
use tablas_rules::Motion;
use tablas_text::{Message, Say, message};

/// From a start with more turns than this, only those that were played are listed.
const MOST_LISTED: usize = 5_000;

/// The steps of each legal first turn, by its name.
pub(crate) type LegalOpenings = HashMap<String, Vec<Motion>>;

/// A first turn, and the first player's points after it.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstTurn {
    /// The turn.
    pub name: String,
    /// The points. They are out of no games if it was never played.
    pub points: Share,
    /// The piece that each step moves or places.
    pub motions: Vec<Motion>,
}

impl FirstTurn {
    /// Its points with their interval, or that it was not played.
    pub fn points_in_words(&self) -> Message {
        match self.points.total {
            0 => message!("lab-not-played"),
            _ => self.points.message(),
        }
    }
}

pub(crate) fn legal_openings(start: &Record) -> Result<LegalOpenings, Failure> {
    let game: &Game = start.variant().game();
    let turns: Vec<Turn> = game.turns(start.state())?;
    let mut openings = LegalOpenings::new();
    if turns.len() <= MOST_LISTED {
        for turn in turns {
            let name: String = game.write_turn(start.state(), &turn.steps)?;
            openings.insert(name, game.main_motions(start.state(), &turn.steps)?);
        }
    }
    Ok(openings)
}

/// The turns with their points, by name. `played` has each game's first turn, and the first player's points in it.
pub(crate) fn first_turns<'a>(
    legal: &'a LegalOpenings,
    played: impl Iterator<Item = (&'a str, f64)>,
) -> Vec<FirstTurn> {
    let mut by_name: BTreeMap<&str, Share> = legal.keys().map(|name| (name.as_str(), Share::default())).collect();
    for (name, points) in played {
        by_name.entry(name).or_default().add(points);
    }
    let listed = |(name, points): (&str, Share)| FirstTurn {
        name: name.to_owned(),
        points,
        motions: legal.get(name).cloned().unwrap_or_default(),
    };
    by_name.into_iter().map(listed).collect()
}

/// Those that were played, best first by the low end of their intervals, so that one lucky game does not lead.
pub(crate) fn surest_first(turns: &[FirstTurn]) -> Vec<&FirstTurn> {
    let mut played: Vec<&FirstTurn> = turns.iter().filter(|turn| turn.points.total > 0).collect();
    played.sort_by(|a, b| {
        let by_points = b.points.at_least().total_cmp(&a.points.at_least());
        by_points.then_with(|| a.name.cmp(&b.name))
    });
    played
}

/// One of the turns as arrows. Each that only places a piece has its points on its site.
pub fn opening_marks(turns: &[FirstTurn], drawn: Option<&FirstTurn>) -> Marks {
    Marks {
        arrows: drawn
            .into_iter()
            .flat_map(|turn| Arrow::along(&turn.motions, 1.0))
            .collect(),
        badges: turns.iter().filter_map(badge_for).collect(),
        ..Marks::default()
    }
}

fn badge_for(turn: &FirstTurn) -> Option<Badge> {
    let [Motion { from: None, to }] = turn.motions[..] else {
        return None;
    };
    (turn.points.total > 0).then(|| Badge {
        prominence: Prominence::Minor,
        site: to,
        text: format!("{:.0}", 100.0 * turn.points.fraction()),
        kind: BadgeKind::Estimate,
    })
}
