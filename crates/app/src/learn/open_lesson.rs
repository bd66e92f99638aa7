//! One step of a lesson on the board, and how the learner is getting on with it.

use super::listing::LessonPlace;
use crate::board::{BoardAction, BoardInput, LiveGame, PointerButton, TurnProgress};
use crate::error::AppError;
use std::sync::Arc;
use tablas_diagram::{Arrow, Marks};
use tablas_loader::{Failure, Turn};
use tablas_record::{Lesson, LessonAnswer, LessonStep, LessonTask, Record};
use tablas_rules::{Motion, Player, Site};
use tablas_text::{Message, Translated, message};

/// How far a step has come.
#[derive(Clone, Debug)]
pub enum StepStanding {
    /// It waits for an answer.
    Asking,
    /// The last answer was wrong.
    Wrong {
        /// What the author says of it, which may be nothing.
        correction: Translated<String>,
        /// How it loses, if it does.
        consequence: Option<Message>,
    },
    /// It has been answered, or asks nothing.
    Done,
}

/// A lesson, at one of its steps.
pub struct OpenLesson {
    lesson: Arc<Lesson>,
    place: LessonPlace,
    game: LiveGame,
    learner: Player,
    standing: StepStanding,
    is_answer_shown: bool,
    /// The site that was given as an answer.
    clicked: Option<Site>,
}

/// What a view reads.
impl OpenLesson {
    /// The lesson.
    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// The index of the step.
    pub fn index(&self) -> usize {
        self.place.step
    }

    /// The step.
    pub fn step(&self) -> &LessonStep {
        &self.lesson.steps()[self.index()]
    }

    /// Its position, with what has been played in it.
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The side that the learner plays.
    pub fn learner(&self) -> Player {
        self.learner
    }

    /// How far the step has come.
    pub fn standing(&self) -> &StepStanding {
        &self.standing
    }

    /// Whether this is the last step, and it is done.
    pub fn is_finished(&self) -> bool {
        matches!(self.standing, StepStanding::Done) && self.index() + 1 == self.lesson.steps().len()
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        match (&self.standing, self.step().task()) {
            (StepStanding::Asking, LessonTask::Point) => message!("app-lesson-point"),
            (StepStanding::Asking, _) | (_, LessonTask::Read) => self.game.standing(),
            (StepStanding::Wrong { .. }, _) => message!("app-lesson-wrong"),
            (StepStanding::Done, _) => message!("app-lesson-right"),
        }
    }

    /// All that is drawn on the board.
    pub fn marks(&self) -> Marks {
        let is_asking: bool = matches!(self.standing, StepStanding::Asking);
        let mut marks: Marks = if is_asking && self.step().task().takes_a_turn() {
            self.game.hand().marks()
        } else {
            self.game.hand().idle_marks()
        };
        let is_untouched: bool = self.game.record().cursor() == Record::START && !self.game.hand().is_midway();
        if is_untouched {
            marks.arrows.extend(Arrow::along(self.step().arrows(), 1.0));
        }

        match (&self.standing, self.clicked) {
            (StepStanding::Asking, _) if self.is_answer_shown => marks.better = self.motions_of_answer(),
            (StepStanding::Wrong { .. }, Some(site)) => marks.faults.push(site),
            (StepStanding::Done, Some(to)) if is_untouched => marks.better.push(Motion { from: None, to }),
            _ => {}
        }
        marks
    }
}

impl OpenLesson {
    /// A place beyond the end, as in a file that has been shortened, stands for the last step.
    pub(super) fn new(lesson: Arc<Lesson>, mut place: LessonPlace) -> Result<OpenLesson, Failure> {
        place.step = place.step.min(lesson.steps().len() - 1);
        let step: &LessonStep = &lesson.steps()[place.step];
        let game = LiveGame::new(Record::new(lesson.variant().clone(), step.state().clone())?)?;
        Ok(OpenLesson {
            standing: match step.task() {
                LessonTask::Read => StepStanding::Done,
                _ => StepStanding::Asking,
            },
            learner: game.hand().setup().mover,
            game,
            lesson,
            place,
            is_answer_shown: false,
            clicked: None,
        })
    }

    pub(super) fn place(&self) -> &LessonPlace {
        &self.place
    }

    pub(super) fn try_again(&mut self) -> Result<(), Failure> {
        let is_answer_shown: bool = self.is_answer_shown;
        *self = OpenLesson::new(self.lesson.clone(), self.place.clone())?;
        self.is_answer_shown = is_answer_shown;
        Ok(())
    }

    pub(super) fn show_answer(&mut self) -> Result<(), Failure> {
        self.is_answer_shown = true;
        self.try_again()
    }

    pub(super) fn on_board(&mut self, action: BoardAction) -> Result<(), AppError> {
        match (&self.standing, self.step().task()) {
            (StepStanding::Done, _) => {}
            (_, LessonTask::Point) => {
                if let Some(site) = site_pointed_at(action, self.game.hand().setup().pieces.len()) {
                    self.judge_site(site)?;
                }
            }
            (StepStanding::Asking, _) => self.take_step(action)?,
            (StepStanding::Wrong { .. }, _) => {
                if self.game.is_a_try(action) || action == BoardAction::TakeBack {
                    self.try_again()?;
                }
            }
        }
        Ok(())
    }

    fn judge_site(&mut self, site: Site) -> Result<(), AppError> {
        let answer = LessonAnswer::Site(site);
        self.clicked = Some(site);
        if !self.step().accepts(&answer) {
            self.refuse(&answer, None);
            return Ok(());
        }
        self.standing = StepStanding::Done;
        match self.step().demonstration().cloned() {
            Some(turn) => self.game.play(turn),
            None => Ok(()),
        }
    }

    fn take_step(&mut self, action: BoardAction) -> Result<(), AppError> {
        let is_whole: bool = self.game.handle(action)? == TurnProgress::Finished;
        let turn: &Turn = if is_whole {
            self.game.record().here().turn()
        } else {
            self.game.hand().so_far()
        };
        let answer = LessonAnswer::Steps(turn.steps.clone());
        let is_right: bool = self.step().accepts(&answer);

        if is_whole && is_right {
            self.standing = StepStanding::Done;
        } else if is_whole {
            let consequence: Option<Message> = self.play_out_loss()?;
            self.refuse(&answer, consequence);
        } else if !is_right && self.step().task() != LessonTask::Defend {
            // A defence is played to its end, so that the learner sees how it fails.
            self.refuse(&answer, None);
        }
        Ok(())
    }

    fn refuse(&mut self, answer: &LessonAnswer, consequence: Option<Message>) {
        self.standing = StepStanding::Wrong {
            correction: self.step().correction_of(answer).clone(),
            consequence,
        };
    }

    /// Plays the opponent's win on the spot, if the task was to prevent that. Says how the game has then ended.
    fn play_out_loss(&mut self) -> Result<Option<Message>, AppError> {
        if self.step().task() == LessonTask::Defend && self.game.outcome().is_none() {
            let replies: Vec<Turn> = self.game.variant().game().turns(self.game.record().state())?;
            let wins = |reply: &Turn| reply.status.winner() == Some(self.learner.other());
            if let Some(reply) = replies.into_iter().find(wins) {
                self.game.play(reply)?;
            }
        }
        Ok(self.game.outcome().map(|outcome| outcome.message(self.game.variant())))
    }

    /// What is left to do of a right answer that begins with the steps in hand.
    fn motions_of_answer(&self) -> Vec<Motion> {
        let begun = &self.game.hand().so_far().steps;
        let motions_of = |answer: &LessonAnswer| match answer {
            &LessonAnswer::Site(to) => Some(vec![Motion { from: None, to }]),
            LessonAnswer::Steps(steps) => steps.starts_with(begun).then(|| self.game.motions_left(steps)),
        };
        let mut answers = self.step().right_answers().iter();
        answers.find_map(motions_of).unwrap_or_default()
    }
}

/// A slow click comes as a drag.
fn site_pointed_at(action: BoardAction, sites: usize) -> Option<Site> {
    match action {
        BoardAction::Input(input) if !input.fits(sites) => None,
        BoardAction::Input(BoardInput::Click(site)) => Some(site),
        BoardAction::Input(BoardInput::Release(drag, Some(site))) if drag.button == PointerButton::Main => {
            (site == drag.from).then_some(site)
        }
        _ => None,
    }
}
