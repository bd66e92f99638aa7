//! What every job has at hand while it runs.

use crate::context::Context;
use crate::effort::Effort;
use crate::error::JobError;
use crate::event::{Event, Progress, Warning};
use crate::portable::{FileText, Portable};
use crate::tables::damage::DamagedTable;
use crate::tables::location::{OpenTable, find_table};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tablas_catalog::{Catalog, Variant};
use tablas_engine::Limits;
use tablas_engine::tables::PerfectPlay;
use tablas_files::Store;
use tablas_record::Situation;

/// The context and the listener of one job, and the tables that it has opened.
pub(crate) struct Scope<'a> {
    context: &'a Context,
    on_event: &'a (dyn Fn(Event) + Sync),
    tables: Mutex<Vec<OpenTable>>,
}

impl<'a> Scope<'a> {
    pub fn new(context: &'a Context, on_event: &'a (dyn Fn(Event) + Sync)) -> Scope<'a> {
        Scope {
            context,
            on_event,
            tables: Mutex::default(),
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.context.catalog
    }

    pub fn store(&self) -> &dyn Store {
        &**self.catalog().store()
    }

    pub fn is_cancelled(&self) -> bool {
        self.context.cancel.is_cancelled()
    }

    /// The limits of a search that begins now.
    pub fn limits(&self, effort: Effort) -> Limits {
        effort.limits(&self.context.cancel)
    }

    /// The value that a request carries.
    pub fn open<T: FileText>(&self, portable: &Portable<T>) -> Result<Arc<T>, JobError> {
        portable.open(self.catalog())
    }

    pub fn send(&self, event: Event) {
        (self.on_event)(event);
    }

    pub fn progress(&self, progress: Progress) {
        self.send(Event::Progress(progress));
    }

    pub fn warn(&self, damaged: DamagedTable) {
        self.send(Event::Warning(Warning::DamagedTable(damaged)));
    }

    /// The table that serves a game, if there is one that can be used.
    pub fn table_for(&self, situation: &Situation) -> Result<Option<Arc<PerfectPlay>>, JobError> {
        let table: Option<OpenTable> = self.open_table(situation.variant(), situation.state())?;
        Ok(table.map(|table| table.values()))
    }

    /// The same with its file. A table that is damaged is warned of, now or when the job ends.
    pub fn open_table(&self, variant: &Variant, state: &[u64]) -> Result<Option<OpenTable>, JobError> {
        match find_table(self.catalog(), variant, state) {
            Ok(table) => {
                self.opened().extend(table.clone());
                Ok(table)
            }
            Err(JobError::TableDamaged(damaged)) => {
                self.warn(damaged);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Tells of the damage that look-ups have met, after which a search gave the answer.
    pub fn warn_of_damage(&self) {
        let tables: Vec<OpenTable> = std::mem::take(&mut self.opened());
        for damaged in tables.iter().filter_map(OpenTable::damage) {
            self.warn(damaged);
        }
    }

    fn opened(&self) -> MutexGuard<'_, Vec<OpenTable>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
