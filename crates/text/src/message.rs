//! Something to say, before its language is known.

use crate::language::Language;
use std::fmt;
use std::sync::Arc;

/// A value that a person may have to read.
///
/// `#[derive(Say)]` implements it, and `Display` in English, from a `#[say("id")]` on a struct or on each variant. The
/// named fields are the message's arguments. A variant with one unnamed field and no `#[say]` says what that does.
pub trait Say {
    /// What there is to say of it.
    fn message(&self) -> Message;
}

/// Words that are in no catalogue of ours, and differ by language: a plugin's, or the names that a variant gives.
pub trait Phrase: fmt::Debug + Send + Sync {
    /// What stands for it in that language.
    fn in_language(&self, language: Language) -> Message;
}

/// A catalogue's entry with its arguments, or one of the things that an argument can be. Clones are cheap.
///
/// Make an entry with [`message!`](crate::message!).
#[derive(Clone, Debug)]
pub struct Message(pub(crate) Arc<Content>);

#[derive(Debug)]
pub(crate) enum Content {
    Entry {
        id: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    Verbatim(String),
    Integer(i64),
    Decimal {
        value: f64,
        digits: usize,
    },
    /// A name with the forms that were stated for it.
    Noun {
        name: String,
        forms: Vec<(&'static str, String)>,
    },
    Joined {
        separator: &'static str,
        items: Vec<Message>,
    },
    Phrase(Box<dyn Phrase>),
}

impl Message {
    pub(crate) fn of(content: Content) -> Message {
        Message(Arc::new(content))
    }

    /// For the macros, which have checked the id and the arguments.
    #[doc(hidden)]
    pub fn entry(id: &'static str, arguments: Vec<(&'static str, Message)>) -> Message {
        Message::of(Content::Entry { id, arguments })
    }

    /// Text that is the same in every language: notation, a path, or what a user wrote.
    pub fn verbatim(text: impl Into<String>) -> Message {
        Message::of(Content::Verbatim(text.into()))
    }

    /// A number with so many digits after the language's decimal sign.
    pub fn decimal(value: f64, digits: usize) -> Message {
        Message::of(Content::Decimal { value, digits })
    }

    /// Words that are fetched once the language is known.
    pub fn phrase(phrase: impl Phrase + 'static) -> Message {
        Message::of(Content::Phrase(Box::new(phrase)))
    }

    /// Whole sentences, lines or names, with a separator that is no word.
    pub fn joined(separator: &'static str, items: impl IntoIterator<Item = impl Say>) -> Message {
        let items: Vec<Message> = items.into_iter().map(|item| item.message()).collect();
        Message::of(Content::Joined { separator, items })
    }

    /// `a, b or c`.
    pub fn either(items: impl IntoIterator<Item = impl Say>) -> Message {
        Message::list(items, |others, last| crate::message!("list-or", others, last))
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Say>) -> Message {
        Message::list(items, |others, last| crate::message!("list-and", others, last))
    }

    fn list(items: impl IntoIterator<Item = impl Say>, join: fn(Message, Message) -> Message) -> Message {
        let mut others: Vec<Message> = items.into_iter().map(|item| item.message()).collect();
        match others.pop() {
            None => Message::verbatim(""),
            Some(only) if others.is_empty() => only,
            Some(last) => join(Message::joined(", ", others), last),
        }
    }

    /// The id of its entry, if it is one.
    pub fn id(&self) -> Option<&'static str> {
        match *self.0 {
            Content::Entry { id, .. } => Some(id),
            _ => None,
        }
    }
}

impl Say for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}
