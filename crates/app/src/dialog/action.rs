//! What the user can do in a dialog.

use super::print_choices::RulesWording;
use super::sharing::LinkSubject;
use crate::play::MatchChoices;
use crate::puzzles::SetChoice;
use std::path::{Path, PathBuf};
use tablas_diagram::{Paper, PerPage, Theme};
use tablas_text::Language;

/// An action of the dialog that is open. One that does not suit it does nothing.
#[derive(Clone, Debug)]
pub enum DialogAction {
    /// Opens the whole of the last notice.
    ShowNotice,
    /// Closes the dialog, and does nothing more.
    Close,
    /// Does what the dialog is for: starts the game, copies the link, makes or renames the set, saves the puzzle or the sheet, or quits at a loss.
    Confirm,
    /// Replaces the new title of a set.
    TypeTitle(String),
    /// Replaces what the gallery is searched for.
    Search(String),
    /// Replaces the choices for a new game.
    ChooseMatch(MatchChoices),
    /// Chooses where a puzzle is saved.
    ChooseSet(SetChoice),
    /// Chooses what a link carries.
    ChooseLinkSubject(LinkSubject),
    /// Answers a question.
    Answer(Answer),
    /// Something in the dialog for files.
    Picker(PickerAction),
    /// Something in the dialog for printing.
    Print(PrintAction),
    /// Has the desktop show the file that has just been written.
    OpenFile(DesktopOpener),
}

/// An action of the dialog for printing.
#[derive(Clone, Debug)]
pub enum PrintAction {
    /// Prints the puzzle with this index, or leaves it out.
    Toggle(usize),
    /// Prints every puzzle.
    ChooseAll,
    /// Prints none.
    ChooseNone,
    /// Replaces the words at the top.
    SetTitle(String),
    /// Sets how many puzzles a page holds.
    SetPerPage(PerPage),
    /// Sets the paper.
    SetPaper(Paper),
    /// Sets the language, which need not be the window's.
    SetLanguage(Language),
    /// Sets in whose words the rules are.
    SetWording(RulesWording),
    /// Replaces the user's own words for them, in the sheet's language.
    TypeWords(String),
    /// Sets whether it has a line for the name, room to answer and a key.
    SetForChildren(bool),
    /// Sets whether it has a QR code that opens its puzzles.
    SetQrCode(bool),
}

/// Opens a file in the desktop's program for it, and says whether there was one. It is called off the window's thread.
pub type DesktopOpener = fn(&Path) -> bool;

/// An answer to a [`Question`](crate::Question).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The game, or the variant that fits, with this index.
    Choice(usize),
    /// Open the record as it is, as far as it goes.
    AsItIs,
    /// Overwrite the changed file. The other version goes to the trash.
    Overwrite,
    /// Save as another file.
    SaveElsewhere,
}

/// An action of the dialog for files.
#[derive(Clone, Debug)]
pub enum PickerAction {
    /// Replaces the path.
    TypePath(String),
    /// Takes the entry of the folder with this index.
    Click(usize),
    /// Gives the path this extension.
    SetExtension(&'static str),
    /// Sets a diagram's colours.
    SetTheme(Theme),
    /// Sets a diagram's title.
    SetTitle(String),
    /// Sets the language of a diagram or a report, which need not be the window's.
    SetLanguage(Language),
    /// Asks the desktop's own dialog for the path.
    Browse(DesktopDialog),
    /// Opens or saves, unless that would replace a file. Enter does this.
    Submit,
    /// Saves even over a file. Only the button that says so does this.
    Replace,
}

/// Shows the desktop's own dialog, and waits for it. It is called off the window's thread.
pub type DesktopDialog = fn(DesktopRequest) -> Option<PathBuf>;

/// What the desktop's dialog is to ask for.
#[derive(Clone, Debug)]
pub struct DesktopRequest {
    /// Where it begins.
    pub folder: PathBuf,
    /// The kinds of file.
    pub extensions: &'static [&'static str],
    /// The name of a file to save; nothing, to open one.
    pub file_name: Option<String>,
}
