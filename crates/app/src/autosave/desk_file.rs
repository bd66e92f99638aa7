//! The format of the work in progress.

use crate::invent::DraftText;
use crate::learn::LessonPlace;
use crate::mode::Mode;
use serde::{Deserialize, Serialize};
use tablas_record::Goal;

/// The game in the player, in a file of the usual kind.
pub(crate) const GAME_FILE: &str = "game.toml";
/// A [`DeskFile`].
pub(crate) const DESK_FILE: &str = "desk.toml";

pub(super) const VERSION: u32 = 1;

/// All but the game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DeskFile {
    pub version: u32,
    pub mode: Mode,
    /// White's and Black's level; 0 for a person.
    pub seats: [u8; 2],
    /// Whether the computer is waiting to be told to go on.
    pub paused: bool,
    /// Whether the lab is about the draft.
    pub lab_follows_draft: bool,
    /// Whether the game holds no work of a person's, and so is not kept when it is left.
    pub disposable: bool,
    /// The step of the lesson that is being taken.
    pub lesson: Option<LessonPlace>,
    pub editor: Option<StoredPosition>,
    pub draft: Option<DraftText>,
}

/// What the editor holds.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredPosition {
    pub position: String,
    /// A puzzle's title, hint and note.
    pub words: [String; 3],
    /// The kind of puzzle that is being composed.
    pub goal: Goal,
    /// The variant's id.
    pub id: String,
    /// The variant, as a self-contained file.
    pub variant: String,
}
