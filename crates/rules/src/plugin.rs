//! A family of games, which turns options into rules.

use crate::authoring::Authoring;
use crate::game::GameRules;
use crate::options::{Manifest, Options};
use crate::wording::{ManifestWords, Wording};

/// A family of games: it turns options into rules.
pub trait Plugin {
    /// Whether one derived default may follow another. [`derived_defaults`](Self::derived_defaults) is then asked again,
    /// with its own answers in their place, until none changes.
    const CHAINS_DEFAULTS: bool = false;

    /// The plugin's id and options, in English.
    fn manifest() -> Manifest;

    /// The words of the manifest in the language with this BCP 47 tag.
    fn manifest_words(_language: &str) -> ManifestWords {
        ManifestWords::default()
    }

    /// Defaults that depend on other options. In `options`, those that no file set have the manifest's default.
    fn derived_defaults(_options: &Options) -> Options {
        Options::default()
    }

    /// The rules for `options`, which hold every option of the manifest, each within its domain. They speak English.
    fn open(options: &Options) -> Result<Box<dyn GameRules>, String>;

    /// The same rules as [`open`](Self::open) gives, or the same refusal, in other words.
    ///
    /// The host asks these rules for text alone, about the states and steps of the others. So nothing may differ but
    /// what people read: the description has as many of everything, paragraphs included, a setup has the same faults
    /// in the same order, and ids and notation stay as they are.
    fn open_in(options: &Options, _wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        Self::open(options)
    }

    /// Help for whoever writes the options.
    fn authoring() -> Option<&'static dyn Authoring> {
        None
    }
}
