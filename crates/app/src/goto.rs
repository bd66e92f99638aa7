//! The ways from one tab to another.

use crate::autosave::ResumedWork;
use crate::editor::ReopenedPuzzle;
use crate::invent::DraftSource;
use crate::mode::Mode;
use crate::play::{ComputerReply, GameFile, MatchChoices, Seats};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_record::Record;
use tablas_rules::Setup;

/// A tab to turn to, and what to take there.
pub(crate) enum Goto {
    /// A tab as it was left.
    Tab(Mode),
    /// A variant of the menu, for the tab on show.
    PickVariant(Arc<Variant>),
    /// The player, with a new game of the variant on show.
    NewGame,
    /// The player, with a new game as it was chosen.
    NewMatch(MatchChoices),
    /// The player, with this game and these players.
    Match(Record, Seats),
    /// The player, with this game.
    Play(Record),
    /// The same, from the lab, which stays on its variant.
    PlayLabGame(Record),
    /// The player, with this game, analysis on and no computer playing.
    Analyse(Record),
    /// The player, with a saved game. It has a file only if saving over that would lose nothing.
    OpenGame(Record, Option<GameFile>),
    /// The player, with a game that stays among those that are kept.
    OpenKeptGame(Record),
    /// The player, with the game that is there and more turns in it.
    ContinueGame(Record, ComputerReply),
    /// The player, with a variant from outside the menu.
    PlayVariantFile(PathBuf, Arc<Variant>),
    /// The editor, with this position.
    Edit(Arc<Variant>, Setup),
    /// The editor, with a position as text.
    EditText(String),
    /// The editor, with a puzzle.
    EditPuzzle(Arc<Variant>, Box<ReopenedPuzzle>),
    /// A variant to write.
    Invent(DraftSource),
    /// The variant being written, with this position as its start.
    StartOfDraft(String),
    /// The puzzle set in this file.
    PuzzleSet(PathBuf),
    /// The first puzzle of the set in this file.
    SolveSet(PathBuf),
    /// The first puzzle of those with the rules of this variant.
    FirstPuzzle(Arc<Variant>),
    /// The lesson in this file.
    Lesson(PathBuf),
    /// Wherever a window was left.
    Resume(Box<ResumedWork>),
}
