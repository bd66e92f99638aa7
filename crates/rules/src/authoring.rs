//! Help for whoever writes a plugin's options. The host works without any of it.

use crate::option_value::{OptionPath, OptionValue, PathPart};
use crate::options::Options;
use crate::outline::Outline;
use crate::setup::Setup;
use crate::status::Site;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;

/// What a plugin knows of options that are still being written.
///
/// Every method gets options whose values are within their domains, but which may make no game. `language` is a
/// BCP 47 tag, and changes nothing but the words of the answer.
pub trait Authoring: Sync {
    /// All that is wrong with `options`, or doubtful. If there is more than warnings, the host opens no game.
    fn review(&self, _options: &Options, _language: &str) -> Vec<OptionRemark> {
        Vec::new()
    }

    /// What a form shows beside the values themselves. It is asked after every change, so it must be quick.
    fn outline(&self, _options: &Options, _language: &str) -> Outline {
        Outline::default()
    }

    /// `options` after a change in the form, with all that should follow from it.
    fn amend(&self, options: &Options, amendment: &Amendment) -> Options {
        amendment.applied_plainly(options)
    }

    /// The game with these options and this start, as the options of a plugin that can say more.
    fn spell_out(&self, _options: &Options, _start: &Setup) -> Option<SpelledOut> {
        None
    }
}

/// Something to tell an author. The host finds its line and column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OptionRemark {
    /// What it is about. If the file lacks that, it is shown at the nearest table around it.
    pub path: OptionPath,
    /// Whether it is about the key rather than the value.
    pub on_key: bool,
    /// The bytes of a text that it is about, if not the whole.
    pub part: Option<Range<usize>>,
    /// What was found and what would do, in lower case and without a full stop.
    pub message: String,
    /// A line of advice.
    pub help: Option<String>,
    /// The names that would have done. The host suggests the one that is closest to what was written.
    pub known: Vec<String>,
    /// Whether the game can be played all the same.
    pub is_warning: bool,
    /// Whether it holds only for games from the options' own start, so not for a variant that gives another.
    pub is_about_start: bool,
}

impl OptionRemark {
    /// A mistake in the value at `path`.
    pub fn new(path: OptionPath, message: impl Into<String>) -> OptionRemark {
        OptionRemark {
            path,
            message: message.into(),
            ..OptionRemark::default()
        }
    }
}

/// A change that an author makes in the form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Amendment {
    /// Gives a key a value.
    Set {
        /// The key.
        path: OptionPath,
        /// The value.
        value: OptionValue,
    },
    /// Takes out a key, or an entry of a list.
    Remove {
        /// Which.
        path: OptionPath,
    },
    /// Makes a new entry of a list or of a [named](crate::Domain::Named) table. The plugin may fill it in.
    Add {
        /// Where it is to be.
        path: OptionPath,
        /// The plainest value that it can have.
        value: OptionValue,
    },
    /// Gives an entry of a named table another name.
    Rename {
        /// The entry.
        path: OptionPath,
        /// A name that the table does not have.
        name: String,
    },
    /// Touches a site of the [`Canvas`](crate::Canvas).
    Paint {
        /// The [`Brush::id`](crate::Brush::id).
        brush: String,
        /// The site.
        site: Site,
        /// Whether the brush takes away what it would otherwise put there.
        erases: bool,
    },
    /// Gives the canvas another size.
    Resize {
        /// Its width and height in cells.
        size: [u16; 2],
    },
}

impl Amendment {
    /// `options` with this change and no other. What concerns a canvas changes nothing.
    pub fn applied_plainly(&self, options: &Options) -> Options {
        let mut amended: Options = options.clone();
        match self {
            Amendment::Set { path, value } | Amendment::Add { path, value } => amended.set_at(path, value.clone()),
            Amendment::Remove { path } => {
                amended.remove_at(path);
            }
            Amendment::Rename { path, name } => {
                if let Some(PathPart::Key(_)) = path.parts().last()
                    && let Some(value) = amended.remove_at(path)
                {
                    amended.set_at(&path.parent().key(name), value);
                }
            }
            Amendment::Paint { .. } | Amendment::Resize { .. } => {}
        }
        amended
    }
}

/// A game as the options of another plugin, which plays it exactly the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpelledOut {
    /// The other plugin's id.
    pub plugin: String,
    /// Its options, which hold the start too.
    pub options: Options,
    /// The id there of each kind of piece whose id differs, by its id here.
    #[serde(default)]
    pub kinds: BTreeMap<String, String>,
}

impl SpelledOut {
    /// These options of that plugin, with no kind of piece renamed.
    pub fn new(plugin: &str, options: Options) -> SpelledOut {
        SpelledOut {
            plugin: plugin.to_owned(),
            options,
            kinds: BTreeMap::new(),
        }
    }
}
