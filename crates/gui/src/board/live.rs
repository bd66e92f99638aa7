//! A game that can be played on: its status line, its board and its footer.

use super::footer::footer;
use super::headline::headline;
use super::position::ShownPosition;
use super::widget::BoardWidget;
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::pieces::{piece_button, player_icon};
use eframe::egui::Ui;
use tablas_app::{BoardAction, Hand, LiveGame, TurnPicture};
use tablas_diagram::Marks;
use tablas_rules::{Kind, Player};
use tablas_text::Message;

const STATUS_ICON_SIZE: f32 = 26.0;
const KIND_BUTTON_SIZE: f32 = 30.0;

/// A game, and what a tab shows of it.
pub struct ShownGame<'a> {
    pub game: &'a LiveGame,
    pub marks: Marks,
    pub status: Message,
    /// Whose piece stands before the status.
    pub player: Option<Player>,
    /// Another position of it, which takes the board while a turn is pointed at.
    pub preview: Option<TurnPicture>,
}

impl<'a> ShownGame<'a> {
    pub fn new(game: &'a LiveGame, marks: Marks, status: Message) -> ShownGame<'a> {
        ShownGame {
            game,
            marks,
            status,
            player: game.player_in_focus(),
            preview: None,
        }
    }
}

/// Shows a game under its status, and returns what the player did.
pub fn live_game(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, shown: ShownGame<'_>) -> Vec<BoardAction> {
    let game: &LiveGame = shown.game;
    let hand: &Hand = game.hand();
    let mut position = ShownPosition {
        board: game.variant().game().board(),
        look: game.variant().look(),
        piece_name: &|kind| game.variant().piece_name(kind),
        setup: hand.setup(),
        marks: shown.marks,
        animation: screen.is_animated().then_some(game.animation()),
        can_carry: &|site| hand.can_lift(site),
    };
    let mut status: &Message = &shown.status;
    if let Some(preview) = &shown.preview {
        status = &preview.caption;
        position.setup = &preview.setup;
        position.marks = preview.marks.clone();
        position.animation = None;
    }

    let mut actions: Vec<BoardAction> = Vec::new();
    let icon = |ui: &mut Ui| {
        if let Some(player) = shown.player.filter(|_| shown.preview.is_none()) {
            player_icon(ui, screen, game.variant(), player, STATUS_ICON_SIZE);
        }
    };
    headline(ui, &screen.say(status), icon, |ui| {
        actions = step_buttons(ui, screen, game)
    });
    footer(ui, screen, game.variant(), hand.setup());
    actions.extend(board.show(ui, screen, position).into_iter().map(BoardAction::Input));
    actions
}

/// What cannot be done on the sites.
fn step_buttons(ui: &mut Ui, screen: &Screen, game: &LiveGame) -> Vec<BoardAction> {
    let hand: &Hand = game.hand();
    let mut actions: Vec<BoardAction> = Vec::new();
    if hand.is_midway() && ui.button(say!(screen, "gui-take-back")).clicked() {
        actions.push(BoardAction::TakeBack);
    }
    for (step, label) in hand.buttons() {
        if ui.add(primary(screen.say(&label))).clicked() {
            actions.push(BoardAction::Step(step));
        }
    }
    // The row is filled from the right.
    for (kind, is_chosen) in hand.kinds().into_iter().rev() {
        let name: String = screen.say_alone(&game.variant().piece_name(kind));
        let look: &Kind = &game.variant().look().kinds[usize::from(kind)];
        if piece_button(ui, screen, look, name, KIND_BUTTON_SIZE, is_chosen).clicked() {
            actions.push(BoardAction::TakeKind(kind));
        }
    }
    actions
}
