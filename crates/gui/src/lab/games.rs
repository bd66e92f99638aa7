//! The list of a run's games.

use crate::screen::{Screen, say};
use crate::style::ROW_HEIGHT;
use crate::widgets::text;
use eframe::egui::{Button, ScrollArea, Ui};
use tablas_app::LabAction;
use tablas_jobs::{LabGame, LabRun};
use tablas_text::{Message, message};

const LIST_HEIGHT: f32 = 220.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, run: &LabRun) {
    ui.label(text::strong(say!(screen, "gui-lab-game-list")));
    let area = ScrollArea::vertical()
        .id_salt("games")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .auto_shrink([false, true]);
    area.show_rows(ui, ROW_HEIGHT, run.played().len(), |ui, in_sight| {
        for index in in_sight {
            let line: String = screen.say(&describe(run, &run.played()[index]));
            if ui
                .add(Button::selectable(false, &line).truncate())
                .on_hover_text(line)
                .clicked()
            {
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
