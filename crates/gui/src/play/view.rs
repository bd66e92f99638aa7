//! How the Play tab is laid out.

use super::turn_list::TurnList;
use super::{analysis, assistance, entry, evaluation_bar, heading, review, seats};
use crate::board::{BoardWidget, live_game};
use crate::screen::Screen;
use crate::widgets::layout::{self, BESIDE_BOARD};
use eframe::egui::{Panel, ScrollArea, Ui};
use tablas_app::{PlayAction, PlayTab};
use tablas_diagram::Marks;

/// What is above the turns scrolls rather than leave them less than this, which is two rows.
const LEAST_LIST_HEIGHT: f32 = 68.0;

/// The board, with the players, the computer's opinions and the turns beside it.
#[derive(Default)]
pub struct PlayView {
    turn_list: TurnList,
    /// As of the last frame. The entry is laid out after what is above it, so that Tab goes down the panel.
    entry_height: f32,
}

impl PlayView {
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, tab: &PlayTab) {
        layout::side(ui, Panel::right("player"), BESIDE_BOARD, |ui| {
            self.side_panel(ui, screen, tab)
        });

        layout::centre(ui, |ui| {
            if tab.adviser().is_analysis_on() {
                evaluation_bar::show(ui, screen, tab);
            }
            let marks: Marks = tab.marks(screen.language());
            for action in live_game(ui, screen, board, tab.game(), marks, &tab.status()) {
                screen.act(PlayAction::Board(action));
            }
        });
    }

    fn side_panel(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
        let room: f32 = ui.available_height() - self.entry_height - LEAST_LIST_HEIGHT;
        let above_turns = ScrollArea::vertical()
            .id_salt("above turns")
            .max_height(room)
            .auto_shrink([false, true]);
        above_turns.show(ui, |ui| {
            heading::show(ui, screen, tab);
            seats::show(ui, screen, tab);
            assistance::show(ui, screen, tab);
            analysis::show(ui, screen, tab);
            review::show(ui, screen, tab);
        });

        let entry = layout::bare(Panel::bottom("entry")).show(ui, |ui| entry::show(ui, screen, tab));
        self.entry_height = entry.response.rect.height();
        self.turn_list.show(ui, screen, tab);
    }
}
