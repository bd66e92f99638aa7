//! The state of the Edit tab.

use super::action::{EditorAction, Tool};
use super::examination::Examination;
use super::history::UndoStack;
use super::placing;
use super::puzzle_form::{PuzzleForm, ReopenedPuzzle};
use crate::board::{BoardInput, Drag, PointerButton};
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Followup;
use crate::invent::DraftSource;
use crate::mode::Visibility;
use crate::services::Services;
use crate::stamp::Stamp;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::Marks;
use tablas_jobs::SolutionReport;
use tablas_loader::{Failure, Game, LONGEST_TEXT, Refusal};
use tablas_record::{Puzzle, Record};
use tablas_rules::{Description, Setup, Site};
use tablas_text::{Message, message};

/// The solver looks this many turns ahead, or as far as a reopened puzzle claims.
const PROOF_TURNS: u16 = 12;

#[derive(Clone, PartialEq)]
struct EditedPosition {
    variant: Arc<Variant>,
    setup: Setup,
}

impl EditedPosition {
    fn start_of(variant: &Arc<Variant>) -> Result<EditedPosition, Failure> {
        Ok(EditedPosition {
            variant: variant.clone(),
            setup: variant.game().setup(variant.start())?,
        })
    }
}

/// A position being set up.
pub struct EditorTab {
    positions: UndoStack<EditedPosition>,
    examination: Examination,
    tool: Tool,
    /// The position as typed, and why that is not on the board, if it is not.
    text: String,
    text_fault: Option<Refusal>,
    form: PuzzleForm,
    /// Changes with all that is saved as work in progress.
    stamp: Stamp,
}

/// What a view reads.
impl EditorTab {
    /// The rules that the position is for.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.positions.present().variant
    }

    /// The position.
    pub fn setup(&self) -> &Setup {
        &self.positions.present().setup
    }

    /// What the rules and the solver say of it.
    pub fn examination(&self) -> &Examination {
        &self.examination
    }

    /// What a click does.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The position as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why that text is not on the board.
    pub fn text_fault(&self) -> Option<&Refusal> {
        self.text_fault.as_ref()
    }

    /// The words to save a puzzle with.
    pub fn form(&self) -> &PuzzleForm {
        &self.form
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        self.positions.can_undo()
    }

    /// Whether there is one to redo.
    pub fn can_redo(&self) -> bool {
        self.positions.can_redo()
    }

    /// Whether the game has a mirror image.
    pub fn can_mirror(&self) -> bool {
        !self.board().symmetries.is_empty()
    }

    /// Whether its players can change places.
    pub fn can_swap_colours(&self) -> bool {
        self.board().colour_swap.is_some()
    }

    /// Whether a drag from `site` takes the piece along, and does not paint.
    pub fn can_carry(&self, site: Site) -> bool {
        self.tool != Tool::Erase && self.setup().pieces[site.index()].is_some()
    }

    /// What the solver says so far.
    pub fn finding(&self) -> Option<Message> {
        let solution: &SolutionReport = self.examination.solution()?;
        let finding: Message = solution.for_composer.clone();
        Some(match (&solution.puzzle, self.form.claimed_turns()) {
            (Some(puzzle), Some(claimed)) if puzzle.turns < claimed => {
                message!("app-editor-shorter-win", claimed, finding)
            }
            _ => finding,
        })
    }

    /// What is drawn on the board.
    pub fn marks(&self) -> Marks {
        let is_placing: bool = self.tool != Tool::Erase;
        Marks {
            open_sites: is_placing,
            editing: is_placing,
            ..self.examination.marks()
        }
    }
}

/// What the app does with it.
impl EditorTab {
    pub(crate) fn new(variant: &Arc<Variant>) -> Result<EditorTab, Failure> {
        let start = EditedPosition::start_of(variant)?;
        Ok(EditorTab {
            examination: Examination::of(variant, &start.setup)?,
            text: variant.start_position().to_owned(),
            positions: UndoStack::new(start),
            tool: Tool::Place(0),
            text_fault: None,
            form: PuzzleForm::default(),
            stamp: Stamp::fresh(),
        })
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// Whether it holds nothing of the user's.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.can_undo() && !self.can_redo()
    }

    /// Shows another position, which can be undone.
    pub(crate) fn load(&mut self, variant: Arc<Variant>, setup: Setup) -> Result<(), Failure> {
        self.form.replace_nothing();
        self.positions.push(EditedPosition { variant, setup });
        self.examine()
    }

    pub(crate) fn load_puzzle(&mut self, variant: Arc<Variant>, reopened: ReopenedPuzzle) -> Result<(), Failure> {
        let setup: Setup = variant.game().setup(&reopened.puzzle.state)?;
        self.load(variant, setup)?;
        self.form = PuzzleForm::of(reopened);
        Ok(())
    }

    /// Takes other rules. If they have the same pieces, what the user has set up stays as far as it can.
    pub(crate) fn switch(&mut self, variant: &Arc<Variant>) -> Result<(), Failure> {
        let mut next = EditedPosition::start_of(variant)?;
        if self.is_untouched() {
            self.positions = UndoStack::new(next);
            return self.examine();
        }
        let new_board: &Description = variant.game().board();
        let is_at_start: bool = self.examination.state() == Some(self.variant().start());
        if !is_at_start && placing::have_the_same_pieces(self.board(), new_board) {
            next.setup = placing::transplanted(self.setup(), self.board(), new_board);
        }
        self.positions.push(next);
        self.examine()
    }

    /// The puzzle that the solver has proven, with the form's words.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, AppError> {
        let proven: &Puzzle = self.examination.puzzle().ok_or(AppError::NotAPuzzle)?;
        Ok(self.form.describe(proven))
    }

    pub(crate) fn clear_form(&mut self) {
        self.form = PuzzleForm::default();
        self.stamp = Stamp::fresh();
    }

    /// The position as a game that has no turns yet.
    pub(crate) fn as_game(&self) -> Result<Record, AppError> {
        let Some(state) = self.examination.state() else {
            let fault: Message = self.examination.first_fault();
            return Err(AppError::PositionNotSaved { fault });
        };
        Ok(Record::new(self.variant().clone(), state.clone())?)
    }

    pub(crate) fn handle(&mut self, action: EditorAction) -> Followup {
        match action {
            EditorAction::Board(input) => self.on_board(input)?,
            EditorAction::TakeTool(tool) => self.take_tool(tool),
            EditorAction::Undo => {
                self.positions.undo();
                self.examine()?;
            }
            EditorAction::Redo => {
                self.positions.redo();
                self.examine()?;
            }
            EditorAction::Clear => self.edit(|_, setup| setup.pieces.fill(None))?,
            EditorAction::Restart => self.replace(self.game().setup(self.variant().start())?)?,
            EditorAction::Mirror => {
                let image: &[Site] = self.board().symmetries.first().ok_or(AppError::NoMirrorImage)?;
                self.replace(self.game().transformed(self.setup(), image))?;
            }
            EditorAction::SwapColours => {
                let swapped: Option<Setup> = self.game().colours_swapped(self.setup());
                self.replace(swapped.ok_or(AppError::NoColourSwap)?)?;
            }
            EditorAction::SetMover(mover) => self.edit(|_, setup| setup.mover = mover)?,
            EditorAction::SetPhase(phase) => {
                self.edit(|board, setup| {
                    setup.phase = phase.min(board.phases.len() as u8 - 1);
                    setup.focus = None;
                })?;
            }
            EditorAction::Type(text) => self.retype(text)?,
            EditorAction::Play => {
                self.examination.playable_state()?;
                return Ok(Some(Goto::Play(self.as_game()?).into()));
            }
            EditorAction::StartNewVariant => {
                let source = DraftSource::Derived {
                    parent: self.variant().clone(),
                    start: Some(self.playable_position()?),
                };
                return Ok(Some(Goto::Invent(source).into()));
            }
            EditorAction::StartDraft => return Ok(Some(Goto::StartOfDraft(self.playable_position()?).into())),
            EditorAction::Describe(field, text) => {
                self.form.set_text(field, text);
                self.stamp = Stamp::fresh();
            }
            EditorAction::KeepBothPuzzles => self.form.replace_nothing(),
        }
        Ok(None)
    }

    pub(crate) fn update(&mut self, visibility: Visibility, services: &mut Services) -> Followup {
        match visibility {
            Visibility::Hidden => self.examination.stop_solving(),
            Visibility::Shown => {
                let turns: u16 = PROOF_TURNS.max(self.form.claimed_turns().unwrap_or(0));
                self.examination.solve(turns, services)?;
            }
        }
        Ok(None)
    }
}

impl EditorTab {
    fn game(&self) -> &Game {
        self.variant().game()
    }

    fn board(&self) -> &Description {
        self.game().board()
    }

    fn playable_position(&self) -> Result<String, AppError> {
        Ok(self.game().write_state(self.examination.playable_state()?)?)
    }

    fn take_tool(&mut self, tool: Tool) {
        self.tool = match tool {
            Tool::Place(kind) if usize::from(kind) >= self.board().kinds.len() => Tool::Place(0),
            _ => tool,
        };
    }

    fn examine(&mut self) -> Result<(), Failure> {
        self.stamp = Stamp::fresh();
        // The variant may have fewer kinds of piece than the last.
        self.take_tool(self.tool);
        self.text_fault = None;
        self.examination = Examination::blank(self.variant());
        self.text = self.game().write_setup(self.setup())?;
        self.examination = Examination::of(self.variant(), self.setup())?;
        Ok(())
    }

    fn changed(&self, change: impl FnOnce(&Description, &mut Setup)) -> EditedPosition {
        let mut next: EditedPosition = self.positions.present().clone();
        change(self.board(), &mut next.setup);
        next
    }

    fn edit(&mut self, change: impl FnOnce(&Description, &mut Setup)) -> Result<(), Failure> {
        self.positions.push(self.changed(change));
        self.examine()
    }

    fn replace(&mut self, setup: Setup) -> Result<(), Failure> {
        self.edit(|_, old| *old = setup)
    }

    fn retype(&mut self, text: String) -> Result<(), AppError> {
        if text.len() > LONGEST_TEXT {
            return Err(AppError::PositionTooLong { bytes: LONGEST_TEXT });
        }
        match self.game().read_setup(&text) {
            Ok(setup) => self.replace(setup)?,
            Err(refusal) => self.text_fault = Some(refusal),
        }
        self.text = text;
        Ok(())
    }

    fn on_board(&mut self, input: BoardInput) -> Result<(), Failure> {
        if !input.fits(self.setup().pieces.len()) {
            return Ok(());
        }
        match input {
            BoardInput::Click(site) => {
                let is_there: bool = self.setup().pieces[site.index()] == self.piece_in_hand();
                self.put(site, if is_there { None } else { self.piece_in_hand() })
            }
            BoardInput::OtherClick(site) => self.put(site, None),
            BoardInput::Release(drag, to) if drag.carries => {
                self.edit(|board, setup| placing::carry(board, setup, drag.from, to))
            }
            BoardInput::Grab(drag) if !drag.carries => self.put(drag.from, self.paint_of(drag)),
            BoardInput::Pass(drag, site) if !drag.carries => self.paint_on(drag, site),
            BoardInput::Grab(_) | BoardInput::Pass(..) | BoardInput::Release(..) => Ok(()),
        }
    }

    fn piece_in_hand(&self) -> Option<u8> {
        match self.tool {
            Tool::Place(kind) => Some(kind),
            Tool::Erase => None,
        }
    }

    fn paint_of(&self, drag: Drag) -> Option<u8> {
        match drag.button {
            PointerButton::Main => self.piece_in_hand(),
            PointerButton::Other => None,
        }
    }

    fn put(&mut self, site: Site, piece: Option<u8>) -> Result<(), Failure> {
        self.edit(|board, setup| placing::put(board, setup, site, piece))
    }

    /// A stroke keeps to its level, or it would climb on what it has just painted.
    fn paint_on(&mut self, drag: Drag, site: Site) -> Result<(), Failure> {
        let level_of = |site: Site| self.board().sites[site.index()].level;
        if level_of(site) != level_of(drag.from) {
            return Ok(());
        }
        let next = self.changed(|board, setup| placing::put(board, setup, site, self.paint_of(drag)));
        self.positions.continue_stroke(next);
        self.examine()
    }
}
