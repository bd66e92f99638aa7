//! Who plays each side.

use crate::screen::{Screen, say};
use crate::style::{self, DETAIL_SIZE};
use crate::widgets::pieces::{ICON_SIZE, player_icon};
use crate::widgets::text;
use eframe::egui::{ComboBox, FontId, RichText, Ui};
use tablas_app::{PlayAction, PlayTab};
use tablas_engine::Level;
use tablas_record::GameField;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// The lowest level that is offered. The one below it plays at random.
pub const GENTLEST: Level = Level::SEES_ENDINGS;

/// A long name is set in smaller type, so that it fits beside the list's arrow.
const SMALLEST_NAME: f32 = 10.5;
const ROOM_OF_ARROW: f32 = 28.0;

/// Enough for every level without scrolling.
const LIST_HEIGHT: f32 = 400.0;

/// The players stand over their columns of the list of turns.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    let opener: Player = tab.record().opener();
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip([opener, opener.other()]) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().button_padding.x = 5.0;
                player_icon(ui, screen, tab.game().variant(), player, ICON_SIZE);
                seat_chooser(ui, screen, tab, player);
            });
        }
    });
}

/// The name that the game has for a player; or else the computer's level, "You" against it, or the side.
fn player_name(tab: &PlayTab, player: Player) -> Message {
    match (
        tab.opponents().seat(player),
        tab.record().details().get(GameField::Name(player)),
    ) {
        (Some(level), _) => message!("gui-seat-short", level = level.number()),
        (None, "") if tab.opponents().lone_person() == Some(player) => message!("gui-seat-you"),
        (None, "") => message!("gui-side", player = tab.game().variant().side(player)),
        (None, name) => Message::verbatim(text::one_line(name)),
    }
}

fn seat_chooser(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, player: Player) {
    let seat: Option<Level> = tab.opponents().seat(player);
    let name: String = screen.say(&player_name(tab, player));
    let fonts = [
        FontId::new(DETAIL_SIZE, style::bold()),
        FontId::proportional(SMALLEST_NAME),
    ];
    let font: FontId = text::fitting_font(ui, &name, fonts, ui.available_width() - ROOM_OF_ARROW);
    let chooser = ComboBox::from_id_salt(player)
        .selected_text(RichText::new(name).font(font))
        .width(ui.available_width())
        .height(LIST_HEIGHT)
        .truncate();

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

pub fn seat_name(seat: Option<Level>) -> Message {
    match seat {
        None => message!("gui-seat-person"),
        Some(GENTLEST) => message!("gui-seat-gentle", level = GENTLEST.number()),
        Some(Level::TOP) => message!("gui-seat-full", level = Level::TOP.number()),
        Some(level) => message!("gui-seat-computer", level = level.number()),
    }
}
