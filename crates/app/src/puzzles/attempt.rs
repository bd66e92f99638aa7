//! Solving one puzzle against the longest defence.

use super::action::AttemptAction;
use super::remark::Remark;
use crate::board::{BoardAction, LiveGame, TurnProgress};
use crate::error::AppError;
use crate::services::{JobNews, PacedJob, Services, Task};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Marks};
use tablas_engine::Defence;
use tablas_jobs::{DefendRequest, Reach, Report, Request, SolutionReport, SolveRequest};
use tablas_loader::{Failure, Game, State};
use tablas_record::{NodeId, Puzzle, Record};
use tablas_rules::{Gesture, Motion, Player, Site};
use tablas_text::{Message, Translated, message};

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

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// The piece that moves.
    Piece,
    /// The first step.
    Step,
    /// The whole line.
    Line,
}

/// The hints of one position.
#[derive(Default)]
struct HintState {
    level: Option<HintLevel>,
    /// What moves in each step of the hinted turn.
    motions: Vec<Motion>,
    search: Option<Task<JobNews>>,
}

impl HintState {
    /// Of several steps the first piece is often forced, so the last one says more.
    fn piece(&self) -> Option<Site> {
        self.motions.last()?.from
    }

    fn arrows(&self) -> Vec<Motion> {
        let ring: Option<Motion> = self.piece().map(|to| Motion { from: None, to });
        match self.level {
            None => Vec::new(),
            Some(HintLevel::Piece) => ring.into_iter().collect(),
            Some(HintLevel::Step) => self.motions.first().copied().into_iter().chain(ring).collect(),
            Some(HintLevel::Line) => self.motions.clone(),
        }
    }
}

/// One puzzle on the board.
pub struct Attempt {
    index: usize,
    puzzle: Puzzle,
    game: LiveGame,
    stage: Stage,
    remark: Remark,
    attacker: Player,
    /// The last position on a winning way, and the attacker's turns that are left there.
    anchor: NodeId,
    turns_left: u16,
    hints: HintState,
    answer: Option<PacedJob>,
}

/// What a view reads.
impl Attempt {
    /// Its index in the set on show.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The turns so far.
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What to tell the solver.
    pub fn remark(&self) -> &Remark {
        &self.remark
    }

    /// The composer's own words that are due: the note once it is solved, or the hint once one is asked for.
    pub fn composers_words(&self) -> Option<&Translated<String>> {
        match self.stage {
            Stage::Solved => Some(&self.puzzle.note),
            _ => self.hints.level.map(|_| &self.puzzle.hint),
        }
    }

    /// What the next hint would give away, if there is more.
    pub fn next_hint(&self) -> Option<HintLevel> {
        match self.hints.level {
            None => Some(HintLevel::Piece),
            Some(HintLevel::Piece) => Some(HintLevel::Step),
            Some(HintLevel::Step) => Some(HintLevel::Line),
            Some(HintLevel::Line) => None,
        }
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        match self.stage {
            Stage::Trying => self.game.standing(),
            Stage::Answering => message!("app-puzzle-status-answering"),
            Stage::Refuted => message!("app-puzzle-status-refuted"),
            Stage::Solved => message!("app-puzzle-status-solved"),
        }
    }

    /// All that is drawn on the board.
    pub fn marks(&self) -> Marks {
        if self.stage != Stage::Trying {
            return self.game.hand().idle_marks();
        }
        let mut marks: Marks = self.game.hand().marks();
        let arrows = self
            .hints
            .arrows()
            .into_iter()
            .map(|motion| Arrow { motion, weight: 1.0 });
        marks.arrows.extend(arrows);
        marks
    }
}

impl Attempt {
    pub(super) fn new(index: usize, variant: &Arc<Variant>, puzzle: &Puzzle) -> Result<Attempt, Failure> {
        let game = LiveGame::new(Record::new(variant.clone(), puzzle.state.clone())?)?;
        let attacker: Player = game.hand().setup().mover;
        Ok(Attempt {
            index,
            puzzle: puzzle.clone(),
            game,
            stage: Stage::Trying,
            remark: Remark::Task {
                player: variant.side(attacker),
                turns: puzzle.turns,
            },
            attacker,
            anchor: Record::START,
            turns_left: puzzle.turns,
            hints: HintState::default(),
            answer: None,
        })
    }

    pub(super) fn is_busy(&self) -> bool {
        self.answer.is_some() || self.hints.search.is_some()
    }

    pub(super) fn alarm(&self) -> Option<Duration> {
        self.answer.as_ref()?.alarm()
    }

    pub(super) fn handle(&mut self, action: AttemptAction, services: &mut Services) -> Result<(), AppError> {
        match (action, self.stage) {
            (AttemptAction::Board(action), Stage::Trying) => self.on_board(action, services)?,
            (AttemptAction::Board(action), Stage::Refuted) if self.game.is_a_try(action) => self.try_again()?,
            (AttemptAction::TryAgain, Stage::Refuted | Stage::Answering) => self.try_again()?,
            (AttemptAction::Hint, Stage::Trying) => self.ask_for_hint(services)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn update(&mut self, services: &Services) -> Result<(), AppError> {
        if let Some(Report::Solution(solution)) = Task::report(&mut self.hints.search)? {
            self.show_hint(&solution)?;
        }
        let Some(mut answer) = self.answer.take() else {
            return Ok(());
        };
        // Should anything fail, the solver can at least try again.
        self.stage = Stage::Refuted;
        match answer.poll(services)? {
            Some(Report::Defence(defence)) => self.answer_with(defence)?,
            _ => {
                self.stage = Stage::Answering;
                self.answer = Some(answer);
            }
        }
        Ok(())
    }

    fn on_board(&mut self, action: BoardAction, services: &mut Services) -> Result<(), AppError> {
        if self.game.handle(action)? == TurnProgress::Finished {
            let request = Request::Defend(DefendRequest {
                game: self.game.shared_record().into(),
                within: self.turns_left.saturating_sub(1),
                effort: services.unlimited_effort(),
            });
            self.stage = Stage::Answering;
            self.hints.search = None;
            self.answer = Some(PacedJob::start(request, services));
        }
        Ok(())
    }

    fn try_again(&mut self) -> Result<(), Failure> {
        self.stage = Stage::Trying;
        self.answer = None;
        self.remark = Remark::TryAgain {
            player: self.game.variant().side(self.attacker),
            turns: self.turns_left,
        };
        self.game.go_to(self.anchor)
    }

    fn ask_for_hint(&mut self, services: &mut Services) -> Result<(), Failure> {
        self.game.take_back()?;
        self.hints.level = Some(self.next_hint().unwrap_or(HintLevel::Line));
        let request = Request::Solve(SolveRequest {
            game: self.game.shared_record().into(),
            reach: Reach::Within(self.turns_left),
            effort: services.unlimited_effort(),
        });
        self.hints.search = Some(services.start_job(request));
        Ok(())
    }

    fn show_hint(&mut self, report: &SolutionReport) -> Result<(), Failure> {
        let Some(first) = report.solution.line.first() else {
            self.remark = Remark::Unsound { turns: self.turns_left };
            return Ok(());
        };
        let game: &Game = self.game.variant().game();
        let state: &State = self.game.record().state();
        let gestures: Vec<Gesture> = game.gestures_along(state, &first.steps)?;
        self.hints.motions = gestures
            .iter()
            .filter_map(|gesture| gesture.motions.first().copied())
            .collect();

        self.remark = match (self.hints.level, self.hints.piece()) {
            (Some(HintLevel::Piece), Some(site)) => Remark::LookAt {
                site: game.board().name(site).to_owned(),
            },
            (Some(HintLevel::Piece), None) => Remark::NewPiece,
            (Some(HintLevel::Step), _) => Remark::BeginWith {
                step: game.write_turn(state, &first.steps[..1])?,
            },
            _ => Remark::WholeLine {
                line: report.line.join("  "),
            },
        };
        Ok(())
    }

    /// There is no defence if the solver's turn has ended the game.
    fn answer_with(&mut self, defence: Option<Defence>) -> Result<(), AppError> {
        let tried: String = self.game.record().here().name().to_owned();
        let Some(defence) = defence else {
            self.conclude(|outcome| Remark::EndsBadly { tried, outcome });
            return Ok(());
        };

        self.game.play(defence.turn)?;
        let answer: String = self.game.record().here().name().to_owned();
        if self.game.outcome().is_some() {
            self.conclude(|outcome| Remark::AnswerEndsIt { tried, answer, outcome });
        } else if defence.needs.is_none() {
            self.stage = Stage::Refuted;
            self.remark = Remark::TooSlow { tried, answer };
        } else {
            self.stage = Stage::Trying;
            self.anchor = self.game.record().cursor();
            self.turns_left -= 1;
            self.hints = HintState::default();
            self.remark = Remark::Good {
                player: self.game.variant().side(self.attacker.other()),
                answer,
                turns: self.turns_left,
            };
        }
        Ok(())
    }

    /// Judges a game that is over. `if_not_won` makes the remark from its outcome.
    fn conclude(&mut self, if_not_won: impl FnOnce(Message) -> Remark) {
        let Some(ending) = self.game.outcome() else { return };
        let outcome: Message = ending.message(self.game.variant());
        if ending.winner() == Some(self.attacker) {
            self.stage = Stage::Solved;
            self.remark = Remark::Solved { outcome };
        } else {
            self.stage = Stage::Refuted;
            self.remark = if_not_won(outcome);
        }
    }
}
