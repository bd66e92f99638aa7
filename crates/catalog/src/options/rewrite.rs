//! Changing options that have parts in a file's text, as little as will do, so that the author's comments and layout stay.
//!
//! What equals the parent's value is left to the parent, and what the parent has and the variant lacks becomes `false`.

use super::write::{
    domain_of_key, has_tables_within, inline_list, inline_value, is_table, item_domain, named_entry, option_item,
};
use crate::edit::{EditError, set_value, without_line};
use std::collections::{BTreeMap, BTreeSet};
use tablas_loader::inner_keys;
use tablas_rules::{Domain, OptionPath, OptionSpec, OptionValue, Options, PathPart};
use toml_edit::{DocumentMut, InlineTable, Item, Key, Table, TableLike};

type ValuesByKey = BTreeMap<String, OptionValue>;

/// One key that may have to change.
#[derive(Clone)]
pub(super) struct KeyChange<'a> {
    /// The way to it among the options.
    pub path: OptionPath,
    /// The way to it in the text, from its root. It has no index for a list that is written as one table.
    pub place: OptionPath,
    pub domain: &'a Domain,
    /// What it would be if the text did not have it.
    pub inherited: Option<&'a OptionValue>,
    pub old: Option<&'a OptionValue>,
    pub new: Option<&'a OptionValue>,
}

pub(super) struct Rewriter<'a> {
    inherited: &'a Options,
    bare_lists: &'a BTreeSet<OptionPath>,
    /// The places of keys that are to go. They are taken out of the text afterwards, which spares their comments.
    removed: Vec<OptionPath>,
}

impl<'a> Rewriter<'a> {
    pub fn new(inherited: &'a Options, bare_lists: &'a BTreeSet<OptionPath>) -> Rewriter<'a> {
        Rewriter {
            inherited,
            bare_lists,
            removed: Vec::new(),
        }
    }

    pub fn rewrite(
        mut self,
        text: &str,
        specs: impl Iterator<Item = &'a OptionSpec>,
        old: &'a Options,
        new: &'a Options,
    ) -> Result<String, EditError> {
        let mut document: DocumentMut = text.parse().map_err(|_| EditError::Syntax)?;
        let rules: &mut Item = document.entry("rules").or_insert_with(|| Item::Table(implicit_table()));
        let not_a_table = || EditError::NotATable {
            key: "rules".to_owned(),
        };
        for spec in specs {
            let change = KeyChange {
                path: OptionPath::of([&*spec.name]),
                place: OptionPath::of(["rules", &spec.name]),
                domain: &spec.domain,
                inherited: self.inherited.0.get(&spec.name),
                old: old.0.get(&spec.name),
                new: new.0.get(&spec.name),
            };
            let is_inline: bool = rules.is_inline_table();
            self.change_key(
                rules.as_table_like_mut().ok_or_else(not_a_table)?,
                is_inline,
                &spec.name,
                change,
            );
        }

        let mut text: String = document.to_string();
        for place in &self.removed {
            text = without_line(&text, place).unwrap_or(text);
        }
        Ok(text)
    }

    fn change_key(&mut self, table: &mut dyn TableLike, is_inline: bool, key: &str, change: KeyChange<'a>) {
        if change.old == change.new {
            return;
        }
        if change.new == change.inherited {
            return self.remove(table, is_inline, key, change.place);
        }
        match change.new {
            None => set_value(table, key, false.into()),
            Some(OptionValue::Table(_)) => self.change_table(table, is_inline, key, change),
            Some(OptionValue::List(items)) => self.change_list(table, is_inline, key, change, items),
            Some(single) => set_value(table, key, inline_value(single, change.domain)),
        }
    }

    fn remove(&mut self, table: &mut dyn TableLike, is_inline: bool, key: &str, place: OptionPath) {
        match table.get(key) {
            Some(Item::Value(_)) if !is_inline => self.removed.push(place),
            _ => {
                table.remove(key);
            }
        }
    }

    fn change_table(&mut self, around: &mut dyn TableLike, is_inline: bool, key: &str, mut change: KeyChange<'a>) {
        change.inherited = change.inherited.filter(|inherited| is_table(inherited));
        if !around.get(key).is_some_and(Item::is_table_like) {
            // Whatever the text had is gone, and what is left is the parent's.
            change.old = change.inherited;
            let Some(new) = change.new else { return };
            let has_header: bool = !is_inline && change.path.parts().len() <= 2;
            let item: Item = match (change.inherited, change.path.parts().len()) {
                (None, 1) if has_header => option_item(new, change.domain),
                (None, _) if has_header && !around.iter().any(|(_, item)| item.is_inline_table()) => {
                    named_entry(new, change.domain)
                }
                (None, _) => Item::Value(inline_value(new, change.domain)),
                (Some(_), depth) if has_header && (depth == 1 || has_tables_within(change.domain)) => {
                    Item::Table(implicit_table())
                }
                (Some(_), _) => Item::Value(InlineTable::new().into()),
            };
            set_item(around, key, item);
            if change.inherited.is_none() {
                return;
            }
        }

        if let Some(item) = around.get_mut(key) {
            let is_inline: bool = is_inline || item.is_inline_table();
            if let Some(table) = item.as_table_like_mut() {
                self.change_entries(table, is_inline, &change);
            }
        }
    }

    /// Changes each key of a table that the text has.
    pub(super) fn change_entries(&mut self, table: &mut dyn TableLike, is_inline: bool, whole: &KeyChange<'a>) {
        let [inherited, old, new] = [whole.inherited, whole.old, whole.new].map(entries_of);
        let renamed: Option<(&str, &str)> =
            renaming(whole.domain, old, new).filter(|(from, _)| !inherited.contains_key(*from));
        if let Some((from, to)) = renamed {
            rename(table, from, to);
        }

        let mut keys: Vec<&str> = old
            .keys()
            .chain(new.keys())
            .map(String::as_str)
            .collect::<BTreeSet<&str>>()
            .into_iter()
            .collect();
        keys.sort_by_key(|key| inner_keys(whole.domain).iter().position(|spec| spec.name == *key));
        let count: usize = table.len();
        for key in keys
            .into_iter()
            .filter(|key| renamed.is_none_or(|(from, _)| from != *key))
        {
            let Some(domain) = domain_of_key(whole.domain, key) else {
                continue;
            };
            let old_key: &str = renamed.filter(|(_, to)| *to == key).map_or(key, |(from, _)| from);
            let change = KeyChange {
                path: whole.path.key(key),
                place: whole.place.key(key),
                domain,
                inherited: inherited.get(key).filter(|_| !is_replaced(whole.domain, key, new)),
                old: old.get(old_key),
                new: new.get(key),
            };
            self.change_key(table, is_inline, key, change);
        }
        if is_inline && table.len() != count {
            table.fmt();
        }
    }

    fn change_list(
        &mut self,
        around: &mut dyn TableLike,
        is_inline: bool,
        key: &str,
        whole: KeyChange<'a>,
        new: &'a [OptionValue],
    ) {
        let item: &Domain = item_domain(whole.domain);
        let old: &[OptionValue] = items_of(whole.old);
        let merges: bool = self.bare_lists.contains(&whole.path) && whole.inherited.is_some();
        let own: Option<&mut Item> = around.get_mut(key);
        let is_one_table: bool = own.as_ref().map_or(merges, |own| own.is_table_like());

        if let ([old], [new], true) = (old, new, is_one_table) {
            let change = KeyChange {
                path: whole.path.index(0),
                domain: item,
                inherited: items_of(whole.inherited).first().filter(|_| merges),
                old: Some(old),
                new: Some(new),
                ..whole
            };
            return self.change_table(around, is_inline, key, change);
        }
        if own.is_some_and(|own| self.change_items(own, &whole, old, new)) {
            return;
        }

        let Some(list) = whole.new else { return };
        let written: Item = match whole.path.parts() {
            [PathPart::Key(_)] if !is_inline => option_item(list, whole.domain),
            // One table alone would merge with the parent's.
            _ if merges => Item::Value(inline_list(new, item)),
            _ => Item::Value(inline_value(list, whole.domain)),
        };
        set_item(around, key, written);
    }
}

fn implicit_table() -> Table {
    let mut table = Table::new();
    table.set_implicit(true);
    table
}

fn set_item(table: &mut dyn TableLike, key: &str, item: Item) {
    match item {
        Item::Value(value) => set_value(table, key, value),
        headed => {
            // The old key has the spaces of a line with `=`, which would show in a header.
            table.remove(key);
            table.insert(key, headed);
        }
    }
}

fn entries_of(value: Option<&OptionValue>) -> &ValuesByKey {
    static NONE: ValuesByKey = BTreeMap::new();
    match value {
        Some(OptionValue::Table(entries)) => entries,
        _ => &NONE,
    }
}

fn items_of(value: Option<&OptionValue>) -> &[OptionValue] {
    match value {
        Some(OptionValue::List(items)) => items,
        _ => &[],
    }
}

/// Whether a key of `new` drops what the parent says of `key`.
fn is_replaced(domain: &Domain, key: &str, new: &ValuesByKey) -> bool {
    let mut set = inner_keys(domain).iter().filter(|spec| new.contains_key(&spec.name));
    !matches!(domain, Domain::Named { .. })
        && set.any(|spec| spec.replaces && spec.excludes.iter().any(|other| other == key))
}

/// The old name and the new, if one entry of a named table has given way to one other.
fn renaming<'e>(domain: &Domain, old: &'e ValuesByKey, new: &'e ValuesByKey) -> Option<(&'e str, &'e str)> {
    let only_in = |one: &'e ValuesByKey, other: &ValuesByKey| -> Vec<&'e str> {
        one.keys()
            .filter(|key| !other.contains_key(*key))
            .map(String::as_str)
            .collect()
    };
    match (domain, &only_in(old, new)[..], &only_in(new, old)[..]) {
        (Domain::Named { .. }, [from], [to]) => Some((from, to)),
        _ => None,
    }
}

/// Gives a key another name where it stands, with its comments.
fn rename(table: &mut dyn TableLike, from: &str, to: &str) {
    let keys: Vec<Key> = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect();
    for key in keys {
        let Some(item) = table.remove(key.get()) else { continue };
        let name: Key = match key.get() {
            same if same == from => Key::new(to).with_leaf_decor(key.leaf_decor().clone()),
            // The `false` that took out a parent's entry of that name.
            same if same == to => continue,
            _ => key,
        };
        table.entry_format(&name).or_insert(item);
    }
}
