//! Putting together what several files say of one option: tables merge key by key, and anything else is replaced whole.

use crate::layer::Layer;
use crate::setting::{Section, VariantSetting};
use std::collections::HashMap;
use std::sync::Arc;
use tablas_files::{ParsedToml, Problem, Source, TomlEntry, TomlValue, did_you_mean, parse_toml, slip_for};
use tablas_loader::{alternatives, inner_keys};
use tablas_rules::{Domain, OptionSpec};
use tablas_text::message;

/// Whether `entry` says `false`, which takes a key out unless it is a flag.
pub(super) fn is_false(entry: &TomlEntry) -> bool {
    entry.flag() == Ok(false)
}

fn has_key(entries: &[TomlEntry], key: &str) -> bool {
    entries.iter().any(|entry| entry.key == key)
}

/// An option that is set from outside any file, as by `--set board.wrap=sides`.
pub(crate) fn loose_setting(dotted_key: &str, typed: &str) -> VariantSetting {
    // In a file the same key has its section in front.
    let dotted_key: &str = dotted_key.strip_prefix("rules.").unwrap_or(dotted_key);
    let mut keys = dotted_key.rsplit('.');
    let innermost = TomlEntry::loose(keys.next().unwrap_or(""), typed_value(dotted_key, typed));
    let entry: TomlEntry = keys.fold(innermost, |inner, key| {
        TomlEntry::loose(key, TomlValue::Table(vec![inner]))
    });
    VariantSetting::new(Section::Rules, entry)
}

/// A list or a table is read as TOML. Anything else needs no quotes.
fn typed_value(dotted_key: &str, typed: &str) -> TomlValue {
    if typed.trim_start().starts_with(['[', '{']) {
        let key: &str = dotted_key.rsplit('.').next().unwrap_or("");
        let ParsedToml { mut entries, problems } = parse_toml(&Source::new("--set", &format!("{key} = {typed}")));
        if let (Some(entry), true) = (entries.pop(), problems.is_empty()) {
            return entry.value;
        }
    }
    TomlValue::Word(typed.to_owned())
}

/// Merges options, and keeps what an author may not have meant by it.
#[derive(Default)]
pub(super) struct OptionMerger {
    pub warnings: Vec<Problem>,
}

impl OptionMerger {
    /// What `chain`, which is a file and then its ancestors, says of an option.
    pub fn option(&mut self, chain: &[Arc<Layer>], spec: &OptionSpec) -> Option<TomlEntry> {
        let settings = chain.iter().flat_map(|layer| layer.settings());
        let own = settings.filter(|setting| setting.section == Section::Rules && setting.key() == spec.name);
        own.rev().fold(None, |parent, child| {
            Some(self.merge(&child.entry, parent, &spec.domain))
        })
    }

    fn merge(&mut self, child: &TomlEntry, parent: Option<TomlEntry>, domain: &Domain) -> TomlEntry {
        let TomlValue::Table(changes) = &child.value else {
            return child.clone();
        };
        if let (Domain::List { item, .. }, None, Some(list)) = (domain, &child.source, &parent)
            && let Some(changed) = self.change_an_item(changes, list, item)
        {
            return changed;
        }

        let mut merged: TomlEntry = child.clone();
        let inherited: Vec<TomlEntry> = match parent {
            Some(parent) => {
                // A table from outside any file has no place, and the parent's is better than none.
                if child.source.is_none() && matches!(parent.value, TomlValue::Table(_)) {
                    merged = parent.clone();
                }
                match parent.value {
                    TomlValue::Table(entries) => entries,
                    _ => Vec::new(),
                }
            }
            None => Vec::new(),
        };
        merged.value = TomlValue::Table(self.merge_tables(changes, inherited, domain));
        merged
    }

    fn merge_tables(&mut self, changes: &[TomlEntry], inherited: Vec<TomlEntry>, domain: &Domain) -> Vec<TomlEntry> {
        let order: Vec<String> = inherited.iter().map(|entry| entry.key.clone()).collect();
        let mut inherited: HashMap<String, TomlEntry> =
            inherited.into_iter().map(|entry| (entry.key.clone(), entry)).collect();
        let named: Option<(&Domain, usize)> = alternatives(domain).iter().find_map(|domain| match domain {
            Domain::Named { entry, most } => Some((&**entry, *most)),
            _ => None,
        });

        let mut merged: Vec<TomlEntry> = Vec::new();
        for change in changes {
            let parent: Option<TomlEntry> = inherited.remove(&change.key);
            if let Some((entry, most)) = named {
                if parent.is_none() && changes.len().max(order.len()) <= most {
                    self.doubt_new_name(change, changes, &order);
                }
                merged.push(self.merge(change, parent, entry));
            } else if let Some(spec) = inner_keys(domain).iter().find(|spec| spec.name == change.key) {
                if spec.replaces && !is_false(change) {
                    inherited.retain(|key, _| !spec.excludes.contains(key));
                }
                let rivals = spec.excludes.iter().filter_map(|key| inherited.get(key));
                for rival in rivals.filter(|rival| !is_false(rival) && !is_false(change)) {
                    self.warn_of_rival(change, changes, rival);
                }
                merged.push(self.merge(change, parent, &spec.domain));
            } else {
                merged.push(change.clone());
            }
        }
        merged.extend(order.iter().filter_map(|key| inherited.remove(key)));
        merged
    }

    /// `entry`, one of `changes`, has a name that is not `inherited`. A slip in it would leave the parent's entry as it was.
    fn doubt_new_name(&mut self, entry: &TomlEntry, changes: &[TomlEntry], inherited: &[String]) {
        let untouched = inherited
            .iter()
            .map(String::as_str)
            .filter(|name| !has_key(changes, name));
        let key: &str = &entry.key;
        if is_false(entry) {
            let warning: Problem = entry.key_problem(message!("variant-nothing-to-remove", key));
            self.warn(warning.help(did_you_mean(key, untouched)));
        } else if let Some(suggestion) = slip_for(key, untouched) {
            let warning: Problem = entry.key_problem(message!("variant-new-name", key));
            self.warn(warning.help(suggestion));
        }
    }

    /// The plugin refuses `entry` beside `rival`, but cannot know that the author's own file does not show that key.
    fn warn_of_rival(&mut self, entry: &TomlEntry, changes: &[TomlEntry], rival: &TomlEntry) {
        if !has_key(changes, &rival.key) {
            self.warn(entry.key_problem(message!("variant-inherited-rival", key = rival.key)));
        }
    }

    fn warn(&mut self, problem: Problem) {
        self.warnings.push(problem.into_warning());
    }

    /// `list` with one item changed, if `changes` names one by its number, as `--set turn.2.if_stuck=skip` does.
    fn change_an_item(&mut self, changes: &[TomlEntry], list: &TomlEntry, item: &Domain) -> Option<TomlEntry> {
        let [change] = changes else { return None };
        let index: usize = change.key.parse::<usize>().ok()?.checked_sub(1)?;
        let mut items: Vec<TomlEntry> = match &list.value {
            TomlValue::List(items) => items.clone(),
            _ => vec![list.clone()],
        };
        let old: TomlEntry = items.get(index)?.clone();
        items[index] = self.merge(change, Some(old), item);

        let mut changed: TomlEntry = list.clone();
        changed.value = TomlValue::List(items);
        Some(changed)
    }
}
