//! Help for whoever writes the options: where a mistake in them lies.

use crate::config::{AkronConfig, AkronOptionError};
use crate::names::CATALOGUE;
use tablas_game_text::Voice;
use tablas_plugin::{Authoring, OptionPath, OptionRemark, Options, Wording};

pub(crate) struct AkronAuthoring;

impl Authoring for AkronAuthoring {
    fn review(&self, options: &Options, language: &str) -> Vec<OptionRemark> {
        let Err(error @ AkronOptionError::OblongSwap { .. }) = AkronConfig::new(options) else {
            return Vec::new();
        };
        let voice = Voice::new(&CATALOGUE, &Wording::new(language));
        vec![OptionRemark::new(OptionPath::of(["swap"]), voice.say(&error))]
    }
}
