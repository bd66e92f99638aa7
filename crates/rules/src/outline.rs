//! What a form shows beside a plugin's options: names to choose from, a board to paint, and pictures.

use crate::description::Description;
use crate::option_value::OptionPath;
use crate::setup::Setup;
use crate::status::Site;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The answer to [`Authoring::outline`](crate::Authoring::outline).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Outline {
    /// For each kind of [`Domain::Name`](crate::Domain::Name), the names that there are, each with its label.
    pub names: BTreeMap<String, Vec<(String, String)>>,
    /// The keys that the form leaves out unless they are set, since they would have no effect.
    pub idle: Vec<OptionPath>,
    /// A board to paint on.
    pub canvas: Option<Canvas>,
    /// Pictures of what some of the values mean.
    pub illustrations: Vec<Illustration>,
}

/// A board with pieces, which need be no position of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sketch {
    /// It is only drawn, but is checked like a game's.
    pub board: Description,
    /// What stands on it.
    pub setup: Setup,
    /// Sites to mark.
    #[serde(default)]
    pub marked: Vec<Site>,
}

impl Sketch {
    /// A board with no site marked.
    pub fn new(board: Description, setup: Setup) -> Sketch {
        Sketch {
            board,
            setup,
            marked: Vec::new(),
        }
    }
}

/// A board that the author changes by [painting](crate::Amendment::Paint).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Canvas {
    /// The board as it is. The marked sites are those that the game's own board lacks, and are drawn faintly.
    pub sketch: Sketch,
    /// What can be painted.
    pub brushes: Vec<Brush>,
    /// Its width and height in cells.
    pub size: [u16; 2],
    /// The most cells that it can have each way.
    pub largest: u16,
    /// The keys that painting sets. The form has no rows for them.
    #[serde(default)]
    pub covers: Vec<OptionPath>,
}

impl Canvas {
    /// A canvas with no brush yet.
    pub fn new(sketch: Sketch, size: [u16; 2], largest: u16) -> Canvas {
        Canvas {
            sketch,
            brushes: Vec::new(),
            size,
            largest,
            covers: Vec::new(),
        }
    }
}

/// One thing that can be painted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brush {
    /// What the plugin knows it by. It stays the same while the options change.
    pub id: String,
    /// Its name for people.
    pub label: String,
    /// The kind of piece that it puts down, if it does.
    #[serde(default)]
    pub kind: Option<u8>,
    /// The sites that have its paint. A stroke that begins on one of them erases.
    #[serde(default)]
    pub sites: Vec<Site>,
    /// Whether those are marked while it is in hand, since its paint does not show by itself.
    #[serde(default)]
    pub marks_sites: bool,
}

impl Brush {
    /// A brush that has painted nothing.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Brush {
        Brush {
            id: id.into(),
            label: label.into(),
            kind: None,
            sites: Vec::new(),
            marks_sites: false,
        }
    }
}

/// A picture of what a value means.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Illustration {
    /// The value.
    pub path: OptionPath,
    /// The marked sites are drawn as places to go to, and the setup's focus as the piece in hand.
    pub sketch: Sketch,
    /// A sentence that says what is shown.
    pub caption: String,
}

impl Illustration {
    /// A picture of the value at `path`.
    pub fn new(path: OptionPath, sketch: Sketch, caption: impl Into<String>) -> Illustration {
        Illustration {
            path,
            sketch,
            caption: caption.into(),
        }
    }
}
