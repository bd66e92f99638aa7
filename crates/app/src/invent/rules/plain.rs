//! The plainest value of each domain, for something that is new.

use tablas_rules::{Domain, OptionValue, Outline};

/// A flag is added in order to be switched on, so its plainest value is `true`.
pub(super) fn plain_value(domain: &Domain, outline: &Outline) -> OptionValue {
    match domain {
        Domain::Integer { min, .. } => OptionValue::Integer(*min),
        Domain::Choice { values } => OptionValue::text(values.first().map_or("", String::as_str)),
        Domain::Flag => OptionValue::Flag(true),
        Domain::Name { of } => {
            let first = outline.names.get(of).and_then(|names| names.first());
            OptionValue::text(first.map_or("", |(name, _)| name))
        }
        Domain::List { item, least, .. } => OptionValue::List(vec![plain_value(item, outline); *least]),
        Domain::Table { .. } | Domain::Named { .. } => OptionValue::table([]),
        Domain::Either { domains } if !domains.is_empty() => plain_value(&domains[0], outline),
        _ => OptionValue::text(""),
    }
}
