//! The buttons that set the computer to work, and its hint.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use eframe::egui::{Button, Ui};
use tablas_app::{Adviser, PlayAction, PlayTab};
use tablas_engine::Verdict;
use tablas_rules::Value;

/// At this estimate, on a scale from -1 to 1, the mover wins one game in twenty.
const SEEMS_LOST: f32 = -0.9;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    ui.horizontal_wrapped(|ui| {
        advice_buttons(ui, screen, tab);
        pause_button(ui, screen, tab);
    });

    let adviser: &Adviser = tab.adviser();
    if let Some(turn) = adviser.hint() {
        ui.label(match adviser.verdict_of_hint() {
            Some(Verdict::Proven(Value::Loss(_))) => say!(screen, "gui-hint-lost", turn),
            Some(Verdict::Proven(Value::Win(turns))) => say!(screen, "gui-hint-wins", turn, turns),
            Some(Verdict::Estimate(lead)) if lead <= SEEMS_LOST => say!(screen, "gui-hint-seems-lost", turn),
            _ => say!(screen, "gui-hint-given", turn),
        });
    } else if adviser.is_hinting() {
        ui.label(say!(screen, "gui-hint-coming"));
    }
}

fn advice_buttons(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    if ui
        .add_enabled(tab.can_hint(), Button::new(say!(screen, "gui-hint")))
        .clicked()
    {
        screen.act(PlayAction::Hint);
    }

    let analyse = Button::new(say!(screen, "gui-analyse")).selected(tab.adviser().is_analysis_on());
    if ui.add(analyse).clicked() {
        screen.act(PlayAction::ToggleAnalysis);
    }

    let review = Button::new(say!(screen, "gui-review")).selected(tab.review().is_open());
    let review = ui.add_enabled(tab.can_review(), review);
    if review.on_hover_text(say!(screen, "gui-review-tip")).clicked() {
        screen.act(PlayAction::ToggleReview);
    }
}

fn pause_button(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    if tab.is_paused() {
        let go_on = ui.add(primary(say!(screen, "gui-go-on")));
        if go_on.on_hover_text(say!(screen, "gui-go-on-tip")).clicked() {
            screen.act(PlayAction::Resume);
        }
    } else if tab.can_pause() && ui.button(say!(screen, "gui-pause")).clicked() {
        screen.act(PlayAction::Pause);
    }
}
