//! A file as the scripts keep it and pass it on: `{ path, bytes, modified }`, with no bytes once it is removed.

use js_sys::{Object, Uint8Array};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use tablas_files::FileUpdate;
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// A plain object, which can be stored and posted.
    pub type StoredFile;

    #[wasm_bindgen(method, getter)]
    fn path(this: &StoredFile) -> String;
    #[wasm_bindgen(method, setter)]
    fn set_path(this: &StoredFile, path: &str);

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &StoredFile) -> Option<Uint8Array>;
    #[wasm_bindgen(method, setter)]
    fn set_bytes(this: &StoredFile, bytes: Uint8Array);

    /// In milliseconds since 1970.
    #[wasm_bindgen(method, getter)]
    fn modified(this: &StoredFile) -> f64;
    #[wasm_bindgen(method, setter)]
    fn set_modified(this: &StoredFile, modified: f64);
}

impl StoredFile {
    pub(crate) fn of(update: &FileUpdate) -> StoredFile {
        let file: StoredFile = Object::new().unchecked_into();
        file.set_path(&update.path().to_string_lossy());
        if let FileUpdate::Written { bytes, modified, .. } = update {
            let age: Duration = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            file.set_bytes(Uint8Array::from(&**bytes));
            file.set_modified(age.as_millis() as f64);
        }
        file
    }

    pub(crate) fn update(&self) -> FileUpdate {
        let path = PathBuf::from(self.path());
        match self.bytes() {
            Some(bytes) => FileUpdate::Written {
                path,
                bytes: bytes.to_vec().into(),
                modified: SystemTime::UNIX_EPOCH + Duration::from_millis(self.modified() as u64),
            },
            None => FileUpdate::Removed { path },
        }
    }
}
