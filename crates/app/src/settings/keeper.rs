//! The settings in force, and getting each change into their file.

use super::file;
use super::values::{Preference, Settings, SolvedPuzzle};
use crate::error::AppError;
use crate::services::{Lane, Services, Task};
use tablas_catalog::Catalog;
use tablas_text::Language;

pub(crate) struct SettingsKeeper {
    settings: Settings,
    /// The language that the program was started with. It holds until another is chosen, and is not remembered.
    launch_language: Option<Language>,
    system_language: Language,
    is_changed: bool,
    saving: Option<Task<Settings>>,
}

impl SettingsKeeper {
    pub fn load(
        catalog: &Catalog,
        launch_language: Option<Language>,
        system_language: Language,
        troubles: &mut Vec<AppError>,
    ) -> SettingsKeeper {
        let settings: Settings = match file::load(catalog) {
            Ok(settings) => settings,
            Err(error) => {
                troubles.push(error);
                Settings::default()
            }
        };
        SettingsKeeper {
            settings,
            launch_language,
            system_language,
            is_changed: false,
            saving: None,
        }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn chosen_language(&self) -> Option<Language> {
        self.launch_language.or(self.settings.language())
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    pub fn is_busy(&self) -> bool {
        self.is_changed || self.saving.is_some()
    }

    pub fn prefer(&mut self, preference: Preference) {
        if let Preference::Language(_) = preference {
            self.launch_language = None;
        }
        self.settings.prefer(preference);
        self.is_changed = true;
    }

    pub fn mark_solved(&mut self, puzzle: SolvedPuzzle) {
        self.settings.mark_solved(puzzle);
        self.is_changed = true;
    }

    pub fn update(&mut self, services: &Services) -> Result<(), AppError> {
        let finished: Option<Result<Settings, AppError>> = Task::result(&mut self.saving);
        if self.saving.is_none() {
            self.save_changes(services);
        }
        if let Some(saved) = finished {
            self.settings.add_solved_of(saved?);
        }
        Ok(())
    }

    pub fn save_changes(&mut self, services: &Services) {
        if self.is_changed {
            let settings: Settings = self.settings.clone();
            self.saving = Some(services.start_chore(Lane::InOrder, move |catalog| file::save(settings, catalog)));
            self.is_changed = false;
        }
    }
}
