//! What a tab asks of the app. No tab reaches into another.

use crate::dialog::{Dialog, FilePurpose};
use crate::error::AppError;
use crate::goto::Goto;
use crate::inbox::Incoming;
use crate::kept::KeptWork;
use crate::output::Output;
use crate::settings::SolvedPuzzle;

/// Something that is not a tab's own business.
pub(crate) enum Handoff {
    Goto(Goto),
    Dialog(Dialog),
    AskForFile(FilePurpose),
    /// Shows the pages of the puzzle set on show.
    Print,
    /// Reads a file or a text, and shows it where it belongs.
    Read(Incoming),
    /// Writes a file that no tab goes on with.
    Write(Box<Output>),
    /// Puts aside work that would otherwise be lost.
    Keep(KeptWork),
    /// Lists what has been put aside, in its dialog.
    ShowKept,
    Copy(String),
    Solved(SolvedPuzzle),
    /// Another step of a lesson is on the board.
    LessonStep,
    /// The editor's puzzle is in its set.
    PuzzleSaved,
    VariantFilesChanged,
    TableFilesChanged,
    /// Closes the window once nothing would be lost.
    Quit,
    /// Closes it whatever is lost.
    QuitAnyway,
}

/// What comes of an action.
pub(crate) type Followup = Result<Option<Handoff>, AppError>;

impl From<Goto> for Handoff {
    fn from(goto: Goto) -> Handoff {
        Handoff::Goto(goto)
    }
}

impl From<Dialog> for Handoff {
    fn from(dialog: Dialog) -> Handoff {
        Handoff::Dialog(dialog)
    }
}
