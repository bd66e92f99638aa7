//! Solving one puzzle against the longest defence.

use crate::playing::Playing;
use crate::task::{Task, Workshop, latest};
use std::sync::Arc;
use std::time::Instant;
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Marks};
use tablas_engine::{Defence, Limits, Solver};
use tablas_loader::Turn;
use tablas_record::{NodeId, Puzzle, Record};
use tablas_rules::{Motion, Player, Site, Step};

/// How far an attempt has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The solver is to move.
    Trying,
    /// The computer is answering.
    Answering,
    /// The last turn did not win in time.
    Refuted,
    /// Won.
    Solved,
}

enum News {
    Answer(Option<Defence>),
    Line(Vec<Turn>),
}

/// One puzzle on the board.
pub struct Attempt {
    /// Its number in the set on show.
    pub index: usize,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The set's rules.
    pub variant: Arc<Variant>,
    /// The turns so far.
    pub game: Playing,
    /// How far it has come.
    pub stage: Stage,
    /// What to tell the solver.
    pub message: String,
    /// How many hints have been asked for in this position: the piece, the step, the line.
    pub hints: u8,
    attacker: Player,
    /// The attacker's turns that are left at `anchor`, the last position on a winning way.
    left: u16,
    anchor: NodeId,
    /// What moves in each step of the hinted turn.
    hinted: Vec<Motion>,
    work: Option<Task<News>>,
}

impl Attempt {
    pub(crate) fn new(index: usize, variant: &Arc<Variant>, puzzle: &Puzzle) -> Result<Attempt, String> {
        let game = Playing::new(Record::new(variant.clone(), puzzle.state.clone())?)?;
        let (attacker, left) = (game.hand.setup.mover, puzzle.turns);
        Ok(Attempt {
            index,
            puzzle: puzzle.clone(),
            variant: variant.clone(),
            game,
            stage: Stage::Trying,
            message: format!("{attacker} to move and win in {left}."),
            hints: 0,
            attacker,
            left,
            anchor: Record::START,
            hinted: Vec::new(),
            work: None,
        })
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// A click on the board. After a wrong turn, it is the start of another try.
    pub fn click(&mut self, workshop: &Workshop, site: Site) -> Result<(), String> {
        match self.stage {
            Stage::Refuted => self.try_again(),
            _ => self.by_hand(workshop, |game| game.click(site)),
        }
    }

    /// A step made with a button.
    pub fn step(&mut self, workshop: &Workshop, step: Step) -> Result<(), String> {
        self.by_hand(workshop, |game| game.step(step))
    }

    fn by_hand(
        &mut self,
        workshop: &Workshop,
        act: impl FnOnce(&mut Playing) -> Result<bool, String>,
    ) -> Result<(), String> {
        if self.stage == Stage::Trying && act(&mut self.game)? {
            let situation = self.game.record().situation();
            let left: u16 = self.left.saturating_sub(1);
            let ready = Instant::now() + workshop.pace;
            self.stage = Stage::Answering;
            self.ask(workshop, move |solver, limits| {
                let defence = solver.defend(&situation, left, limits)?;
                std::thread::sleep(ready.saturating_duration_since(Instant::now()));
                Ok(News::Answer(defence))
            });
        }
        Ok(())
    }

    fn ask(
        &mut self,
        workshop: &Workshop,
        work: impl FnOnce(&Solver, &Limits) -> Result<News, String> + Send + 'static,
    ) {
        let (variant, state) = (self.variant.clone(), self.puzzle.state.clone());
        self.work = Some(workshop.attempt(move |job| {
            let solver = Solver::new(job.table(&variant, &state), 16)?;
            work(
                &solver,
                &Limits {
                    nodes: None,
                    ..job.limits.clone()
                },
            )
        }));
    }

    /// Back to before the last turn.
    pub fn try_again(&mut self) -> Result<(), String> {
        (self.stage, self.work) = (Stage::Trying, None);
        self.message = format!("Try again: {} wins in {}.", self.attacker, self.left);
        self.game.go_to(self.anchor)
    }

    /// Shows the next hint.
    pub fn hint(&mut self, workshop: &Workshop) -> Result<(), String> {
        if self.stage == Stage::Trying {
            self.game.take_back()?;
            self.hints = (self.hints + 1).min(3);
            let situation = self.game.record().situation();
            let left: u16 = self.left;
            self.ask(workshop, move |solver, limits| {
                Ok(News::Line(solver.solve(&situation, left, limits)?.line))
            });
        }
        Ok(())
    }

    /// Of several steps the first piece is often forced, so the last one says more.
    fn hinted_piece(&self) -> Option<Site> {
        self.hinted.last()?.from
    }

    /// All that is drawn on the board.
    pub fn marks(&self) -> Marks {
        let mut marks = self.game.hand.marks();
        if self.stage == Stage::Trying {
            let piece = self
                .hinted_piece()
                .filter(|_| self.hints < 3)
                .map(|to| Motion { from: None, to });
            let steps = self
                .hinted
                .iter()
                .copied()
                .take([0, 0, 1, usize::MAX][usize::from(self.hints)]);
            marks
                .arrows
                .extend(steps.chain(piece).map(|motion| Arrow { motion, weight: 1.0 }));
        } else {
            (marks.selected, marks.targets) = (None, Vec::new());
        }
        marks
    }

    /// Takes in the computer's answer, and says whether that solved the puzzle.
    pub(crate) fn update(&mut self) -> Result<bool, String> {
        match latest(&mut self.work).inspect_err(|_| self.stage = Stage::Refuted)? {
            Some(News::Answer(defence)) => self.answer(defence).map(|()| self.stage == Stage::Solved),
            Some(News::Line(line)) => self.show_hint(&line).map(|()| false),
            None => Ok(false),
        }
    }

    fn show_hint(&mut self, line: &[Turn]) -> Result<(), String> {
        let (game, state) = (self.variant.game(), self.game.record().state());
        let gestures = game.gestures_along(state, line.first().map_or(&[][..], |turn| &turn.steps))?;
        self.hinted = gestures
            .iter()
            .filter_map(|gesture| gesture.motions.first().copied())
            .collect();
        self.message = match (line.first(), self.hints, self.hinted_piece()) {
            (None, ..) => format!("The solver finds no win in {}: this puzzle is not sound.", self.left),
            (_, 1, Some(site)) => format!("Look at the piece on {}.", game.board().name(site)),
            (_, 1, None) => "It takes a new piece.".to_owned(),
            (Some(turn), 2, _) => format!("Begin with {}.", game.write_turn(state, &turn.steps[..1])?),
            _ => format!("The whole line: {}", game.write_line(state, line)?.join("  ")),
        };
        Ok(())
    }

    fn answer(&mut self, defence: Option<Defence>) -> Result<(), String> {
        let (tried, holds) = (
            self.game.record().here().name().to_owned(),
            defence.as_ref().is_some_and(|defence| defence.needs.is_none()),
        );
        let answered = defence
            .map(|defence| self.game.play(defence.turn))
            .transpose()?
            .is_some();
        let here = self.game.record().here();
        (self.stage, self.message) = match here.outcome().map(|end| (end.winner(), end.message(&self.variant))) {
            Some((winner, outcome)) if winner == Some(self.attacker) => (Stage::Solved, format!("Solved. {outcome}.")),
            Some((_, outcome)) if !answered => (Stage::Refuted, format!("Not {tried}. {outcome}.")),
            Some((_, outcome)) => (
                Stage::Refuted,
                format!("{tried} is refuted by {}. {outcome}.", here.name()),
            ),
            None if holds => (
                Stage::Refuted,
                format!("{tried} is refuted by {}: there is no win in time.", here.name()),
            ),
            None => (
                Stage::Trying,
                format!(
                    "Good. {} answers {}. Now win in {}.",
                    self.attacker.other(),
                    here.name(),
                    self.left - 1
                ),
            ),
        };
        if self.stage == Stage::Trying {
            (self.left, self.anchor, self.hints, self.hinted) =
                (self.left - 1, self.game.record().cursor(), 0, Vec::new());
        }
        Ok(())
    }
}
