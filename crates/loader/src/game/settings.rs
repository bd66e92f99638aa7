//! The single values among a game's options, which can be changed one at a time.

use super::open::Game;
use crate::failure::Failure;
use crate::keys::{KeyWords, ManifestKey, alternatives};
use crate::plugin::LoadedPlugin;
use tablas_rules::{Domain, OptionPath, OptionValue, Setup, SpelledOut};
use tablas_text::{Message, message};

/// A number, a choice or a flag: an option, or a key within one.
#[derive(Clone, Debug)]
pub struct GameSetting {
    /// Its dotted path, as `--set` takes it.
    pub key: String,
    /// Its name for people, after those of the entries that it is in.
    pub label: Message,
    /// The values that it takes.
    pub domain: Domain,
    /// The one that it has.
    pub value: OptionValue,
    /// That value, for people.
    pub value_in_words: Message,
}

impl Game {
    /// Its settings, in the order of the form. A key within an option counts only if it is set.
    pub fn settings(&self) -> Vec<GameSetting> {
        let mut finder = SettingFinder {
            plugin: self.plugin(),
            around: Vec::new(),
            found: Vec::new(),
        };
        for spec in &self.plugin().manifest().options {
            if let Some(value) = self.options().0.get(&spec.name) {
                finder.look_in(
                    &ManifestKey::option(spec),
                    &spec.domain,
                    OptionPath::of([&*spec.name]),
                    value,
                );
            }
        }
        finder.found
    }

    /// The game from `start`, as the options of a plugin that can say more, if its own plugin offers that.
    pub fn spelled_out(&self, start: &Setup) -> Result<Option<SpelledOut>, Failure> {
        self.check_setup(start)?;
        self.plugin().authoring().spell_out(self.options(), start)
    }
}

struct SettingFinder<'a> {
    plugin: &'a LoadedPlugin,
    /// The names of the entries that are being looked in.
    around: Vec<Message>,
    found: Vec<GameSetting>,
}

impl<'a> SettingFinder<'a> {
    fn look_in(&mut self, key: &ManifestKey<'a>, domain: &'a Domain, path: OptionPath, value: &OptionValue) {
        let Some(domain) = alternatives(domain).iter().find(|domain| domain.contains(value)) else {
            return;
        };
        match (domain, value) {
            (Domain::Table { keys }, OptionValue::Table(entries)) => {
                for spec in keys {
                    if let Some(value) = entries.get(&spec.name) {
                        self.look_in(&key.inner(spec), &spec.domain, path.key(&spec.name), value);
                    }
                }
            }
            (Domain::Named { entry, .. }, OptionValue::Table(entries)) => {
                for (name, value) in entries {
                    self.around.push(Message::verbatim(name));
                    self.look_in(key, entry, path.key(name), value);
                    self.around.pop();
                }
            }
            (Domain::List { item, .. }, OptionValue::List(items)) if matches!(**item, Domain::Table { .. }) => {
                let depth: usize = self.around.len();
                for (index, value) in items.iter().enumerate() {
                    if items.len() > 1 {
                        let entry: Message = self.plugin.words_of(key).entry();
                        self.around
                            .push(message!("option-numbered-entry", entry, number = index + 1));
                    }
                    self.look_in(key, item, path.index(index), value);
                    self.around.truncate(depth);
                }
            }
            (Domain::Integer { .. } | Domain::Choice { .. } | Domain::Flag, _) => {
                let names = self.around.iter().cloned().chain([self.plugin.words_of(key).label()]);
                self.found.push(GameSetting {
                    key: path.to_string(),
                    label: Message::joined(" › ", names),
                    domain: domain.clone(),
                    value: value.clone(),
                    value_in_words: in_words(&self.plugin.words_of(key), value),
                });
            }
            _ => {}
        }
    }
}

fn in_words(words: &KeyWords, value: &OptionValue) -> Message {
    match value {
        OptionValue::Text(choice) => words.choice(choice),
        OptionValue::Flag(true) => message!("option-flag-on"),
        OptionValue::Flag(false) => message!("option-flag-off"),
        other => Message::verbatim(other.to_string()),
    }
}
