//! Where a table's builder hands its blocks and its progress.

use crate::event::Progress;
use crate::scope::Scope;
use crate::tables::writer::TableWriter;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use tablas_files::StoreError;
use tablas_rules::TableSink;

/// Writes the blocks, and stops the builder when that fails or the job is cancelled.
pub(crate) struct FileSink<'a> {
    scope: &'a Scope<'a>,
    /// The first error takes the writer's place.
    writer: Mutex<Result<TableWriter, StoreError>>,
    /// The most that has been told of, since a builder reports far more often than anybody could read.
    percent: AtomicU8,
}

impl<'a> FileSink<'a> {
    pub fn new(scope: &'a Scope<'a>, writer: TableWriter) -> FileSink<'a> {
        FileSink {
            scope,
            writer: Mutex::new(Ok(writer)),
            percent: AtomicU8::new(0),
        }
    }

    pub fn into_writer(self) -> Result<TableWriter, StoreError> {
        self.writer.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl TableSink for FileSink<'_> {
    fn progress(&self, done: f32) -> bool {
        let percent = (100.0 * done.clamp(0.0, 1.0)) as u8;
        if self.percent.fetch_max(percent, Relaxed) < percent {
            self.scope.progress(Progress::Building { percent });
        }
        !self.scope.is_cancelled()
    }

    fn block(&self, bytes: &[u8]) -> bool {
        let Ok(mut slot) = self.writer.lock() else {
            return false;
        };
        if let Ok(writer) = slot.as_mut()
            && let Err(error) = writer.add_block(bytes)
        {
            *slot = Err(error);
        }
        slot.is_ok() && !self.scope.is_cancelled()
    }
}
