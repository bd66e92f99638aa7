//! The services themselves.

use super::runner::{Lane, Runner, WaitingJob};
use super::task::{JobNews, Task, Waker};
use super::tuning::Tuning;
use crate::error::AppError;
use crate::notice::Notice;
use crate::platform::Platform;
use fastrand::Rng;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use tablas_catalog::{Catalog, Variant};
use tablas_engine::all_cores;
use tablas_jobs::{Context, Effort, Request};
use tablas_text::{Language, Say};

/// A variant's file from outside the menu, and the variant that it made when it was last read.
#[derive(Clone, Debug)]
pub(crate) struct OutsideVariant {
    pub path: PathBuf,
    pub variant: Arc<Variant>,
}

/// What the app is given by the program that runs it.
pub struct Surroundings {
    /// Where it runs.
    pub platform: Platform,
    /// Takes the background work.
    pub runner: Box<dyn Runner>,
    /// Called when there is news.
    pub wake: Waker,
    /// The pauses, the seed and the limits.
    pub tuning: Tuning,
    /// Where a relative path begins, and where files are saved unless the game has one.
    pub working_folder: PathBuf,
    /// What `~` stands for in a typed path.
    pub home_folder: Option<PathBuf>,
}

/// The folders of the [`Surroundings`].
pub(crate) struct Places {
    pub working_folder: PathBuf,
    pub home_folder: Option<PathBuf>,
}

/// All that a tab has besides its own state.
///
/// The catalog's store may be used only inside a chore, since everything else runs while a frame is drawn.
pub(crate) struct Services {
    catalog: Arc<Catalog>,
    outside_variant: Option<OutsideVariant>,
    language: Language,
    site: String,
    platform: Platform,
    tuning: Tuning,
    places: Places,
    random: Rng,
    /// The time of the view's clock.
    now: Duration,
    notice: Option<Notice>,
    warnings: Receiver<Notice>,
    warning_sender: Sender<Notice>,
    wake: Waker,
    runner: Box<dyn Runner>,
}

impl Services {
    pub fn new(catalog: Catalog, surroundings: Surroundings) -> Services {
        let Surroundings {
            platform,
            runner,
            wake,
            tuning,
            working_folder,
            home_folder,
        } = surroundings;
        let (warning_sender, warnings) = channel();
        Services {
            catalog: Arc::new(catalog),
            outside_variant: None,
            language: Language::ENGLISH,
            site: String::new(),
            platform,
            tuning,
            places: Places {
                working_folder,
                home_folder,
            },
            random: Rng::with_seed(tuning.seed),
            now: Duration::ZERO,
            notice: None,
            warnings,
            warning_sender,
            wake,
            runner,
        }
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    pub fn set_catalog(&mut self, catalog: Arc<Catalog>) {
        self.catalog = catalog;
    }

    /// The one that was opened last.
    pub fn outside_variant(&self) -> Option<&OutsideVariant> {
        self.outside_variant.as_ref()
    }

    pub fn set_outside_variant(&mut self, outside: Option<OutsideVariant>) {
        self.outside_variant = outside;
    }

    /// The window's language, which is also that of the names that the app makes up for new files.
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// The address of the site that links lead to. On a desktop it is as the user typed it, and so may be none.
    pub fn site(&self) -> &str {
        match &self.platform {
            Platform::Desktop => &self.site,
            Platform::Browser { address } => address,
        }
    }

    pub fn is_in_browser(&self) -> bool {
        self.platform != Platform::Desktop
    }

    pub fn set_site(&mut self, site: &str) {
        site.clone_into(&mut self.site);
    }

    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn waker(&self) -> Waker {
        self.wake.clone()
    }

    /// Heads or tails.
    pub fn toss(&mut self) -> bool {
        self.random.bool()
    }

    /// What a search may spend, with a seed of its own.
    pub fn effort(&mut self) -> Effort {
        Effort {
            threads: if self.tuning.most_nodes.is_some() {
                1
            } else {
                all_cores()
            },
            seed: self.random.u64(..),
            time: None,
            nodes: self.tuning.most_nodes,
        }
    }

    /// The same, for a search that must come to its answer.
    pub fn unlimited_effort(&mut self) -> Effort {
        Effort {
            nodes: None,
            ..self.effort()
        }
    }

    pub fn start_job(&self, request: Request) -> Task<JobNews> {
        let (task, outbox) = Task::with_outbox(&self.wake);
        let job = WaitingJob {
            request,
            context: Context {
                catalog: self.catalog.clone(),
                cancel: task.cancel_flag(),
            },
            outbox,
            notices: self.warning_sender.clone(),
        };
        match self.runner.start_job(job) {
            Ok(()) => task,
            Err(error) => Task::failed(error.into(), &self.wake),
        }
    }

    /// Starts work on files. It is done even if its task is dropped.
    pub fn start_chore<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Catalog) -> Result<T, AppError> + Send + 'static,
    ) -> Task<T> {
        let (task, outbox) = Task::with_outbox(&self.wake);
        let catalog: Arc<Catalog> = self.catalog.clone();
        let chore = move || outbox.finish_with(|_| work(&catalog));
        match self.runner.start_chore(lane, Box::new(chore)) {
            Ok(()) => task,
            Err(error) => Task::failed(error.into(), &self.wake),
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    /// Gives the user some good news.
    pub fn tell(&mut self, news: impl Say) {
        self.notice = Some(Notice::news(&news));
    }

    /// Tells the user of something that was done, but not as they wished.
    pub fn warn(&mut self, warning: impl Say) {
        self.notice = Some(Notice::warning(&warning));
    }

    /// Tells the user of something that went wrong.
    pub fn complain(&mut self, error: &AppError) {
        self.notice = Some(Notice::from(error));
    }

    /// Tells the user why the board has refused something.
    pub fn refuse(&mut self, error: &AppError) {
        self.notice = Some(Notice::refusal(error));
    }

    /// Shows the last of what jobs have met on their way, and gone on despite.
    pub fn take_in_warnings(&mut self) {
        if let Some(warning) = self.warnings.try_iter().last() {
            self.notice = Some(warning);
        }
    }
}
