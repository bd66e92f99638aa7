//! The values that an option takes, for a person to read.

use serde::{Deserialize, Serialize};
use tablas_rules::Domain;
use tablas_text::{Message, Say, message};

/// A [`Domain`] that can be said: `3 to 11`, `"slide" or "step"`, `true or false`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllowedValues(Domain);

impl AllowedValues {
    /// The values in `domain`.
    pub fn of(domain: &Domain) -> AllowedValues {
        AllowedValues(domain.clone())
    }
}

impl Say for AllowedValues {
    fn message(&self) -> Message {
        match &self.0 {
            Domain::Integer { min, max } => message!("domain-integer", min, max),
            Domain::Choice { values } => Message::either(values.iter().map(|value| format!("\"{value}\""))),
            Domain::Flag => message!("domain-flag"),
            Domain::Text | Domain::Name { .. } => message!("domain-text"),
            Domain::List { item, least, most } if least == most => {
                message!("domain-tuple", count = most, each = AllowedValues::of(item))
            }
            Domain::List { item, .. } => message!("domain-list", each = AllowedValues::of(item)),
            Domain::Table { .. } | Domain::Named { .. } => message!("domain-table"),
            Domain::Either { domains } => Message::joined(", ", domains.iter().map(AllowedValues::of)),
            unknown => Message::verbatim(unknown.to_string()),
        }
    }
}
