//! Which dialog is open, with what has been entered in it.

use super::file_picker::FilePicker;
use super::print_preview::PrintPreview;
use super::question::Question;
use super::rules_sheet::RulesSheet;
use super::sharing::LinkMaker;
use crate::play::MatchChoices;
use crate::puzzles::{SetChoice, Transfer};
use std::path::PathBuf;
use tablas_text::{Message, Say};

/// A dialog.
pub enum Dialog {
    /// What a first start offers.
    Welcome,
    /// The choices for a new game.
    NewGame(MatchChoices),
    /// The games and variants that have been put aside.
    Kept,
    /// The rules of the variant on show.
    Rules(RulesSheet),
    /// Every variant with its picture, as far as they match this search.
    Gallery(String),
    /// What the keys and the mouse do.
    Keys,
    /// The plugins and the folders.
    About,
    /// Solving a variant.
    Tables,
    /// The players, the event, the date and the result. What is typed counts at once.
    Details,
    /// The whole of a long notice.
    Report(Message),
    /// Closing would lose work, for this reason. Confirming closes all the same.
    Leave(Message),
    /// A new title for the puzzle set on show.
    Retitle(String),
    /// The title of a new set, which may be about to take the selected puzzles.
    NewSet(String, Option<Transfer>),
    /// The pages of a worksheet, and the choices for it.
    Print(Box<PrintPreview>),
    /// A link to something that is on show.
    Link(Box<LinkMaker>),
    /// A file for people to read has been written, and can be opened.
    Written(PathBuf),
    /// Where to save the editor's puzzle.
    SavePuzzle(SetChoice),
    /// Something that the user must decide before their last request is carried out.
    Question(Question),
    /// Naming a file.
    File(Box<FilePicker>),
}

impl Dialog {
    /// Whether it comes from background work, and so must not take the place of what the user is typing in.
    pub(super) fn waits_its_turn(&self) -> bool {
        matches!(self, Dialog::Question(_) | Dialog::Written(_))
    }

    pub(crate) fn report(report: &impl Say) -> Dialog {
        Dialog::Report(report.message())
    }
}
