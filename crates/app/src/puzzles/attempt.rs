//! Solving one puzzle against the computer's best replies.

use super::action::AttemptAction;
use super::hints::{HintLevel, HintLine};
use super::remark::Remark;
use crate::board::{BoardAction, LiveGame, TurnProgress};
use crate::error::AppError;
use crate::services::{JobNews, PacedJob, Services, Task};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_diagram::Marks;
use tablas_engine::Defence;
use tablas_jobs::{DefendRequest, LineRequest, Report, Request};
use tablas_loader::{Failure, Turn};
use tablas_record::{Goal, NodeId, Puzzle, Record};
use tablas_rules::Player;
use tablas_text::{Message, Translated, message};

/// How far an attempt has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The solver is to move.
    Trying,
    /// The computer is answering.
    Answering,
    /// The last turn was not a solution.
    Refuted,
    /// Won, or held.
    Solved,
}

/// The hints of one position.
#[derive(Default)]
struct HintState {
    level: Option<HintLevel>,
    line: Option<HintLine>,
    search: Option<Task<JobNews>>,
}

/// One puzzle on the board.
pub struct Attempt {
    index: usize,
    puzzle: Puzzle,
    game: LiveGame,
    stage: Stage,
    remark: Option<Remark>,
    solver: Player,
    /// The last position on a winning way, and the turns that the task is about there.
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

    /// Whose piece stands beside the status: the solver's once it is solved, whoever is then to move.
    pub fn player_in_focus(&self) -> Option<Player> {
        match self.stage {
            Stage::Solved => Some(self.solver),
            _ => self.game.player_in_focus(),
        }
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What is to be done now. It stands whatever else is said.
    pub fn task(&self) -> Message {
        let player: Message = self.game.variant().side(self.solver);
        match self.puzzle.goal {
            Goal::Win if self.stage == Stage::Solved => message!("app-puzzle-task", player, turns = self.puzzle.turns),
            Goal::Win => message!("app-puzzle-task", player, turns = self.turns_left),
            Goal::Defend => message!("app-puzzle-defence-task", player, turns = self.turns_left),
        }
    }

    /// What came of the last try.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// The hint that was asked for last, while it is of use.
    pub fn hint(&self) -> Option<Message> {
        let line: &HintLine = self.hints.line.as_ref().filter(|_| self.stage == Stage::Trying)?;
        Some(line.words(self.hints.level?))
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
        HintLevel::after(self.hints.level)
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        match self.stage {
            Stage::Trying => self.game.standing(),
            Stage::Answering => message!("app-puzzle-status-answering"),
            Stage::Refuted if self.puzzle.goal == Goal::Defend => message!("app-puzzle-status-loses"),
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
        // Where a piece can go would give away every win in 1.
        marks.targets.clear();
        if let (Some(line), Some(level)) = (&self.hints.line, self.hints.level) {
            marks.arrows = line.arrows(level);
        }
        marks
    }
}

impl Attempt {
    pub(super) fn new(index: usize, variant: &Arc<Variant>, puzzle: &Puzzle) -> Result<Attempt, Failure> {
        let game = LiveGame::new(Record::new(variant.clone(), puzzle.state.clone())?)?;
        let solver: Player = game.hand().setup().mover;
        Ok(Attempt {
            index,
            puzzle: puzzle.clone(),
            game,
            stage: Stage::Trying,
            remark: None,
            solver,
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
        if let Some(Report::Line(line)) = Task::report(&mut self.hints.search)? {
            self.hints.line = HintLine::of(self.game.variant().game(), self.game.record().state(), &line)?;
            if self.hints.line.is_none() {
                self.remark = Some(Remark::Unsound);
            }
        }
        let Some(mut answer) = self.answer.take() else {
            return Ok(());
        };
        // Should anything fail, the solver can at least try again.
        self.stage = Stage::Refuted;
        match answer.poll(services)? {
            Some(Report::Defence(defence)) => self.answer_with(defence)?,
            Some(Report::Line(line)) => self.judge_defence(line)?,
            _ => {
                self.stage = Stage::Answering;
                self.answer = Some(answer);
            }
        }
        Ok(())
    }

    fn on_board(&mut self, action: BoardAction, services: &mut Services) -> Result<(), AppError> {
        if self.game.handle(action)? == TurnProgress::Unfinished {
            return Ok(());
        }
        let request: Request = match self.puzzle.goal {
            Goal::Win => Request::Defend(DefendRequest {
                game: self.game.shared_record().into(),
                within: self.turns_left.saturating_sub(1),
                effort: services.unlimited_effort(),
            }),
            Goal::Defend => self.line_request(Goal::Win, services),
        };
        self.stage = Stage::Answering;
        self.remark = None;
        self.hints.search = None;
        self.answer = Some(PacedJob::start(request, services));
        Ok(())
    }

    /// How whoever is to move reaches `goal` in time.
    fn line_request(&self, goal: Goal, services: &mut Services) -> Request {
        Request::Line(LineRequest {
            game: self.game.shared_record().into(),
            goal,
            within: self.turns_left,
            effort: services.unlimited_effort(),
        })
    }

    fn try_again(&mut self) -> Result<(), Failure> {
        self.stage = Stage::Trying;
        self.answer = None;
        self.remark = None;
        self.game.go_to(self.anchor)
    }

    fn ask_for_hint(&mut self, services: &mut Services) -> Result<(), Failure> {
        self.game.take_back()?;
        self.hints.level = Some(self.next_hint().unwrap_or(HintLevel::Line));
        if self.hints.line.is_none() && self.hints.search.is_none() {
            let request: Request = self.line_request(self.puzzle.goal, services);
            self.hints.search = Some(services.start_job(request));
        }
        Ok(())
    }

    fn last_turn(&self) -> String {
        self.game.record().here().name().to_owned()
    }

    /// There is no defence if the solver's turn has ended the game.
    fn answer_with(&mut self, defence: Option<Defence>) -> Result<(), AppError> {
        let tried: String = self.last_turn();
        let Some(defence) = defence else {
            self.conclude(|outcome| Remark::EndsBadly { tried, outcome });
            return Ok(());
        };
        // With no turn left, it is not the answer that stops the win: any that lets the game go on would do.
        if self.turns_left <= 1 && defence.turn.status.mover().is_some() {
            self.end_try(Stage::Refuted, Remark::NotAtOnce { tried });
            return Ok(());
        }

        self.game.play(defence.turn)?;
        let answer: String = self.last_turn();
        let turns: u16 = self.turns_left - 1;
        if self.game.outcome().is_some() {
            self.conclude(|outcome| Remark::AnswerEndsIt { tried, answer, outcome });
        } else if defence.needs.is_none() {
            self.end_try(Stage::Refuted, Remark::TooSlow { tried, answer, turns });
        } else {
            self.anchor = self.game.record().cursor();
            self.turns_left = turns;
            self.hints = HintState::default();
            let player: Message = self.game.variant().side(self.solver.other());
            self.end_try(Stage::Trying, Remark::Good { player, answer });
        }
        Ok(())
    }

    /// `attack` is the opponent's win in time after the solver's turn, and is empty if there is none.
    fn judge_defence(&mut self, attack: Vec<Turn>) -> Result<(), AppError> {
        let tried: String = self.last_turn();
        let opponent: Player = self.solver.other();
        if self
            .game
            .outcome()
            .is_some_and(|outcome| outcome.winner() == Some(opponent))
        {
            self.conclude(|outcome| Remark::EndsBadly { tried, outcome });
            return Ok(());
        }

        let line: Vec<String> = self
            .game
            .variant()
            .game()
            .write_line(self.game.record().state(), &attack)?;
        let Some(first) = attack.into_iter().next() else {
            let turns: u16 = self.turns_left;
            self.end_try(Stage::Solved, Remark::Holds { tried, turns });
            return Ok(());
        };
        self.game.play(first)?;
        let player: Message = self.game.variant().side(opponent);
        let line: String = line.join("  ");
        self.end_try(Stage::Refuted, Remark::DoesNotHold { tried, player, line });
        Ok(())
    }

    /// Judges a game that is over. `if_not_won` makes the remark from its outcome.
    fn conclude(&mut self, if_not_won: impl FnOnce(Message) -> Remark) {
        let Some(ending) = self.game.outcome() else { return };
        let outcome: Message = ending.message(self.game.variant());
        if ending.winner() == Some(self.solver) {
            self.end_try(Stage::Solved, Remark::Solved { outcome });
        } else {
            self.end_try(Stage::Refuted, if_not_won(outcome));
        }
    }

    fn end_try(&mut self, stage: Stage, remark: Remark) {
        self.stage = stage;
        self.remark = Some(remark);
    }
}
