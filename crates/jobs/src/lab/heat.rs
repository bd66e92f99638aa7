//! Where pieces came to stand, by their kind and by who won the game.

use crate::lab::game::LabGame;
use std::collections::BTreeMap;
use tablas_rules::Player;

/// Which games count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GamesCounted {
    /// All of them.
    #[default]
    All,
    /// Those that this player won.
    WonBy(Player),
    /// The draws.
    Drawn,
}

impl GamesCounted {
    fn include(self, winner: Option<Player>) -> bool {
        match self {
            GamesCounted::All => true,
            GamesCounted::WonBy(player) => winner == Some(player),
            GamesCounted::Drawn => winner.is_none(),
        }
    }
}

/// What a heat map is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeatFilter {
    /// One kind of piece, or all.
    pub kind: Option<u8>,
    /// The games.
    pub games: GamesCounted,
}

/// How often a piece came to stand on each site.
#[derive(Clone, Debug)]
pub struct HeatTally {
    sites: usize,
    /// The count for each site, by the game's winner and the kind of piece.
    counts: BTreeMap<(Option<Player>, Option<u8>), Vec<u32>>,
    /// The games, by their winner.
    games: BTreeMap<Option<Player>, usize>,
}

impl HeatTally {
    pub(crate) fn of(games: &[&LabGame], sites: usize) -> HeatTally {
        let mut tally = HeatTally {
            sites,
            counts: BTreeMap::new(),
            games: BTreeMap::new(),
        };
        for game in games {
            *tally.games.entry(game.winner).or_default() += 1;
            for &(site, kind) in game.arrivals.iter().filter(|(site, _)| site.index() < sites) {
                let counts: &mut Vec<u32> = tally
                    .counts
                    .entry((game.winner, kind))
                    .or_insert_with(|| vec![0; sites]);
                counts[site.index()] += 1;
            }
        }
        tally
    }

    /// How many games pass the filter.
    pub fn games(&self, filter: HeatFilter) -> usize {
        let counted = self.games.iter().filter(|&(&winner, _)| filter.games.include(winner));
        counted.map(|(_, games)| games).sum()
    }

    /// Whether a piece of this kind ever moved or was placed.
    pub fn has_kind(&self, kind: u8) -> bool {
        self.counts.keys().any(|&(_, counted)| counted == Some(kind))
    }

    /// The count for each site.
    pub fn counts(&self, filter: HeatFilter) -> Vec<u32> {
        let mut totals: Vec<u32> = vec![0; self.sites];
        for (&(winner, kind), counts) in &self.counts {
            if filter.games.include(winner) && (filter.kind.is_none() || filter.kind == kind) {
                for (total, count) in totals.iter_mut().zip(counts) {
                    *total += count;
                }
            }
        }
        totals
    }

    /// The same, in one game on average.
    pub fn per_game(&self, filter: HeatFilter) -> Vec<f32> {
        let games: f32 = self.games(filter).max(1) as f32;
        self.counts(filter)
            .into_iter()
            .map(|count| count as f32 / games)
            .collect()
    }
}
