//! Everything in one window.

use crate::action::Action;
use crate::autosave::{Autosave, Recovery};
use crate::board::Viewpoint;
use crate::command::Command;
use crate::dialog::{Dialog, FilePurpose, OpenDialog, ask_for_file};
use crate::editor::EditorTab;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::inbox::{Inbox, Incoming};
use crate::invent::{DraftSource, InventTab};
use crate::kept::{KeptEntry, KeptPlace, KeptShelf, KeptWork};
use crate::lab::LabTab;
use crate::learn::LearnTab;
use crate::mode::Mode;
use crate::navigation;
use crate::notice::Notice;
use crate::output::OutputWriter;
use crate::platform::{PageRequest, StorageTrouble};
use crate::play::PlayTab;
use crate::puzzles::{PuzzlesTab, SavedPuzzle};
use crate::reload::Reloader;
use crate::services::{Services, Surroundings};
use crate::settings::{Settings, SettingsKeeper};
use crate::tables::TablesPanel;
use crate::tabs::Tabs;
use crate::variant_menu::{MenuEntry, MenuGroup};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_files::Folders;
use tablas_jobs::Launch;
use tablas_loader::PluginRegistry;
use tablas_record::Record;
use tablas_rules::Setup;
use tablas_text::{Language, Message, Say, message};

/// Whether the window is to close.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Departure {
    NotAsked,
    WhenSaved,
    Allowed,
}

/// The tabs, and all that lies between and around them.
///
/// Only [`App::new`] waits for files. [`App::act`] and [`App::update`] start work and take in what has come of it.
pub struct App {
    tabs: Tabs,
    dialog: OpenDialog,
    settings: SettingsKeeper,
    reloader: Reloader,
    inbox: Inbox,
    writer: OutputWriter,
    kept: KeptShelf,
    autosave: Autosave,
    closing: Departure,
    copied: Option<String>,
    page_requests: Vec<PageRequest>,
    storage_trouble: Option<StorageTrouble>,
    services: Services,
}

/// What a view reads.
impl App {
    /// The tab on show.
    pub fn mode(&self) -> Mode {
        self.tabs.mode
    }

    /// The Play tab.
    pub fn play(&self) -> &PlayTab {
        &self.tabs.play
    }

    /// The Edit tab.
    pub fn editor(&self) -> &EditorTab {
        &self.tabs.editor
    }

    /// The Invent tab.
    pub fn invent(&self) -> &InventTab {
        &self.tabs.invent
    }

    /// The Puzzles tab.
    pub fn puzzles(&self) -> &PuzzlesTab {
        &self.tabs.puzzles
    }

    /// The lab.
    pub fn lab(&self) -> &LabTab {
        &self.tabs.lab
    }

    /// The Learn tab.
    pub fn learn(&self) -> &LearnTab {
        &self.tabs.learn
    }

    /// Perfect-play tables.
    pub fn tables(&self) -> &TablesPanel {
        &self.tabs.tables
    }

    /// The variant of the tab on show.
    pub fn variant(&self) -> &Arc<Variant> {
        self.tabs.variant()
    }

    /// The position on show.
    pub fn setup(&self) -> &Setup {
        self.tabs.setup()
    }

    /// What the window is about: the variant on show, or a draft that has never been sound.
    pub fn subject_name(&self) -> Message {
        match self.invent().draft() {
            Some(draft) if self.mode() == Mode::Invent && draft.preview().is_none() => draft.id().message(),
            _ => self.variant().name().message(),
        }
    }

    /// Whether the editor's position is one of the variant being written, and so could be its start.
    pub fn is_editing_draft(&self) -> bool {
        let drafted = self.invent().preview().map(|preview| preview.variant().id());
        drafted == Some(self.editor().variant().id())
    }

    /// Whether the lab is about a draft that has mistakes, and so would measure an earlier version of it.
    pub fn is_lab_behind_draft(&self) -> bool {
        self.tabs.is_lab_behind_draft()
    }

    /// The saved puzzle that the editor's position would take the place of.
    pub fn edited_puzzle(&self) -> Option<SavedPuzzle<'_>> {
        self.tabs.edited_puzzle()
    }

    /// How the board of the tab on show is looked at.
    pub fn viewpoint(&self) -> Viewpoint {
        self.tabs.viewpoint()
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.get()
    }

    /// The latest news.
    pub fn notice(&self) -> Option<&Notice> {
        self.services.notice()
    }

    /// The language of the window.
    pub fn language(&self) -> Language {
        self.services.language()
    }

    /// The language that has been chosen, if the window does not follow the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.settings.chosen_language()
    }

    /// The address of the site that links lead to, as it was typed.
    pub fn site(&self) -> &str {
        self.services.site()
    }

    /// What is remembered between runs.
    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// The variants by game. There are none for the first moment, until they have been read.
    pub fn variant_menu(&self) -> &[MenuGroup] {
        self.reloader.menu()
    }

    /// What has been put aside, newest first, as of the last [`Command::Kept`].
    pub fn kept(&self) -> Vec<KeptEntry> {
        self.kept.entries()
    }

    /// Whether that list is being read.
    pub fn is_listing_kept(&self) -> bool {
        self.kept.is_listing()
    }

    /// Whether it runs in a web page.
    pub fn is_in_browser(&self) -> bool {
        self.services.is_in_browser()
    }

    /// Why the browser does not keep the work, if it does not.
    pub fn storage_trouble(&self) -> Option<StorageTrouble> {
        self.storage_trouble
    }

    /// Whether work would be lost if it were ended now, without being asked.
    pub fn would_lose_work(&self) -> bool {
        self.loss_by_closing().is_some()
    }

    /// The plugins.
    pub fn plugins(&self) -> &PluginRegistry {
        self.services.catalog().plugins()
    }

    /// The user's folders.
    pub fn folders(&self) -> &Folders {
        self.services.catalog().folders()
    }

    /// Whether [`Command::TakeBack`] would find a half-played turn, or a piece in hand.
    pub fn can_take_back(&self) -> bool {
        self.mode() != Mode::Edit && self.tabs.live_game().hand().can_take_back()
    }

    /// Whether a command makes sense now.
    pub fn allows(&self, command: Command) -> bool {
        command.is_possible(&self.tabs)
    }

    /// Whether any work is still to report.
    pub fn is_busy(&self) -> bool {
        self.tabs.is_busy()
            || self.is_saving()
            || self.dialog.is_busy()
            || self.reloader.is_busy()
            || self.inbox.is_busy()
            || self.writer.is_busy()
            || self.kept.is_listing()
    }

    /// The time of the view's clock at which [`App::update`] is due even if nothing wakes it.
    pub fn alarm(&self) -> Option<Duration> {
        let alarms = [self.play().alarm(), self.puzzles().alarm(), self.reloader.alarm()];
        alarms.into_iter().flatten().min()
    }

    /// Whether the window is to close, after a [`Command::Quit`].
    pub fn may_close(&self) -> bool {
        self.closing == Departure::Allowed
    }
}

/// What a view does.
impl App {
    /// Takes up the work where it was left.
    pub fn new(launch: Launch, surroundings: Surroundings) -> Result<App, AppError> {
        let catalog = launch.catalog;
        let first = catalog.items().find_map(|(_, resolved)| resolved.variant().cloned());
        let mut tabs = Tabs::new(&first.ok_or(AppError::NoVariant)?, launch.puzzles, launch.lessons)?;

        let refused = catalog.plugins().refused().iter();
        let mut troubles: Vec<AppError> = refused.map(|why| AppError::Warning(why.message())).collect();
        let settings = SettingsKeeper::load(&catalog, launch.language, launch.system_language, &mut troubles);
        let autosave = Autosave::claim(&catalog);
        let recovery = Recovery::read(&catalog, autosave.folder(), &mut troubles);

        let is_welcome_due: bool = launch.may_welcome && recovery.is_first_start();

        let mut services = Services::new(catalog, surroundings);
        services.set_language(settings.language());
        services.set_site(settings.get().site());
        troubles.extend(recovery.restore(&mut tabs, &mut services).err());
        let reloader = Reloader::new(&services, &mut troubles);
        services.set_notice(Notice::of_all(&troubles));

        let mut app = App {
            tabs,
            dialog: OpenDialog::default(),
            settings,
            reloader,
            inbox: Inbox::default(),
            writer: OutputWriter::default(),
            kept: KeptShelf::new(autosave.folder()),
            autosave,
            closing: Departure::NotAsked,
            copied: None,
            page_requests: Vec::new(),
            storage_trouble: None,
            services,
        };
        if let Some(action) = launch.file.map(Action::Open).or(launch.game.map(Action::from)) {
            let followup: Followup = app.route(action);
            app.conclude(followup);
        }
        if is_welcome_due {
            app.tabs.learn.refresh(&app.services);
            app.dialog.open(Dialog::Welcome);
        }
        Ok(app)
    }

    /// Does something for the user, and tells them if it fails.
    pub fn act(&mut self, action: impl Into<Action>) {
        let action: Action = action.into();
        let is_on_board: bool = action.is_on_board();
        match self.try_act(action) {
            Err(error) if is_on_board => self.services.refuse(&error),
            Err(error) => self.services.complain(&error),
            Ok(()) => {}
        }
    }

    /// The same, with the failure as a value. One that comes later, from background work, is a notice.
    pub fn try_act(&mut self, action: impl Into<Action>) -> Result<(), AppError> {
        let action: Action = action.into();
        if !action.is_passive() {
            self.services.set_notice(None);
        }
        let handoff: Option<Handoff> = self.route(action)?;
        self.follow(handoff)
    }

    /// Takes in finished work, starts what is due, and saves the work in progress. Call it on every frame.
    ///
    /// `now` is the time of any clock that does not run backwards.
    pub fn update(&mut self, now: Duration) {
        type Part = fn(&mut App) -> Followup;
        const PARTS: [Part; 15] = [
            |app| app.reloader.update(&mut app.tabs, &mut app.services).map(|()| None),
            |app| app.dialog.update(&mut app.tabs, &mut app.services),
            App::update_inbox,
            |app| app.tabs.play.update(app.tabs.visibility(Mode::Play), &mut app.services),
            |app| {
                app.tabs
                    .editor
                    .update(app.tabs.visibility(Mode::Edit), &mut app.services)
            },
            |app| app.tabs.invent.update(&mut app.services),
            App::update_puzzle_sets,
            |app| app.tabs.puzzles.update_attempt(&app.services),
            |app| app.tabs.lab.update(app.tabs.visibility_of_lab(), &mut app.services),
            |app| app.tabs.learn.update(),
            |app| app.tabs.tables.update(&mut app.services),
            |app| Ok(app.writer.update(&mut app.services)?.map(Handoff::Dialog)),
            |app| app.kept.update(&app.services).map(|()| None),
            |app| app.settings.update(&app.services).map(|()| None),
            |app| app.autosave.update(&app.tabs, &mut app.services).map(|()| None),
        ];

        self.services.set_time(now);
        for part in PARTS {
            let waits_for_a_save: bool = self.closing == Departure::WhenSaved && self.tabs.is_saving();
            let followup: Followup = part(self);
            if waits_for_a_save && matches!(followup, Err(_) | Ok(Some(Handoff::Dialog(_)))) {
                // The window stays, or the user would never learn that the save was not made.
                self.closing = Departure::NotAsked;
            }
            self.conclude(followup);
        }
        self.services.take_in_warnings();
        self.update_closing();
    }

    /// Text for the clipboard, once.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// What it asks of the web page, once.
    pub fn take_page_requests(&mut self) -> Vec<PageRequest> {
        std::mem::take(&mut self.page_requests)
    }
}

impl App {
    /// Hands an action to the part that it is for.
    fn route(&mut self, action: Action) -> Followup {
        let tabs: &mut Tabs = &mut self.tabs;
        let services: &mut Services = &mut self.services;
        let variant: Arc<Variant> = tabs.variant().clone();
        match action {
            Action::Play(action) => return tabs.play.handle(action, services),
            Action::Editor(action) => return tabs.editor.handle(action),
            Action::Invent(action) => return tabs.invent.handle(action, services),
            Action::Puzzles(action) => return tabs.puzzles.handle(action, &variant, services),
            Action::Lab(action) => return tabs.lab.handle(action, tabs.variant_for_lab(), services),
            Action::Learn(action) => return tabs.learn.handle(action, services),
            Action::StartMatch(choices) => return Ok(Some(Goto::NewMatch(choices).into())),
            Action::Tables(action) => return tabs.tables.handle(action, &variant, services),
            Action::Dialog(action) => return self.dialog.handle(action, tabs, services),
            Action::Command(command) => return command.run(tabs, services),
            Action::View(action) => {
                let height: u8 = variant.game().board().top_level(tabs.setup());
                tabs.viewpoint_mut(tabs.mode).handle(action, height);
            }
            Action::Prefer(preference) => {
                self.settings.prefer(preference);
                services.set_language(self.settings.language());
                services.set_site(self.settings.get().site());
            }
            Action::Show(mode) => return Ok(Some(Goto::Tab(mode).into())),
            Action::Pick(entry) => return Ok(Some(goto_entry(&entry)?.into())),
            Action::Begin(record) => return Ok(Some(Goto::Play(*record).into())),
            Action::Open(path) => self
                .inbox
                .push(Incoming::File(services.places().working_folder.join(path)))?,
            Action::Upload(name, bytes) => self.inbox.push(Incoming::Upload(name, bytes))?,
            Action::AskPage(request) => self.page_requests.push(request),
            Action::ReportStorage(trouble) => self.storage_trouble = trouble,
            Action::RefuseClipboard => return Err(AppError::ClipboardRefused),
            Action::Paste(text) => self.inbox.push(Incoming::Pasted(text.into()))?,
            Action::RefusePaste(characters) => return Err(AppError::TooLongForField { characters }),
            Action::OpenKept(KeptPlace::File(path)) => self.inbox.push(Incoming::Kept(path))?,
            Action::OpenKept(KeptPlace::InMemory(stamp)) => return Ok(self.kept.take(stamp).map(goto_kept)),
        }
        Ok(None)
    }

    /// Does what a part has asked for, and whatever that asks for in turn.
    fn follow(&mut self, handoff: Option<Handoff>) -> Result<(), AppError> {
        let Some(handoff) = handoff else { return Ok(()) };
        match handoff {
            Handoff::Goto(goto) => {
                let next: Option<Handoff> = navigation::go(goto, &mut self.tabs, &mut self.services)?;
                self.follow(next)?;
            }
            Handoff::AskForFile(FilePurpose::Open) if self.is_in_browser() => {
                self.page_requests.push(PageRequest::PickFiles);
            }
            // The browser shows its downloads itself.
            Handoff::Dialog(Dialog::Written(_)) if self.is_in_browser() => {}
            Handoff::Dialog(dialog) => self.dialog.open(dialog),
            Handoff::AskForFile(purpose) => self.dialog.open(ask_for_file(purpose, &self.tabs, &self.services)),
            Handoff::Print => self.dialog.open_print(&self.tabs, &self.services)?,
            Handoff::Read(incoming) => self.inbox.push(incoming)?,
            Handoff::Write(output) => self.writer.start(*output, &mut self.services),
            Handoff::Keep(work) => self.kept.keep(work, &mut self.services),
            Handoff::ShowKept => {
                self.kept.list();
                self.dialog.open(Dialog::Kept);
            }
            Handoff::LessonStep => {
                self.tabs.face_lesson();
                // A last step that is only read is finished as soon as it is shown.
                self.follow(self.tabs.learn.finished_lesson().map(Handoff::Solved))?;
            }
            Handoff::Copy(text) => self.copied = Some(text),
            Handoff::Solved(puzzle) => self.settings.mark_solved(puzzle),
            Handoff::PuzzleSaved => self.tabs.editor.clear_form(),
            Handoff::VariantFilesChanged => self.reloader.reload_soon(),
            Handoff::TableFilesChanged => self.tabs.play.think_again(),
            Handoff::Quit => {
                // What could not be written before may go through now.
                self.autosave.try_again();
                self.kept.write_all(&self.services);
                self.closing = Departure::WhenSaved;
            }
            Handoff::QuitAnyway => self.closing = Departure::Allowed,
        }
        Ok(())
    }

    fn conclude(&mut self, followup: Followup) {
        if let Err(error) = followup.and_then(|handoff| self.follow(handoff)) {
            self.services.complain(&error);
        }
    }

    /// What could be read is shown first, so that the notice is about what could not.
    fn update_inbox(&mut self) -> Followup {
        let mut trouble: Option<AppError> = None;
        if let Some(arrival) = self.inbox.arrival(&mut self.tabs.play) {
            self.reloader.follow(&arrival.files);
            self.conclude(Ok(arrival.handoff));
            trouble = arrival.trouble;
        }
        self.inbox.read_next(&self.tabs, &self.services);
        trouble.map_or(Ok(None), Err)
    }

    fn update_puzzle_sets(&mut self) -> Followup {
        let variant: Arc<Variant> = self.tabs.variant_for_sets().clone();
        self.tabs.puzzles.update_sets(&variant, &mut self.services)
    }

    fn is_saving(&self) -> bool {
        self.tabs.is_saving() || self.autosave.is_busy() || self.kept.is_writing() || self.settings.is_busy()
    }

    fn update_closing(&mut self) {
        if self.closing != Departure::WhenSaved || self.is_saving() {
            return;
        }
        self.closing = match self.loss_by_closing() {
            None => Departure::Allowed,
            Some(reason) => {
                self.dialog.open(Dialog::Leave(reason));
                Departure::NotAsked
            }
        };
    }

    /// Why closing now would lose work, if it would.
    fn loss_by_closing(&self) -> Option<Message> {
        if let Some(failure) = self.autosave.failure()
            && self.tabs.have_unsaved_work()
        {
            return Some(failure.clone());
        }
        if let Some(trouble) = self.storage_trouble {
            return Some(trouble.message());
        }
        if self.writer.is_busy() || self.puzzles().is_finding() || self.tables().is_building() {
            return Some(message!("app-work-unfinished"));
        }
        self.kept.failure().cloned()
    }
}

/// A window may be closed without being asked, so the last changes are handed to the runner here.
impl Drop for App {
    fn drop(&mut self) {
        self.autosave.save_changes(&self.tabs, &self.services);
        self.settings.save_changes(&self.services);
    }
}

fn goto_entry(entry: &MenuEntry) -> Result<Goto, AppError> {
    match (entry.variant(), entry.path()) {
        (Ok(variant), _) => Ok(Goto::PickVariant(variant.clone())),
        (Err(_), Some(path)) => Ok(Goto::Invent(DraftSource::File(path.to_owned()))),
        (Err(problems), None) => Err(problems.clone().into()),
    }
}

fn goto_kept(work: KeptWork) -> Handoff {
    match work {
        KeptWork::Game(record) => Goto::Play(Record::clone(&record)).into(),
        KeptWork::Draft(draft) => {
            let source = DraftSource::Kept {
                id: draft.id,
                text: draft.text,
            };
            Goto::Invent(source).into()
        }
    }
}
