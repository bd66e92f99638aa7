//! A message whose words are fetched when it is said.

use std::fmt;
use std::sync::{Mutex, PoisonError};
use tablas_text::{Language, Message, Phrase};

/// What `translate` gives for the reader's language, or else `plain`.
pub(crate) fn in_any_language(
    plain: Message,
    translate: impl Fn(Language) -> Option<Message> + Send + Sync + 'static,
) -> Message {
    Message::phrase(PluginPhrase {
        plain,
        translate,
        last: Mutex::new(None),
    })
}

struct PluginPhrase<F> {
    plain: Message,
    translate: F,
    /// A window says the same message in every frame, and the plugin need not be asked each time.
    last: Mutex<Option<(Language, Message)>>,
}

impl<F: Fn(Language) -> Option<Message> + Send + Sync> Phrase for PluginPhrase<F> {
    fn in_language(&self, language: Language) -> Message {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((said_in, words)) = &*last
            && *said_in == language
        {
            return words.clone();
        }
        let words: Message = (self.translate)(language).unwrap_or_else(|| self.plain.clone());
        *last = Some((language, words.clone()));
        words
    }
}

impl<F> fmt::Debug for PluginPhrase<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PluginPhrase").field(&self.plain).finish()
    }
}
