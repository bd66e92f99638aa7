//! The games and variants that have been put aside, each with its picture.

use super::parts::{FirstFocus, reading, widen};
use crate::screen::{Screen, say};
use crate::widgets::cards::{PictureCard, card_grid};
use crate::widgets::text;
use chrono::{DateTime, Local};
use eframe::egui::{Ui, Vec2};
use tablas_app::{Action, App, DialogAction, KeptEntry, KeptGame};
use tablas_rules::Player;

const WIDTH: f32 = 730.0;

/// It reads the same in every language.
const DATE_FORMAT: &str = "%Y-%m-%d %H:%M";

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App) {
    widen(ui, WIDTH);
    let entries: Vec<KeptEntry> = app.kept();
    let title: String = say!(screen, "gui-kept-title");
    reading(ui, screen, focus, title, |ui, screen| {
        if entries.is_empty() && app.is_listing_kept() {
            ui.spinner();
        } else if entries.is_empty() {
            ui.weak(say!(screen, "gui-kept-none"));
        }
        card_grid(ui, &entries, |ui, entry, size| card(ui, screen, app, entry, size));
    });
}

fn card(ui: &mut Ui, screen: &mut Screen, app: &App, entry: &KeptEntry, size: Vec2) {
    let mut lines: Vec<String> = entry.game().map(|game| lines_about(screen, game)).unwrap_or_default();
    lines.extend(
        entry
            .time()
            .map(|time| DateTime::<Local>::from(time).format(DATE_FORMAT).to_string()),
    );

    let card = PictureCard {
        picture: entry.game().map(|game| (&*game.variant, &game.setup)),
        name: match entry.game() {
            Some(game) if entry.is_filed(app.folders()) => screen.say(game.variant.name()),
            _ => screen.say(entry.label()),
        },
        summary: lines.join("\n"),
        is_broken: false,
        is_current: false,
    };
    if card.show(ui, screen, size) {
        screen.act(DialogAction::Close);
        screen.act(Action::OpenKept(entry.place().clone()));
    }
}

/// Who played, the result, and the length.
fn lines_about(screen: &Screen, game: &KeptGame) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (player, name) in Player::BOTH.into_iter().zip(&game.names) {
        if !name.is_empty() {
            let name: String = text::one_line(name);
            lines.push(say!(
                screen,
                "gui-details-name-and-side",
                name,
                player = game.variant.side(player)
            ));
        }
    }
    lines.push(match game.score {
        Some(score) => screen.say_alone(&score.message(&game.variant)),
        None => say!(screen, "gui-kept-unfinished"),
    });
    lines.push(say!(screen, "gui-kept-turns", turns = game.turns));
    lines
}
