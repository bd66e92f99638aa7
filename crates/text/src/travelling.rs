//! A message on its way to another process. It goes as its words in every language, since a plugin's cannot be asked for there.

use crate::language::Language;
use crate::message::{Message, Say};
use crate::translated::Translated;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Language::all().map(|language| (language.tag(), language.say(self))))
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        let mut by_tag: BTreeMap<String, String> = BTreeMap::deserialize(deserializer)?;
        let mut words = Translated::new(by_tag.remove(Language::ENGLISH.tag()).unwrap_or_default());
        for (tag, text) in by_tag {
            words.translate(&tag, text);
        }
        Ok(words.message())
    }
}
