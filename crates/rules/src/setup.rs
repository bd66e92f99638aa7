//! A position as the editor holds it, and what may be wrong with it.

use crate::status::{Player, Site};
use serde::{Deserialize, Serialize};

/// Pieces on sites and the side to move. It may break the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// For each site, an index into [`Description::kinds`](crate::Description::kinds).
    pub pieces: Vec<Option<u8>>,
    /// The side to move.
    pub mover: Player,
    /// An index into [`Description::phases`](crate::Description::phases); 0 is a whole turn.
    #[serde(default)]
    pub phase: u8,
    /// A site that the rest of a half-played turn depends on, such as that of a piece which must go on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<Site>,
}

impl Setup {
    /// These pieces, with a whole turn of `mover` due.
    pub fn new(pieces: Vec<Option<u8>>, mover: Player) -> Setup {
        Setup {
            pieces,
            mover,
            phase: 0,
            focus: None,
        }
    }

    /// The sites that hold a piece of `kind`.
    pub fn sites_of(&self, kind: u8) -> impl Iterator<Item = Site> + '_ {
        (0..)
            .zip(&self.pieces)
            .filter(move |(_, piece)| **piece == Some(kind))
            .map(|(index, _)| Site(index))
    }
}

/// One reason why a setup cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// What was found and what would do, in lower case and without a full stop.
    pub message: String,
    /// The sites for the editor to mark.
    #[serde(default)]
    pub sites: Vec<Site>,
}

impl Fault {
    /// A fault at `sites`, which may be none.
    pub fn new(message: impl Into<String>, sites: Vec<Site>) -> Fault {
        Fault {
            message: message.into(),
            sites,
        }
    }
}
