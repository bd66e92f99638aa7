//! The state of the Learn tab.

use super::action::LearnAction;
use super::listing::{LessonPlace, ListedLesson, key_of};
use super::open_lesson::OpenLesson;
use crate::dialog::Dialog;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::services::{Lane, Services, Task};
use crate::settings::SolvedPuzzle;
use std::path::{Path, PathBuf};
use tablas_catalog::Shipped;

/// The lessons, and the one on the board.
pub struct LearnTab {
    shipped: Shipped,
    /// Files from outside the folder of lessons.
    opened: Vec<PathBuf>,
    listed: Vec<ListedLesson>,
    loading: Option<Task<Vec<ListedLesson>>>,
    /// Where to go once the lessons have been read.
    wanted: Option<LessonPlace>,
    open_lesson: Option<OpenLesson>,
}

/// What a view reads.
impl LearnTab {
    /// The shipped lessons first. There are none until they have been read.
    pub fn lessons(&self) -> &[ListedLesson] {
        &self.listed
    }

    /// The lesson that is being taken.
    pub fn open_lesson(&self) -> Option<&OpenLesson> {
        self.open_lesson.as_ref()
    }
}

impl LearnTab {
    pub(crate) fn new(shipped: Shipped) -> LearnTab {
        LearnTab {
            shipped,
            opened: Vec::new(),
            listed: Vec::new(),
            loading: None,
            wanted: None,
            open_lesson: None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.loading.is_some()
    }

    /// The step on the board, or the one that is about to be.
    pub(crate) fn place(&self) -> Option<&LessonPlace> {
        self.wanted.as_ref().or(self.open_lesson().map(OpenLesson::place))
    }

    /// Reads the lessons again.
    pub(crate) fn refresh(&mut self, services: &Services) {
        let shipped: Shipped = self.shipped;
        let opened: Vec<PathBuf> = self.opened.clone();
        self.loading = Some(services.start_chore(Lane::Apart, move |catalog| {
            Ok(ListedLesson::all(catalog, shipped, &opened))
        }));
    }

    pub(crate) fn open_file(&mut self, path: &Path, services: &Services) {
        let lesson: String = key_of(path);
        self.resume(LessonPlace { lesson, step: 0 }, services);
    }

    /// Reads the lessons again, and then goes to this step.
    pub(crate) fn resume(&mut self, place: LessonPlace, services: &Services) {
        if self.shipped.iter().all(|&(stem, _)| stem != place.lesson) {
            self.opened.push(PathBuf::from(&place.lesson));
        }
        self.wanted = Some(place);
        self.refresh(services);
    }

    pub(crate) fn handle(&mut self, action: LearnAction, services: &Services) -> Followup {
        let was_finished: bool = self.open_lesson().is_some_and(OpenLesson::is_finished);
        match (action, &mut self.open_lesson) {
            (LearnAction::Open(index), _) => {
                let listed: &ListedLesson = self.listed.get(index).ok_or(AppError::NoSuchLesson)?;
                let lesson: String = listed.key().to_owned();
                return self.go_to(LessonPlace { lesson, step: 0 });
            }
            (LearnAction::Close, _) => {
                self.open_lesson = None;
                self.refresh(services);
            }
            (_, None) => return Err(AppError::NoSuchLesson),
            (LearnAction::GoToStep(step), Some(open_lesson)) => {
                let lesson: String = open_lesson.place().lesson.clone();
                *open_lesson = OpenLesson::new(open_lesson.lesson().clone(), LessonPlace { lesson, step })?;
                return Ok(Some(Handoff::LessonStep));
            }
            (LearnAction::Board(action), Some(open_lesson)) => open_lesson.on_board(action)?,
            (LearnAction::TryAgain, Some(open_lesson)) => open_lesson.try_again()?,
            (LearnAction::ShowAnswer, Some(open_lesson)) => open_lesson.show_answer()?,
            (LearnAction::GoToPuzzles, Some(open_lesson)) => {
                return Ok(Some(Goto::FirstPuzzle(open_lesson.lesson().variant().clone()).into()));
            }
        }
        Ok(self.finished_lesson().filter(|_| !was_finished).map(Handoff::Solved))
    }

    pub(crate) fn update(&mut self) -> Followup {
        let Some(listed) = Task::result(&mut self.loading) else {
            return Ok(None);
        };
        let wanted: Option<LessonPlace> = self.wanted.take();
        self.listed = listed?;
        wanted.map_or(Ok(None), |place| self.go_to(place))
    }

    /// The mark for the lesson on the board, if its last step is done.
    pub(crate) fn finished_lesson(&self) -> Option<SolvedPuzzle> {
        let open_lesson: &OpenLesson = self.open_lesson().filter(|open_lesson| open_lesson.is_finished())?;
        Some(SolvedPuzzle::of_lesson(&open_lesson.place().lesson))
    }

    fn go_to(&mut self, place: LessonPlace) -> Followup {
        let listed: Option<&ListedLesson> = self.listed.iter().find(|listed| listed.key() == place.lesson);
        match listed.ok_or(AppError::NoSuchLesson)?.lesson() {
            Ok(lesson) => {
                self.open_lesson = Some(OpenLesson::new(lesson.clone(), place)?);
                Ok(Some(Handoff::LessonStep))
            }
            Err(problems) => Ok(Some(Dialog::report(problems).into())),
        }
    }
}
