//! Options as TOML, laid out as a person would write them.

use tablas_loader::{alternatives, inner_keys};
use tablas_rules::{Domain, OptionSpec, OptionValue, Options};
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value};

/// What stands before each item of a list that has a line for each.
pub(super) const ITEM_INDENT: &str = "\n  ";

/// The `[rules]` table. An option that has parts, and none of them set, is left out.
pub(crate) fn rules_table(specs: &[OptionSpec], options: &Options) -> Table {
    let mut rules = Table::new();
    rules.set_implicit(specs.iter().any(|spec| spec.domain.is_nested()));
    for spec in specs {
        match options.0.get(&spec.name) {
            Some(value) if !spec.domain.is_nested() || *value != spec.default => {
                rules[&*spec.name] = option_item(value, &spec.domain);
            }
            _ => {}
        }
    }
    rules
}

/// A whole option. Its tables have headers.
pub(super) fn option_item(value: &OptionValue, domain: &Domain) -> Item {
    match (value, domain) {
        (OptionValue::Table(_), _) => Item::Table(headed_table(value, domain)),
        (OptionValue::List(items), Domain::List { item, .. }) if items.first().is_some_and(is_table) => {
            let tables = items.iter().map(|each| headed_table(each, item));
            Item::ArrayOfTables(tables.collect::<ArrayOfTables>())
        }
        _ => Item::Value(inline_value(value, domain)),
    }
}

pub(super) fn headed_table(value: &OptionValue, domain: &Domain) -> Table {
    let mut table = Table::new();
    table.set_implicit(matches!(domain, Domain::Named { .. }));
    for (key, inner, inner_domain) in entries_in_order(value, domain) {
        table[key] = match domain {
            Domain::Named { .. } => named_entry(inner, inner_domain),
            _ => Item::Value(inline_value(inner, inner_domain)),
        };
    }
    table
}

/// An entry of an option's named table. It has a header of its own if there could be tables within it.
pub(super) fn named_entry(value: &OptionValue, domain: &Domain) -> Item {
    if is_table(value) && has_tables_within(domain) {
        Item::Table(headed_table(value, domain))
    } else {
        Item::Value(inline_value(value, domain))
    }
}

pub(super) fn has_tables_within(domain: &Domain) -> bool {
    inner_keys(domain)
        .iter()
        .any(|spec| !inner_keys(&spec.domain).is_empty())
}

/// A value that needs no header. A list of one is written as that one alone.
pub(super) fn inline_value(value: &OptionValue, domain: &Domain) -> Value {
    match value {
        OptionValue::List(items) => match &items[..] {
            [only] => inline_value(only, item_domain(domain)),
            _ => inline_list(items, item_domain(domain)),
        },
        OptionValue::Table(_) => {
            let entries = entries_in_order(value, domain).into_iter();
            let written = entries.map(|(key, inner, domain)| (key, inline_value(inner, domain)));
            written.collect::<InlineTable>().into()
        }
        single => toml_value(single),
    }
}

/// A list in its brackets. Tables get a line each.
pub(super) fn inline_list(items: &[OptionValue], item: &Domain) -> Value {
    let mut array: Array = items.iter().map(|each| inline_value(each, item)).collect();
    if items.first().is_some_and(is_table) {
        for written in array.iter_mut() {
            written.decor_mut().set_prefix(ITEM_INDENT);
        }
        array.set_trailing_comma(true);
        array.set_trailing("\n");
    }
    array.into()
}

/// A value as a file has it, where nothing is known of its shape.
pub(crate) fn toml_value(option: &OptionValue) -> Value {
    match option {
        OptionValue::Integer(number) => (*number).into(),
        OptionValue::Flag(flag) => (*flag).into(),
        OptionValue::Text(text) => text.into(),
        OptionValue::List(items) => items.iter().map(toml_value).collect(),
        OptionValue::Table(entries) => entries.iter().map(|(key, value)| (key, toml_value(value))).collect(),
        // Options are read from text too, so this is the best guess for a kind of value that came later.
        unknown => unknown.to_string().into(),
    }
}

pub(super) fn is_table(value: &OptionValue) -> bool {
    matches!(value, OptionValue::Table(_))
}

pub(super) fn item_domain(domain: &Domain) -> &Domain {
    let item = alternatives(domain).iter().find_map(|domain| match domain {
        Domain::List { item, .. } => Some(&**item),
        _ => None,
    });
    item.unwrap_or(domain)
}

/// The domain of one key of a table of `domain`.
pub(super) fn domain_of_key<'a>(domain: &'a Domain, key: &str) -> Option<&'a Domain> {
    alternatives(domain).iter().find_map(|domain| match domain {
        Domain::Named { entry, .. } => Some(&**entry),
        Domain::Table { keys } => keys.iter().find(|spec| spec.name == key).map(|spec| &spec.domain),
        _ => None,
    })
}

/// The entries of a table, in the order of the manifest if it has one for them.
fn entries_in_order<'a>(table: &'a OptionValue, domain: &'a Domain) -> Vec<(&'a str, &'a OptionValue, &'a Domain)> {
    let OptionValue::Table(entries) = table else {
        return Vec::new();
    };
    let with_domain =
        |(key, value): (&'a String, &'a OptionValue)| Some((key.as_str(), value, domain_of_key(domain, key)?));
    let mut ordered: Vec<(&str, &OptionValue, &Domain)> = entries.iter().filter_map(with_domain).collect();
    if !matches!(domain, Domain::Named { .. }) {
        ordered.sort_by_key(|(key, ..)| inner_keys(domain).iter().position(|spec| spec.name == *key));
    }
    ordered
}
