//! The runs that are kept in files: listing, opening and deleting them.

use crate::error::AppError;
use crate::services::{ChoreQueue, Lane, Services};
use std::collections::BTreeMap;
use std::path::PathBuf;
use tablas_catalog::{Catalog, Trashed};
use tablas_jobs::{JobError, LabRun, RunHeading, RunKey, read_run, run_files};

/// The runs of one variant that were begun together.
#[derive(Clone, Debug)]
pub struct ArchivedSeries {
    /// From the lowest level to the highest. There is at least one.
    runs: Vec<RunHeading>,
}

impl ArchivedSeries {
    /// The first run's heading, which has the title, the number, the seed and the version of them all.
    pub fn heading(&self) -> &RunHeading {
        &self.runs[0]
    }

    /// The runs, from the lowest level to the highest.
    pub fn runs(&self) -> &[RunHeading] {
        &self.runs
    }

    /// Their keys.
    pub fn keys(&self) -> Vec<RunKey> {
        self.runs.iter().map(|run| run.key).collect()
    }
}

struct ArchivedRun {
    heading: RunHeading,
    path: PathBuf,
}

enum ArchiveOrder {
    List,
    Open(PathBuf),
    Delete(Vec<PathBuf>),
    Restore(Vec<Trashed>),
}

enum ArchiveNews {
    /// The runs, and what is wrong with the first file that is none.
    Listed(Vec<ArchivedRun>, Option<JobError>),
    Opened(Box<LabRun>),
    /// What has gone, and why the rest has not.
    Deleted(Vec<Trashed>, Option<AppError>),
    Restored,
}

/// What the archive has for the lab.
pub(super) enum FromArchive {
    Listing,
    Run(Box<LabRun>),
}

/// The lab's folder.
#[derive(Default)]
pub(super) struct RunArchive {
    /// By key, in which the number comes first.
    runs: BTreeMap<RunKey, ArchivedRun>,
    /// The files that were deleted last.
    trashed: Vec<Trashed>,
    orders: ChoreQueue<ArchiveOrder, ArchiveNews>,
}

impl RunArchive {
    pub fn is_busy(&self) -> bool {
        self.orders.is_busy()
    }

    pub fn can_undelete(&self) -> bool {
        !self.trashed.is_empty()
    }

    /// Newest first. `at_hand` are the runs in memory, which may be ahead of their files or have none.
    pub fn series(&self, at_hand: impl Iterator<Item = RunHeading>) -> Vec<ArchivedSeries> {
        let in_files = self.runs.values().map(|run| run.heading.clone());
        let by_key: BTreeMap<RunKey, RunHeading> =
            in_files.chain(at_hand).map(|heading| (heading.key, heading)).collect();
        let headings: Vec<RunHeading> = by_key.into_values().collect();
        let groups = headings.chunk_by(|a, b| a.key.is_sibling_of(b.key)).rev();
        groups.map(|runs| ArchivedSeries { runs: runs.to_vec() }).collect()
    }

    /// The runs that were begun last, all at one time.
    pub fn latest(&self) -> Vec<RunKey> {
        let seed: Option<u64> = self.runs.keys().next_back().map(|key| key.seed);
        self.runs
            .keys()
            .rev()
            .take_while(|key| Some(key.seed) == seed)
            .copied()
            .collect()
    }

    pub fn list(&mut self) {
        if !matches!(self.orders.last(), Some(ArchiveOrder::List)) {
            self.orders.push(ArchiveOrder::List);
        }
    }

    pub fn open(&mut self, key: RunKey) {
        if let Some(run) = self.runs.get(&key) {
            self.orders.push(ArchiveOrder::Open(run.path.clone()));
        }
    }

    /// `files` are those of the runs in memory, which may not have been listed yet.
    pub fn delete(&mut self, keys: &[RunKey], mut files: Vec<PathBuf>) {
        files.extend(keys.iter().filter_map(|key| self.runs.remove(key)).map(|run| run.path));
        self.orders.push(ArchiveOrder::Delete(files));
        self.list();
    }

    pub fn undelete(&mut self) {
        self.orders
            .push(ArchiveOrder::Restore(std::mem::take(&mut self.trashed)));
        self.list();
    }

    pub fn update(&mut self, services: &mut Services) -> Result<Option<FromArchive>, AppError> {
        let news: Option<Result<ArchiveNews, AppError>> = self.orders.finished();
        if let Some(order) = self.orders.next_order() {
            self.orders
                .run(services.start_chore(Lane::InOrder, move |catalog| order.run(catalog)));
        }
        match news.transpose()? {
            Some(ArchiveNews::Listed(runs, trouble)) => {
                self.runs = runs.into_iter().map(|run| (run.heading.key, run)).collect();
                if let Some(trouble) = trouble {
                    services.warn(trouble);
                }
                Ok(Some(FromArchive::Listing))
            }
            Some(ArchiveNews::Opened(run)) => Ok(Some(FromArchive::Run(run))),
            Some(ArchiveNews::Deleted(trashed, trouble)) => {
                self.trashed = trashed;
                trouble.map_or(Ok(None), Err)
            }
            Some(ArchiveNews::Restored) | None => Ok(None),
        }
    }
}

impl ArchiveOrder {
    fn run(self, catalog: &Catalog) -> Result<ArchiveNews, AppError> {
        match self {
            ArchiveOrder::List => Ok(list(catalog)),
            ArchiveOrder::Open(path) => Ok(ArchiveNews::Opened(Box::new(read_run(catalog, &path)?))),
            ArchiveOrder::Delete(files) => Ok(delete(catalog, &files)),
            ArchiveOrder::Restore(trashed) => {
                for file in trashed {
                    file.restore(&**catalog.store())?;
                }
                Ok(ArchiveNews::Restored)
            }
        }
    }
}

fn list(catalog: &Catalog) -> ArchiveNews {
    let mut runs: Vec<ArchivedRun> = Vec::new();
    let mut trouble: Option<JobError> = None;
    for path in run_files(catalog, &catalog.folders().lab()) {
        match RunHeading::read(catalog, &path) {
            Ok(heading) => runs.push(ArchivedRun { heading, path }),
            Err(error) => trouble = trouble.or(Some(error)),
        }
    }
    ArchiveNews::Listed(runs, trouble)
}

/// A file may be named twice, or never have been written.
fn delete(catalog: &Catalog, files: &[PathBuf]) -> ArchiveNews {
    let mut trashed: Vec<Trashed> = Vec::new();
    for file in files.iter().filter(|file| catalog.store().exists(file)) {
        match catalog.trash(file) {
            Ok(moved) => trashed.push(moved),
            Err(error) => return ArchiveNews::Deleted(trashed, Some(error.into())),
        }
    }
    ArchiveNews::Deleted(trashed, None)
}
