//! The desktop's own dialog for files, and its programs that show them. A web page has neither.

pub use of_platform::{DESKTOP_DIALOG, DESKTOP_OPENER};

#[cfg(not(target_family = "wasm"))]
mod of_platform {
    use std::path::PathBuf;
    use tablas_app::{DesktopDialog, DesktopOpener, DesktopRequest};

    pub const DESKTOP_DIALOG: Option<DesktopDialog> = Some(ask_the_desktop);
    pub const DESKTOP_OPENER: Option<DesktopOpener> = Some(|path| open::that(path).is_ok());

    /// It waits for the answer, so the app calls it off the window's thread.
    fn ask_the_desktop(request: DesktopRequest) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new()
            .set_directory(request.folder)
            .add_filter(request.extensions.join(", "), request.extensions);
        match request.file_name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        }
    }
}

#[cfg(target_family = "wasm")]
mod of_platform {
    use tablas_app::{DesktopDialog, DesktopOpener};

    pub const DESKTOP_DIALOG: Option<DesktopDialog> = None;
    pub const DESKTOP_OPENER: Option<DesktopOpener> = None;
}
