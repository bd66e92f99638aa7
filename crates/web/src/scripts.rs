//! What the scripts do for the program.

use crate::stored_file::StoredFile;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(reason: &str);

    /// The browser around the page: see `site/browser.js`. No method calls back before it has returned.
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method, getter)]
    pub fn address(this: &Browser) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Browser) -> Vec<String>;

    /// Has `Page::do_chores` called once the browser has had its turn.
    #[wasm_bindgen(method, js_name = callSoon)]
    pub fn call_soon(this: &Browser);

    #[wasm_bindgen(method)]
    pub fn store(this: &Browser, files: Vec<StoredFile>);
    #[wasm_bindgen(method)]
    pub fn download(this: &Browser, name: &str, bytes: Uint8Array);
    #[wasm_bindgen(method, js_name = pickFiles)]
    pub fn pick_files(this: &Browser);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Browser);

    /// Shows an error that the app has no words for.
    #[wasm_bindgen(method)]
    pub fn complain(this: &Browser, error: JsValue);

    /// Hands a request, as JSON, to a worker. Gives the number by which the job is known.
    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Browser, request: &str) -> u32;
    #[wasm_bindgen(method, js_name = stopJob)]
    pub fn stop_job(this: &Browser, number: u32);

    /// The page, as a worker sees it: see `site/worker.js`.
    pub type Employer;

    /// Posts an event or the result, as JSON, after the files that have changed since the last one.
    #[wasm_bindgen(method)]
    pub fn tell(this: &Employer, files: Vec<StoredFile>, news: &str);
    #[wasm_bindgen(method, js_name = wantsStop)]
    pub fn wants_stop(this: &Employer) -> bool;
}
