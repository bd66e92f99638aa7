//! The app in its page.

use crate::archive::{ARCHIVE_NAME, archive_of};
use crate::installation::{HOME, bundle, catalog_in, new_memory};
use crate::runner::PageRunner;
use crate::scripts::Browser;
use crate::stored_file::StoredFile;
use js_sys::Uint8Array;
use std::path::{Path, PathBuf};
use tablas_app::{
    Action, App, AppError, DialogAction, PageRequest, Platform, StorageTrouble, Surroundings, Tuning, Waker,
};
use tablas_catalog::Catalog;
use tablas_files::{FileLock, Memory};
use tablas_gui::PageCanvas;
use tablas_jobs::{Bundle, JobError, Launch};
use tablas_text::Language;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

/// The app, for the scripts to tell of what happens around it.
#[wasm_bindgen]
pub struct Page {
    canvas: PageCanvas,
    runner: PageRunner,
    memory: Memory,
}

#[wasm_bindgen]
impl Page {
    /// Starts on the stored `files`. Other tabs of the browser have the desks with lower numbers than `desk`.
    pub async fn open(
        canvas: HtmlCanvasElement,
        browser: Browser,
        files: Vec<StoredFile>,
        desk: u32,
        may_welcome: bool,
    ) -> Result<Page, JsValue> {
        let memory: Memory = new_memory();
        for file in files {
            memory.follow(&file.update()).map_err(JsError::from)?;
        }
        let launch: Launch = launch_in(&memory, &browser, may_welcome)?;
        let runner = PageRunner::new(browser.clone(), memory.clone());

        let open = opener(launch, desk, browser.address(), runner.clone());
        let errands = PageErrands {
            browser,
            runner: runner.clone(),
            memory: memory.clone(),
        };
        Ok(Page {
            canvas: PageCanvas::start(canvas, open, move |app| errands.run(app)).await?,
            runner,
            memory,
        })
    }

    /// Does the work on files that is waiting.
    #[wasm_bindgen(js_name = doChores)]
    pub fn do_chores(&self) {
        self.runner.do_chores();
    }

    /// Opens a file that has been picked or dropped.
    pub fn upload(&self, name: &str, bytes: &[u8]) {
        self.bring(Action::Upload(PathBuf::from(name), bytes.into()));
    }

    /// Takes a link, or the text of the clipboard.
    pub fn paste(&self, text: String) {
        self.bring(Action::Paste(text));
    }

    /// Says that the clipboard could not be read.
    #[wasm_bindgen(js_name = refuseClipboard)]
    pub fn refuse_clipboard(&self) {
        self.act(Action::RefuseClipboard);
    }

    /// Says how storing goes: `kept`, `full` or `refused`.
    #[wasm_bindgen(js_name = reportStorage)]
    pub fn report_storage(&self, state: &str) {
        self.act(Action::ReportStorage(match state {
            "kept" => None,
            "full" => Some(StorageTrouble::Full),
            _ => Some(StorageTrouble::Refused),
        }));
    }

    /// Follows what another tab has stored.
    pub fn follow(&self, file: &StoredFile) -> Result<(), JsError> {
        Ok(self.memory.follow(&file.update())?)
    }

    /// Takes in what a worker has written, and then what it says of the job with this number.
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&self, number: u32, files: Vec<StoredFile>, news: &str) {
        for file in files {
            self.runner.take_file(file);
        }
        self.runner.take_news(number, news);
    }

    /// Ends a job whose worker has crashed for a `reason`; or, with none, has been ended for not stopping.
    #[wasm_bindgen(js_name = loseJob)]
    pub fn lose_job(&self, number: u32, reason: Option<String>) {
        let error: AppError = match reason {
            Some(reason) => AppError::Panicked { reason },
            None => JobError::Cancelled.into(),
        };
        self.runner.fail(number, error);
    }

    /// Whether the browser should ask before it leaves the page.
    #[wasm_bindgen(js_name = wouldLoseWork)]
    pub fn would_lose_work(&self) -> bool {
        self.canvas.with_app(|app| app.would_lose_work()).unwrap_or(false)
    }

    /// For scripts that drive the page: each widget's label and its four edges, as JSON.
    pub fn widgets(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.canvas.widgets())?)
    }

    fn act(&self, action: impl Into<Action>) {
        self.canvas.with_app(|app| app.act(action));
    }

    /// What comes from outside is wanted on show, and not behind a dialog.
    fn bring(&self, action: Action) {
        self.act(DialogAction::Close);
        self.act(action);
    }
}

fn launch_in(memory: &Memory, browser: &Browser, may_welcome: bool) -> Result<Launch, JsError> {
    let bundle: Bundle = bundle()?;
    Ok(Launch {
        catalog: catalog_in(memory)?,
        puzzles: bundle.puzzles,
        lessons: bundle.lessons,
        may_welcome,
        file: None,
        game: None,
        language: None,
        system_language: Language::best_for(browser.languages()),
    })
}

fn opener(
    launch: Launch,
    desk: u32,
    address: String,
    runner: PageRunner,
) -> impl FnOnce(Waker) -> Result<App, AppError> {
    move |wake| {
        let surroundings = Surroundings {
            platform: Platform::Browser { address },
            runner: Box::new(runner),
            wake,
            // The library's own seed would be the same at every visit.
            tuning: Tuning {
                seed: js_sys::Math::random().to_bits(),
                ..Tuning::default()
            },
            working_folder: PathBuf::new(),
            home_folder: None,
        };
        let _others: Vec<FileLock> = claim_desks_before(desk, &launch.catalog);
        App::new(launch, surroundings)
    }
}

/// The app takes the first desk that is free in its own store, which knows nothing of other tabs.
fn claim_desks_before(desk: u32, catalog: &Catalog) -> Vec<FileLock> {
    let folders = (1..desk).map(|number| catalog.folders().desks().join(number.to_string()));
    let claims = folders.filter_map(|folder| catalog.store().try_claim_folder(&folder).ok());
    claims.flatten().collect()
}

/// What is done for the app after each update.
struct PageErrands {
    browser: Browser,
    runner: PageRunner,
    memory: Memory,
}

impl PageErrands {
    fn run(&self, app: &mut App) {
        self.runner.pass_on_stops();
        for request in app.take_page_requests() {
            match request {
                PageRequest::PickFiles => self.browser.pick_files(),
                PageRequest::Paste => self.browser.paste(),
                PageRequest::DownloadWork => self.download_work(),
            }
        }
    }

    fn download_work(&self) {
        self.runner.do_chores();
        match archive_of(&self.memory, Path::new(HOME)) {
            Ok(bytes) => self.browser.download(ARCHIVE_NAME, Uint8Array::from(&*bytes)),
            Err(error) => self.browser.complain(error.into()),
        }
    }
}
