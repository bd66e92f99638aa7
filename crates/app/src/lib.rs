//! What the user is doing, with no window in it.
//!
//! Nothing here waits: long work runs as a [`Task`], and [`App::update`] takes in what has come of it.

mod actions;
mod advice;
mod attempt;
mod author;
mod authoring;
mod desk;
mod editor;
mod export;
mod form;
mod game_files;
mod hand;
mod import;
mod lab;
mod library;
mod play;
mod playing;
mod question;
mod reload;
mod settings;
mod shelf;
mod tables;
mod task;
mod turn_rows;

pub use attempt::{Attempt, Stage};
pub use author::Author;
pub use editor::{Editor, Tool};
pub use export::Export;
pub use form::{Control, Field, capitalised};
pub use hand::{Animation, Hand};
pub use lab::{Lab, Run};
pub use library::{Library, Listed, Target};
pub use play::Play;
pub use playing::Playing;
pub use question::{Misfit, Question};
pub use settings::{Appearance, Settings};
pub use shelf::Kept;
pub use tables::{TableStage, Tables};
pub use task::{Task, TaskError, Workshop};
pub use turn_rows::TurnRow;

use desk::Desk;
use reload::Watch;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_catalog::{Catalog, Shipped, Trashed, Variant};
use tablas_record::{Outcome, Record};
use tablas_rules::Setup;

/// The user's five jobs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Playing and studying a game.
    #[default]
    Play,
    /// Setting up a position.
    Edit,
    /// Writing a variant.
    Author,
    /// Solving and managing puzzles.
    Puzzles,
    /// Measuring a variant.
    Lab,
}

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One sentence, or a report of several lines.
    pub text: String,
    /// Whether something went wrong.
    pub is_error: bool,
}

/// Everything in one window.
pub struct App {
    /// The variants as they stand on disk.
    pub catalog: Arc<Catalog>,
    /// What is remembered between runs.
    pub settings: Settings,
    /// The job on show. The others keep their state.
    pub mode: Mode,
    /// The game.
    pub play: Play,
    /// The board editor.
    pub editor: Editor,
    /// The variant being written.
    pub author: Option<Author>,
    /// The puzzle sets.
    pub library: Library,
    /// The puzzle being solved.
    pub attempt: Option<Attempt>,
    /// The self-play lab.
    pub lab: Lab,
    /// Perfect-play tables.
    pub tables: Tables,
    /// The latest news.
    pub notice: Option<Notice>,
    /// What the user must decide before their last request is carried out.
    pub question: Option<Question>,
    /// Starts long work.
    pub workshop: Workshop,
    /// The variant file that was deleted last, in the trash.
    pub trashed: Option<Trashed>,
    /// The variant that was picked under Puzzles or Lab, at its start. Without one, they follow the player.
    subject: Option<Playing>,
    /// Games that could not be written to the kept folder.
    unwritten: Vec<Record>,
    chores: Vec<Task<String>>,
    desk: Desk,
    watch: Watch,
}

impl App {
    /// Takes up the work where it was left. `wake` is called, from any thread, when there is news.
    pub fn new(catalog: Catalog, puzzles: Shipped, wake: impl Fn() + Send + Sync + 'static) -> Result<App, String> {
        let workshop = Workshop::new(catalog.folders().tables(), Arc::new(wake));
        let first = catalog
            .items()
            .find_map(|(_, resolved)| resolved.result().clone().ok())
            .ok_or("no variant can be played")?;
        let (settings, unreadable) = Settings::load(catalog.folders());
        let mut troubles: Vec<String> = catalog
            .plugins()
            .refused()
            .iter()
            .map(ToString::to_string)
            .chain(unreadable)
            .collect();
        let mut app = App {
            settings,
            mode: Mode::Play,
            play: Play::new(Record::at_start(&first)?)?,
            editor: Editor::new(&first)?,
            author: None,
            library: Library::new(puzzles),
            attempt: None,
            lab: Lab::default(),
            tables: Tables::default(),
            notice: None,
            question: None,
            trashed: None,
            subject: None,
            unwritten: Vec::new(),
            chores: Vec::new(),
            desk: Desk::take(catalog.folders(), &workshop)?,
            watch: Watch::new(catalog.folders(), &workshop),
            workshop,
            catalog: Arc::new(catalog),
        };
        troubles.extend(app.restore_desk().err());
        app.notice = (!troubles.is_empty()).then(|| Notice {
            text: troubles.join("\n"),
            is_error: true,
        });
        Ok(app)
    }

    /// The game on show, outside the editor.
    fn playing(&self) -> &Playing {
        match (
            self.mode,
            self.author.as_ref().and_then(|author| author.preview.as_ref()),
            &self.attempt,
        ) {
            (Mode::Author, Some(preview), _) => preview,
            (Mode::Puzzles, _, Some(attempt)) => &attempt.game,
            (Mode::Puzzles | Mode::Lab, ..) => self.subject.as_ref().unwrap_or(&self.play.game),
            _ => &self.play.game,
        }
    }

    /// The variant of the job on show.
    pub fn variant(&self) -> &Arc<Variant> {
        match (self.mode, &self.attempt) {
            (Mode::Edit, _) => self.editor.variant(),
            (Mode::Puzzles, Some(attempt)) => &attempt.variant,
            _ => self.playing().variant(),
        }
    }

    /// The position on show.
    pub fn setup(&self) -> &Setup {
        if self.mode == Mode::Edit {
            self.editor.setup()
        } else {
            &self.playing().hand.setup
        }
    }

    /// How the game on show has ended, if it has.
    fn outcome(&self) -> Option<&Outcome> {
        if self.mode == Mode::Edit {
            self.editor.outcome.as_ref()
        } else {
            self.playing().record().here().outcome()
        }
    }

    /// Does something for the user, and tells them if it fails.
    pub fn act(&mut self, action: impl FnOnce(&mut App) -> Result<(), String>) {
        self.notice = None;
        self.quietly(action);
    }

    /// As [`App::act`], leaving the last notice if all goes well.
    fn quietly(&mut self, action: impl FnOnce(&mut App) -> Result<(), String>) {
        if let Err(text) = action(self) {
            self.notice = Some(Notice { text, is_error: true });
        }
    }

    /// Gives the user some good news.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_error: false,
        });
    }

    /// Takes in finished work, starts what is due, and saves the work in progress. Call it on every frame.
    pub fn update(&mut self) {
        self.quietly(App::follow_files);
        self.quietly(|app| app.play.update(&mut app.workshop, app.mode == Mode::Play));
        self.quietly(|app| app.editor.update(&app.workshop, app.mode == Mode::Edit));
        self.quietly(App::update_puzzles);
        self.quietly(|app| app.lab.update());
        self.quietly(App::update_tables);
        self.save_desk();
        for result in self.chores.iter_mut().flat_map(Task::news).collect::<Vec<_>>() {
            self.quietly(|app| result.map(|done| app.tell(done)).map_err(String::from));
        }
        self.chores.retain(Task::is_running);
        if let Some(notice) = self.workshop.notice() {
            self.notice = Some(notice);
        }
    }

    /// Whether any work is still to report.
    pub fn is_busy(&self) -> bool {
        let solving =
            self.attempt.as_ref().is_some_and(Attempt::is_busy) || self.library.is_busy() || self.editor.is_busy();
        let measuring = self.lab.is_running() || self.tables.is_busy();
        self.play.is_busy() || solving || measuring || !self.chores.is_empty() || self.watch.is_busy()
    }
}
