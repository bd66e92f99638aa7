//! Values that hold a plugin's handles, in a form that a request can carry.

use crate::error::JobError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::Source;
use tablas_record::{PuzzleSet, Record, read_game, write_game};

/// What a problem calls the text that a request has carried.
const SOURCE_NAME: &str = "request.toml";

/// A [`Record`], a [`Variant`] or a [`PuzzleSet`] inside a request. Make one with `.into()`, from the value or its `Arc`.
///
/// On its way to a thread it is the value itself, shared. It is serialised as the text of its file, which holds its
/// rules in full, and the job reads that with the plugins of its own catalog.
#[derive(Debug)]
pub struct Portable<T>(Payload<T>);

#[derive(Debug)]
enum Payload<T> {
    Live(Arc<T>),
    Text(Arc<str>),
}

/// What has a self-contained file.
pub trait FileText: Sized {
    /// The text of that file.
    fn write_text(self: &Arc<Self>) -> Result<String, JobError>;

    /// The value that such a text holds.
    fn read_text(catalog: &Catalog, source: &Source) -> Result<Arc<Self>, JobError>;
}

impl<T: FileText> Portable<T> {
    /// The value, read again if it came as text.
    pub(crate) fn open(&self, catalog: &Catalog) -> Result<Arc<T>, JobError> {
        match &self.0 {
            Payload::Live(value) => Ok(value.clone()),
            Payload::Text(text) => T::read_text(catalog, &Source::new(SOURCE_NAME, text)),
        }
    }
}

impl<T> Clone for Portable<T> {
    fn clone(&self) -> Portable<T> {
        match &self.0 {
            Payload::Live(value) => Portable(Payload::Live(value.clone())),
            Payload::Text(text) => Portable(Payload::Text(text.clone())),
        }
    }
}

impl<T: FileText> From<T> for Portable<T> {
    fn from(value: T) -> Portable<T> {
        Portable::from(Arc::new(value))
    }
}

impl<T: FileText> From<Arc<T>> for Portable<T> {
    fn from(value: Arc<T>) -> Portable<T> {
        Portable(Payload::Live(value))
    }
}

impl<T: FileText> Serialize for Portable<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Payload::Live(value) => {
                let text: String = value.write_text().map_err(serde::ser::Error::custom)?;
                serializer.serialize_str(&text)
            }
            Payload::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de, T> Deserialize<'de> for Portable<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Portable<T>, D::Error> {
        let text: String = String::deserialize(deserializer)?;
        Ok(Portable(Payload::Text(text.into())))
    }
}

impl FileText for Record {
    fn write_text(self: &Arc<Record>) -> Result<String, JobError> {
        Ok(write_game(self)?)
    }

    fn read_text(catalog: &Catalog, source: &Source) -> Result<Arc<Record>, JobError> {
        let (record, problems) = read_game(catalog, source)?;
        if problems.is_empty() {
            Ok(Arc::new(record))
        } else {
            Err(JobError::Problems(problems.into()))
        }
    }
}

/// As a game with no turns, since that holds the variant's id and its plugin's revision, and a variant's file does not.
impl FileText for Variant {
    fn write_text(self: &Arc<Variant>) -> Result<String, JobError> {
        Ok(write_game(&Record::at_start(self)?)?)
    }

    fn read_text(catalog: &Catalog, source: &Source) -> Result<Arc<Variant>, JobError> {
        Ok(Record::read_text(catalog, source)?.variant().clone())
    }
}

impl FileText for PuzzleSet {
    fn write_text(self: &Arc<PuzzleSet>) -> Result<String, JobError> {
        Ok(self.write()?)
    }

    fn read_text(catalog: &Catalog, source: &Source) -> Result<Arc<PuzzleSet>, JobError> {
        Ok(Arc::new(PuzzleSet::read(catalog, source)?))
    }
}
