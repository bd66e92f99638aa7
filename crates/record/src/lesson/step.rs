//! One step of a lesson, and how an answer to it is judged.

use tablas_loader::{State, Turn};
use tablas_rules::{Motion, Site, Step};
use tablas_text::Translated;

/// What a step asks of the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTask {
    /// Nothing: it is only looked at.
    Read,
    /// Any legal turn that does not lose on the spot.
    Any,
    /// One of the turns that the author lists.
    Play,
    /// A turn that wins on the spot.
    Win,
    /// A turn after which the opponent cannot.
    Defend,
    /// A click on one of the sites that the author lists.
    Point,
}

impl LessonTask {
    pub(super) const ALL: [LessonTask; 6] = [
        LessonTask::Read,
        LessonTask::Any,
        LessonTask::Play,
        LessonTask::Win,
        LessonTask::Defend,
        LessonTask::Point,
    ];

    /// Its word in a file.
    pub(super) fn id(self) -> &'static str {
        match self {
            LessonTask::Read => "read",
            LessonTask::Any => "any",
            LessonTask::Play => "play",
            LessonTask::Win => "win",
            LessonTask::Defend => "defend",
            LessonTask::Point => "point",
        }
    }

    /// Whether it is answered with a turn.
    pub fn takes_a_turn(self) -> bool {
        !matches!(self, LessonTask::Read | LessonTask::Point)
    }
}

/// What a learner does about a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonAnswer {
    /// A turn, or its first steps.
    Steps(Vec<Step>),
    /// A click on a site.
    Site(Site),
}

impl LessonAnswer {
    /// Whether it is `other`, or goes on from it.
    pub(super) fn begins_with(&self, other: &LessonAnswer) -> bool {
        match (self, other) {
            (LessonAnswer::Steps(own), LessonAnswer::Steps(first)) => own.starts_with(first),
            _ => self == other,
        }
    }
}

/// Wrong answers that the author has foreseen, and what is said of them.
#[derive(Clone, Debug)]
pub(super) struct ForeseenMistake {
    pub answers: Vec<LessonAnswer>,
    pub text: Translated<String>,
}

/// A position with a task.
#[derive(Clone, Debug)]
pub struct LessonStep {
    pub(super) title: Translated<String>,
    pub(super) text: Translated<String>,
    pub(super) praise: Translated<String>,
    pub(super) correction: Translated<String>,
    pub(super) state: State,
    pub(super) task: LessonTask,
    pub(super) right_answers: Vec<LessonAnswer>,
    pub(super) mistakes: Vec<ForeseenMistake>,
    pub(super) arrows: Vec<Motion>,
    pub(super) demonstration: Option<Turn>,
    pub(super) is_in_3d: bool,
}

impl LessonStep {
    /// Its heading, which may be empty.
    pub fn title(&self) -> &Translated<String> {
        &self.title
    }

    /// What it explains and asks.
    pub fn text(&self) -> &Translated<String> {
        &self.text
    }

    /// What is said after a right answer. It may be empty.
    pub fn praise(&self) -> &Translated<String> {
        &self.praise
    }

    /// The position.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What it asks.
    pub fn task(&self) -> LessonTask {
        self.task
    }

    /// Every answer that is right. Only a step that is read has none.
    pub fn right_answers(&self) -> &[LessonAnswer] {
        &self.right_answers
    }

    /// Arrows, and rings for motions that come from nowhere.
    pub fn arrows(&self) -> &[Motion] {
        &self.arrows
    }

    /// The turn that is played once the learner has pointed at the right site.
    pub fn demonstration(&self) -> Option<&Turn> {
        self.demonstration.as_ref()
    }

    /// Whether it opens with the board seen from the side.
    pub fn is_in_3d(&self) -> bool {
        self.is_in_3d
    }

    /// Whether an answer is right, or is the beginning of one that is.
    pub fn accepts(&self, answer: &LessonAnswer) -> bool {
        self.right_answers.iter().any(|right| right.begins_with(answer))
    }

    /// What the author says of a wrong answer. It may be empty.
    pub fn correction_of(&self, answer: &LessonAnswer) -> &Translated<String> {
        // A learner is stopped at the first wrong step, so either may be the longer.
        let is_alike = |foreseen: &LessonAnswer| answer.begins_with(foreseen) || foreseen.begins_with(answer);
        let mut mistakes = self.mistakes.iter();
        let foreseen: Option<&ForeseenMistake> = mistakes.find(|mistake| mistake.answers.iter().any(is_alike));
        foreseen.map_or(&self.correction, |mistake| &mistake.text)
    }
}
