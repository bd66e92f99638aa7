//! Self-play, to tell an inventor what a variant is like.

mod export;
mod findings;
mod stats;

pub use export::{games_csv, json};
pub use findings::{compare, findings};
pub use stats::{FirstTurn, Share, Summary, side_by_side};

use crate::choose::Engine;
use crate::level::Level;
use crate::limits::Limits;
use crate::proof::inquiry::MOST_PROOF_TURNS;
use crate::proof::solver::Solver;
use crate::tables::PerfectPlay;
use crate::threads::on_each_thread;
use fastrand::Rng;
use std::sync::{Arc, Mutex};
use tablas_loader::Successors;
use tablas_record::{Outcome, Record, Situation};
use tablas_rules::{Player, Site, Step, Value};

/// Where a variant sets no limit on turns, the lab stops a game at this one.
pub const LONGEST_GAME: u32 = 1_000;

/// Games begin with this many turns that are random but for losing in one, so that they differ.
const OPENING_TURNS: u32 = 4;

/// For every so many games between equals, one more is played between a stronger and a weaker player.
const GAMES_PER_MATCH: usize = 4;

/// The nodes spent on trying to prove the start, times the square of a state's words, since large states are slow.
const PROOF_WORK: u64 = 40_000_000;

/// What is to be played.
#[derive(Clone)]
pub struct Experiment {
    /// The variant, and where its games begin.
    pub start: Situation,
    /// Both players' level.
    pub level: Level,
    /// With it and its number, a game is always the same.
    pub seed: u64,
    /// Used for the proof, and at the top level.
    pub table: Option<Arc<PerfectPlay>>,
}

/// One game of the lab.
#[derive(Clone, Debug)]
pub struct LabGame {
    /// Its number, from 0.
    pub number: usize,
    /// In a game between unequal players, the stronger one.
    pub stronger: Option<Player>,
    /// The turns, as text.
    pub turns: Vec<String>,
    /// How it ended.
    pub outcome: Outcome,
    /// The legal turns of all its positions together.
    choices: u64,
    /// Every site on which a piece came to stand.
    arrivals: Vec<Site>,
}

impl Experiment {
    /// The stronger and the weaker level of the games that measure skill.
    pub fn unequal_levels(&self) -> (Level, Level) {
        let stronger = self.level.number().max(2);
        (Level::new(stronger), Level::new(stronger - 2))
    }

    /// The value of the start for its mover, if a table has it or a short search finds it.
    pub fn proof(&self, limits: &Limits) -> Result<Option<Value>, String> {
        let solver = Solver::new(self.table.clone(), 8)?;
        let nodes = limits
            .nodes
            .unwrap_or(PROOF_WORK / (self.start.state().len() as u64).pow(2));
        Ok(solver
            .solve(&self.start, MOST_PROOF_TURNS, &limits.share(nodes, 0))?
            .value)
    }

    /// Plays those of the first `games` that are not `done`, and hands each to `report` as it ends.
    pub fn run(
        &self,
        games: usize,
        done: &[LabGame],
        limits: &Limits,
        report: &(dyn Fn(LabGame) + Sync),
    ) -> Result<(), String> {
        let done: std::collections::HashSet<_> = done.iter().map(|game| (game.number, game.stronger)).collect();
        let with_match = |number: usize| {
            let stronger = Player::from_bit((number / GAMES_PER_MATCH) as u64);
            [(number, None)]
                .into_iter()
                .chain((number % GAMES_PER_MATCH == GAMES_PER_MATCH - 1).then_some((number, Some(stronger))))
        };
        let waiting = Mutex::new((0..games).flat_map(with_match).filter(|game| !done.contains(game)));
        let results = on_each_thread(limits.threads, |_| {
            while let Some((number, stronger)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                let Some(game) = self.play(number, stronger, limits)? else {
                    break;
                };
                report(game);
            }
            Ok(())
        });
        results?.into_iter().collect()
    }

    /// One game, unless it is interrupted.
    fn play(&self, number: usize, stronger: Option<Player>, limits: &Limits) -> Result<Option<LabGame>, String> {
        let mut rng = Rng::with_seed(crate::hash::stable_hash(&[
            self.seed,
            number as u64,
            stronger.is_some().into(),
        ]));
        let (game, mut situation, mut list) = (self.start.game(), self.start.clone(), Successors::default());
        let mut engines = [(); 2].map(|()| Engine::with_table(self.table.clone()));
        let (mut turns, mut choices, mut arrivals) = (Vec::new(), 0, Vec::new());
        let outcome = loop {
            let Some(mover) = situation.mover() else {
                break situation.outcome();
            };
            if turns.len() == LONGEST_GAME as usize && situation.variant().draws().turn_limit == 0 {
                break Some(Outcome::lab_limit(LONGEST_GAME));
            }
            let (strong, weak) = self.unequal_levels();
            let level = stronger.map_or(self.level, |stronger| if stronger == mover { strong } else { weak });
            let level = if turns.len() < OPENING_TURNS as usize {
                level.min(Level::new(2))
            } else {
                level
            };
            let choice = engines[mover.index()].choose(
                &situation,
                level,
                &limits.share(level.nodes(), rng.u64(..)),
                &mut |_| {},
            )?;
            if limits.interrupted() {
                break None;
            }
            let steps: &[Step] = &choice.turn().steps;
            game.successors(situation.state(), &mut list)?;
            choices += list.count() as u64;
            turns.push(game.write_turn(situation.state(), steps)?);
            arrivals.extend(
                game.gestures_along(situation.state(), steps)?
                    .iter()
                    .filter_map(|step| step.motions.first())
                    .map(|motion| motion.to),
            );
            situation.advance(choice.turn());
        };
        Ok(outcome.map(|outcome| LabGame {
            number,
            stronger,
            turns,
            outcome,
            choices,
            arrivals,
        }))
    }

    /// A game as a record, to open in the player.
    pub fn record(&self, game: &LabGame) -> Result<Record, String> {
        let mut record = Record::new(self.start.variant().clone(), self.start.state().clone())?;
        record
            .play_list(&game.turns.join(" "))
            .map_err(|error| error.to_string())?;
        Ok(record)
    }
}
