//! The Learn tab: the lessons, and the one that is being taken.

mod action;
mod listing;
mod sitting;
mod tab;

pub use action::LearnAction;
pub(crate) use listing::LessonPlace;
pub use listing::ListedLesson;
pub use sitting::{Sitting, StepStanding};
pub use tab::LearnTab;
