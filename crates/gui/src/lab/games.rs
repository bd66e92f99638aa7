//! The list of a run's games.

use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, ROW_HEIGHT};
use crate::widgets::buttons::row_of_choices;
use crate::widgets::text;
use eframe::egui::{Button, RichText, ScrollArea, Ui, vec2};
use tablas_app::{GameOrder, LabAction, RunDetails};
use tablas_jobs::{LabGame, LabRun};
use tablas_text::{Message, message};

const LIST_HEIGHT: f32 = 260.0;

/// In a list narrower than this, each game has two lines.
const ROOM_FOR_ONE_LINE: f32 = 740.0;
const SECOND_LINE_HEIGHT: f32 = 15.0;

/// What a row needs at its ends.
const ROW_PADDING: f32 = 30.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, run: &LabRun, details: &RunDetails) {
    ui.label(text::strong(say!(screen, "gui-lab-game-list")));
    let orders = GameOrder::ALL.map(|order| (order, screen.say(&order)));
    if let Some(order) = row_of_choices(ui, details.game_order(), orders) {
        screen.act(LabAction::SortGames(order));
    }

    let area = ScrollArea::vertical()
        .id_salt("games")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .auto_shrink([false, true]);
    let lines: usize = if ui.available_width() < ROOM_FOR_ONE_LINE { 2 } else { 1 };
    let row_height: f32 = ROW_HEIGHT + SECOND_LINE_HEIGHT * (lines - 1) as f32;
    ui.spacing_mut().item_spacing.y = 0.0;

    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    area.show_rows(ui, row_height, details.games().len(), |ui, in_sight| {
        for &index in &details.games()[in_sight] {
            let line: String = screen.say(&describe(run, &run.played()[index]));
            let words = RichText::new(&line).size(DETAIL_SIZE);
            let words = text::wrapped(ui, words, ui.available_width() - ROW_PADDING, lines);
            let row = Button::selectable(false, words).min_size(vec2(0.0, row_height));
            if ui.add(row).on_hover_text(line).clicked() {
                screen.act(LabAction::OpenGame(index));
            }
        }
    });
}

fn describe(run: &LabRun, game: &LabGame) -> Message {
    let number: usize = game.number + 1;
    let turns: usize = game.turns.len();
    let outcome: Message = run.outcome_of(game);
    match game.stronger {
        Some(stronger) => message!(
            "gui-lab-unequal-game",
            number,
            player = run.variant().side(stronger),
            turns,
            outcome
        ),
        None => message!("gui-lab-game", number, turns, outcome),
    }
}
