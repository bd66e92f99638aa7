//! What the user can do in the Invent tab.

use crate::board::{BoardAction, BoardInput};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_rules::{Amendment, OptionValue};
use tablas_text::Language;

/// What stands beside the form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InventPane {
    /// The text, and a board to try the variant on.
    #[default]
    Preview,
    /// The board, to be painted.
    Paint,
    /// The lab.
    Lab,
}

/// An action of the Invent tab.
#[derive(Clone, Debug)]
pub enum InventAction {
    /// Something on the preview's board.
    Board(BoardAction),
    /// Starts the preview again.
    Restart,
    /// Shows another pane.
    Show(InventPane),
    /// Replaces the id. Saving then renames the file.
    TypeId(String),
    /// Replaces the TOML.
    Type(String),
    /// Sets the key at a dotted path.
    Set(String, OptionValue),
    /// Takes the key at a dotted path out of the file.
    Reset(String),
    /// Bases it on another variant.
    SetParent(Arc<Variant>),
    /// Carries a start position that no longer fits over to the new board.
    FitStart,
    /// Goes back to the game's own start.
    DropStart,
    /// Changes an option that has parts.
    Amend(Amendment),
    /// Takes up the brush with this id.
    TakeBrush(String),
    /// Something on the board that is being painted.
    Paint(BoardInput),
    /// Replaces the text with one that has the whole rules written out.
    SpellOut,
    /// Takes back the last change to the text.
    Undo,
    /// Makes it again.
    Redo,
    /// Shows the form's rows for the names in this language, or for none.
    Translate(Option<Language>),
    /// Saves the variant, which puts it in the menu. If its file has been changed from elsewhere, the user is asked.
    Save,
    /// Saves it even so. The other version goes to the trash.
    Overwrite,
    /// Goes on with a copy, under a new id.
    Duplicate,
    /// Moves its file to the trash. Its text stays on show.
    Delete,
    /// Brings back the variant that was deleted last.
    Undelete,
}
