//! The board editor. A fault never stops an edit; it only stops play.

use crate::hand::stamp;
use crate::task::{Task, Workshop, latest};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_diagram::Marks;
use tablas_engine::{Solver, puzzles};
use tablas_loader::{LONGEST_TEXT, State};
use tablas_record::{Outcome, Puzzle, Situation};
use tablas_rules::{Overlay, Setup, Site};

/// The solver looks this far, or as far as a reopened puzzle claims, for at most this long.
const PROOF_TURNS: u16 = 12;
const PROOF_TIME: Duration = Duration::from_secs(20);

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Puts down a piece of this kind, or takes it away if it is there.
    Place(u8),
    /// Takes a piece away.
    Erase,
}

#[derive(Clone, PartialEq)]
struct Snapshot {
    variant: Arc<Variant>,
    setup: Setup,
}

/// What the solver says of the position, and the puzzle that it makes.
type Finding = (String, Option<Puzzle>);

/// A position being set up.
pub struct Editor {
    /// What a click does.
    pub tool: Tool,
    /// The position as typed.
    pub text: String,
    /// Why that text is not on the board.
    pub text_fault: Option<String>,
    /// What stops the position on the board from being played.
    pub faults: Vec<tablas_loader::SetupFault>,
    /// How the game has ended, if it has.
    pub outcome: Option<Outcome>,
    /// What the solver says so far.
    pub finding: String,
    /// The title, hint and note to save a puzzle with.
    pub words: Puzzle,
    /// The set and the position of the saved puzzle that is being changed.
    pub reopened: Option<(PathBuf, State)>,
    puzzle: Option<Puzzle>,
    pub(crate) stamp: u64,
    now: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// How many edits there were when the present stroke began.
    before_stroke: usize,
    state: Option<State>,
    overlay: Overlay,
    solver: Option<Task<Finding>>,
    solved: bool,
}

impl Editor {
    pub(crate) fn new(variant: &Arc<Variant>) -> Result<Editor, String> {
        let mut editor = Editor {
            tool: Tool::Place(0),
            text: String::new(),
            text_fault: None,
            faults: Vec::new(),
            outcome: None,
            finding: String::new(),
            words: Puzzle::default(),
            reopened: None,
            puzzle: None,
            stamp: 0,
            now: Snapshot {
                variant: variant.clone(),
                setup: variant.game().setup(variant.start())?,
            },
            past: Vec::new(),
            future: Vec::new(),
            before_stroke: 0,
            state: None,
            overlay: Overlay::default(),
            solver: None,
            solved: false,
        };
        editor.examine().map(|()| editor)
    }

    /// The rules that the position is for.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.now.variant
    }

    /// The position.
    pub fn setup(&self) -> &Setup {
        &self.now.setup
    }

    /// The position, if it keeps the rules and the game is not over.
    pub fn playable(&self) -> Result<State, String> {
        match &self.outcome {
            Some(outcome) => Err(format!(
                "the game is over in this position. {}",
                outcome.message(self.variant())
            )),
            None => self.sound_state(),
        }
    }

    /// The position, if it keeps the rules.
    pub fn sound_state(&self) -> Result<State, String> {
        self.state.clone().ok_or_else(|| {
            self.faults
                .first()
                .map(|fault| fault.message.to_string())
                .unwrap_or_default()
        })
    }

    /// The puzzle that the solver has proven.
    pub(crate) fn claim(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Whether the position can be saved as a puzzle.
    pub fn is_puzzle(&self) -> bool {
        self.claim().is_some()
    }

    /// Whether there is an edit to undo, and whether one to redo.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Whether it holds nothing of the user's.
    pub(crate) fn is_untouched(&self) -> bool {
        self.can_undo_and_redo() == [false; 2]
    }

    /// Whether the solver is at work.
    pub fn is_busy(&self) -> bool {
        self.solver.is_some()
    }

    /// What is drawn on the board.
    pub fn marks(&self) -> Marks {
        let faults = self
            .faults
            .iter()
            .flat_map(|fault| fault.sites.iter().copied())
            .collect();
        let placing = self.tool != Tool::Erase;
        Marks {
            overlay: self.overlay.clone(),
            faults,
            open_sites: placing,
            editing: placing,
            ..Marks::default()
        }
    }

    /// Works out everything that follows from the position.
    fn examine(&mut self) -> Result<(), String> {
        let Snapshot { variant, setup } = &self.now;
        let game = variant.game();
        (self.stamp, self.solver, self.solved, self.puzzle, self.text_fault) = (stamp(), None, false, None, None);
        (self.state, self.outcome, self.overlay, self.faults, self.finding) = Default::default();
        if matches!(self.tool, Tool::Place(kind) if usize::from(kind) >= game.board().kinds.len()) {
            self.tool = Tool::Place(0);
        }
        match game.validate(setup) {
            Ok(state) => (self.outcome, self.state) = (Outcome::of(variant, game.status(&state)?), Some(state)),
            Err(refusal) => self.faults = refusal.faults(),
        }
        (self.text, self.overlay) = (game.write_setup(setup)?, game.overlay(setup, None)?);
        Ok(())
    }

    /// Shows another position, which can be undone.
    pub(crate) fn load(&mut self, variant: &Arc<Variant>, setup: Setup) -> Result<(), String> {
        let next = Snapshot {
            variant: variant.clone(),
            setup,
        };
        if next != self.now {
            self.past.push(std::mem::replace(&mut self.now, next));
            self.future.clear();
        }
        self.examine()
    }

    /// Changes the position.
    pub fn edit(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), String> {
        let mut next = self.now.clone();
        change(&mut next.setup);
        self.load(&next.variant, next.setup)
    }

    /// Undoes the last edit, or with `forwards` redoes one.
    pub fn travel(&mut self, forwards: bool) -> Result<(), String> {
        let (from, to) = if forwards {
            (&mut self.future, &mut self.past)
        } else {
            (&mut self.past, &mut self.future)
        };
        to.extend(from.pop().map(|snapshot| std::mem::replace(&mut self.now, snapshot)));
        self.examine()
    }

    /// Puts the typed text on the board, if it fits.
    pub fn retype(&mut self, text: String) -> Result<(), String> {
        if text.len() > LONGEST_TEXT {
            return Err(format!(
                "the text is too long for a position; the limit is {LONGEST_TEXT} bytes"
            ));
        }
        match self.variant().game().read_setup(&text) {
            Ok(setup) => self.edit(|old| *old = setup)?,
            Err(refusal) => self.text_fault = Some(refusal.into()),
        }
        self.text = text;
        Ok(())
    }

    /// Uses the tool on a site.
    pub fn click(&mut self, site: Site) -> Result<(), String> {
        match self.tool {
            Tool::Place(kind) if self.setup().pieces[site.index()] != Some(kind) => self.put(site, Some(kind), false),
            _ => self.put(site, None, false),
        }
    }

    /// Sets a site. What rested on a piece goes with it. An edit that `continues` a stroke is undone with it.
    pub fn put(&mut self, site: Site, piece: Option<u8>, continues: bool) -> Result<(), String> {
        if !continues {
            self.before_stroke = self.past.len();
        }
        let mut setup = self.setup().clone();
        self.set(&mut setup, site, piece);
        self.edit(|old| *old = setup)?;
        self.past.truncate(self.before_stroke + 1);
        Ok(())
    }

    fn set(&self, setup: &mut Setup, site: Site, piece: Option<u8>) {
        let mut gone = vec![false; setup.pieces.len()];
        gone[site.index()] = std::mem::replace(&mut setup.pieces[site.index()], piece).is_some() && piece.is_none();
        // Lower levels come first, so one pass reaches the top.
        for (above, info) in self.variant().game().board().each_site() {
            gone[above.index()] |=
                info.rests_on.iter().any(|under| gone[under.index()]) && setup.pieces[above.index()].take().is_some();
        }
    }

    /// Moves a piece; to nowhere, off the board.
    pub fn carry(&mut self, from: Site, to: Option<Site>) -> Result<(), String> {
        let (mut setup, piece) = (self.setup().clone(), self.setup().pieces[from.index()]);
        if to != Some(from) {
            self.set(&mut setup, from, None);
            to.inspect(|&to| self.set(&mut setup, to, piece));
        }
        self.edit(|old| *old = setup)
    }

    /// Back to the variant's start.
    pub fn restart(&mut self) -> Result<(), String> {
        let start = self.variant().game().setup(self.variant().start())?;
        self.edit(|setup| *setup = start)
    }

    /// The position's first mirror image.
    pub fn mirror(&mut self) -> Result<(), String> {
        let game = self.variant().game().clone();
        let image = game.board().symmetries.first().ok_or("this game has no mirror image")?;
        self.edit(|setup| *setup = game.transformed(setup, image))
    }

    /// The players change places.
    pub fn swap_colours(&mut self) -> Result<(), String> {
        let swapped = self
            .variant()
            .game()
            .colours_swapped(self.setup())
            .ok_or("in this game the players cannot change places")?;
        self.edit(|setup| *setup = swapped)
    }

    /// Takes other rules. If they have the same pieces, each stays where they have a site of its name.
    pub(crate) fn switch(&mut self, variant: &Arc<Variant>) -> Result<(), String> {
        let (old, new) = (self.variant().game().board(), variant.game().board());
        let mut setup = variant.game().setup(variant.start())?;
        if self.is_untouched() {
            self.now = Snapshot {
                variant: variant.clone(),
                setup,
            };
            return self.examine();
        }
        let same_pieces = old
            .kinds
            .iter()
            .map(|kind| &kind.name)
            .eq(new.kinds.iter().map(|kind| &kind.name));
        if same_pieces && self.state.as_ref() != Some(self.variant().start()) {
            let pieces: HashMap<&str, Option<u8>> = old
                .sites
                .iter()
                .map(|site| &*site.name)
                .zip(self.setup().pieces.iter().copied())
                .collect();
            setup.pieces = new
                .sites
                .iter()
                .map(|site| pieces.get(&*site.name).copied().flatten())
                .collect();
            (setup.mover, setup.phase) = (self.setup().mover, self.setup().phase.min(new.phases.len() as u8 - 1));
        }
        self.load(variant, setup)
    }

    /// Keeps the solver at work on the position while it is `shown`.
    pub(crate) fn update(&mut self, workshop: &Workshop, shown: bool) -> Result<(), String> {
        if !shown && self.solver.take().is_some() {
            self.solved = false;
        }
        if let Some(state) = self.playable().ok().filter(|_| shown && !self.solved) {
            let situation = Situation::new(self.variant().clone(), state)?;
            self.solver = Some(solve(workshop, situation, PROOF_TURNS.max(self.words.turns)));
            self.solved = true;
        }
        if let Some(finding) = latest(&mut self.solver)? {
            (self.finding, self.puzzle) = finding;
            if self.reopened.is_some()
                && self
                    .puzzle
                    .as_ref()
                    .is_some_and(|puzzle| puzzle.turns < self.words.turns)
            {
                self.finding = format!(
                    "There is a shorter win than the saved one, in {}. {}",
                    self.words.turns, self.finding
                );
            }
        }
        Ok(())
    }
}

/// Reports after each further turn that it looks ahead.
fn solve(workshop: &Workshop, situation: Situation, most: u16) -> Task<Finding> {
    workshop.start(move |job| {
        let variant = situation.variant();
        let state = situation.state();
        let (game, limits) = (variant.game(), job.within(PROOF_TIME));
        let solver = Solver::new(job.table(variant, state), 16)?;
        for turns in 1..=most {
            let solution = solver.solve(&situation, turns, &limits)?;
            job.send((
                puzzles::describe(game, state, &solution)?,
                puzzles::compose(game, state, &solution)?,
            ));
            if solution.value.is_some() || solution.cleared < turns {
                break;
            }
        }
        Ok(())
    })
}
