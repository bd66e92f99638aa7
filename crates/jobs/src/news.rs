//! Events and reports that come from another process.
//!
//! They are serialisable, as requests are. Those that hold a plugin's handles travel as the text of their files, and can
//! be deserialised only inside [`reading_news`].

use crate::error::JobError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::RefCell;
use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_text::{Message, Say};

thread_local! {
    /// Serde has no way to hand a deserialiser anything but its input.
    static CATALOG: RefCell<Option<Arc<Catalog>>> = const { RefCell::new(None) };
}

/// Runs `read`, in which events and reports are deserialised with the plugins of `catalog`.
pub fn reading_news<T>(catalog: &Arc<Catalog>, read: impl FnOnce() -> T) -> T {
    let before: Option<Arc<Catalog>> = CATALOG.replace(Some(catalog.clone()));
    let result: T = read();
    CATALOG.set(before);
    result
}

/// Makes a value of what has been deserialised, with that catalog.
pub(crate) fn reopen<T, E: serde::de::Error>(open: impl FnOnce(&Catalog) -> Result<T, JobError>) -> Result<T, E> {
    let catalog: Option<Arc<Catalog>> = CATALOG.with_borrow(Clone::clone);
    let catalog: Arc<Catalog> = catalog.ok_or_else(|| E::custom("news is read only inside `reading_news`"))?;
    open(&catalog).map_err(E::custom)
}

/// A variant or a puzzle set, for `#[serde(with = "…")]`.
pub(crate) mod shared {
    use crate::portable::{FileText, Portable};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::sync::Arc;

    pub fn serialize<T: FileText, S: Serializer>(value: &Arc<T>, serializer: S) -> Result<S::Ok, S::Error> {
        Portable::<T>::from(value.clone()).serialize(serializer)
    }

    pub fn deserialize<'de, T: FileText, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<T>, D::Error> {
        let portable: Portable<T> = Portable::deserialize(deserializer)?;
        super::reopen(|catalog| portable.open(catalog))
    }
}

/// An error travels as its words.
impl Serialize for JobError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.message().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JobError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JobError, D::Error> {
        Message::deserialize(deserializer).map(JobError::Elsewhere)
    }
}
