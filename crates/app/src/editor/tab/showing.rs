//! What the editor shows of the solver's findings, and of what a click would do.

use super::EditorTab;
use crate::editor::placing;
use crate::editor::solutions::{LinePlace, first_turn_arrows};
use crate::editor::toolbox::{PointerTarget, Tool, mark_difference, mark_lifting};
use tablas_diagram::Marks;
use tablas_jobs::{Composition, Mending, Remedy, ShownTurn};
use tablas_record::Goal;
use tablas_rules::Setup;
use tablas_text::{Message, message};

impl EditorTab {
    /// What the solver says so far.
    pub fn finding(&self) -> Option<Message> {
        let composition: &Composition = self.examination.composition()?;
        let finding: Message = composition.finding.clone();
        Some(match (&composition.puzzle, self.form().claimed_turns(Goal::Win)) {
            (Some(puzzle), Some(claimed)) if puzzle.goal == Goal::Win && puzzle.turns < claimed => {
                message!("app-editor-shorter-win", claimed, finding)
            }
            _ => finding,
        })
    }

    /// The place in the solver's lines that the board shows, if it does not show the position itself.
    pub fn viewed(&self) -> Option<LinePlace> {
        self.viewed.filter(|&place| self.turn_at(place).is_some())
    }

    /// Whether the line on show goes on.
    pub fn can_step_forward(&self) -> bool {
        self.turn_at(self.next_place()).is_some()
    }

    /// The pieces on the board.
    pub fn shown_setup(&self) -> &Setup {
        self.viewed_turn().map_or(self.setup(), |turn| &turn.after)
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        if let Some(turn) = self.viewed_turn() {
            return message!("app-editor-viewing", turn = turn.name);
        }
        match (self.tool(), self.examination.is_playable()) {
            (Tool::Hand, true) => message!("app-editor-hand"),
            (Tool::Erase, true) => message!("app-editor-bin"),
            _ => self.examination.status(),
        }
    }

    /// What is drawn on the board, with what would come of acting on `target`.
    pub fn marks(&self, target: Option<PointerTarget>) -> Marks {
        let composition: Option<&Composition> = self.examination.composition();
        if let (Some(place), Some(composition)) = (self.viewed(), composition) {
            return Marks {
                overlay: self.game().overlay(self.shown_setup(), None).unwrap_or_default(),
                ..place.marks(composition)
            };
        }

        let is_placing: bool = self.tool() != Tool::Erase;
        let mut marks = Marks {
            open_sites: is_placing,
            editing: is_placing,
            selected: self.toolbox.picked(),
            arrows: composition.map(first_turn_arrows).unwrap_or_default(),
            ..self.examination.marks()
        };
        if let Some(target) = target {
            self.preview(target, &mut marks);
        }
        marks
    }

    fn turn_at(&self, place: LinePlace) -> Option<&ShownTurn> {
        place.turn_in(self.examination.composition()?)
    }

    fn viewed_turn(&self) -> Option<&ShownTurn> {
        self.turn_at(self.viewed?)
    }

    pub(super) fn next_place(&self) -> LinePlace {
        self.viewed().map_or(LinePlace::FIRST, LinePlace::next)
    }

    pub(super) fn suggestion(&self, index: usize) -> Option<&Remedy> {
        match &self.examination.composition()?.mending {
            Mending::Done(suggestions) => suggestions.get(index),
            Mending::NotNeeded | Mending::Looking => None,
        }
    }

    fn preview(&self, target: PointerTarget, marks: &mut Marks) {
        let setup: &Setup = self.setup();
        match target {
            PointerTarget::Site(site) if self.has(site, None) => self.toolbox.preview(site, self.game(), setup, marks),
            PointerTarget::Lifted(site) if self.has(site, None) => mark_lifting(site, self.game(), setup, marks),
            PointerTarget::DropSite(kind, site) if self.has(site, Some(kind)) => {
                mark_difference(setup, &placing::placed(self.game(), setup, site, kind), marks);
            }
            PointerTarget::Suggestion(index) => {
                if let Some(suggestion) = self.suggestion(index) {
                    marks.arrows.clear();
                    mark_difference(setup, &suggestion.repair.setup, marks);
                }
            }
            _ => {}
        }
    }
}
