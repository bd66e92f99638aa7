//! Any text gives problems that can be shown, or a lesson in which every task has an answer that it accepts.
#![no_main]

use tablas_files::Source;
use tablas_fuzz::CATALOG;
use tablas_record::{Lesson, LessonTask};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lesson: Lesson = match Lesson::read(&CATALOG, &Source::new("lesson.toml", text)) {
        Ok((lesson, _)) => lesson,
        Err(problems) => return assert!(!problems.to_string().is_empty()),
    };
    assert!(!lesson.steps().is_empty());
    for step in lesson.steps() {
        assert_eq!(step.right_answers().is_empty(), step.task() == LessonTask::Read);
        assert!(step.right_answers().iter().all(|answer| step.accepts(answer)));
    }
});
