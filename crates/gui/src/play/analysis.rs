//! The best lines that the analysis has found.

use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, rgb};
use crate::widgets::{layout, text};
use eframe::egui::{Button, Color32, RichText, Ui};
use tablas_app::{PlayAction, PlayTab};
use tablas_engine::{Assessed, Verdict};
use tablas_jobs::{verdict_label, verdict_message};
use tablas_rules::Value;
use tablas_text::Message;

/// Room for all the lines from the start, so that what is below does not jump as they come.
const CARD_HEIGHT: f32 = 96.0;

const WIN_GROUND: Color32 = rgb(0x17793d);
const LOSS_GROUND: Color32 = rgb(0xb3261e);
const DRAW_GROUND: Color32 = rgb(0x505660);

/// It takes no room while analysis is off, or once the game is over.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    let Some(mover) = tab.record().mover() else { return };
    if !tab.adviser().is_analysis_on() {
        return;
    }

    layout::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height(CARD_HEIGHT);
        let (Some(analysis), Some(best)) = (tab.adviser().analysis(), tab.adviser().verdict()) else {
            ui.weak(say!(screen, "gui-analysing"));
            return;
        };

        let verdict: Message = verdict_message(tab.game().variant(), best, mover);
        let summary: String = if best.is_proven() {
            say!(screen, "gui-analysis-proven", verdict)
        } else {
            say!(screen, "gui-analysis-estimate", verdict, depth = analysis.depth)
        };
        ui.label(text::strong(summary).size(DETAIL_SIZE));
        ui.add_space(4.0);

        for assessed in &analysis.turns {
            if !assessed.line.is_empty() {
                line_of_play(ui, screen, assessed);
            }
        }
    });
}

/// A click on it plays its first turn.
fn line_of_play(ui: &mut Ui, screen: &mut Screen, assessed: &Assessed) {
    ui.horizontal(|ui| {
        ui.label(verdict_tag(screen, assessed.verdict));
        let line: String = assessed.line.join("  ");
        let button = Button::new(RichText::new(&line).size(DETAIL_SIZE))
            .frame(false)
            .truncate();
        if ui.add(button).on_hover_text(line).clicked() {
            screen.act(PlayAction::PlayOffered(assessed.turn.clone()));
        }
    });
}

/// A proof is bold on a solid ground, and an estimate plain.
fn verdict_tag(screen: &Screen, verdict: Verdict) -> RichText {
    let ground: Color32 = match verdict {
        Verdict::Proven(Value::Win(_)) => WIN_GROUND,
        Verdict::Proven(Value::Loss(_)) => LOSS_GROUND,
        Verdict::Proven(Value::Draw) => DRAW_GROUND,
        Verdict::Estimate(lead) => {
            let hundredths = (100.0 * lead).round() as i32;
            return RichText::new(format!("≈ {hundredths:+}")).weak();
        }
    };
    let padded: String = format!(" {} ", screen.say(&verdict_label(verdict)));
    text::strong(padded)
        .size(DETAIL_SIZE)
        .color(Color32::WHITE)
        .background_color(ground)
}
