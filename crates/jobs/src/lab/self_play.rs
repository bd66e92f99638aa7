//! Playing the lab's games.

use crate::error::JobError;
use crate::lab::ending::LONGEST_GAME;
use crate::lab::game::LabGame;
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::Arc;
use tablas_engine::tables::PerfectPlay;
use tablas_engine::{Choice, Engine, Level, Limits, MOST_PROOF_TURNS, Solver, parallel_map, stable_hash};
use tablas_loader::{Failure, Game, Successors, Turn};
use tablas_record::{Outcome, Situation};
use tablas_rules::{Motion, Player, Site, Value};

/// Games begin with this many turns that are random but for losing in one, so that they differ.
const OPENING_TURNS: usize = 4;

/// For every so many games between equals, one more is played between a stronger and a weaker player.
const GAMES_PER_MATCH: usize = 4;

/// How many levels lie between those two.
const LEVEL_GAP: u8 = 2;

/// The nodes spent on trying to prove the start, times the work of one.
const PROOF_WORK: u64 = 40_000_000;
const PROOF_MEGABYTES: usize = 8;

/// The players of the games that measure skill.
#[derive(Clone, Copy)]
pub(crate) struct UnequalLevels {
    pub stronger: Level,
    pub weaker: Level,
}

impl UnequalLevels {
    pub fn around(level: Level) -> UnequalLevels {
        let stronger: u8 = level.number().max(LEVEL_GAP);
        UnequalLevels {
            stronger: Level::new(stronger),
            weaker: Level::new(stronger - LEVEL_GAP),
        }
    }
}

/// A game that is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fixture {
    number: usize,
    stronger: Option<Player>,
}

/// The first `games` between equals, with those between unequal players among them. The stronger one changes sides.
fn fixtures(games: usize) -> impl Iterator<Item = Fixture> {
    (0..games).flat_map(|number| {
        let mut fixtures: Vec<Fixture> = vec![Fixture { number, stronger: None }];
        if (number + 1) % GAMES_PER_MATCH == 0 {
            let stronger = Some(Player::from_bit((number / GAMES_PER_MATCH) as u64));
            fixtures.push(Fixture { number, stronger });
        }
        fixtures
    })
}

/// The computer, on both sides of one variant.
pub(crate) struct LabPlayer<'a> {
    pub start: Situation,
    pub level: Level,
    /// With it and its number, a game is always the same.
    pub seed: u64,
    /// Used for the proof, and at the top level.
    pub table: Option<Arc<PerfectPlay>>,
    pub limits: &'a Limits,
}

impl LabPlayer<'_> {
    /// The value of the start for its mover, if a table has it or a short search finds it.
    pub fn prove_start(&self) -> Result<Option<Value>, JobError> {
        let nodes: u64 = self.limits.nodes.unwrap_or(PROOF_WORK / self.work_of_a_node()?);
        let solver = Solver::new(self.table.clone(), PROOF_MEGABYTES)?;
        Ok(solver
            .solve(&self.start, MOST_PROOF_TURNS, &self.limits.share(nodes, 0))?
            .value)
    }

    /// Large states are slow, and without quick tactics every node goes through its turns.
    fn work_of_a_node(&self) -> Result<u64, JobError> {
        let state: &[u64] = self.start.state();
        let mut work: usize = state.len().pow(2);
        if !self.start.game().has_quick_tactics() && self.start.mover().is_some() {
            work *= self.breadth()?;
        }
        Ok(work as u64)
    }

    /// The turns from the start, or the replies to one if they are more, as they are after a short opening turn.
    fn breadth(&self) -> Result<usize, Failure> {
        let game: &Game = self.start.game();
        let turns: Vec<Turn> = game.turns(self.start.state())?;
        let replies: usize = game.count_first_replies(&turns)?.unwrap_or(0);
        Ok(turns.len().max(replies))
    }

    /// Plays those of the first `games` that are not `done`, until it is interrupted. `tell` hears of each as it ends.
    pub fn play_missing(
        &self,
        games: usize,
        done: &[LabGame],
        tell: &(dyn Fn(&LabGame) -> Result<(), JobError> + Sync),
    ) -> Result<Vec<LabGame>, JobError> {
        let fixture_of = |game: &LabGame| Fixture {
            number: game.number,
            stronger: game.stronger,
        };
        let done: HashSet<Fixture> = done.iter().map(fixture_of).collect();
        let missing = fixtures(games)
            .filter(|fixture| !done.contains(fixture))
            .take_while(|_| !self.limits.interrupted());

        let played = parallel_map(missing, self.limits.threads, |fixture| {
            let game: Option<LabGame> = self.play(fixture)?;
            if let Some(game) = &game {
                tell(game)?;
            }
            Ok::<Option<LabGame>, JobError>(game)
        })?;
        Ok(played.into_iter().flatten().collect())
    }

    /// One game, unless it is interrupted.
    fn play(&self, fixture: Fixture) -> Result<Option<LabGame>, JobError> {
        let seed: u64 = stable_hash(&[self.seed, fixture.number as u64, fixture.stronger.is_some().into()]);
        let mut rng = Rng::with_seed(seed);
        let mut engines: [Engine; 2] = std::array::from_fn(|_| Engine::with_table(self.table.clone()));
        let mut situation: Situation = self.start.clone();
        let mut log = GameLog::default();

        let has_own_limit: bool = situation.variant().draws().turn_limit > 0;
        while let Some(mover) = situation.mover()
            && (has_own_limit || log.turns.len() < LONGEST_GAME as usize)
        {
            let level: Level = self.level_of(mover, fixture, log.turns.len());
            let limits: Limits = self.limits.share(level.nodes(situation.game()), rng.u64(..));
            let choice: Choice = engines[mover.index()].choose(&situation, level, &limits, &mut |_| {})?;
            if self.limits.interrupted() {
                return Ok(None);
            }
            log.add(&situation, choice.turn())?;
            situation.advance(choice.turn());
        }

        let outcome: Outcome = situation.outcome().unwrap_or(Outcome::lab_limit(LONGEST_GAME));
        Ok(Some(LabGame {
            number: fixture.number,
            stronger: fixture.stronger,
            turns: log.turns,
            winner: outcome.winner(),
            ending: outcome.reason_id().to_owned(),
            choices: log.choices,
            arrivals: log.arrivals,
        }))
    }

    fn level_of(&self, mover: Player, fixture: Fixture, turns_played: usize) -> Level {
        let unequal = UnequalLevels::around(self.level);
        let level: Level = match fixture.stronger {
            None => self.level,
            Some(stronger) if stronger == mover => unequal.stronger,
            Some(_) => unequal.weaker,
        };
        if turns_played < OPENING_TURNS {
            level.min(Level::SEES_ONE_TURN)
        } else {
            level
        }
    }
}

/// What is noted of a game as it goes on.
#[derive(Default)]
struct GameLog {
    turns: Vec<String>,
    choices: u64,
    arrivals: Vec<(Site, Option<u8>)>,
    /// The pieces after the last turn.
    pieces: Option<Vec<Option<u8>>>,
    /// Kept only so that its memory is used again.
    successors: Successors,
}

impl GameLog {
    fn add(&mut self, before: &Situation, turn: &Turn) -> Result<(), Failure> {
        let game: &Game = before.game();
        game.successors(before.state(), &mut self.successors)?;
        self.choices += self.successors.count() as u64;
        self.turns.push(game.write_turn(before.state(), &turn.steps)?);

        let mut pieces: Vec<Option<u8>> = match self.pieces.take() {
            Some(known) => known,
            None => game.setup(before.state())?.pieces,
        };
        let after: Vec<Option<u8>> = game.setup(&turn.after)?.pieces;
        // A piece is followed from step to step, since it may not be there any more when the turn is over.
        for Motion { from, to } in game.main_motions(before.state(), &turn.steps)? {
            let moved: Option<u8> = from.and_then(|from| pieces[from.index()].take());
            pieces[to.index()] = moved.or(after[to.index()]);
            self.arrivals.push((to, pieces[to.index()]));
        }
        self.pieces = Some(after);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fourth_game_brings_a_match_in_which_the_sides_change() {
        let matches = fixtures(13).filter_map(|fixture| Some((fixture.number, fixture.stronger?)));
        assert_eq!(
            Vec::from_iter(matches),
            [(3, Player::White), (7, Player::Black), (11, Player::White)]
        );
    }
}
