//! The app without a window, driven as a view drives it, by a made-up clock.

use super::counting_store::without_store_calls;
use super::through_json::ThroughJson;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use tablas_app::{
    Action, App, Command, Dialog, DialogAction, Draft, FilePicker, InventAction, KeptPlace, MenuEntry, Mode,
    PageRequest, PickerAction, Platform, Question, Runner, Stepwise, Surroundings, Threads, Tuning,
};
use tablas_catalog::Variant;
use tablas_jobs::Launch;
use tablas_record::Notation;
use tablas_rules::OptionValue;

const FRAME: Duration = Duration::from_millis(2);

/// This only keeps a broken test from hanging.
const MOST_FRAMES: usize = 60_000;

/// With no pause, a fixed seed, and searches that are limited by nodes.
pub fn repeatable() -> Tuning {
    Tuning::repeatable(20_000)
}

pub fn position_on_show(app: &App) -> String {
    app.variant().game().write_setup(app.setup()).unwrap()
}

/// Where the app's background work is done.
enum Background {
    Threads,
    BetweenFrames(Stepwise),
}

impl Background {
    fn make_progress(&self) {
        match self {
            Background::Threads => std::thread::sleep(FRAME),
            Background::BetweenFrames(runner) => runner.run_all(),
        }
    }
}

/// An app that is dropped hands over its last saves.
impl Drop for Background {
    fn drop(&mut self) {
        self.make_progress();
    }
}

/// It is read as an [`App`]. Every action and every frame is held to making no call to the store.
pub struct RunningApp {
    /// It comes first, so that it is dropped first.
    app: App,
    background: Background,
    now: Duration,
}

impl Deref for RunningApp {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

/// Starting, and letting time pass.
impl RunningApp {
    pub(super) fn on_threads(launch: Launch, folder: &Path) -> RunningApp {
        RunningApp::new(
            launch,
            Platform::Desktop,
            folder,
            Threads::new().unwrap(),
            Background::Threads,
        )
    }

    pub(super) fn stepwise(launch: Launch, folder: &Path) -> RunningApp {
        let runner = Stepwise::default();
        RunningApp::new(
            launch,
            Platform::Desktop,
            folder,
            runner.clone(),
            Background::BetweenFrames(runner),
        )
    }

    /// As in a web page, whose downloads are the files in `folder`.
    pub fn in_browser(launch: Launch, folder: &Path) -> RunningApp {
        let platform = Platform::Browser {
            address: "https://example.org/".to_owned(),
        };
        let runner = Stepwise::default();
        RunningApp::new(
            launch,
            platform,
            folder,
            ThroughJson(runner.clone()),
            Background::BetweenFrames(runner),
        )
    }

    fn new(
        launch: Launch,
        platform: Platform,
        folder: &Path,
        runner: impl Runner + 'static,
        background: Background,
    ) -> RunningApp {
        let surroundings = Surroundings {
            platform,
            runner: Box::new(runner),
            wake: Arc::new(|| {}),
            tuning: repeatable(),
            working_folder: folder.to_owned(),
            home_folder: None,
        };
        let mut app = RunningApp {
            app: App::new(launch, surroundings).unwrap(),
            background,
            now: Duration::ZERO,
        };
        app.settle();
        app
    }

    /// One frame, and some of the work that it starts.
    #[track_caller]
    pub fn frame(&mut self) {
        self.now += FRAME;
        without_store_calls(|| self.app.update(self.now));
        self.background.make_progress();
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&RunningApp) -> bool) {
        for _ in 0..MOST_FRAMES {
            self.frame();
            if is_done(self) {
                return;
            }
        }
        panic!("it never happened; the notice is {:?}", self.notice_text());
    }

    /// Lets all work finish.
    #[track_caller]
    pub fn settle(&mut self) {
        self.until(|app| !app.is_busy());
    }
}

/// Acting.
impl RunningApp {
    /// Does something, and waits for nothing.
    #[track_caller]
    pub fn start(&mut self, action: impl Into<Action>) {
        without_store_calls(|| self.app.act(action));
    }

    /// Does something, and gives the trouble that the user is told of once all is done.
    #[track_caller]
    pub fn attempt(&mut self, action: impl Into<Action>) -> Option<String> {
        self.start(action);
        self.settle();
        self.trouble()
    }

    /// Does something that must go well, to its end.
    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) {
        assert_eq!(self.attempt(action), None);
    }

    /// The complaint about something that must not go well.
    #[track_caller]
    pub fn refusal(&mut self, action: impl Into<Action>) -> String {
        self.attempt(action).expect("nothing went wrong")
    }

    #[track_caller]
    pub fn pick(&mut self, id: &str) {
        let entry = self.menu_entry(id).expect("the menu does not have it").clone();
        self.act(entry);
    }

    #[track_caller]
    pub fn paste(&mut self, text: &str) {
        self.act(Action::Paste(text.to_owned()));
    }

    #[track_caller]
    pub fn open(&mut self, path: impl AsRef<Path>) {
        self.act(Action::Open(path.as_ref().to_owned()));
    }

    /// Opens a variant's file to be edited, where [`RunningApp::open`] would begin a game of it.
    #[track_caller]
    pub fn open_in_invent(&mut self, path: impl AsRef<Path>) {
        self.act(Mode::Invent);
        self.open(path);
    }

    #[track_caller]
    pub fn set_number(&mut self, key: &str, number: i64) {
        self.act(InventAction::Set(key.to_owned(), OptionValue::Integer(number)));
    }

    #[track_caller]
    pub fn act_in_picker(&mut self, action: PickerAction) {
        self.act(DialogAction::Picker(action));
    }

    /// Types a path in the dialog for files, and presses Enter.
    #[track_caller]
    pub fn name_file(&mut self, path: &str) {
        self.act_in_picker(PickerAction::TypePath(path.to_owned()));
        self.act_in_picker(PickerAction::Submit);
    }

    /// Gives a command that asks for a new file, and names one.
    #[track_caller]
    pub fn write_file(&mut self, command: Command, path: &str) {
        self.act(command);
        self.name_file(path);
        assert!(self.dialog().is_none(), "{path} was not accepted");
    }

    /// Quits, which must lose nothing.
    #[track_caller]
    pub fn quit(mut self) {
        self.attempt(Command::Quit);
        assert!(self.may_close(), "the notice is {:?}", self.notice_text());
    }
}

/// Reading.
impl RunningApp {
    /// The whole notice, in the app's language.
    pub fn notice_text(&self) -> Option<String> {
        Some(self.language().say(self.notice()?.in_full()))
    }

    pub fn trouble(&self) -> Option<String> {
        if self.notice()?.is_trouble() {
            self.notice_text()
        } else {
            None
        }
    }

    pub fn position(&self) -> String {
        position_on_show(self)
    }

    pub fn take_page_requests(&mut self) -> Vec<PageRequest> {
        self.app.take_page_requests()
    }

    /// The turns of the game in the player.
    pub fn turns(&self) -> String {
        self.play().record().write_list()
    }

    pub fn menu_entry(&self, id: &str) -> Option<&MenuEntry> {
        let mut entries = self.variant_menu().iter().flat_map(|group| group.entries());
        entries.find(|entry| entry.id() == id)
    }

    /// The variant with this id, if the menu has it and it is sound.
    pub fn listed_variant(&self, id: &str) -> Option<&Arc<Variant>> {
        self.menu_entry(id)?.variant().ok()
    }

    /// The places of what has been put aside, as its dialog lists them when it opens.
    #[track_caller]
    pub fn list_kept(&mut self) -> Vec<KeptPlace> {
        self.attempt(Command::Kept);
        self.attempt(DialogAction::Close);
        self.kept().iter().map(|entry| entry.place().clone()).collect()
    }

    #[track_caller]
    pub fn draft(&self) -> &Draft {
        self.invent().draft().expect("no variant is being written")
    }

    #[track_caller]
    pub fn question(&self) -> &Question {
        let Some(Dialog::Question(question)) = self.dialog() else {
            panic!("nothing is asked; the notice is {:?}", self.notice_text());
        };
        question
    }

    #[track_caller]
    pub fn picker(&self) -> &FilePicker {
        let Some(Dialog::File(picker)) = self.dialog() else {
            panic!("no file is asked for; the notice is {:?}", self.notice_text());
        };
        picker
    }
}
