//! How the Play tab is laid out.

use super::ending::EndingCard;
use super::turn_list::TurnList;
use super::{analysis, assistance, entry, evaluation_bar, heading, review, seats};
use crate::board::{BoardWidget, ShownGame, live_game};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::style::ROW_HEIGHT;
use crate::widgets::buttons::primary;
use crate::widgets::layout::{self, BESIDE_BOARD};
use eframe::egui::{Key, Label, Panel, ScrollArea, Ui, Vec2};
use tablas_app::{Navigation, PlayAction, PlayTab, PointedTurn};
use tablas_record::NodeId;

/// What is above the turns scrolls rather than leave them less than this, which is the players and three rows.
const LEAST_LIST_HEIGHT: f32 = 120.0;

/// The board, with the players, the computer's opinions and the turns beside it, and the review under it.
#[derive(Default)]
pub struct PlayView {
    turn_list: TurnList,
    ending: EndingCard,
    /// The position that was last on show, and whether anything has been pointed at since it came.
    position: NodeId,
    has_pointed_since: bool,
    /// As of the last frame. The entry is laid out after what is above it, so that Tab goes down the panel.
    entry_height: f32,
}

impl PlayView {
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, tab: &PlayTab) {
        let mut pointed: Option<PointedTurn> = None;
        layout::side(ui, Panel::right("player"), BESIDE_BOARD, |ui| {
            if is_phone(ui.ctx()) {
                self.phone_panel(ui, screen, tab);
            } else {
                pointed = self.side_panel(ui, screen, tab);
            }
        });

        layout::centre(ui, |ui| {
            if board.is_drawing() {
                drawing_bar(ui, screen, board);
            }
            pointed = review::show(ui, screen, tab).or(pointed);
            pointed = self.unless_stale(ui, tab, pointed);
            if tab.adviser().is_analysis_on() {
                evaluation_bar::show(ui, screen, tab);
            }
            let shown = ShownGame {
                preview: pointed.and_then(|pointed| tab.picture_of(pointed)),
                ..ShownGame::new(tab.game(), tab.marks(screen.language()), tab.status())
            };
            let is_previewing: bool = shown.preview.is_some();
            for action in live_game(ui, screen, board, shown) {
                screen.act(PlayAction::Board(action));
            }
            follow_wheel(screen, board.last_frame().notches);
            if !is_previewing {
                self.ending.show(ui, screen, tab, board);
            }
        });
    }

    /// A pointer that is left lying on a turn must not hide the positions that the keys then go to.
    fn unless_stale(&mut self, ui: &Ui, tab: &PlayTab, pointed: Option<PointedTurn>) -> Option<PointedTurn> {
        let is_same_position: bool = self.position == tab.record().cursor();
        let points_anew: bool = ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.key_pressed(Key::Tab));
        self.position = tab.record().cursor();
        self.has_pointed_since = (self.has_pointed_since && is_same_position) || points_anew;
        pointed.filter(|_| self.has_pointed_since)
    }

    /// All of it scrolls, with what is wanted in mid-game first. Nothing there is pointed at.
    fn phone_panel(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
        layout::scrolling(ui, "player", |ui| {
            assistance::show(ui, screen, tab);
            entry::stepping(ui, screen, tab);
            analysis::show(ui, screen, tab);
            heading::show(ui, screen, tab);
            ui.separator();
            seats::show(ui, screen, tab);
            layout::with_height(ui, LEAST_LIST_HEIGHT, |ui| {
                self.turn_list.show(ui, screen, tab);
            });
            entry::fields(ui, screen, tab);
        });
    }

    /// Gives the turn that is pointed at.
    fn side_panel(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) -> Option<PointedTurn> {
        let room: f32 = ui.available_height() - self.entry_height - LEAST_LIST_HEIGHT;
        let above_turns = ScrollArea::vertical()
            .id_salt("above turns")
            .max_height(room)
            .auto_shrink([false, true]);
        let in_analysis = above_turns.show(ui, |ui| {
            heading::show(ui, screen, tab);
            assistance::show(ui, screen, tab);
            analysis::show(ui, screen, tab)
        });
        ui.separator();
        seats::show(ui, screen, tab);

        let entry = layout::bare(Panel::bottom("entry")).show(ui, |ui| entry::show(ui, screen, tab));
        self.entry_height = entry.response.rect.height();
        self.turn_list.show(ui, screen, tab).or(in_analysis.inner)
    }
}

/// No piece can be moved meanwhile, so the way out is in plain sight.
fn drawing_bar(ui: &mut Ui, screen: &Screen, board: &mut BoardWidget) {
    layout::row_from_right(ui, ROW_HEIGHT, |ui| {
        if ui.add(primary(say!(screen, "gui-done"))).clicked() {
            board.set_drawing(false);
        }
        layout::rest_of_row(ui, |ui| {
            ui.add(Label::new(say!(screen, "gui-draw-how")).wrap());
        });
    });
}

fn follow_wheel(screen: &mut Screen, notches: i32) {
    let way: Navigation = if notches > 0 {
        Navigation::Forward
    } else {
        Navigation::Back
    };
    for _ in 0..notches.abs() {
        screen.act(PlayAction::Go(way));
    }
}
