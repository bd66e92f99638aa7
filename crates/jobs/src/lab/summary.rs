//! What a run of games adds up to.

use crate::lab::game::LabGame;
use crate::lab::heat::HeatTally;
use crate::lab::log::{Maker, RunKey};
use crate::lab::openings::{FirstTurn, first_turns};
use crate::lab::run::LabRun;
use crate::lab::self_play::UnequalLevels;
use crate::lab::share::{Share, Z_95};
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_record::Record;
use tablas_rules::{Description, Player, Value};
use tablas_text::{Message, message};

/// How a stronger player did against a weaker one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// The stronger one's level.
    pub stronger: u8,
    /// The weaker one's level.
    pub weaker: u8,
    /// The stronger one's points.
    pub points: Share,
}

/// A mean, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    /// The mean.
    pub mean: f64,
    /// How far the interval reaches on either side.
    pub margin: f64,
}

/// The figures of one variant. All but `skill` are of the games between equals.
#[derive(Clone, Debug)]
pub struct Summary {
    /// What was played, as a command would name it.
    pub label: Message,
    /// The same for people.
    pub title: Message,
    /// What sets its rules apart from the game's usual ones. It may be empty.
    pub rules_in_brief: Message,
    /// The rules.
    pub variant: Arc<Variant>,
    /// The game at whose cursor its games begin.
    pub start: Arc<Record>,
    /// The run's number, its seed and its level.
    pub key: RunKey,
    /// What played it.
    pub maker: Maker,
    /// Who moves first.
    pub first_player: Player,
    /// What is proven of the start, for that player.
    pub proof: Option<Value>,
    /// How many games there are.
    pub games: usize,
    /// How many of them differ.
    pub distinct: usize,
    /// By player.
    pub wins: [usize; 2],
    /// Games with each ending, by its id.
    pub endings: BTreeMap<String, usize>,
    /// Draws by the host's rules or the lab's limit, not by the game's own.
    pub host_draws: usize,
    /// The turns of each game.
    pub lengths: Vec<usize>,
    /// The mean number of legal turns.
    pub branching: f64,
    /// The games between unequal players.
    pub skill: Skill,
    /// Every first turn, by name.
    pub first_turns: Vec<FirstTurn>,
    /// Where pieces came to stand.
    pub heat: HeatTally,
}

/// A run, and what tells it from those that stand beside it.
#[derive(Clone, Debug)]
pub struct NamedRun {
    /// Its variant's title, its level, or both.
    pub name: Message,
    /// Its figures.
    pub summary: Arc<Summary>,
}

impl Summary {
    /// Adds up the games of a run, in whatever order they were played.
    pub fn of(run: &LabRun) -> Summary {
        let board: &Description = run.variant().game().board();
        let games: Vec<&LabGame> = run.games_between_equals();

        let lengths: Vec<usize> = games.iter().map(|game| game.turns.len()).collect();
        let positions: usize = lengths.iter().sum();
        let choices: u64 = games.iter().map(|game| game.choices).sum();
        let distinct: HashSet<&[String]> = games.iter().map(|game| game.turns.as_slice()).collect();
        let wins_of = |player: Player| games.iter().filter(|game| game.winner == Some(player)).count();
        let is_own_ending = |id: &str| board.endings.iter().any(|ending| ending.id == id);
        let openings = games
            .iter()
            .filter_map(|game| Some((game.turns.first()?.as_str(), game.points_of(run.first_player()))));

        Summary {
            label: run.label(),
            variant: run.variant().clone(),
            title: run.title(),
            rules_in_brief: run.rules_in_brief().clone(),
            start: run.start().clone(),
            key: run.key(),
            maker: run.maker().clone(),
            first_player: run.first_player(),
            proof: run.proof(),
            games: games.len(),
            distinct: distinct.len(),
            wins: [Player::White, Player::Black].map(wins_of),
            endings: endings(&games),
            host_draws: games.iter().filter(|game| !is_own_ending(&game.ending)).count(),
            lengths,
            branching: choices as f64 / positions.max(1) as f64,
            skill: skill(run),
            first_turns: first_turns(run.openings(), openings),
            heat: HeatTally::of(&games, board.sites.len()),
        }
    }

    /// The level of both players.
    pub fn level(&self) -> u8 {
        self.key.level.number()
    }

    /// All that it takes to play its games again: `Level 3, 200 games, seed 4711, Tablas 0.1.0`.
    pub fn provenance(&self) -> Message {
        message!(
            "lab-provenance",
            level = self.level(),
            games = self.games,
            seed = self.key.seed.to_string(),
            version = self.maker.version,
        )
    }

    /// Whether it has the other's rules and start.
    pub fn plays_like(&self, other: &Summary) -> bool {
        self.variant.plays_like(&other.variant) && self.start.state() == other.start.state()
    }

    /// Whether it has the other's title as well.
    pub fn is_of_the_same_variant(&self, other: &Summary) -> bool {
        self.plays_like(other) && self.title.to_string() == other.title.to_string()
    }

    /// The games that nobody won.
    pub fn share_of_draws(&self) -> Share {
        self.share(self.draws())
    }

    /// `count` as a share of the games.
    pub fn share(&self, count: usize) -> Share {
        Share {
            count: count as f64,
            total: self.games,
        }
    }

    /// The games that a player won.
    pub fn wins_of(&self, player: Player) -> usize {
        self.wins[player.index()]
    }

    /// The games that somebody won.
    pub fn decided(&self) -> usize {
        self.wins.iter().sum()
    }

    /// All draws.
    pub fn draws(&self) -> usize {
        self.games - self.decided()
    }

    /// A player's wins among the games that somebody won.
    pub fn share_of_decided(&self, player: Player) -> Share {
        Share {
            count: self.wins_of(player) as f64,
            total: self.decided(),
        }
    }

    /// The games that came to the ending with this id.
    pub fn share_of_ending(&self, id: &str) -> Share {
        self.share(self.endings.get(id).copied().unwrap_or(0))
    }

    /// The number of turns in a game.
    pub fn length(&self) -> Average {
        let count = self.games.max(1) as f64;
        let mean: f64 = self.lengths.iter().sum::<usize>() as f64 / count;
        let squares: f64 = self.lengths.iter().map(|&length| (length as f64 - mean).powi(2)).sum();
        let variance: f64 = squares / (count - 1.0).max(1.0);
        Average {
            mean,
            margin: Z_95 * (variance / count).sqrt(),
        }
    }
}

fn endings(games: &[&LabGame]) -> BTreeMap<String, usize> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for game in games {
        *counts.entry(game.ending.clone()).or_default() += 1;
    }
    counts
}

fn skill(run: &LabRun) -> Skill {
    let mut points = Share::default();
    for game in run.played() {
        if let Some(stronger) = game.stronger {
            points.add(game.points_of(stronger));
        }
    }
    let levels = UnequalLevels::around(run.key().level);
    Skill {
        stronger: levels.stronger.number(),
        weaker: levels.weaker.number(),
        points,
    }
}
