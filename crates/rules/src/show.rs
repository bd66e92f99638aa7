//! What a player sees of steps and positions.

use crate::description::Description;
use crate::status::{Site, Step};
use serde::{Deserialize, Serialize};

/// How a person makes a step, and what then moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gesture {
    /// The step that this makes.
    pub step: Step,
    /// One site to place on, or a piece and its destination. Empty for a button.
    #[serde(default)]
    pub clicks: Vec<Site>,
    /// The text of the button, for a step that has no clicks.
    #[serde(default)]
    pub label: Option<String>,
    /// What moves, in order.
    #[serde(default)]
    pub motions: Vec<Motion>,
    /// The kind of piece that it places, where the player chooses one before clicking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<u8>,
}

impl Gesture {
    /// A new piece put on `site`.
    pub fn placing(step: Step, site: Site) -> Gesture {
        Gesture {
            step,
            clicks: vec![site],
            label: None,
            motions: vec![Motion { from: None, to: site }],
            kind: None,
        }
    }

    /// A piece taken from one site to another.
    pub fn moving(step: Step, from: Site, to: Site) -> Gesture {
        Gesture {
            step,
            clicks: vec![from, to],
            label: None,
            motions: vec![Motion { from: Some(from), to }],
            kind: None,
        }
    }

    /// A step made with a button.
    pub fn button(step: Step, label: impl Into<String>) -> Gesture {
        Gesture {
            step,
            clicks: Vec::new(),
            label: Some(label.into()),
            motions: Vec::new(),
            kind: None,
        }
    }
}

/// One piece arriving on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    /// Where it stood; nowhere, for a new piece.
    pub from: Option<Site>,
    /// Where it ends.
    pub to: Site,
}

impl Motion {
    /// Whether the piece ends on a lower level of `board` than it stood on.
    pub fn descends(self, board: &Description) -> bool {
        let level = |site: Site| board.sites[site.index()].level;
        self.from.is_some_and(|from| level(from) > level(self.to))
    }
}

/// What is drawn over a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Overlay {
    /// Lines between pieces.
    pub links: Vec<Link>,
    /// The pieces that belong with the selected one. With none selected, those that have ended the game.
    pub group: Vec<Site>,
}

/// A line between two sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// One end.
    pub from: Site,
    /// The other end.
    pub to: Site,
    /// How it is drawn.
    pub kind: LinkKind,
}

/// What a line between two sites means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LinkKind {
    /// The two pieces are joined.
    Joined,
    /// They would be joined, but for something between them.
    Cut,
    /// Part of a path that wins.
    Winning,
}
