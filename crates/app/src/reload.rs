//! Following the variant files as they change.

use crate::App;
use crate::task::{Task, Workshop, latest};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tablas_catalog::{Catalog, Variant, Watcher};

/// An editor may save in several writes.
const SETTLING_TIME: Duration = Duration::from_millis(80);

pub(crate) struct Watch {
    /// Variant files outside the user's folder that are in use.
    pub outside: Vec<PathBuf>,
    watcher: Option<Watcher>,
    changed: Arc<AtomicBool>,
    reloading: Option<Task<Arc<Catalog>>>,
}

impl Watch {
    pub fn new(workshop: &Workshop) -> Watch {
        // A first reload resolves every variant off the window's thread, ready for the menu.
        let changed = Arc::new(AtomicBool::new(true));
        let (flag, waker) = (changed.clone(), workshop.clone());
        let watcher = Watcher::new(move || {
            flag.store(true, Relaxed);
            waker.wake();
        });
        Watch { outside: Vec::new(), watcher: watcher.map_err(|why| workshop.warn(why)).ok(), changed, reloading: None }
    }

    pub fn is_busy(&self) -> bool {
        self.reloading.is_some()
    }
}

impl App {
    pub(crate) fn watch_folders(&mut self) {
        let own = self.catalog.folders.variants();
        // A folder must exist to be watched. If it cannot be made, nothing will be saved in it either.
        let _ = std::fs::create_dir_all(&own);
        let drafted = self.author.iter().flat_map(|author| &author.resolved.files);
        let folders = self.watch.outside.iter().chain(drafted).filter_map(|file| file.parent()).chain([&*own]);
        if let Some(watcher) = &mut self.watch.watcher {
            folders.for_each(|folder| watcher.watch(folder));
        }
    }

    /// Reloads the variants off this thread when their files change.
    pub(crate) fn follow_files(&mut self) -> Result<(), String> {
        let reloaded = latest(&mut self.watch.reloading);
        if self.watch.reloading.is_none() && self.watch.changed.load(Relaxed) {
            let (old, flag) = (self.catalog.clone(), self.watch.changed.clone());
            self.watch.reloading = Some(self.workshop.compute(move || {
                std::thread::sleep(SETTLING_TIME);
                flag.store(false, Relaxed);
                let catalog = old.reloaded();
                catalog.items().for_each(drop);
                Arc::new(catalog)
            }));
        }
        let Some(catalog) = reloaded else { return Ok(()) };
        if let Some(watcher) = &mut self.watch.watcher {
            let files = catalog.items().flat_map(|(_, resolved)| &resolved.files);
            files.filter_map(|file| file.parent()).for_each(|folder| watcher.watch(folder));
        }
        self.adopt(catalog)
    }

    /// Reloads the variants now, after the app itself has changed them.
    pub(crate) fn reload(&mut self) -> Result<(), String> {
        self.watch.reloading = None;
        self.watch.changed.store(true, Relaxed);
        self.adopt(Arc::new(self.catalog.reloaded()))
    }

    /// The variant as its file now has it, if it has one that is sound.
    pub(crate) fn current_version(&self, variant: &Variant) -> Option<Arc<Variant>> {
        let file =
            self.watch.outside.iter().rev().find(|file| file.file_stem().is_some_and(|stem| *stem == *variant.id));
        file.map_or_else(|| self.catalog.get(&variant.id), |file| self.catalog.open(&file.to_string_lossy(), &[], None))
            .ok()
    }

    fn adopt(&mut self, catalog: Arc<Catalog>) -> Result<(), String> {
        let old = std::mem::replace(&mut self.catalog, catalog);
        let edited = self.editor.variant().clone();
        // Rules that came with a game or a puzzle stay as they are.
        let follows = old.get(&edited.id).map_or(true, |before| before.plays_like(&edited));
        if let Some(fresh) = self.current_version(&edited).filter(|fresh| follows && *fresh != edited) {
            self.editor.switch(&fresh)?;
        }
        if let Some(fresh) = self.current_version(self.play.game.variant()) {
            let follows = old.get(&fresh.id).map_or(true, |before| before.plays_like(self.play.game.variant()));
            self.play.meet(&fresh, follows)?;
        }
        self.author.as_mut().map_or(Ok(()), |author| author.follow_disk(&self.catalog))
    }
}
