//! Changing a list of tables where it stands. A table that moves takes its comments along.

use super::rewrite::{KeyChange, Rewriter};
use super::write::{ITEM_INDENT, headed_table, inline_value, is_table, item_domain};
use tablas_rules::{Domain, OptionValue};
use toml_edit::{Array, ArrayOfTables, Item, Table, Value};

impl<'a> Rewriter<'a> {
    /// Changes the list that the text has as `own`, and says whether that could be done.
    pub(super) fn change_items(
        &mut self,
        own: &mut Item,
        whole: &KeyChange<'a>,
        old: &'a [OptionValue],
        new: &'a [OptionValue],
    ) -> bool {
        let domain: &'a Domain = item_domain(whole.domain);
        let changes = origins(old, new).into_iter().enumerate().map(|(index, origin)| {
            let change = KeyChange {
                path: whole.path.index(index),
                place: whole.place.index(index),
                domain,
                inherited: None,
                old: origin.map(|origin| &old[origin]),
                new: Some(&new[index]),
            };
            (origin, &new[index], change)
        });
        if !new.first().is_some_and(is_table) {
            return false;
        }

        match own {
            Item::ArrayOfTables(tables) if tables.len() == old.len() => {
                let positions: Vec<Option<isize>> = tables.iter().map(Table::position).collect();
                let mut changed = ArrayOfTables::new();
                for (origin, value, change) in changes {
                    let kept: Option<Table> = origin.and_then(|origin| tables.get(origin)).cloned();
                    let mut table: Table = kept.unwrap_or_else(|| headed_table(value, domain));
                    if origin.is_some() {
                        self.change_entries(&mut table, false, &change);
                    }
                    table.set_position(positions.get(changed.len()).copied().flatten());
                    changed.push(table);
                }
                *tables = changed;
                true
            }
            Item::Value(Value::Array(array)) if array.len() == old.len() && !old.is_empty() => {
                let before: Array = array.clone();
                array.clear();
                for (origin, value, change) in changes {
                    let kept: Option<Value> = origin.and_then(|origin| before.get(origin)).cloned();
                    let mut written: Value = kept.unwrap_or_else(|| new_item(&before, value, domain));
                    if let (Some(_), Some(table)) = (origin, written.as_inline_table_mut()) {
                        self.change_entries(table, true, &change);
                    }
                    array.push_formatted(written);
                }
                if !has_a_line_for_each(&before) {
                    array.fmt();
                }
                true
            }
            _ => false,
        }
    }
}

/// For each new item, the old one that it is: an equal one if there is such, and otherwise the next that is left over.
fn origins(old: &[OptionValue], new: &[OptionValue]) -> Vec<Option<usize>> {
    let mut origins: Vec<Option<usize>> = (0..new.len())
        .map(|index| (old.get(index) == Some(&new[index])).then_some(index))
        .collect();
    for must_be_equal in [true, false] {
        for index in 0..new.len() {
            let is_free =
                |&origin: &usize| !origins.contains(&Some(origin)) && (!must_be_equal || old[origin] == new[index]);
            origins[index] = origins[index].or_else(|| (0..old.len()).find(is_free));
        }
    }
    origins
}

fn new_item(array: &Array, value: &OptionValue, domain: &Domain) -> Value {
    let mut written: Value = inline_value(value, domain);
    if has_a_line_for_each(array) {
        written.decor_mut().set_prefix(ITEM_INDENT);
    }
    written
}

fn has_a_line_for_each(array: &Array) -> bool {
    let mut prefixes = array.iter().filter_map(|item| item.decor().prefix()?.as_str());
    prefixes.any(|prefix| prefix.contains('\n'))
}
