//! What the menus and keys offer. Many commands mean something different in each tab.

use crate::board::BoardAction;
use crate::dialog::{Dialog, FilePurpose, LinkMaker, RulesSheet};
use crate::editor::EditorAction;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::invent::{Draft, DraftSource, InventAction};
use crate::learn::LearnAction;
use crate::mode::Mode;
use crate::play::{MatchChoices, Navigation, Opponents, PlayAction, SaveOrder};
use crate::puzzles::{AttemptAction, Library, ListedSet, PuzzlesAction, SetChoice};
use crate::services::Services;
use crate::tables::TableAction;
use crate::tabs::Tabs;
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_record::Notation;
use tablas_text::message;

/// A command, for the tab on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Starts a game of the variant on show, as its file now has it.
    NewGame,
    /// Opens the dialog in which a new game is chosen.
    SetUpGame,
    /// Shows what has been put aside.
    Kept,
    /// Asks for a file to open.
    Open,
    /// Saves the game, the editor's position or the variant being written.
    Save,
    /// Saves the game in a file that is asked for.
    SaveAs,
    /// Asks where the position on show is to go as a picture.
    ExportDiagram,
    /// The same for the game, as PGN.
    ExportPgn,
    /// Shows the pages of the puzzle set on show, with the choices for printing it.
    ExportWorksheet,
    /// Asks where the variant being written is to go, as one self-contained file.
    ExportVariant,
    /// The same for the lab's results.
    ExportLab,
    /// Opens the dialog for the players, the event and the date.
    EditDetails,
    /// Opens the dialog that saves the editor's position as a puzzle.
    SavePuzzle,
    /// Opens the dialog that renames the puzzle set on show.
    RenameSet,
    /// Shows what is wrong with that set.
    ShowSetProblems,
    /// Undoes an edit, a change to the variant being written or to a puzzle set, or a turn of the game.
    Undo,
    /// Redoes one.
    Redo,
    /// Takes back the half-played turn on show, or puts down the piece in hand.
    TakeBack,
    /// Takes the position on show to the editor. The game stays as it is.
    EditPosition,
    /// Takes the start of the variant on show to the editor.
    EditStart,
    /// Copies the position on show.
    CopyPosition,
    /// Copies the turns of the game on show.
    CopyTurns,
    /// Copies the game in the player, as PGN.
    CopyPgn,
    /// Opens the dialog that makes a link to what is on show.
    Share,
    /// Begins a variant that plays like the one on show. From the editor, its position is the start.
    NewVariant,
    /// Begins a variant that has the whole rules of the one on show written out. In the Invent tab, the draft becomes that.
    SpellOut,
    /// Opens the gallery of variants.
    Gallery,
    /// Opens the dialog for tables, on the variant on show.
    Solve,
    /// Shows the rules of that variant.
    Rules,
    /// Shows what the keys and the mouse do.
    Keys,
    /// Shows the plugins and the folders.
    About,
    /// Closes the window once the work is saved, or asks if some would be lost.
    Quit,
}

impl Command {
    pub(crate) fn is_possible(self, tabs: &Tabs) -> bool {
        match self {
            Command::Save => matches!(tabs.mode, Mode::Play | Mode::Edit | Mode::Invent),
            Command::SaveAs | Command::ExportPgn | Command::CopyPgn | Command::EditDetails => tabs.mode == Mode::Play,
            Command::CopyTurns => tabs.mode != Mode::Edit,
            Command::ExportWorksheet => tabs.puzzles.library().shown_set().is_ok(),
            Command::ExportVariant => tabs.invent.draft().is_some_and(|draft| draft.variant().is_some()),
            Command::ExportLab => tabs.lab.runs_to_export().next().is_some(),
            Command::SavePuzzle => tabs.editor.examination().is_puzzle(),
            Command::EditStart => tabs.mode != Mode::Invent || tabs.invent.preview().is_some(),
            Command::SpellOut if tabs.mode == Mode::Invent => tabs.invent.draft().is_some_and(Draft::can_spell_out),
            Command::SpellOut => tabs.variant().can_be_spelled_out(),
            _ => true,
        }
    }

    pub(crate) fn run(self, tabs: &mut Tabs, services: &mut Services) -> Followup {
        let variant: Arc<Variant> = tabs.variant().clone();
        let handoff: Handoff = match self {
            Command::Save | Command::SaveAs => return self.save(tabs, services),
            Command::Undo if tabs.mode == Mode::Puzzles && tabs.puzzles.attempt().is_none() => {
                return tabs.puzzles.handle(PuzzlesAction::Undo, &variant, services);
            }
            Command::Undo => return travel(tabs, services, Navigation::Undo, EditorAction::Undo, InventAction::Undo),
            Command::Redo => return travel(tabs, services, Navigation::Redo, EditorAction::Redo, InventAction::Redo),
            Command::TakeBack => return take_back(tabs, services),
            Command::NewVariant if tabs.mode == Mode::Edit => return tabs.editor.handle(EditorAction::StartNewVariant),
            Command::NewVariant => {
                let source = DraftSource::Derived {
                    parent: variant,
                    start: None,
                };
                Goto::Invent(source).into()
            }
            Command::SpellOut if tabs.mode == Mode::Invent => {
                return tabs.invent.handle(InventAction::SpellOut, services);
            }
            Command::SpellOut => Goto::Invent(DraftSource::SpelledOut(variant)).into(),
            Command::Gallery => Dialog::Gallery(String::new()).into(),
            Command::NewGame => Goto::NewGame.into(),
            Command::SetUpGame => Dialog::NewGame(usual_match(tabs)).into(),
            Command::Kept => Handoff::ShowKept,
            Command::EditPosition => Goto::Edit(variant, tabs.setup().clone()).into(),
            Command::EditStart => Goto::Edit(variant.clone(), variant.game().setup(variant.start())?).into(),

            Command::Open => Handoff::AskForFile(FilePurpose::Open),
            Command::ExportDiagram => Handoff::AskForFile(FilePurpose::Diagram),
            Command::ExportPgn => Handoff::AskForFile(FilePurpose::Pgn),
            Command::ExportWorksheet => Handoff::Print,
            Command::ExportVariant => Handoff::AskForFile(FilePurpose::Variant),
            Command::ExportLab => Handoff::AskForFile(FilePurpose::Lab),

            Command::CopyPosition => {
                services.tell(message!("app-copied-position"));
                Handoff::Copy(variant.game().write_setup(tabs.setup())?)
            }
            Command::CopyTurns => {
                services.tell(message!("app-copied-turns"));
                Handoff::Copy(tabs.live_game().record().write_list())
            }
            Command::CopyPgn => {
                services.tell(message!("app-copied-pgn"));
                Handoff::Copy(tabs.play.record().write_pgn()?)
            }

            Command::Share => Dialog::Link(Box::new(LinkMaker::new(tabs, services))).into(),
            Command::EditDetails => Dialog::Details.into(),
            Command::SavePuzzle => Dialog::SavePuzzle(usual_set(tabs)).into(),
            Command::RenameSet => Dialog::Retitle(services.language().say(shown_set(tabs)?.name())).into(),
            Command::ShowSetProblems => Dialog::report(shown_set(tabs)?.problems()).into(),
            Command::Solve => {
                tabs.tables.handle(TableAction::Plan, &variant, services)?;
                Dialog::Tables.into()
            }
            Command::Rules => Dialog::Rules(RulesSheet::new(variant, services)).into(),
            Command::Keys => Dialog::Keys.into(),
            Command::About => Dialog::About.into(),
            Command::Quit => Handoff::Quit,
        };
        Ok(Some(handoff))
    }

    fn save(self, tabs: &mut Tabs, services: &mut Services) -> Followup {
        match (tabs.mode, tabs.play.file()) {
            (Mode::Play, Some(path)) if self == Command::Save => tabs.play.save(SaveOrder::Again(path.to_owned())),
            (Mode::Play, _) => return Ok(Some(Handoff::AskForFile(FilePurpose::SaveGame))),
            (Mode::Edit, _) => {
                // A position that cannot be saved is refused before a file is asked for.
                tabs.editor.as_game()?;
                return Ok(Some(Handoff::AskForFile(FilePurpose::SavePosition)));
            }
            (Mode::Invent, _) => return tabs.invent.handle(InventAction::Save, services),
            (Mode::Puzzles, _) => services.tell(message!("app-puzzles-need-no-saving")),
            (Mode::Lab, _) => services.tell(message!("app-lab-is-exported")),
            (Mode::Learn, _) => services.tell(message!("app-lessons-need-no-saving")),
        }
        Ok(None)
    }
}

fn travel(
    tabs: &mut Tabs,
    services: &mut Services,
    in_game: Navigation,
    in_editor: EditorAction,
    in_draft: InventAction,
) -> Followup {
    match tabs.mode {
        Mode::Play => tabs.play.handle(PlayAction::Go(in_game), services),
        Mode::Edit => tabs.editor.handle(in_editor),
        Mode::Invent if tabs.invent.draft().is_some() => tabs.invent.handle(in_draft, services),
        Mode::Invent | Mode::Puzzles | Mode::Lab | Mode::Learn => Ok(None),
    }
}

fn take_back(tabs: &mut Tabs, services: &mut Services) -> Followup {
    let action = BoardAction::TakeBack;
    match tabs.mode {
        Mode::Play => tabs.play.handle(PlayAction::Board(action), services),
        Mode::Edit => tabs.editor.handle(EditorAction::TakeTool(tabs.editor.tool())),
        Mode::Invent if tabs.invent.draft().is_some() => tabs.invent.handle(InventAction::Board(action), services),
        Mode::Puzzles if tabs.puzzles.attempt().is_some() => {
            let variant: Arc<Variant> = tabs.variant().clone();
            let action = PuzzlesAction::Attempt(AttemptAction::Board(action));
            tabs.puzzles.handle(action, &variant, services)
        }
        Mode::Learn if tabs.learn.open_lesson().is_some() => tabs.learn.handle(LearnAction::Board(action), services),
        _ => Ok(None),
    }
}

/// The variant on show, and the players of the last game. Before any game, the opponent is the computer.
fn usual_match(tabs: &Tabs) -> MatchChoices {
    let opponents: &Opponents = tabs.play.opponents();
    let variant: &Arc<Variant> = tabs.variant_for_new_game();
    match opponents.lone_person() {
        Some(person) => MatchChoices {
            variant: variant.clone(),
            side: Some(person),
            opponent: opponents.seat(person.other()),
        },
        None if tabs.play.has_own_work() => MatchChoices::new(variant, None),
        None => MatchChoices::new(variant, Some(MatchChoices::FIRST_LEVEL)),
    }
}

fn shown_set(tabs: &Tabs) -> Result<&ListedSet, AppError> {
    tabs.puzzles.library().shown().ok_or(AppError::SetUnreadable)
}

/// The set that the editor's puzzle came from; or else the one on show, or the last, of the user's that have its rules.
fn usual_set(tabs: &Tabs) -> SetChoice {
    let library: &Library = tabs.puzzles.library();
    let fitting = library.sets_for(tabs.editor.variant()).map(|(_, path)| path);
    let best_fitting: Option<&Path> = fitting.max_by_key(|&path| Some(path) == library.shown_file());
    let path: Option<&Path> = tabs.edited_puzzle().and_then(|saved| saved.set.path()).or(best_fitting);
    match path {
        Some(path) => SetChoice::Existing(path.to_owned()),
        None => SetChoice::New(String::new()),
    }
}
