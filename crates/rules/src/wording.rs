//! A game's words in the reader's language, and with the names that a variant gives.
//!
//! Language is never an option: options decide whether two games are the same, and words do not.

use crate::status::Player;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The language and the names in which [`Plugin::open_in`](crate::Plugin::open_in) is to speak.
///
/// ```
/// use tablas_rules::{GivenName, Player, Wording};
///
/// let mut wording = Wording::new("hu");
/// wording.sides.insert(Player::White, GivenName::new("Piros"));
/// assert_eq!(wording.side(Player::White).unwrap().name, "Piros");
/// assert_eq!(wording.piece("white"), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wording {
    /// A BCP 47 tag, such as `hu`. A plugin that lacks the language answers in English.
    pub language: String,
    /// The pieces that the variant names, by [`Kind::id`](crate::Kind::id) or [`Kind::family`](crate::Kind::family).
    #[serde(default)]
    pub pieces: BTreeMap<String, GivenName>,
    /// The sides that the variant names.
    #[serde(default)]
    pub sides: BTreeMap<Player, GivenName>,
}

impl Wording {
    /// A language, with the game's own names for everything.
    pub fn new(language: &str) -> Wording {
        Wording {
            language: language.to_owned(),
            pieces: BTreeMap::new(),
            sides: BTreeMap::new(),
        }
    }

    /// What the variant calls the kind of piece with this id, if it names it.
    pub fn piece(&self, id: &str) -> Option<&GivenName> {
        self.pieces.get(id)
    }

    /// What the variant calls a side, if it names it.
    pub fn side(&self, player: Player) -> Option<&GivenName> {
        self.sides.get(&player)
    }
}

/// English, with the game's own names: the words of [`Plugin::open`](crate::Plugin::open).
impl Default for Wording {
    fn default() -> Wording {
        Wording::new("en")
    }
}

/// A variant's name for a piece or a side, with the forms that its author stated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GivenName {
    /// As it stands in the middle of a sentence.
    pub name: String,
    /// The name of several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plural: Option<String>,
    /// `masculine`, `feminine` or `neuter`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<String>,
}

impl GivenName {
    /// A name with no other form stated.
    pub fn new(name: impl Into<String>) -> GivenName {
        GivenName {
            name: name.into(),
            plural: None,
            gender: None,
        }
    }
}

/// What people read of a [`Manifest`](crate::Manifest), in one language. What is left out is taken from the manifest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ManifestWords {
    /// The game's name in menus.
    pub name: Option<String>,
    /// By [`OptionSpec::name`](crate::OptionSpec::name). The key of a table has the names of the keys around it in front,
    /// with dots and without the names and places of entries: `pieces.moves.distance`.
    pub options: BTreeMap<String, OptionWords>,
}

/// What people read of one option. Files always hold its key and its values as the manifest gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OptionWords {
    /// What the form shows for its key.
    pub label: Option<String>,
    /// A sentence for authors.
    pub help: Option<String>,
    /// What the form shows for each value of a choice, and for each other alternative of an
    /// [`Either`](crate::Domain::Either) by its `type`.
    pub choices: BTreeMap<String, String>,
    /// What one entry of a list or a named table is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    /// The text of the button that adds an entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub add: Option<String>,
}
