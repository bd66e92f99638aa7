//! The state of the Edit tab.

mod showing;

use super::action::EditorAction;
use super::examination::Examination;
use super::history::UndoStack;
use super::placing;
use super::puzzle_form::{PuzzleForm, ReopenedPuzzle};
use super::solutions::LinePlace;
use super::toolbox::{BoardChange, Tool, Toolbox};
use crate::board::BoardInput;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Followup;
use crate::invent::DraftSource;
use crate::mode::Visibility;
use crate::services::Services;
use crate::stamp::Stamp;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game, LONGEST_TEXT, Refusal};
use tablas_record::{Goal, Puzzle, Record};
use tablas_rules::{Description, Setup, Site};
use tablas_text::Message;

/// The solver looks this many turns ahead, or as far as a reopened puzzle claims.
const TURNS_FOR_A_WIN: u16 = 12;
const TURNS_FOR_A_DEFENCE: u16 = 4;

#[derive(Clone, PartialEq)]
struct EditedPosition {
    variant: Arc<Variant>,
    setup: Setup,
    /// The index of its form. Edits of one puzzle share a form, and a fresh beginning gets another, so that undoing
    /// that brings back the puzzle's words and its tie to the saved one.
    form: usize,
}

/// A position being set up.
pub struct EditorTab {
    positions: UndoStack<EditedPosition>,
    forms: Vec<PuzzleForm>,
    goal: Goal,
    examination: Examination,
    /// The place in the solver's lines that is on show in place of the position.
    viewed: Option<LinePlace>,
    toolbox: Toolbox,
    /// The position as typed, and why that is not on the board, if it is not.
    text: String,
    text_fault: Option<Refusal>,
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
        self.toolbox.tool()
    }

    /// The kind of puzzle that the solver looks for.
    pub fn goal(&self) -> Goal {
        self.goal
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
        &self.forms[self.positions.present().form]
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
        self.viewed().is_none() && self.tool() != Tool::Erase && self.setup().pieces[site.index()].is_some()
    }
}

/// What the app does with it.
impl EditorTab {
    pub(crate) fn new(variant: &Arc<Variant>) -> Result<EditorTab, Failure> {
        let start = EditedPosition {
            variant: variant.clone(),
            setup: start_of(variant)?,
            form: 0,
        };
        Ok(EditorTab {
            examination: Examination::of(variant, &start.setup)?,
            text: variant.start_position().to_owned(),
            positions: UndoStack::new(start),
            forms: vec![PuzzleForm::default()],
            goal: Goal::Win,
            viewed: None,
            toolbox: Toolbox::default(),
            text_fault: None,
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

    /// Shows a position that has nothing to do with the last. That can be undone.
    pub(crate) fn load(&mut self, variant: Arc<Variant>, setup: Setup) -> Result<(), Failure> {
        if self.form().is_blank() {
            let form: usize = self.positions.present().form;
            self.positions.push(EditedPosition { variant, setup, form });
            return self.examine();
        }
        self.load_with_form(variant, setup, PuzzleForm::default())
    }

    /// The same for a position as text.
    pub(crate) fn load_text(&mut self, text: String) -> Result<(), AppError> {
        if let Ok(setup) = self.game().read_setup(&text) {
            self.load(self.variant().clone(), setup)?;
        }
        self.retype(text)
    }

    pub(crate) fn load_puzzle(&mut self, variant: Arc<Variant>, reopened: ReopenedPuzzle) -> Result<(), Failure> {
        let setup: Setup = variant.game().setup(&reopened.puzzle.state)?;
        self.goal = reopened.puzzle.goal;
        self.load_with_form(variant, setup, PuzzleForm::of(reopened))
    }

    /// Takes other rules. If they have the same pieces, what the user has set up stays as far as it can.
    pub(crate) fn switch(&mut self, variant: &Arc<Variant>) -> Result<(), Failure> {
        let mut next = EditedPosition {
            variant: variant.clone(),
            setup: start_of(variant)?,
            form: self.positions.present().form,
        };
        if self.is_untouched() {
            self.positions = UndoStack::new(next);
            return self.examine();
        }
        let new_board: &Description = variant.game().board();
        let is_at_start: bool = self.examination.state() == Some(self.variant().start());
        if !is_at_start && placing::have_the_same_pieces(self.board(), new_board) {
            next.setup = placing::transplanted(self.setup(), self.board(), new_board);
        }

        let is_only_restyled: bool = variant.id() == self.variant().id() && variant.plays_like(self.variant());
        if !is_only_restyled {
            return self.load(next.variant, next.setup);
        }
        self.positions.push(next);
        self.examine()
    }

    /// The puzzle that the solver has proven, with the form's words.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, AppError> {
        let proven: &Puzzle = self.examination.puzzle().ok_or(AppError::NotAPuzzle)?;
        Ok(self.form().describe(proven))
    }

    pub(crate) fn clear_form(&mut self) {
        *self.form_mut() = PuzzleForm::default();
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
            EditorAction::Drop(kind, site) => self.drop_piece(kind, site)?,
            EditorAction::Undo => {
                self.positions.undo();
                self.examine()?;
            }
            EditorAction::Redo => {
                self.positions.redo();
                self.examine()?;
            }
            EditorAction::Clear => {
                let empty: Setup = self.changed(|_, setup| setup.pieces.fill(None));
                self.begin_afresh(empty, AppError::AlreadyEmpty)?;
            }
            EditorAction::Restart => self.begin_afresh(start_of(self.variant())?, AppError::AlreadyAtStart)?,
            EditorAction::Mirror => {
                let image: &[Site] = self.board().symmetries.first().ok_or(AppError::NoMirrorImage)?;
                let mirrored: Setup = self.game().transformed(self.setup(), image);
                if mirrored == *self.setup() {
                    return Err(AppError::OwnMirrorImage);
                }
                self.replace(mirrored)?;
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
            EditorAction::ConfirmText => match &self.text_fault {
                Some(refusal) => return Err(refusal.clone().into()),
                None => self.text = self.game().write_setup(self.setup())?,
            },
            EditorAction::SetGoal(goal) => {
                self.goal = goal;
                self.examine()?;
            }
            EditorAction::View(place) => self.viewed = place,
            EditorAction::StepForward if self.can_step_forward() => self.viewed = Some(self.next_place()),
            EditorAction::StepForward => {}
            EditorAction::StepBack => self.viewed = self.viewed().and_then(LinePlace::previous),
            EditorAction::TakeSuggestion(index) => {
                if let Some(suggestion) = self.suggestion(index) {
                    self.replace(suggestion.repair.setup.clone())?;
                }
            }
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
                self.form_mut().set_text(field, text);
                self.stamp = Stamp::fresh();
            }
            EditorAction::StopEditingPuzzle => self.load(self.variant().clone(), self.setup().clone())?,
            EditorAction::KeepBothPuzzles => self.form_mut().replace_nothing(),
        }
        Ok(None)
    }

    pub(crate) fn update(&mut self, visibility: Visibility, services: &mut Services) -> Followup {
        match visibility {
            Visibility::Hidden => self.examination.stop_solving(),
            Visibility::Shown => {
                let usual: u16 = match self.goal {
                    Goal::Win => TURNS_FOR_A_WIN,
                    Goal::Defend => TURNS_FOR_A_DEFENCE,
                };
                let turns: u16 = usual.max(self.form().claimed_turns(self.goal).unwrap_or(0));
                self.examination.solve(self.goal, turns, services)?;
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

    fn form_mut(&mut self) -> &mut PuzzleForm {
        &mut self.forms[self.positions.present().form]
    }

    /// The variant may have changed since the target was pointed at.
    fn has(&self, site: Site, kind: Option<u8>) -> bool {
        site.index() < self.setup().pieces.len() && kind.is_none_or(|kind| usize::from(kind) < self.board().kinds.len())
    }

    fn take_tool(&mut self, tool: Tool) {
        self.viewed = None;
        self.toolbox.take(tool, self.positions.present().variant.game());
    }

    fn examine(&mut self) -> Result<(), Failure> {
        self.stamp = Stamp::fresh();
        // The variant may have fewer kinds of piece than the last.
        self.take_tool(self.tool());
        self.text_fault = None;
        self.examination = Examination::blank(self.variant());
        self.text = self.game().write_setup(self.setup())?;
        self.examination = Examination::of(self.variant(), self.setup())?;
        Ok(())
    }

    fn load_with_form(&mut self, variant: Arc<Variant>, setup: Setup, form: PuzzleForm) -> Result<(), Failure> {
        self.forms.push(form);
        let form: usize = self.forms.len() - 1;
        self.positions.push(EditedPosition { variant, setup, form });
        self.examine()
    }

    /// `if_there` says why nothing happens, if the editor holds just that.
    fn begin_afresh(&mut self, setup: Setup, if_there: AppError) -> Result<(), AppError> {
        if setup == *self.setup() && self.form().is_blank() && self.text_fault.is_none() {
            return Err(if_there);
        }
        Ok(self.load(self.variant().clone(), setup)?)
    }

    fn changed(&self, change: impl FnOnce(&Description, &mut Setup)) -> Setup {
        let mut next: Setup = self.setup().clone();
        change(self.board(), &mut next);
        next
    }

    fn edit(&mut self, change: impl FnOnce(&Description, &mut Setup)) -> Result<(), Failure> {
        self.replace(self.changed(change))
    }

    fn with_setup(&self, setup: Setup) -> EditedPosition {
        EditedPosition {
            setup,
            ..self.positions.present().clone()
        }
    }

    fn replace(&mut self, setup: Setup) -> Result<(), Failure> {
        self.positions.push(self.with_setup(setup));
        self.examine()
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

    fn drop_piece(&mut self, kind: u8, site: Site) -> Result<(), Failure> {
        if !self.has(site, Some(kind)) {
            return Ok(());
        }
        self.replace(placing::placed(self.game(), self.setup(), site, kind))
    }

    fn on_board(&mut self, input: BoardInput) -> Result<(), AppError> {
        if !input.fits(self.setup().pieces.len()) {
            return Ok(());
        }
        // The user has aimed at a position of a line, so all that their gesture does is to lead back from that.
        if self.viewed().is_some() {
            if !matches!(input, BoardInput::Grab(_) | BoardInput::Pass(..)) {
                self.viewed = None;
            }
            return Ok(());
        }

        let present: &EditedPosition = self.positions.present();
        match self.toolbox.apply(input, present.variant.game(), &present.setup)? {
            BoardChange::Nothing => {}
            BoardChange::Edit(setup) => self.replace(setup)?,
            BoardChange::Stroke(setup) => {
                self.positions.continue_stroke(self.with_setup(setup));
                self.examine()?;
            }
        }
        Ok(())
    }
}

fn start_of(variant: &Variant) -> Result<Setup, Failure> {
    variant.game().setup(variant.start())
}
