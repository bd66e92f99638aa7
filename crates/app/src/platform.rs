//! What differs when the app runs in a browser.

use tablas_text::Say;

/// Where the app runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Platform {
    /// In a window, with the user's own disk.
    Desktop,
    /// In a web page. Files come from the browser, and one that is saved outside the user's folders is a download.
    Browser {
        /// The page's own address, which is where its links lead.
        address: String,
    },
}

/// What the app asks of the web page around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequest {
    /// Shows the browser's dialog for files, and hands over each that is chosen.
    PickFiles,
    /// Hands over the text of the clipboard.
    Paste,
    /// Downloads all the user's files as one archive.
    DownloadWork,
}

/// Why a browser does not keep the user's work. It is said as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
pub enum StorageTrouble {
    /// It has no more room.
    #[say("app-storage-full")]
    Full,
    /// It lets the page store nothing.
    #[say("app-storage-refused")]
    Refused,
}
