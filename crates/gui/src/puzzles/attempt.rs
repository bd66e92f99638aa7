//! Solving one puzzle.

use super::difficulty::stars;
use crate::board::{BoardWidget, ShownGame, live_game};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::layout::{self, BESIDE_BOARD};
use crate::widgets::text;
use eframe::egui::{Button, CollapsingHeader, Panel, RichText, Ui};
use tablas_app::{Attempt, AttemptAction, HintLevel, PuzzlesAction, PuzzlesTab, Stage};
use tablas_catalog::Variant;

/// Room for most remarks, so that the buttons below seldom move.
const REMARK_HEIGHT: f32 = 124.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, tab: &PuzzlesTab, attempt: &Attempt) {
    layout::side(ui, Panel::right("attempt"), BESIDE_BOARD, |ui| {
        layout::scrolling(ui, "attempt", |ui| {
            // On a phone only the top of this is in sight, and that must be the task.
            if is_phone(ui.ctx()) {
                task_and_buttons(ui, screen, tab, attempt);
                heading(ui, screen, attempt);
            } else {
                way_back(ui, screen);
                heading(ui, screen, attempt);
                task_and_buttons(ui, screen, tab, attempt);
            }
            ui.add_space(6.0);
            rules(ui, screen, attempt.game().variant());
        });
    });

    layout::centre(ui, |ui| {
        let shown = ShownGame {
            player: attempt.player_in_focus(),
            ..ShownGame::new(attempt.game(), attempt.marks(), attempt.status())
        };
        for action in live_game(ui, screen, board, shown) {
            screen.act(PuzzlesAction::Attempt(AttemptAction::Board(action)));
        }
    });
}

fn task_and_buttons(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab, attempt: &Attempt) {
    layout::card(ui, |ui| remark(ui, screen, attempt));
    ui.horizontal_wrapped(|ui| {
        help_button(ui, screen, attempt);
        ways_on(ui, screen, tab, attempt);
        if is_phone(ui.ctx()) {
            way_back(ui, screen);
        }
    });
}

fn way_back(ui: &mut Ui, screen: &mut Screen) {
    if ui.button(say!(screen, "gui-all-puzzles")).clicked() {
        screen.act(PuzzlesAction::Close);
    }
}

fn heading(ui: &mut Ui, screen: &Screen, attempt: &Attempt) {
    let title: &str = attempt.puzzle().title.get(screen.language());
    if title.is_empty() {
        ui.heading(say!(screen, "gui-puzzle-number", number = attempt.index() + 1));
    } else {
        ui.heading(text::one_line(title));
    }
    let variant: String = text::one_line(attempt.game().variant().name().get(screen.language()));
    ui.weak(format!("{variant}  {}", stars(attempt.puzzle())));
}

fn remark(ui: &mut Ui, screen: &Screen, attempt: &Attempt) {
    ui.set_min_height(if is_phone(ui.ctx()) {
        REMARK_HEIGHT / 2.0
    } else {
        REMARK_HEIGHT
    });
    ui.label(text::strong(screen.say(&attempt.task())));
    if let Some(remark) = attempt.remark() {
        let remark: String = screen.say(remark);
        match attempt.stage() {
            Stage::Refuted => ui.label(text::warning(ui, remark)),
            _ => ui.label(RichText::new(remark).color(ui.visuals().hyperlink_color)),
        };
    }
    if let Some(hint) = attempt.hint() {
        ui.label(screen.say(&hint));
    }

    if let Some(words) = attempt.composers_words() {
        let words: &str = words.get(screen.language());
        if !words.is_empty() {
            ui.label(text::paragraph(words));
        }
    }
}

/// A hint before a try, or a way back after one.
fn help_button(ui: &mut Ui, screen: &mut Screen, attempt: &Attempt) {
    match attempt.stage() {
        Stage::Trying => {
            let label: String = match attempt.next_hint() {
                Some(HintLevel::Piece) => say!(screen, "gui-hint-piece"),
                Some(HintLevel::Step) => say!(screen, "gui-hint-step"),
                Some(HintLevel::Line) | None => say!(screen, "gui-hint-line"),
            };
            if ui
                .add_enabled(attempt.next_hint().is_some(), Button::new(label))
                .clicked()
            {
                screen.act(PuzzlesAction::Attempt(AttemptAction::Hint));
            }
        }
        Stage::Answering | Stage::Refuted => {
            if ui.add(primary(say!(screen, "gui-try-again"))).clicked() {
                screen.act(PuzzlesAction::Attempt(AttemptAction::TryAgain));
            }
        }
        Stage::Solved => {}
    }
}

fn ways_on(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab, attempt: &Attempt) {
    if let Some(next) = tab.next_puzzle() {
        let label: String = say!(screen, "gui-next-puzzle");
        let button: Button<'_> = if attempt.stage() == Stage::Solved {
            primary(label)
        } else {
            Button::new(label)
        };
        if ui.add(button).clicked() {
            screen.act(PuzzlesAction::Open(next));
        }
    }
    if ui.button(say!(screen, "gui-start-over")).clicked() {
        screen.act(PuzzlesAction::Open(attempt.index()));
    }
    let analyse = ui.button(say!(screen, "gui-analyse"));
    if analyse.on_hover_text(say!(screen, "gui-analyse-puzzle-tip")).clicked() {
        screen.act(PuzzlesAction::Analyse);
    }
}

fn rules(ui: &mut Ui, screen: &Screen, variant: &Variant) {
    CollapsingHeader::new(say!(screen, "gui-the-rules"))
        .id_salt("rules")
        .show(ui, |ui| {
            for rule in variant.rules_in_words() {
                ui.label(screen.say(&rule));
            }
        });
}
