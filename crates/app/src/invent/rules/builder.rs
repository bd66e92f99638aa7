//! From options and their manifest to the rows of the form.
//!
//! A table shows the keys that are set and those that have a default to show. Its other keys wait in a menu.

use super::nodes::{RuleAddition, RuleControl, RuleField, RuleGroup, RuleNode, RuleOption};
use super::plain::plain_value;
use std::collections::BTreeMap;
use tablas_files::file_stem_for;
use tablas_loader::{KeyWords, LoadedPlugin, ManifestKey, alternative_id, alternatives};
use tablas_rules::{Amendment, Domain, OptionPath, OptionSpec, OptionValue, Options, Outline};
use tablas_text::{Language, Message, message};

type KeyedValues = BTreeMap<String, OptionValue>;

pub(super) struct NodeBuilder<'a> {
    pub plugin: &'a LoadedPlugin,
    pub outline: &'a Outline,
    /// In which new entries are named.
    pub language: Language,
}

/// One value, with what the manifest says of it.
#[derive(Clone)]
struct FormPlace<'a> {
    key: ManifestKey<'a>,
    /// That of the key, or of one of its entries.
    domain: &'a Domain,
    path: OptionPath,
    value: &'a OptionValue,
}

impl<'a> NodeBuilder<'a> {
    /// A node for each option that has parts.
    pub fn nodes(&self, options: &'a Options) -> Vec<RuleNode> {
        let nested = self
            .plugin
            .manifest()
            .options
            .iter()
            .filter(|spec| spec.domain.is_nested());
        let place = |spec: &'a OptionSpec| FormPlace {
            key: ManifestKey::option(spec),
            domain: &spec.domain,
            path: OptionPath::of([&*spec.name]),
            value: options.0.get(&spec.name).unwrap_or(&spec.default),
        };
        nested.map(|spec| self.node(&place(spec), None)).collect()
    }

    fn words(&self, place: &FormPlace<'_>) -> KeyWords {
        self.plugin.words_of(&place.key)
    }

    fn node(&self, place: &FormPlace<'a>, removal: Option<Amendment>) -> RuleNode {
        let words: KeyWords = self.words(place);
        match self.controls(place) {
            Some(controls) => RuleNode::Field(Box::new(RuleField {
                path: place.path.clone(),
                label: words.label(),
                help: words.help(),
                controls,
                removal,
            })),
            None => RuleNode::Group(Box::new(RuleGroup {
                removal,
                ..self.group(place, words.label())
            })),
        }
    }

    /// The controls of a value that fits in one row.
    fn controls(&self, place: &FormPlace<'a>) -> Option<Vec<RuleControl>> {
        let domain: &Domain = chosen_domain(place);
        let is_choice: bool = matches!(domain, Domain::Choice { .. } | Domain::Name { .. });
        let mut controls: Vec<RuleControl> = Vec::new();
        if is_choice || alternatives(place.domain).len() > 1 {
            controls.push(RuleControl::Choice(self.options_of(
                place,
                place.domain,
                std::slice::from_ref(place.value),
            )));
        }
        if !is_choice {
            controls.push(self.control(place, domain)?);
        }
        Some(controls)
    }

    fn control(&self, place: &FormPlace<'a>, domain: &Domain) -> Option<RuleControl> {
        let number = |value: &OptionValue| match value {
            OptionValue::Integer(number) => Some(*number),
            _ => None,
        };
        Some(match (domain, place.value) {
            (Domain::Flag, &OptionValue::Flag(flag)) => RuleControl::Flag(flag),
            (&Domain::Integer { min, max }, &OptionValue::Integer(value)) => {
                RuleControl::Numbers(vec![value], [min, max])
            }
            (Domain::Text, OptionValue::Text(text)) => RuleControl::Text(text.clone()),
            (Domain::List { item, least, most }, OptionValue::List(items)) => match **item {
                Domain::Integer { min, max } if least == most => {
                    RuleControl::Numbers(items.iter().filter_map(number).collect(), [min, max])
                }
                Domain::Choice { .. } | Domain::Name { .. } => {
                    RuleControl::Several(self.options_of(place, item, items), *least)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// What can be chosen of `domain`. A `chosen` value that is none of that is listed too, so that it can be seen.
    fn options_of(&self, place: &FormPlace<'a>, domain: &Domain, chosen: &[OptionValue]) -> Vec<RuleOption> {
        let words: KeyWords = self.words(place);
        let mut labelled: Vec<(OptionValue, Message)> = Vec::new();
        for alternative in alternatives(domain) {
            match alternative {
                Domain::Choice { values } => labelled.extend(
                    values
                        .iter()
                        .map(|value| (OptionValue::text(value), words.choice(value))),
                ),
                Domain::Name { of } => {
                    let names = self.outline.names.get(of).into_iter().flatten();
                    labelled.extend(names.map(|(name, label)| (OptionValue::text(name), Message::verbatim(label))));
                }
                other => {
                    let present: Option<&OptionValue> = chosen.iter().find(|value| other.contains(value));
                    let value: OptionValue = present.cloned().unwrap_or_else(|| plain_value(other, self.outline));
                    labelled.push((value, words.choice(alternative_id(other))));
                }
            }
        }
        for value in chosen {
            if labelled.iter().all(|(known, _)| known != value) {
                labelled.push((value.clone(), Message::verbatim(value.to_string())));
            }
        }

        let option = |(value, label): (OptionValue, Message)| RuleOption {
            is_chosen: chosen.contains(&value),
            label,
            value,
        };
        labelled.into_iter().map(option).collect()
    }

    fn group(&self, place: &FormPlace<'a>, title: Message) -> RuleGroup {
        let mut group = RuleGroup::new(&place.path, title, self.words(place).help());
        if alternatives(place.domain).len() > 1 {
            let choice = RuleControl::Choice(self.options_of(place, place.domain, std::slice::from_ref(place.value)));
            group.nodes.push(self.unlabelled(place, vec![choice]));
        }
        match (chosen_domain(place), place.value) {
            (Domain::Table { keys }, OptionValue::Table(entries)) => self.add_keys(&mut group, place, keys, entries),
            (Domain::Named { entry, most }, OptionValue::Table(entries)) => {
                self.add_named(&mut group, place, entry, *most, entries)
            }
            (Domain::List { item, least, most }, OptionValue::List(items)) => {
                self.add_items(&mut group, place, item, [*least, *most], items)
            }
            _ => {}
        }
        group
    }

    /// A row that its group's heading names.
    fn unlabelled(&self, place: &FormPlace<'a>, controls: Vec<RuleControl>) -> RuleNode {
        RuleNode::Field(Box::new(RuleField {
            path: place.path.clone(),
            label: Message::verbatim(""),
            help: self.words(place).help(),
            controls,
            removal: None,
        }))
    }

    fn add_keys(&self, group: &mut RuleGroup, table: &FormPlace<'a>, keys: &'a [OptionSpec], entries: &'a KeyedValues) {
        let off = OptionValue::Flag(false);
        for spec in keys {
            let path: OptionPath = table.path.key(&spec.name);
            let stated: Option<&OptionValue> = entries.get(&spec.name);
            let is_painted: bool = self
                .outline
                .canvas
                .as_ref()
                .is_some_and(|canvas| canvas.covers.contains(&path));
            if is_painted || stated.is_none() && self.outline.idle.contains(&path) {
                continue;
            }

            let is_excluded: bool = spec
                .excludes
                .iter()
                .any(|other| entries.get(other).is_some_and(|value| *value != off));
            let is_optional: bool = spec.default == off;
            let place = FormPlace {
                key: table.key.inner(spec),
                domain: &spec.domain,
                path: path.clone(),
                value: stated.unwrap_or(&spec.default),
            };
            if stated.is_some() || !is_optional && !is_excluded {
                let removal: Option<Amendment> = (is_optional || is_excluded).then_some(Amendment::Remove { path });
                group.nodes.push(self.node(&place, removal));
            } else {
                let value: OptionValue = if is_optional {
                    plain_value(&spec.domain, self.outline)
                } else {
                    spec.default.clone()
                };
                group.more_keys.push(RuleAddition {
                    label: self.words(&place).label(),
                    help: self.words(&place).help(),
                    amendment: Amendment::Add { path, value },
                });
            }
        }
    }

    fn add_named(
        &self,
        group: &mut RuleGroup,
        table: &FormPlace<'a>,
        domain: &'a Domain,
        most: usize,
        entries: &'a KeyedValues,
    ) {
        for (name, value) in entries {
            let path: OptionPath = table.path.key(name);
            let place = FormPlace {
                domain,
                path,
                value,
                ..table.clone()
            };
            let mut entry: RuleGroup = self.entry(&place, Message::verbatim(name));
            entry.name = Some(name.clone());
            group.nodes.push(RuleNode::Group(Box::new(entry)));
        }
        if entries.len() < most {
            let stem: String = file_stem_for(&self.language.say(&self.words(table).entry()));
            let numbered = (2..).map(|number| format!("{stem}-{number}"));
            let name: Option<String> = [stem.clone()]
                .into_iter()
                .chain(numbered)
                .find(|name| !entries.contains_key(name));
            group.new_entry = name.map(|name| self.new_entry(table, table.path.key(&name), domain));
        }
    }

    fn add_items(
        &self,
        group: &mut RuleGroup,
        list: &FormPlace<'a>,
        domain: &'a Domain,
        [least, most]: [usize; 2],
        items: &'a [OptionValue],
    ) {
        let swapped = |index: usize| -> Amendment {
            let mut items: Vec<OptionValue> = items.to_vec();
            items.swap(index, index + 1);
            Amendment::Set {
                path: list.path.clone(),
                value: OptionValue::List(items),
            }
        };
        for (index, value) in items.iter().enumerate() {
            let path: OptionPath = list.path.index(index);
            let place = FormPlace {
                domain,
                path,
                value,
                ..list.clone()
            };
            let title: Message = message!(
                "option-numbered-entry",
                entry = self.words(list).entry(),
                number = index + 1
            );
            let mut entry: RuleGroup = self.entry(&place, title);
            entry.earlier = index.checked_sub(1).map(swapped);
            entry.later = (index + 1 < items.len()).then(|| swapped(index));
            entry.removal = entry.removal.filter(|_| items.len() > least);
            group.nodes.push(RuleNode::Group(Box::new(entry)));
        }
        if items.len() < most {
            group.new_entry = Some(self.new_entry(list, list.path.index(items.len()), domain));
        }
    }

    fn entry(&self, place: &FormPlace<'a>, title: Message) -> RuleGroup {
        let mut entry: RuleGroup = match self.controls(place) {
            Some(controls) => RuleGroup {
                nodes: vec![self.unlabelled(place, controls)],
                ..RuleGroup::new(&place.path, title, self.words(place).help())
            },
            None => self.group(place, title),
        };
        entry.is_entry = true;
        entry.removal = Some(Amendment::Remove {
            path: place.path.clone(),
        });
        entry
    }

    fn new_entry(&self, around: &FormPlace<'a>, path: OptionPath, domain: &Domain) -> RuleAddition {
        RuleAddition {
            label: self.words(around).add(),
            help: self.words(around).help(),
            amendment: Amendment::Add {
                path,
                value: plain_value(domain, self.outline),
            },
        }
    }
}

/// The alternative that the value is of.
fn chosen_domain<'a>(place: &FormPlace<'a>) -> &'a Domain {
    let mut domains = alternatives(place.domain).iter();
    domains
        .find(|domain| domain.contains(place.value))
        .unwrap_or(place.domain)
}
