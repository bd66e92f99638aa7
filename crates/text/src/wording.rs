//! The host's own words.

use crate::catalogue::Catalogue;
use crate::language::Language;
use crate::message::{Message, Say};
use std::fmt;

static HOST: Catalogue = Catalogue::new(tablas_locales::HOST);

impl Language {
    /// Puts something of the host's into words.
    pub fn say(self, what: &(impl Say + ?Sized)) -> String {
        HOST.say(self, what)
    }

    /// Its name in itself, for a menu.
    pub fn own_name(self) -> String {
        self.say(&crate::message!("language-name"))
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

/// Messages are equal when they read the same in English.
impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        Language::ENGLISH.say(self) == Language::ENGLISH.say(other)
    }
}

impl Eq for Message {}
