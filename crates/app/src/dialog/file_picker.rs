//! Naming a file. It needs nothing from the desktop, whose own dialog may be missing, but offers that too.

use super::action::{DesktopDialog, DesktopRequest, PickerAction};
use super::file_purpose::{ExportOptions, FilePurpose};
use super::typed_path::{FolderEntry, PARENT, PathSurvey, TypedPath};
use crate::error::AppError;
use crate::services::{Lane, Services, Task};
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_text::Message;

/// What the dialog's main button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerButton {
    /// [`PickerAction::Submit`], to open the file.
    Open,
    /// [`PickerAction::Submit`], to save a new one.
    Save,
    /// [`PickerAction::Replace`].
    Replace,
}

/// The dialog for files.
pub struct FilePicker {
    purpose: FilePurpose,
    options: ExportOptions,
    /// The files that the new one is made from, and must not replace.
    sources: Vec<PathBuf>,
    typed: String,
    survey: PathSurvey,
    complaint: Option<AppError>,
    suggesting: Option<Task<PathBuf>>,
    surveying: Option<Task<PathSurvey>>,
    browsing: Option<Task<PathBuf>>,
    checking: Option<Task<Option<PathBuf>>>,
}

/// What a view reads.
impl FilePicker {
    /// What the file is for.
    pub fn purpose(&self) -> FilePurpose {
        self.purpose
    }

    /// How a diagram or a report is made.
    pub fn options(&self) -> &ExportOptions {
        &self.options
    }

    /// The path as typed.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The path that it stands for.
    pub fn path(&self) -> &Path {
        &self.survey.path
    }

    /// The folders, and then the files that suit, where that is.
    pub fn entries(&self) -> &[FolderEntry] {
        &self.survey.entries
    }

    /// What the main button does.
    pub fn button(&self) -> PickerButton {
        match self.purpose {
            FilePurpose::Open => PickerButton::Open,
            _ if self.survey.is_file => PickerButton::Replace,
            _ => PickerButton::Save,
        }
    }

    /// Why the last try did not do.
    pub fn complaint(&self) -> Option<Message> {
        self.complaint.as_ref().map(AppError::headline)
    }

    /// Whether the desktop's dialog is open.
    pub fn is_browsing(&self) -> bool {
        self.browsing.is_some()
    }
}

impl FilePicker {
    /// It suggests a free name with this `stem` in `folder`.
    pub(super) fn new(
        purpose: FilePurpose,
        folder: PathBuf,
        stem: String,
        sources: Vec<PathBuf>,
        services: &Services,
    ) -> FilePicker {
        let suggest = move |catalog: &Catalog| match purpose {
            FilePurpose::Open => Ok(folder.join("")),
            _ => Ok(catalog.store().unused_path(&folder, &stem, purpose.extensions()[0])),
        };
        FilePicker {
            purpose,
            options: ExportOptions::usual(services.language()),
            sources,
            typed: String::new(),
            survey: PathSurvey::default(),
            complaint: None,
            suggesting: Some(services.start_chore(Lane::Apart, suggest)),
            surveying: None,
            browsing: None,
            checking: None,
        }
    }

    pub(super) fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    pub(super) fn is_busy(&self) -> bool {
        self.suggesting.is_some() || self.surveying.is_some() || self.checking.is_some()
    }

    pub(super) fn handle(&mut self, action: PickerAction, services: &Services) {
        match action {
            PickerAction::TypePath(text) => self.retype(text, services),
            PickerAction::Click(index) => {
                if let Some(path) = self.path_of_entry(index) {
                    self.set_path(&path, services);
                }
            }
            PickerAction::SetExtension(extension) => self.set_path(&self.path().with_extension(extension), services),
            PickerAction::SetTheme(theme) => self.options.theme = theme,
            PickerAction::SetTitle(title) => self.options.title = title,
            PickerAction::SetLanguage(language) => self.options.language = language,
            PickerAction::Browse(dialog) => self.browse(dialog, services),
            PickerAction::Submit => self.check(None, services),
            PickerAction::Replace => self.check(Some(self.path().to_owned()), services),
        }
    }

    /// Gives the file, once one is chosen and will do.
    pub(super) fn update(&mut self, services: &Services) -> Option<PathBuf> {
        self.take_in(services).unwrap_or_else(|error| {
            self.complaint = Some(error);
            None
        })
    }

    fn take_in(&mut self, services: &Services) -> Result<Option<PathBuf>, AppError> {
        if let Some(path) = Task::result(&mut self.suggesting).or_else(|| Task::result(&mut self.browsing)) {
            self.set_path(&path?, services);
        }
        if let Some(survey) = Task::result(&mut self.surveying) {
            self.survey = survey?;
        }
        Task::result(&mut self.checking).unwrap_or(Ok(None))
    }

    fn set_path(&mut self, path: &Path, services: &Services) {
        self.retype(path.display().to_string(), services);
    }

    fn retype(&mut self, text: String, services: &Services) {
        self.typed = text;
        self.complaint = None;
        self.suggesting = None;
        let typed: TypedPath = self.typed_path(services);
        self.surveying = Some(services.start_chore(Lane::Apart, move |catalog| Ok(typed.survey(&**catalog.store()))));
    }

    fn typed_path(&self, services: &Services) -> TypedPath {
        let text: &str = self.typed.trim().trim_matches('"');
        let path: PathBuf = match (text.strip_prefix("~/"), &services.places().home_folder) {
            (Some(rest), Some(home)) => home.join(rest),
            // A download has only a name.
            _ if services.is_in_browser() => services.places().working_folder.join(text.replace(['/', '\\'], "-")),
            _ => services.places().working_folder.join(text),
        };
        TypedPath {
            path,
            purpose: self.purpose,
        }
    }

    /// A file that is being saved keeps its name in another folder.
    fn path_of_entry(&self, index: usize) -> Option<PathBuf> {
        let entry: &FolderEntry = self.entries().get(index)?;
        let folder: &Path = &self.survey.folder;
        let path: PathBuf = match entry.name.as_str() {
            PARENT => folder.parent()?.to_owned(),
            name => folder.join(name),
        };
        let keeps_name: bool = self.purpose != FilePurpose::Open && !self.survey.is_folder;
        let kept_name = self.path().file_name().filter(|_| keeps_name).unwrap_or_default();
        Some(if entry.is_folder { path.join(kept_name) } else { path })
    }

    fn browse(&mut self, dialog: DesktopDialog, services: &Services) {
        let name: String = self
            .path()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let request = DesktopRequest {
            folder: self.survey.folder.clone(),
            extensions: self.purpose.extensions(),
            file_name: (self.purpose != FilePurpose::Open).then_some(name),
        };
        self.browsing = Some(services.start_chore(Lane::Apart, move |_| dialog(request).ok_or(AppError::NoFileChosen)));
    }

    fn check(&mut self, may_replace: Option<PathBuf>, services: &Services) {
        let typed: TypedPath = self.typed_path(services);
        let sources: Vec<PathBuf> = self.sources.clone();
        let check = move |catalog: &Catalog| typed.check(may_replace.as_deref(), &sources, catalog);
        self.checking = Some(services.start_chore(Lane::Apart, check));
        // A file may have come since the last look, and the button must then say so.
        self.retype(self.typed.clone(), services);
    }
}
