//! What a run of games adds up to.

use super::{Experiment, LabGame};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use tablas_rules::{Player, Value};

/// So many of so many. It displays as `54% (47–61%)`, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    /// How many; a draw counts half where these are points.
    pub count: f64,
    /// Of how many.
    pub total: usize,
}

impl Share {
    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        self.count / self.total.max(1) as f64
    }

    /// Wilson's 95% interval, which holds up near 0 and 1 too.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (n, p) = (self.total as f64, self.fraction());
        let (centre, margin) = (self.count + Z * Z / 2.0, Z * (n * p * (1.0 - p) + Z * Z / 4.0).sqrt());
        [centre - margin, centre + margin].map(|end| (end / (n + Z * Z)).clamp(0.0, 1.0))
    }

    /// Whether its interval lies wholly above the other's.
    pub fn exceeds(self, other: Share) -> bool {
        self.interval()[0] > other.interval()[1]
    }

    fn add(&mut self, count: f64) {
        (self.count, self.total) = (self.count + count, self.total + 1);
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval().map(|end| 100.0 * end);
        write!(
            f,
            "{:.0}% ({:.0}–{:.0}%)",
            100.0 * self.fraction(),
            low.floor(),
            high.ceil()
        )
    }
}

/// A first turn, and the first player's points after it.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstTurn {
    /// The turn.
    pub name: String,
    /// The points.
    pub points: Share,
}

/// The figures of one variant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// What was played, in a few words.
    pub label: String,
    /// The level of both players.
    pub level: u8,
    /// Who moves first, and what is proven of the start for that player.
    pub proof: Option<(Player, Value)>,
    /// Games between equals.
    pub games: usize,
    /// How many of them differ.
    pub distinct: usize,
    /// By player.
    pub wins: [usize; 2],
    /// Games with each ending.
    pub endings: BTreeMap<String, usize>,
    /// Draws by the host's rules or the lab's limit, not by the game's own.
    pub host_draws: usize,
    /// The turns of each game.
    pub lengths: Vec<usize>,
    /// The mean number of legal turns.
    pub branching: f64,
    /// The levels of the stronger and the weaker player, and the stronger one's points.
    pub skill: ([u8; 2], Share),
    /// Best first, by the low end of their intervals.
    pub first_turns: Vec<FirstTurn>,
    /// For each site, how often a piece came to stand on it.
    pub heat: Vec<u32>,
}

fn points(game: &LabGame, player: Option<Player>) -> f64 {
    game.outcome
        .winner()
        .map_or(0.5, |winner| f64::from(Some(winner) == player))
}

impl Summary {
    /// Adds up `played`, in which `proof` is the value of the start.
    pub fn of(label: &str, experiment: &Experiment, proof: Option<Value>, played: &[LabGame]) -> Summary {
        let (board, first) = (experiment.start.game().board(), experiment.start.status().mover());
        let (strong, weak) = experiment.unequal_levels();
        let mut summary = Summary {
            label: label.to_owned(),
            level: experiment.level.number(),
            proof: first.zip(proof),
            skill: ([strong.number(), weak.number()], Share::default()),
            heat: vec![0; board.sites.len()],
            ..Summary::default()
        };
        let (mut distinct, mut openings, mut choices) = (HashSet::new(), HashMap::<&str, Share>::new(), 0);
        for game in played {
            if game.stronger.is_some() {
                summary.skill.1.add(points(game, game.stronger));
                continue;
            }
            distinct.insert(&game.turns);
            summary.lengths.push(game.turns.len());
            game.outcome
                .winner()
                .inspect(|winner| summary.wins[winner.index()] += 1);
            *summary.endings.entry(game.outcome.reason_id().to_owned()).or_default() += 1;
            summary.host_draws += usize::from(board.endings.iter().all(|ending| ending.id != game.outcome.reason_id()));
            game.turns
                .first()
                .inspect(|name| openings.entry(name).or_default().add(points(game, first)));
            game.arrivals.iter().for_each(|site| summary.heat[site.index()] += 1);
            choices += game.choices;
        }
        (summary.games, summary.distinct) = (summary.lengths.len(), distinct.len());
        summary.branching = choices as f64 / summary.lengths.iter().sum::<usize>().max(1) as f64;
        summary.first_turns = openings
            .into_iter()
            .map(|(name, points)| FirstTurn {
                name: name.to_owned(),
                points,
            })
            .collect();
        summary.first_turns.sort_by(|a, b| {
            b.points.interval()[0]
                .total_cmp(&a.points.interval()[0])
                .then(a.name.cmp(&b.name))
        });
        summary
    }

    /// `count` as a share of the games.
    pub fn share(&self, count: usize) -> Share {
        Share {
            count: count as f64,
            total: self.games,
        }
    }

    /// All draws.
    pub fn draws(&self) -> usize {
        self.games - self.wins[0] - self.wins[1]
    }

    /// White's wins among the games that somebody won.
    pub fn balance(&self) -> Share {
        Share {
            count: self.wins[0] as f64,
            total: self.wins[0] + self.wins[1],
        }
    }

    /// The mean number of turns, and the margin of its 95% interval.
    pub fn mean_turns(&self) -> (f64, f64) {
        let count = self.games.max(1) as f64;
        let mean = self.lengths.iter().sum::<usize>() as f64 / count;
        let squares: f64 = self.lengths.iter().map(|&length| (length as f64 - mean).powi(2)).sum();
        (mean, 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt())
    }
}

/// The main figures as rows of a table, with a column for each summary. The first row is the heading.
pub fn side_by_side(summaries: &[Summary]) -> Vec<Vec<String>> {
    let row = |name: &str, cell: &dyn Fn(&Summary) -> String| {
        std::iter::once(name.to_owned())
            .chain(summaries.iter().map(cell))
            .collect()
    };
    let shares =
        |name: &str, count: &dyn Fn(&Summary) -> usize| row(name, &|summary| summary.share(count(summary)).to_string());
    let [strong, weak] = summaries.first().map_or([0; 2], |summary| summary.skill.0);
    let mut rows: Vec<Vec<String>> = vec![
        row("", &|summary| summary.label.clone()),
        row("Games", &|summary| {
            format!("{}, {} distinct", summary.games, summary.distinct)
        }),
        shares("White wins", &|summary| summary.wins[0]),
        shares("Black wins", &|summary| summary.wins[1]),
        shares("Draws by the game's rules", &|summary| {
            summary.draws() - summary.host_draws
        }),
        shares("Draws by the host's rule", &|summary| summary.host_draws),
        row("Turns in a game", &|summary| {
            format!("{:.1} ± {:.1}", summary.mean_turns().0, summary.mean_turns().1)
        }),
        row("Legal turns, on average", &|summary| {
            format!("{:.1}", summary.branching)
        }),
        row(&format!("Level {strong} against level {weak}"), &|summary| {
            summary.skill.1.to_string()
        }),
    ];
    for reason in summaries
        .iter()
        .flat_map(|summary| summary.endings.keys())
        .collect::<std::collections::BTreeSet<_>>()
    {
        rows.push(shares(&format!("Ends by {reason}"), &|summary| {
            summary.endings.get(reason).copied().unwrap_or(0)
        }));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        // Newcombe (1998), table I.
        for (count, total, expected) in [
            (81.0, 263, [0.2553, 0.3662]),
            (0.0, 20, [0.0, 0.1611]),
            (1.0, 29, [0.0061, 0.1718]),
        ] {
            let found = Share { count, total }.interval();
            assert!(
                (found[0] - expected[0]).abs() < 1e-4 && (found[1] - expected[1]).abs() < 1e-4,
                "{found:?}"
            );
        }
    }
}
