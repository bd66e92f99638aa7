//! The Learn tab: the lessons, and the one that is being taken.

mod action;
mod listing;
mod open_lesson;
mod tab;

pub use action::LearnAction;
pub(crate) use listing::LessonPlace;
pub use listing::ListedLesson;
pub use open_lesson::{OpenLesson, StepStanding};
pub use tab::LearnTab;
