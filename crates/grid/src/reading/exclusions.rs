//! Keys that cannot be set together. The manifest says which.

use super::finding::{Notebook, RuleMistake};
use super::key::OptionKey;
use crate::manifest::IN_ENGLISH;
use tablas_plugin::{Domain, OptionSpec, Options};

pub(super) fn check(options: &Options, notes: &mut Notebook) {
    for spec in &IN_ENGLISH.options {
        check_within(&OptionKey::option(options, &spec.name), &spec.domain, notes);
    }
}

fn check_within(key: &OptionKey<'_>, domain: &Domain, notes: &mut Notebook) {
    match domain {
        Domain::Table { keys } if key.is_table() => check_table(key, keys, notes),
        Domain::List { item, .. } => {
            for each in key.items() {
                check_within(&each, item, notes);
            }
        }
        Domain::Named { entry, .. } => {
            for (_, each) in key.entries() {
                check_within(&each, entry, notes);
            }
        }
        _ => {}
    }
}

/// Of two keys that exclude each other, the one that comes later in the manifest is marked.
fn check_table(table: &OptionKey<'_>, specs: &[OptionSpec], notes: &mut Notebook) {
    let mut earlier: Vec<&String> = Vec::new();
    for spec in specs {
        let key: OptionKey<'_> = table.get(&spec.name);
        if !key.is_set() {
            continue;
        }
        if let Some(&other) = earlier.iter().find(|other| spec.excludes.contains(other)) {
            let mistake = RuleMistake::Exclusive {
                key: spec.name.clone(),
                other: other.clone(),
            };
            notes.wrong_key(&key, mistake);
        }
        earlier.push(&spec.name);
        check_within(&key, &spec.domain, notes);
    }
}
