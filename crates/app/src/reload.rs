//! Following the variant files as they change.

use crate::App;
use crate::playing::Playing;
use crate::task::{Task, Workshop, latest};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Folders, Watcher};

/// An editor may save in several writes.
const SETTLING_TIME: Duration = Duration::from_millis(80);

pub(crate) struct Watch {
    /// The variant file from outside the menu that was opened last, and the variant that it made when it was last read.
    pub opened: Option<(PathBuf, Arc<Variant>)>,
    /// The files that are in use besides those of the menu.
    in_use: BTreeSet<PathBuf>,
    watcher: Arc<Mutex<Option<Watcher>>>,
    changed: Arc<AtomicBool>,
    reloading: Option<Task<Arc<Catalog>>>,
}

impl Watch {
    pub fn new(folders: &Folders, workshop: &Workshop) -> Watch {
        // It is there for people to put files in. If it cannot be made, nothing will be saved in it either.
        let _ = std::fs::create_dir_all(folders.variants());
        // A first reload resolves every variant off the window's thread, ready for the menu.
        let changed = Arc::new(AtomicBool::new(true));
        let flag: Arc<AtomicBool> = changed.clone();
        let waker: Workshop = workshop.clone();
        let watcher = Watcher::new(tablas_files::Disk::shared(), folders.variants(), move || {
            flag.store(true, Relaxed);
            waker.wake();
        });
        let watcher = Arc::new(Mutex::new(watcher.map_err(|why| workshop.warn(why.to_string())).ok()));
        Watch {
            opened: None,
            in_use: BTreeSet::new(),
            watcher,
            changed,
            reloading: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reloading.is_some()
    }

    /// Reloads whenever one of these files changes, too.
    pub fn follow(&mut self, files: &[PathBuf]) {
        for file in files {
            if self.in_use.insert(file.clone()) {
                self.changed.store(true, Relaxed);
            }
        }
    }
}

/// The variants as they stand, with every file of theirs watched from before it was read.
fn reload_watching(old: &Catalog, mut watcher: Option<&mut Watcher>, in_use: BTreeSet<PathBuf>) -> Catalog {
    if let Some(watcher) = &mut watcher {
        watcher.follow(in_use);
    }
    loop {
        if let Some(watcher) = &mut watcher {
            watcher.renew();
        }
        let catalog: Catalog = old.reloaded();
        let files: Vec<PathBuf> = catalog
            .items()
            .flat_map(|(_, resolved)| resolved.files().to_vec())
            .collect();
        if !watcher.as_mut().is_some_and(|watcher| watcher.follow(files)) {
            return catalog;
        }
    }
}

impl App {
    /// Reloads the variants off this thread when their files change.
    pub(crate) fn follow_files(&mut self) -> Result<(), String> {
        let reloaded = latest(&mut self.watch.reloading)?;
        let adopted: Result<(), String> = reloaded.map_or(Ok(()), |catalog| self.adopt(catalog));
        if let Some(author) = &self.author {
            self.watch.follow(author.resolved.files());
        }
        if self.watch.reloading.is_none() && self.watch.changed.swap(false, Relaxed) {
            let old: Arc<Catalog> = self.catalog.clone();
            let watcher = self.watch.watcher.clone();
            let in_use: BTreeSet<PathBuf> = self.watch.in_use.clone();
            self.watch.reloading = Some(self.workshop.compute(move || {
                std::thread::sleep(SETTLING_TIME);
                let mut watcher = watcher.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                Arc::new(reload_watching(&old, watcher.as_mut(), in_use))
            }));
        }
        adopted
    }

    /// Reloads the variants now, after the app itself has changed them.
    pub(crate) fn reload(&mut self) -> Result<(), String> {
        self.watch.reloading = None;
        self.watch.changed.store(true, Relaxed);
        self.adopt(Arc::new(self.catalog.reloaded()))
    }

    fn adopt(&mut self, catalog: Arc<Catalog>) -> Result<(), String> {
        let old = std::mem::replace(&mut self.catalog, catalog);
        let outside: Option<(Arc<Variant>, Arc<Variant>)> = self.reread_opened();
        // A variant as its file now has it, and whether it followed that file. Rules that came with a game or a puzzle do not.
        let renewed = |variant: &Variant| match outside.as_ref().filter(|(before, _)| before.id() == variant.id()) {
            Some((before, fresh)) => Some((fresh.clone(), before.plays_like(variant))),
            None => Some((
                self.catalog.get(variant.id()).ok()?,
                old.get(variant.id()).map_or(true, |before| before.plays_like(variant)),
            )),
        };
        if let Some((fresh, _)) =
            renewed(self.editor.variant()).filter(|(fresh, follows)| *follows && fresh != self.editor.variant())
        {
            self.editor.switch(&fresh)?;
        }
        if let Some((fresh, follows)) = renewed(self.play.game.variant()) {
            self.play.meet(&fresh, follows)?;
        }
        if let Some((fresh, _)) = self.subject.as_ref().and_then(|subject| renewed(subject.variant())) {
            self.subject = Some(Playing::begin(&fresh)?);
        }
        self.author
            .as_mut()
            .map_or(Ok(()), |author| author.follow_disk(&self.catalog))
    }

    /// The variant from outside as it was, and as its file now has it.
    fn reread_opened(&mut self) -> Option<(Arc<Variant>, Arc<Variant>)> {
        let (path, _) = self.watch.opened.as_ref()?;
        let resolved = self.catalog.open_resolved(&path.to_string_lossy(), &[], None).ok()?;
        self.watch.follow(resolved.files());
        let fresh: Arc<Variant> = resolved.into_result().ok()?;
        let (_, known) = self.watch.opened.as_mut()?;
        Some((std::mem::replace(known, fresh.clone()), fresh))
    }
}
