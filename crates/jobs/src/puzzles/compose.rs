//! Finding out what puzzle a position makes, and how to mend one that has too many solutions.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Event;
use crate::portable::Portable;
use crate::puzzles::composition::{Composition, Mending, Remedy, ShownTurn};
use crate::scope::Scope;
use crate::search::solve::PROMPT_MEGABYTES;
use crate::words::composer::{describe, describe_repair};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_engine::puzzles::{Repair, compose, compose_defence, natural_line, repairs, tempting_failure};
use tablas_engine::{Limits, Solution, Solver};
use tablas_loader::{Failure, Game, Turn};
use tablas_record::{Goal, Record, Situation};
use tablas_text::{Message, message};

/// How long the proof may take, and then the search for edits, where nothing else limits them.
const TIME_OF_EACH_PART: Duration = Duration::from_secs(20);

/// Any more solutions are only counted.
const MOST_LINES: usize = 24;

/// Asks what puzzle a position makes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComposeRequest {
    /// A game with no turns, which begins in the position.
    pub game: Portable<Record>,
    /// The kind of puzzle that is wanted.
    pub goal: Goal,
    /// It looks one turn further at a time, up to this.
    pub most_turns: u16,
    /// For the proof, and again for the search for edits. Each takes twenty seconds if there is no limit.
    pub effort: Effort,
}

impl ComposeRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Composition, JobError> {
        let start: Situation = scope.open(&self.game)?.situation();
        let effort: Effort = self.effort.or_for(TIME_OF_EACH_PART);
        let composer = Composer {
            scope,
            solver: Solver::new(scope.table_for(&start)?, PROMPT_MEGABYTES)?,
            limits: scope.limits(effort),
            start,
        };
        let (mut composition, turns) = match self.goal {
            Goal::Win => composer.find_win(self.most_turns)?,
            Goal::Defend => composer.find_defence(self.most_turns)?,
        };

        if matches!(composition.mending, Mending::Looking) {
            composer.tell(&composition);
            let limits: Limits = scope.limits(effort);
            let found: Vec<Repair> = repairs(&composer.solver, &composer.start, self.goal, turns, &limits)?;
            let suggest = |repair: Repair| Remedy {
                words: describe_repair(composer.start.variant(), &repair.edits, self.goal, turns),
                repair,
            };
            composition.mending = Mending::Done(found.into_iter().map(suggest).collect());
        }
        Ok(composition)
    }
}

struct Composer<'a> {
    scope: &'a Scope<'a>,
    solver: Solver,
    limits: Limits,
    start: Situation,
}

impl Composer<'_> {
    fn game(&self) -> &Game {
        self.start.game()
    }

    fn tell(&self, composition: &Composition) {
        self.scope.send(Event::Composed(Box::new(composition.clone())));
    }

    fn shown(&self, line: &[Turn]) -> Result<Vec<ShownTurn>, Failure> {
        ShownTurn::line(self.game(), self.start.state(), line)
    }

    /// Gives what was found, and the turns that it is about.
    fn find_win(&self, most_turns: u16) -> Result<(Composition, u16), JobError> {
        let mut within: u16 = 1;
        loop {
            let solution: Solution = self.solver.solve(&self.start, within, &self.limits)?;
            let mut composition = Composition::only_saying(describe(&self.start, &solution)?);
            composition.puzzle = compose(self.game(), self.start.state(), &solution)?;
            if let Some(turns) = composition.puzzle.as_ref().map(|puzzle| puzzle.turns) {
                self.add_winning_lines(&mut composition, &solution.best, turns)?;
                return Ok((composition, turns));
            }
            if solution.value.is_some() || solution.cleared < within || within >= most_turns {
                return Ok((composition, within));
            }
            self.tell(&composition);
            within += 1;
        }
    }

    fn add_winning_lines(&self, composition: &mut Composition, best: &[Turn], turns: u16) -> Result<(), JobError> {
        composition.solution_count = best.len();
        if best.len() > 1 {
            composition.mending = Mending::Looking;
        }
        for first in best.iter().take(MOST_LINES) {
            // A long line takes a while, and the puzzle can be saved without it.
            self.tell(composition);
            let line: Vec<Turn> = natural_line(&self.solver, &self.start, first, turns, &self.limits)?;
            composition.solutions.push(self.shown(&line)?);
            if composition.solutions.len() == 1
                && let Some(puzzle) = &mut composition.puzzle
                && line.len() >= puzzle.solution.len()
            {
                puzzle.solution = self.game().write_line(self.start.state(), &line)?;
            }
        }
        Ok(())
    }

    /// Gives the fewest turns that hold, and the least depth at which they are so few.
    fn find_defence(&self, most_turns: u16) -> Result<(Composition, u16), JobError> {
        let holding_at = |within: u16| self.solver.holding_turns(&self.start, within, &self.limits);
        let mut fewest: usize = holding_at(0)?.map_or(usize::MAX, |holding| holding.len());
        let mut turns: u16 = 0;
        if fewest <= 1 {
            return Ok((Composition::only_saying(message!("composer-no-choice")), turns));
        }

        let mut composition = Composition::only_saying(message!("composer-not-known"));
        for within in 1..=most_turns {
            let Some(holding) = holding_at(within)? else { break };
            if holding.is_empty() {
                if turns == 0 {
                    composition.finding = message!("composer-no-defence", turns = within);
                }
                break;
            }
            if holding.len() < fewest {
                fewest = holding.len();
                turns = within;
                composition = self.with_defences(&holding, within)?;
            } else if turns == 0 {
                composition.finding = message!("composer-no-threat", turns = within);
            }
            if fewest == 1 {
                break;
            }
            self.tell(&composition);
        }
        Ok((composition, turns))
    }

    fn with_defences(&self, holding: &[Turn], turns: u16) -> Result<Composition, JobError> {
        let finding: Message = message!("composer-defences", count = holding.len(), turns);
        let mut composition = Composition::only_saying(finding);
        composition.solution_count = holding.len();
        for turn in holding.iter().take(MOST_LINES) {
            composition.solutions.push(self.shown(std::slice::from_ref(turn))?);
        }
        let failure: Vec<Turn> = tempting_failure(&self.solver, &self.start, holding, turns, &self.limits)?;
        composition.failure = self.shown(&failure)?;
        match holding {
            [only] => composition.puzzle = Some(compose_defence(self.game(), self.start.state(), turns, only)?),
            _ => composition.mending = Mending::Looking,
        }
        Ok(composition)
    }
}
