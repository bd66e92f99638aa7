//! A lesson, and reading its file.

use super::fault::LessonFault;
use super::keys::blocks_of;
use super::step::LessonStep;
use super::step_reader::{read_position, read_step};
use crate::head::{FileFormat, Head};
use crate::translations::{TRANSLATIONS, TranslationTable};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Problem, ProblemList, Source, TomlEntry};
use tablas_loader::State;
use tablas_rules::Setup;
use tablas_text::Translated;

const LESSON_FILE: FileFormat = FileFormat {
    id: "lesson",
    keys: &["title", "description", "picture", "step", TRANSLATIONS],
};

const TRANSLATED_KEYS: [&str; 2] = ["title", "description"];
const MOST_STEPS: usize = 200;

/// Steps that teach one variant. Each has been held to its rules.
#[derive(Clone, Debug)]
pub struct Lesson {
    title: Translated<String>,
    description: Translated<String>,
    variant: Arc<Variant>,
    picture: Setup,
    steps: Vec<LessonStep>,
}

impl Lesson {
    /// Reads a lesson, and gives its warnings too. It fails if any step is at fault, with a problem for each.
    pub fn read(catalog: &Catalog, source: &Source) -> Result<(Lesson, Vec<Problem>), ProblemList> {
        let mut head = Head::read(catalog, source, &LESSON_FILE)?;
        let variant: Arc<Variant> = head.variant().clone();
        let mut problems: Vec<Problem> = Vec::new();

        let mut title = Translated::new(head.text("title"));
        let mut description = Translated::new(head.text("description"));
        if let Some(entry) = head.entry(TRANSLATIONS) {
            let table = TranslationTable::read(entry, &TRANSLATED_KEYS, &mut problems);
            table.translate("title", &mut title);
            table.translate("description", &mut description);
        }
        if title.original().is_empty() {
            title = variant.name().clone();
        }
        let picture: Option<State> = head.value("picture", |entry| read_position(variant.game(), entry));

        let mut steps: Vec<LessonStep> = Vec::new();
        match step_blocks(&head, source) {
            Ok(blocks) => {
                for block in blocks {
                    match read_step(&variant, block) {
                        Ok(step) => steps.push(step),
                        Err(problem) => problems.push(problem),
                    }
                }
            }
            Err(problem) => problems.push(problem),
        }

        let problems: Vec<Problem> = [head.into_problems(), problems].concat();
        if !problems.iter().all(Problem::is_warning) {
            return Err(problems.into());
        }
        let picture: &State = picture.as_ref().unwrap_or(steps[0].state());
        let lesson = Lesson {
            title,
            description,
            picture: variant.game().setup(picture).map_err(Problem::new)?,
            variant,
            steps,
        };
        Ok((lesson, problems))
    }

    /// Its own, or else its variant's name.
    pub fn title(&self) -> &Translated<String> {
        &self.title
    }

    /// What it is about. It may be empty.
    pub fn description(&self) -> &Translated<String> {
        &self.description
    }

    /// The rules that it teaches.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// The position that stands for it in a list.
    pub fn picture(&self) -> &Setup {
        &self.picture
    }

    /// There is at least one.
    pub fn steps(&self) -> &[LessonStep] {
        &self.steps
    }
}

/// There is at least one, and no more than the limit.
fn step_blocks<'a>(head: &'a Head, source: &Source) -> Result<&'a [TomlEntry], Problem> {
    let blocks: &[TomlEntry] = match head.entry("step") {
        Some(entry) => blocks_of(entry, "[[step]]")?,
        None => &[],
    };
    if blocks.is_empty() {
        return Err(Problem::at(source, 0..1, LessonFault::NoSteps));
    }
    match blocks.get(MOST_STEPS) {
        Some(surplus) => Err(surplus.problem(LessonFault::TooManySteps { limit: MOST_STEPS })),
        None => Ok(blocks),
    }
}
