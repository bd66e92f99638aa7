//! Everything that the user can do.

use crate::board::{BoardInput, Drag, ViewAction};
use crate::command::Command;
use crate::dialog::DialogAction;
use crate::editor::EditorAction;
use crate::invent::InventAction;
use crate::kept::KeptPlace;
use crate::lab::LabAction;
use crate::learn::LearnAction;
use crate::mode::Mode;
use crate::platform::{PageRequest, StorageTrouble};
use crate::play::{MatchChoices, PlayAction};
use crate::puzzles::{AttemptAction, PuzzlesAction};
use crate::settings::Preference;
use crate::tables::TableAction;
use crate::variant_menu::MenuEntry;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_record::Record;

/// What a view hands to [`App::act`](crate::App::act). Each kind of action becomes one with `.into()`.
#[derive(Clone, Debug)]
pub enum Action {
    /// Of the Play tab.
    Play(PlayAction),
    /// Of the Edit tab.
    Editor(EditorAction),
    /// Of the Invent tab.
    Invent(InventAction),
    /// Of the Puzzles tab.
    Puzzles(PuzzlesAction),
    /// Of the lab, in its own tab or beside a draft.
    Lab(LabAction),
    /// Of the Learn tab.
    Learn(LearnAction),
    /// Of the dialog for tables.
    Tables(TableAction),
    /// Of the dialog that is open.
    Dialog(DialogAction),
    /// What a menu or a key asks of whichever tab is on show.
    Command(Command),
    /// A change in how the board is looked at.
    View(ViewAction),
    /// A change of the settings.
    Prefer(Preference),
    /// Turns to a tab.
    Show(Mode),
    /// Picks a variant from the menu, for the tab on show. A broken one opens to be mended.
    Pick(Box<MenuEntry>),
    /// Puts a game in the player.
    Begin(Box<Record>),
    /// Starts a game as it has been chosen.
    StartMatch(MatchChoices),
    /// Opens a variant, a game, a record from elsewhere, a puzzle set or a lesson.
    Open(PathBuf),
    /// Opens a file that a browser has handed over, by its name and its bytes.
    Upload(PathBuf, Arc<[u8]>),
    /// Asks something of the web page.
    AskPage(PageRequest),
    /// Says why the browser does not keep the work; or nothing, once it does.
    ReportStorage(Option<StorageTrouble>),
    /// Says that the browser has kept the clipboard from the page.
    RefuseClipboard,
    /// Takes turns, a position, a whole record or a link. Text that is none of them changes nothing.
    Paste(String),
    /// Says that a paste was kept out of a field, which takes no more than so many characters.
    RefusePaste(usize),
    /// Takes up something that was put aside.
    OpenKept(KeptPlace),
}

impl Action {
    /// Whether it is done on a board.
    pub(crate) fn is_on_board(&self) -> bool {
        matches!(
            self,
            Action::Play(PlayAction::Board(_))
                | Action::Editor(EditorAction::Board(_) | EditorAction::Drop(..))
                | Action::Invent(InventAction::Board(_))
                | Action::Puzzles(PuzzlesAction::Attempt(AttemptAction::Board(_)))
                | Action::Learn(LearnAction::Board(_))
        )
    }

    /// Whether it only looks at things or prepares another action, so that the last notice still holds after it.
    pub(crate) fn is_passive(&self) -> bool {
        matches!(
            self,
            Action::View(_)
                | Action::Prefer(_)
                | Action::ReportStorage(_)
                | Action::Dialog(DialogAction::Close | DialogAction::ShowNotice)
                | Action::Play(PlayAction::Type(_))
                | Action::Editor(EditorAction::Board(
                    BoardInput::Pass(..) | BoardInput::Release(Drag { carries: false, .. }, _)
                ))
                | Action::Puzzles(PuzzlesAction::StayOnSet)
        )
    }
}

macro_rules! into_action {
    ($($kind:ty => $variant:ident),*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Action {
                Action::$variant(action.into())
            }
        }
    )*};
}

into_action!(
    PlayAction => Play,
    EditorAction => Editor,
    InventAction => Invent,
    PuzzlesAction => Puzzles,
    LabAction => Lab,
    LearnAction => Learn,
    MatchChoices => StartMatch,
    TableAction => Tables,
    DialogAction => Dialog,
    Command => Command,
    ViewAction => View,
    Preference => Prefer,
    PageRequest => AskPage,
    Mode => Show,
    MenuEntry => Pick,
    Record => Begin
);
