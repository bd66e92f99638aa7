//! Lessons: short steps on the board of one variant, each with a task and its answers.

mod answers;
mod fault;
mod file;
mod keys;
mod step;
mod step_reader;

pub use file::Lesson;
pub use step::{LessonAnswer, LessonStep, LessonTask};
