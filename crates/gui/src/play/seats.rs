//! Who plays each side.

use crate::screen::{Screen, say};
use crate::widgets::pieces::{ICON_SIZE, player_icon};
use crate::widgets::text;
use eframe::egui::{Align, ComboBox, Label, Layout, TextStyle, Ui, vec2};
use tablas_app::{PlayAction, PlayTab};
use tablas_catalog::Variant;
use tablas_engine::Level;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// The lowest level that is offered. The one below it plays at random.
const GENTLEST: Level = Level::SEES_ENDINGS;

/// The sides' names get the room that they need, within these bounds. A variant may give them any.
const NARROWEST_NAME: f32 = 42.0;
const WIDEST_NAME: f32 = 84.0;

/// Enough for every level without scrolling.
const LIST_HEIGHT: f32 = 400.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    let variant: &Variant = tab.game().variant();
    let names: [String; 2] = Player::BOTH.map(|player| say!(screen, "gui-side", player = variant.side(player)));
    let widths = names
        .iter()
        .map(|name| text::width(ui, name, TextStyle::Body.resolve(ui.style())).ceil());
    let name_width: f32 = widths.fold(NARROWEST_NAME, f32::max).min(WIDEST_NAME);

    for (player, name) in Player::BOTH.into_iter().zip(names) {
        ui.horizontal(|ui| {
            player_icon(ui, screen, variant, player, ICON_SIZE);
            let size = vec2(name_width, ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.take_available_width();
                ui.add(Label::new(name).truncate());
            });
            seat_chooser(ui, screen, tab, player);
        });
    }
}

fn seat_chooser(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, player: Player) {
    let seat: Option<Level> = tab.opponents().seat(player);
    let chooser = ComboBox::from_id_salt(player)
        .selected_text(screen.say(&seat_name(seat)))
        .width(ui.available_width())
        .height(LIST_HEIGHT)
        .wrap();

    let shown = chooser.show_ui(ui, |ui| {
        let levels = (GENTLEST.number()..=Level::TOP.number()).map(|number| Some(Level::new(number)));
        for choice in [None].into_iter().chain(levels) {
            if ui
                .selectable_label(choice == seat, screen.say(&seat_name(choice)))
                .clicked()
                && choice != seat
            {
                screen.act(PlayAction::Seat(player, choice));
            }
        }
    });
    let player: Message = tab.game().variant().side(player);
    shown.response.accessible_name(say!(screen, "gui-seat-of", player));
}

fn seat_name(seat: Option<Level>) -> Message {
    match seat {
        None => message!("gui-seat-person"),
        Some(GENTLEST) => message!("gui-seat-gentle", level = GENTLEST.number()),
        Some(Level::TOP) => message!("gui-seat-full", level = Level::TOP.number()),
        Some(level) => message!("gui-seat-computer", level = level.number()),
    }
}
