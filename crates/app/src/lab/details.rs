//! One run looked at closely: its heat map, its first turns and its games.

use std::cmp::Reverse;
use std::sync::Arc;
use tablas_diagram::Marks;
use tablas_jobs::{FirstTurn, HeatFilter, LabGame, LabRun, Summary, opening_marks};
use tablas_rules::{Player, Setup};
use tablas_text::Say;

/// How the games are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each is its label")]
pub enum GameOrder {
    #[default]
    #[say("app-order-number")]
    Number,
    #[say("app-order-shortest")]
    Shortest,
    #[say("app-order-longest")]
    Longest,
    /// White's wins, the draws, then Black's wins; the shortest of each first.
    #[say("app-order-result")]
    Result,
}

/// How the first turns are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each is its label")]
pub enum TurnOrder {
    #[default]
    #[say("app-order-points")]
    Points,
    #[say("app-order-name")]
    Name,
}

/// How the user looks at a run. It stays as it is from one run to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct DetailChoices {
    pub heat: HeatFilter,
    pub game_order: GameOrder,
    pub turn_order: TurnOrder,
    pub turn: Option<String>,
}

/// A run's lists, in the chosen orders.
pub struct RunDetails {
    choices: DetailChoices,
    summary: Arc<Summary>,
    start: Option<Setup>,
    /// Indices into the run's games.
    games: Vec<usize>,
    /// Indices into the summary's first turns.
    turns: Vec<usize>,
}

impl GameOrder {
    /// In the order in which they are offered.
    pub const ALL: [GameOrder; 4] = [
        GameOrder::Number,
        GameOrder::Shortest,
        GameOrder::Longest,
        GameOrder::Result,
    ];

    /// Games between unequal players count in no figure but one, so they come last.
    fn sorted(self, games: &[LabGame]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..games.len()).collect();
        order.sort_by_key(|&index| games[index].number);
        match self {
            GameOrder::Number => {}
            GameOrder::Shortest => order.sort_by_key(|&index| games[index].turns.len()),
            GameOrder::Longest => order.sort_by_key(|&index| Reverse(games[index].turns.len())),
            GameOrder::Result => order.sort_by_key(|&index| (rank_of(games[index].winner), games[index].turns.len())),
        }
        order.sort_by_key(|&index| games[index].stronger.is_some());
        order
    }
}

fn rank_of(winner: Option<Player>) -> u8 {
    match winner {
        Some(Player::White) => 0,
        None => 1,
        Some(Player::Black) => 2,
    }
}

impl TurnOrder {
    /// In the order in which they are offered.
    pub const ALL: [TurnOrder; 2] = [TurnOrder::Points, TurnOrder::Name];

    /// `turns` are by name.
    fn sorted(self, turns: &[FirstTurn]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..turns.len()).collect();
        if self == TurnOrder::Points {
            order.sort_by_key(|&index| Reverse(turns[index].points.total));
            order.sort_by(|&a, &b| turns[b].points.fraction().total_cmp(&turns[a].points.fraction()));
        }
        order
    }
}

impl RunDetails {
    pub(super) fn of(run: &LabRun, summary: Arc<Summary>, mut choices: DetailChoices) -> RunDetails {
        choices.heat.kind.take_if(|kind| !summary.heat.has_kind(*kind));
        RunDetails {
            start: run.variant().game().setup(run.start().state()).ok(),
            games: choices.game_order.sorted(run.played()),
            turns: choices.turn_order.sorted(&summary.first_turns),
            choices,
            summary,
        }
    }

    /// The run's figures.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// What the heat map is of.
    pub fn heat_filter(&self) -> HeatFilter {
        self.choices.heat
    }

    /// How the games are sorted.
    pub fn game_order(&self) -> GameOrder {
        self.choices.game_order
    }

    /// The indices of the games, in that order.
    pub fn games(&self) -> &[usize] {
        &self.games
    }

    /// How the first turns are sorted.
    pub fn turn_order(&self) -> TurnOrder {
        self.choices.turn_order
    }

    /// The first turn at this place in that order.
    pub fn turn_at(&self, place: usize) -> Option<&FirstTurn> {
        self.summary.first_turns.get(*self.turns.get(place)?)
    }

    /// The first turn that is drawn, if one has been chosen.
    pub fn chosen_turn(&self) -> Option<&FirstTurn> {
        let name: &String = self.choices.turn.as_ref()?;
        self.summary.first_turns.iter().find(|turn| turn.name == *name)
    }

    /// The start, with the turn that is pointed at drawn on it; or else the chosen one, or else the first of the list.
    pub fn opening_board(&self, pointed_at: Option<&FirstTurn>) -> Option<(&Setup, Marks)> {
        let drawn: Option<&FirstTurn> = pointed_at.or(self.chosen_turn()).or(self.turn_at(0));
        let marks: Marks = opening_marks(&self.summary.first_turns, drawn);
        Some((self.start.as_ref()?, marks))
    }
}
