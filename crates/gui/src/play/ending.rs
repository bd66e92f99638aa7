//! The card on the board that tells how a game has just ended.

use crate::board::BoardWidget;
use crate::screen::{Screen, say};
use crate::widgets::buttons::{self, primary};
use crate::widgets::pieces::player_icon;
use crate::widgets::{layout, text};
use eframe::egui::{Align2, Button, Frame, Label, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use tablas_app::{PlayAction, PlayTab};
use tablas_catalog::Variant;
use tablas_record::Outcome;
use tablas_text::{Message, message};

const WIDTH: f32 = 290.0;
const MARGIN: i8 = 14;
const TITLE_SIZE: f32 = 21.0;
const ICON_SIZE: f32 = 30.0;

/// The card keeps this far from the edges of the board's room.
const INSET: f32 = 10.0;

/// Where it may stand, the best first.
const PLACES: [Align2; 9] = [
    Align2::CENTER_CENTER,
    Align2::CENTER_BOTTOM,
    Align2::CENTER_TOP,
    Align2::RIGHT_CENTER,
    Align2::LEFT_CENTER,
    Align2::RIGHT_BOTTOM,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_TOP,
    Align2::LEFT_TOP,
];

/// It stands where it hides least of how the game was won.
#[derive(Default)]
pub struct EndingCard {
    /// As of the last frame.
    height: f32,
}

impl EndingCard {
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, board: &BoardWidget) {
        let shown = board.last_frame();
        let (Some(outcome), Some(room), false) = (tab.fresh_ending(), shown.room, shown.is_animating) else {
            return;
        };
        let place: Rect = best_place(vec2(WIDTH, self.height), room.shrink(INSET), &shown.telling_sites);

        // It takes the clicks that would otherwise reach the board under it.
        let mut card: Ui = ui.new_child(UiBuilder::new().max_rect(place).sense(Sense::CLICK));
        let frame = Frame::popup(ui.style()).inner_margin(MARGIN).show(&mut card, |ui| {
            ui.take_available_width();
            contents(ui, screen, tab, outcome);
        });
        if frame.response.rect.height() != self.height {
            self.height = frame.response.rect.height();
            ui.ctx().request_repaint();
        }
    }
}

fn best_place(size: Vec2, room: Rect, telling_sites: &[Rect]) -> Rect {
    let hidden = |card: &Rect| telling_sites.iter().filter(|site| site.intersects(*card)).count();
    let places = PLACES.map(|place| place.align_size_within_rect(size, room));
    places.into_iter().min_by_key(hidden).unwrap_or(room)
}

fn contents(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, outcome: &Outcome) {
    let variant: &Variant = tab.game().variant();
    layout::row_from_right(ui, ICON_SIZE, |ui| {
        if ui.add(buttons::sign("×", say!(screen, "gui-close"))).clicked() {
            screen.act(PlayAction::DismissEnding);
        }
        layout::rest_of_row(ui, |ui| {
            if let Some(winner) = outcome.winner() {
                player_icon(ui, screen, variant, winner, ICON_SIZE);
            }
            let title: String = screen.say_alone(&title(tab, outcome));
            ui.add(Label::new(text::strong(title).size(TITLE_SIZE)).wrap());
        });
    });
    ui.label(screen.say_alone(&outcome.reason_message(variant)));

    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        if ui.add(primary(say!(screen, "gui-rematch"))).clicked() {
            screen.act(PlayAction::Rematch);
        }
        let can_review: bool = tab.can_review() && !tab.review().is_open();
        if ui
            .add_enabled(can_review, Button::new(say!(screen, "gui-review")))
            .clicked()
        {
            screen.act(PlayAction::ToggleReview);
        }
    });
}

fn title(tab: &PlayTab, outcome: &Outcome) -> Message {
    match (outcome.winner(), tab.opponents().lone_person()) {
        (Some(winner), Some(person)) if winner == person => message!("gui-ending-you-win"),
        _ => outcome.score().message(tab.game().variant()),
    }
}
