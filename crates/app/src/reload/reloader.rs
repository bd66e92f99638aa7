//! When the variants are read again.

use super::adopting::adopt;
use super::rereading::{FreshVariants, reread};
use crate::error::AppError;
use crate::services::{Lane, Services, Task, Waker};
use crate::tabs::Tabs;
use crate::variant_menu::MenuGroup;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use tablas_catalog::Catalog;
use tablas_files::Watcher;

/// Watches the variant files, and keeps the menu that they make.
pub(crate) struct Reloader {
    /// Only chores use it, since renewing it looks at the folders.
    watcher: Arc<Mutex<Option<Watcher>>>,
    /// Set by the watcher, from any thread.
    has_changed: Arc<AtomicBool>,
    /// The files that are in use besides those of the menu.
    in_use: BTreeSet<PathBuf>,
    /// When the next reading begins, by the view's clock.
    due: Option<Duration>,
    reading: Option<Task<FreshVariants>>,
    menu: Vec<MenuGroup>,
}

impl Reloader {
    pub fn new(services: &Services, troubles: &mut Vec<AppError>) -> Reloader {
        let catalog: &Catalog = services.catalog();
        let folder: PathBuf = catalog.folders().variants();
        // It is there for people to put files in. If it cannot be made, nothing will be saved in it either.
        let _ = catalog.store().make_folder(&folder);

        let has_changed: Arc<AtomicBool> = Arc::default();
        let flag: Arc<AtomicBool> = has_changed.clone();
        let wake: Waker = services.waker();
        let on_change = move || {
            flag.store(true, Ordering::Relaxed);
            wake();
        };
        let watcher: Option<Watcher> = match Watcher::new(catalog.store().clone(), folder, on_change) {
            Ok(watcher) => Some(watcher),
            Err(error) => {
                troubles.push(error.into());
                None
            }
        };
        Reloader {
            watcher: Arc::new(Mutex::new(watcher)),
            has_changed,
            in_use: BTreeSet::new(),
            // The first reading makes the menu.
            due: Some(Duration::ZERO),
            reading: None,
            menu: Vec::new(),
        }
    }

    pub fn menu(&self) -> &[MenuGroup] {
        &self.menu
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.due.is_some() || self.has_changed.load(Ordering::Relaxed)
    }

    /// The end of a reading wakes the app by itself.
    pub fn alarm(&self) -> Option<Duration> {
        self.due.filter(|_| self.reading.is_none())
    }

    /// Reloads whenever one of these files changes, too.
    pub fn follow(&mut self, files: &[PathBuf]) {
        for file in files {
            if self.in_use.insert(file.clone()) {
                self.due = Some(Duration::ZERO);
            }
        }
    }

    /// For when the app itself has changed the files. What is being read is out of date already.
    pub fn reload_soon(&mut self) {
        self.reading = None;
        self.due = Some(Duration::ZERO);
    }

    pub fn update(&mut self, tabs: &mut Tabs, services: &mut Services) -> Result<(), AppError> {
        let taken_in: Result<(), AppError> = self.take_in(tabs, services);
        if let Some(draft) = tabs.invent.draft() {
            self.follow(draft.files());
        }
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.due.get_or_insert(services.now() + services.tuning().settling_time);
        }
        if self.alarm().is_some_and(|due| services.now() >= due) {
            self.start_reading(services);
        }
        taken_in
    }

    fn take_in(&mut self, tabs: &mut Tabs, services: &mut Services) -> Result<(), AppError> {
        let Some(mut variants) = Task::result(&mut self.reading).transpose()? else {
            return Ok(());
        };
        self.menu = std::mem::take(&mut variants.menu);
        adopt(&variants, tabs, services)
    }

    fn start_reading(&mut self, services: &Services) {
        let watcher: Arc<Mutex<Option<Watcher>>> = self.watcher.clone();
        let in_use: BTreeSet<PathBuf> = self.in_use.clone();
        let outside: Option<PathBuf> = services.outside_variant().map(|outside| outside.path.clone());
        self.due = None;
        self.reading = Some(services.start_chore(Lane::Apart, move |old| {
            let mut watcher = watcher.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(watcher) = watcher.as_mut() {
                watcher.follow(in_use);
            }
            Ok(reread(old, outside, watcher.as_mut()))
        }));
    }
}
