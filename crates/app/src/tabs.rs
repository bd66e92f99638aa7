//! The tabs, and what is on show.

use crate::board::{LiveGame, Viewpoint};
use crate::editor::EditorTab;
use crate::invent::{Draft, InventPane, InventTab};
use crate::lab::{LabTab, VariantOnShow};
use crate::learn::{LearnTab, OpenLesson};
use crate::mode::{Mode, Visibility};
use crate::play::PlayTab;
use crate::puzzles::{PuzzlesTab, SavedPuzzle};
use crate::tables::TablesPanel;
use std::sync::Arc;
use tablas_catalog::{Shipped, Variant};
use tablas_loader::Failure;
use tablas_record::Record;
use tablas_rules::Setup;

/// Each tab keeps its own invariants, so this has none but to hold them.
pub(crate) struct Tabs {
    pub mode: Mode,
    pub play: PlayTab,
    pub editor: EditorTab,
    pub invent: InventTab,
    pub puzzles: PuzzlesTab,
    pub lab: LabTab,
    pub learn: LearnTab,
    pub tables: TablesPanel,
    /// One for each tab, so that turning the editor's board does not turn a puzzle upside down.
    viewpoints: [Viewpoint; Mode::ALL.len()],
    /// The variant that was picked under Puzzles or Lab, at its start. Without one, they follow the player.
    pub subject: Option<LiveGame>,
    /// Whether the lab is about the variant being written instead, as it is when it was reached from that.
    pub lab_follows_draft: bool,
}

impl Tabs {
    pub fn new(variant: &Arc<Variant>, puzzles: Shipped, lessons: Shipped) -> Result<Tabs, Failure> {
        Ok(Tabs {
            mode: Mode::Play,
            play: PlayTab::new(Record::at_start(variant)?)?,
            editor: EditorTab::new(variant)?,
            invent: InventTab::default(),
            puzzles: PuzzlesTab::new(puzzles),
            lab: LabTab::default(),
            learn: LearnTab::new(lessons),
            tables: TablesPanel::default(),
            viewpoints: Default::default(),
            subject: None,
            lab_follows_draft: false,
        })
    }

    /// How the board of the tab on show is looked at.
    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoints[self.mode as usize]
    }

    pub fn viewpoint_mut(&mut self, tab: Mode) -> &mut Viewpoint {
        &mut self.viewpoints[tab as usize]
    }

    /// A position that is taken to another tab is seen from the same side there.
    pub fn take_camera_to(&mut self, tab: Mode) {
        let present: Viewpoint = self.viewpoint();
        self.viewpoint_mut(tab).follow_camera(present);
    }

    /// Looks at the lesson's board as its step asks, with nothing peeled off.
    pub fn face_lesson(&mut self) {
        let mut viewpoint = Viewpoint::default();
        viewpoint.set_3d(
            self.learn
                .open_lesson()
                .is_some_and(|open_lesson| open_lesson.step().is_in_3d()),
        );
        *self.viewpoint_mut(Mode::Learn) = viewpoint;
    }

    pub fn visibility(&self, tab: Mode) -> Visibility {
        if self.mode == tab {
            Visibility::Shown
        } else {
            Visibility::Hidden
        }
    }

    /// The lab has a tab of its own, and a pane beside the draft.
    pub fn visibility_of_lab(&self) -> Visibility {
        match (self.mode, self.invent.pane()) {
            (Mode::Lab, _) | (Mode::Invent, InventPane::Lab) => Visibility::Shown,
            _ => Visibility::Hidden,
        }
    }

    /// Whether the lab is about a draft that has mistakes, and so would measure an earlier version of it.
    pub fn is_lab_behind_draft(&self) -> bool {
        let is_about_draft: bool = self.mode == Mode::Invent || self.lab_follows_draft;
        is_about_draft
            && self
                .invent
                .draft()
                .is_some_and(|draft| draft.variant().is_none() && !draft.problems().is_empty())
    }

    pub fn variant_for_lab(&self) -> VariantOnShow {
        let variant: &Arc<Variant> = self.variant();
        let draft: Option<&Draft> = self.invent.draft().filter(|draft| draft.variant() == Some(variant));
        VariantOnShow {
            variant: variant.clone(),
            stated_options: draft.map(Draft::stated_options),
        }
    }

    /// The game on show. The editor has none, and gives the player's.
    pub fn live_game(&self) -> &LiveGame {
        let own: Option<&LiveGame> = match self.mode {
            Mode::Play | Mode::Edit => None,
            Mode::Invent => self.invent.preview(),
            Mode::Puzzles => self.puzzles.game().or(self.subject.as_ref()),
            Mode::Lab if self.lab_follows_draft => self.invent.preview(),
            Mode::Lab => self.subject.as_ref(),
            Mode::Learn => self.learn.open_lesson().map(OpenLesson::game),
        };
        own.unwrap_or(self.play.game())
    }

    /// The variant on show.
    pub fn variant(&self) -> &Arc<Variant> {
        match self.mode {
            Mode::Edit => self.editor.variant(),
            _ => self.live_game().variant(),
        }
    }

    /// The variant on show, as its file now has it.
    pub fn variant_for_new_game(&self) -> &Arc<Variant> {
        let is_players_variant: bool = Arc::ptr_eq(self.variant(), self.play.game().variant());
        let newer: Option<&Arc<Variant>> = self.play.newer_variant().filter(|_| is_players_variant);
        newer.unwrap_or(self.variant())
    }

    /// The variant whose puzzles are shown, where the user has chosen no set or theirs has gone.
    pub fn variant_for_sets(&self) -> &Arc<Variant> {
        let own: Option<&LiveGame> = self.puzzles.game().or(self.subject.as_ref());
        own.unwrap_or(self.play.game()).variant()
    }

    /// The saved puzzle that the editor's position would take the place of, for as long as its set has it.
    pub fn edited_puzzle(&self) -> Option<SavedPuzzle<'_>> {
        let (puzzle, path) = self.editor.form().replaces()?;
        self.puzzles.library().find(puzzle, path)
    }

    /// The position on show.
    pub fn setup(&self) -> &Setup {
        match self.mode {
            Mode::Edit => self.editor.setup(),
            _ => self.live_game().hand().setup(),
        }
    }

    /// Whether a change is still on its way to one of the user's files.
    pub fn is_saving(&self) -> bool {
        self.play.is_saving() || self.invent.is_busy() || self.puzzles.is_saving()
    }

    /// Whether any work is still to report.
    pub fn is_busy(&self) -> bool {
        self.is_saving()
            || self.play.is_searching()
            || self.editor.examination().is_solving()
            || self.puzzles.is_busy()
            || self.lab.is_busy()
            || self.learn.is_busy()
            || self.tables.is_busy()
    }

    /// Whether they hold anything that is in no file but the work in progress.
    pub fn have_unsaved_work(&self) -> bool {
        self.play.is_unsaved()
            || !self.editor.is_untouched()
            || self.invent.draft().is_some_and(|draft| draft.is_changed())
    }
}
