//! The one place where a game is set up: the variant, the opponent and the side.

use super::parts::{FirstFocus, above_buttons, act_or_cancel, widen};
use crate::paint::paint;
use crate::play::{GENTLEST, seat_name};
use crate::room::{is_phone, is_upright};
use crate::screen::{Screen, say};
use crate::widgets::buttons::row_of_choices;
use crate::widgets::text;
use eframe::egui::{ComboBox, Sense, Ui, Vec2, vec2};
use tablas_app::{App, DialogAction, MatchChoices};
use tablas_diagram::{Marks, View, draw};
use tablas_engine::Level;
use tablas_rules::Player;

const WIDTH: f32 = 640.0;
const PICTURE_SIZE: f32 = 230.0;
const PICTURE_HEIGHT_ON_A_PHONE: f32 = 130.0;
const LIST_HEIGHT: f32 = 340.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App, choices: &MatchChoices) {
    widen(ui, WIDTH);
    ui.heading(say!(screen, "gui-new-game-title"));
    if is_phone(ui.ctx()) {
        above_buttons(ui, |ui| picture_and_choosers(ui, screen, app, choices));
    } else {
        picture_and_choosers(ui, screen, app, choices);
    }
    act_or_cancel(ui, screen, focus, say!(screen, "gui-start-game"), DialogAction::Confirm);
}

fn picture_and_choosers(ui: &mut Ui, screen: &mut Screen, app: &App, choices: &MatchChoices) {
    if is_upright(ui.ctx()) {
        picture(
            ui,
            screen,
            choices,
            vec2(ui.available_width(), PICTURE_HEIGHT_ON_A_PHONE),
        );
        choosers(ui, screen, app, choices);
    } else {
        ui.horizontal_top(|ui| {
            picture(ui, screen, choices, Vec2::splat(PICTURE_SIZE));
            ui.add_space(8.0);
            ui.vertical(|ui| choosers(ui, screen, app, choices));
        });
    }
}

fn picture(ui: &mut Ui, screen: &Screen, choices: &MatchChoices, size: Vec2) {
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    if let Ok(start) = choices.variant.game().setup(choices.variant.start()) {
        let view = View {
            flipped: choices.is_flipped(),
            ..screen.thumbnail_view()
        };
        let diagram = draw(&choices.variant, &start, &view, &Marks::default(), screen.language());
        paint(ui.painter(), diagram.scene, room);
    }
}

fn choosers(ui: &mut Ui, screen: &mut Screen, app: &App, choices: &MatchChoices) {
    let changes = [
        variant_chooser(ui, screen, app, choices),
        opponent_chooser(ui, screen, choices),
        ui.add_enabled_ui(choices.opponent.is_some(), |ui| side_chooser(ui, screen, choices))
            .inner,
    ];
    for chosen in changes.into_iter().flatten() {
        screen.act(DialogAction::ChooseMatch(chosen));
    }
}

fn variant_chooser(ui: &mut Ui, screen: &Screen, app: &App, choices: &MatchChoices) -> Option<MatchChoices> {
    let mut chosen: Option<MatchChoices> = None;
    let chooser = ComboBox::from_id_salt("variant of the new game")
        .selected_text(text::strong(text::one_line(
            choices.variant.name().get(screen.language()),
        )))
        .width(ui.available_width())
        .height(LIST_HEIGHT)
        .truncate();
    let shown = chooser.show_ui(ui, |ui| {
        for group in app.variant_menu() {
            text::section(ui, screen.say(group.name()));
            for variant in group.entries().iter().filter_map(|entry| entry.variant().ok()) {
                let name: String = text::one_line(variant.name().get(screen.language()));
                if ui.selectable_label(*variant == choices.variant, name).clicked() {
                    chosen = Some(choices.with_variant(variant));
                }
            }
        }
    });
    shown.response.accessible_name(say!(screen, "gui-new-game-variant"));

    text::description_block(
        ui,
        choices.variant.description().get(screen.language()),
        ui.available_width(),
    );
    chosen
}

fn opponent_chooser(ui: &mut Ui, screen: &Screen, choices: &MatchChoices) -> Option<MatchChoices> {
    let level: Level = choices.opponent.unwrap_or(MatchChoices::FIRST_LEVEL);
    let kinds = [
        (Some(level), say!(screen, "gui-play-computer")),
        (None, say!(screen, "gui-play-friend")),
    ];
    let kind: Option<Option<Level>> = row_of_choices(ui, choices.opponent, kinds);

    let levels = (GENTLEST.number()..=Level::TOP.number()).map(|number| (Level::new(number), number.to_string()));
    let other_level = ui.add_enabled_ui(choices.opponent.is_some(), |ui| {
        text::section(ui, screen.say(&seat_name(Some(level))));
        row_of_choices(ui, level, levels)
    });
    let opponent: Option<Level> = kind.or(other_level.inner.map(Some))?;
    Some(MatchChoices {
        opponent,
        ..choices.clone()
    })
}

fn side_chooser(ui: &mut Ui, screen: &Screen, choices: &MatchChoices) -> Option<MatchChoices> {
    let first: Player = choices.variant.first_player().unwrap_or(Player::White);
    text::section(
        ui,
        say!(screen, "gui-new-game-side", player = choices.variant.side(first)),
    );
    let name_of = |player: Player| {
        (
            Some(player),
            say!(screen, "gui-side", player = choices.variant.side(player)),
        )
    };
    let sides = [
        name_of(first),
        name_of(first.other()),
        (None, say!(screen, "gui-side-by-lot")),
    ];
    Some(MatchChoices {
        side: row_of_choices(ui, choices.side, sides)?,
        ..choices.clone()
    })
}
