//! The lessons that there are: those that are shipped, and the user's files.

use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Shipped};
use tablas_files::{ProblemList, Source, stem_of};
use tablas_record::{Lesson, MOST_MEGABYTES};
use tablas_text::{Message, Say};

/// A step of a lesson, as the work in progress has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonPlace {
    /// The stem of a shipped lesson, or the path of a file.
    pub lesson: String,
    /// From 0.
    pub step: usize,
}

/// A lesson, or a file that does not make one.
#[derive(Clone, Debug)]
pub struct ListedLesson {
    /// What a [`LessonPlace`] calls it.
    key: String,
    is_shipped: bool,
    lesson: Result<Arc<Lesson>, ProblemList>,
}

impl ListedLesson {
    /// The shipped lessons, those of the user's folder, and then the files that were `opened`. It runs in a chore.
    pub(super) fn all(catalog: &Catalog, shipped: Shipped, opened: &[PathBuf]) -> Vec<ListedLesson> {
        let mut paths: Vec<PathBuf> = catalog.store().files_in(&catalog.folders().lessons(), "toml");
        for path in opened {
            if !paths.contains(path) && catalog.store().exists(path) {
                paths.push(path.clone());
            }
        }

        let built_in = shipped.iter().map(|&(stem, text)| ListedLesson {
            key: stem.to_owned(),
            is_shipped: true,
            lesson: read(catalog, &Source::new(stem, text)),
        });
        let own = paths.iter().map(|path| ListedLesson {
            key: key_of(path),
            is_shipped: false,
            lesson: read_file(catalog, path),
        });
        built_in.chain(own).collect()
    }

    /// The lesson, or what is wrong with its file.
    pub fn lesson(&self) -> Result<&Arc<Lesson>, &ProblemList> {
        self.lesson.as_ref()
    }

    /// Its title, or its file's name if it is broken.
    pub fn name(&self) -> Message {
        match &self.lesson {
            Ok(lesson) => lesson.title().message(),
            Err(_) => stem_of(Path::new(&self.key)).message(),
        }
    }

    /// Whether it comes with the program.
    pub fn is_shipped(&self) -> bool {
        self.is_shipped
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }
}

pub(super) fn key_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn read_file(catalog: &Catalog, path: &Path) -> Result<Arc<Lesson>, ProblemList> {
    read(catalog, &catalog.store().read_source(path, MOST_MEGABYTES)?)
}

/// Warnings are for the author, who has `check`.
fn read(catalog: &Catalog, source: &Source) -> Result<Arc<Lesson>, ProblemList> {
    let (lesson, _warnings) = Lesson::read(catalog, source)?;
    Ok(Arc::new(lesson))
}
