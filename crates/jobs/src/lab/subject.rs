//! A variant as it is handed to the lab.

use crate::portable::Portable;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_loader::Failure;
use tablas_record::Record;

/// What the lab is to measure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    /// What to call it in place of its variant's name.
    pub name: Option<String>,
    /// The variant, and where its games begin.
    pub start: Portable<Record>,
    /// The options that somebody has set. In a sweep they keep their values, while any other that is at its default
    /// follows that.
    pub stated_options: Vec<String>,
    /// The value that a sweep has given it, as `width=4`.
    pub(crate) setting: Option<String>,
}

impl Subject {
    /// Games from the position at the cursor of `start`.
    pub fn new(start: Record) -> Subject {
        Subject {
            name: None,
            start: start.into(),
            stated_options: Vec::new(),
            setting: None,
        }
    }

    /// Games from a variant's own start. If the catalog lists it, its files tell which options are stated.
    pub fn of_variant(catalog: &Catalog, variant: &Arc<Variant>) -> Result<Subject, Failure> {
        let mut subject = Subject::new(Record::at_start(variant)?);
        for (_, resolved) in catalog.items().filter(|(item, _)| item.id() == variant.id()) {
            if resolved.variant() == Some(variant) {
                subject.stated_options = stated_options(resolved);
            }
        }
        Ok(subject)
    }
}

/// The options that a variant's files set.
pub fn stated_options(resolved: &Resolved) -> Vec<String> {
    let options = resolved.origins().keys().filter_map(|key| key.strip_prefix("rules."));
    options.map(str::to_owned).collect()
}
