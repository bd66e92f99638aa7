//! The best lines that the analysis has found.

use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, rgb};
use crate::widgets::{layout, text};
use eframe::egui::{Button, Color32, FontId, Response, RichText, Ui, vec2};
use tablas_app::{PlayAction, PlayTab, PointedTurn};
use tablas_catalog::Variant;
use tablas_engine::{Assessed, Verdict};
use tablas_jobs::{estimate_for_white, verdict_label, verdict_message};
use tablas_rules::{Player, Value};
use tablas_text::Message;

/// Room for all the lines from the start, so that what is below does not jump as they come.
const CARD_HEIGHT: f32 = 93.0;
const LINE_HEIGHT: f32 = 20.0;
const TURN_PADDING: f32 = 4.0;

const WIN_GROUND: Color32 = rgb(0x17793d);
const LOSS_GROUND: Color32 = rgb(0xb3261e);
const DRAW_GROUND: Color32 = rgb(0x505660);

/// It takes no room while analysis is off, or once the game is over. It gives the turn that is pointed at.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) -> Option<PointedTurn> {
    let mover: Player = tab.record().mover().filter(|_| tab.adviser().is_analysis_on())?;
    let mut pointed: Option<PointedTurn> = None;
    layout::card(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        ui.spacing_mut().button_padding = vec2(TURN_PADDING, 1.0);
        ui.set_min_height(CARD_HEIGHT);
        let (Some(analysis), Some(best)) = (tab.adviser().analysis(), tab.adviser().verdict()) else {
            ui.weak(say!(screen, "gui-analysing"));
            return;
        };

        let variant: &Variant = tab.game().variant();
        let verdict: Message = verdict_message(variant, best, mover);
        if best.is_proven() {
            ui.label(text::strong(say!(screen, "gui-analysis-proven", verdict)).size(DETAIL_SIZE));
        } else {
            ui.label(text::strong(screen.say_alone(&verdict)).size(DETAIL_SIZE));
            let player: Message = variant.side(Player::White);
            let key = RichText::new(say!(screen, "gui-analysis-estimate", player, depth = analysis.depth));
            ui.label(key.small().weak())
                .on_hover_text(say!(screen, "gui-analysis-scale", player));
        }
        ui.add_space(3.0);

        let lines = analysis.turns.iter().take_while(|assessed| !assessed.line.is_empty());
        for (line, assessed) in lines.enumerate() {
            let in_line = ui.horizontal(|ui| line_of_play(ui, screen, assessed, mover));
            pointed = in_line
                .inner
                .map(|turn| PointedTurn::Expected { line, turn })
                .or(pointed);
        }
    });
    pointed
}

/// As many turns as fit. A click on one plays the line that far. It gives the index of the one that is pointed at.
fn line_of_play(ui: &mut Ui, screen: &mut Screen, assessed: &Assessed, mover: Player) -> Option<usize> {
    ui.label(verdict_tag(screen, assessed.verdict, mover));
    let mut pointed: Option<usize> = None;
    for (index, name) in assessed.line.iter().enumerate() {
        let width: f32 = text::width(ui, name, FontId::proportional(DETAIL_SIZE)) + 2.0 * TURN_PADDING + 2.0;
        if index > 0 && width > ui.available_width() {
            break;
        }
        let button = Button::new(RichText::new(name).size(DETAIL_SIZE)).frame_when_inactive(false);
        let response: Response = ui.add(button.truncate());
        if response.clicked() {
            screen.act(PlayAction::PlayOffered(assessed.play[..=index].to_vec()));
        }
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
    }
    pointed
}

/// A proof is bold on a solid ground, and an estimate plain.
fn verdict_tag(screen: &Screen, verdict: Verdict, mover: Player) -> RichText {
    let ground: Color32 = match verdict {
        Verdict::Proven(Value::Win(_)) => WIN_GROUND,
        Verdict::Proven(Value::Loss(_)) => LOSS_GROUND,
        Verdict::Proven(Value::Draw) => DRAW_GROUND,
        Verdict::Estimate(_) => {
            // Figure spaces are as wide as digits, so the lines begin under one another.
            let estimate: String = format!("{:\u{2007}>3}", estimate_for_white(verdict, mover));
            return text::strong(estimate).size(DETAIL_SIZE).weak();
        }
    };
    let padded: String = format!(" {} ", screen.say(&verdict_label(verdict)));
    text::strong(padded)
        .size(DETAIL_SIZE)
        .color(Color32::WHITE)
        .background_color(ground)
}
