//! The bar beside the board, which is the lighter the better White stands.

use crate::screen::{Screen, say};
use crate::style;
use crate::widgets::layout;
use eframe::egui::{
    Align2, Color32, FontId, Painter, Panel, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};
use tablas_app::PlayTab;
use tablas_engine::Verdict;
use tablas_jobs::{estimate_for_white, verdict_message};
use tablas_rules::{Player, Value};
use tablas_text::{Message, message};

const PANEL_WIDTH: f32 = 34.0;
const BAR_WIDTH: f32 = 24.0;
const ROUNDING: u8 = 4;

/// The bar begins level with the board, below the status line.
const TOP_MARGIN: f32 = 36.0;

/// How long the bar takes to reach a new level, in seconds.
const SETTLING_TIME: f32 = 0.2;

pub const WHITE_INK: Color32 = Color32::from_gray(246);
pub const BLACK_INK: Color32 = Color32::from_gray(52);

pub fn show(ui: &mut Ui, screen: &Screen, tab: &PlayTab) {
    layout::bare(Panel::left("evaluation"))
        .exact_size(PANEL_WIDTH)
        .show(ui, |ui| {
            let room: Rect = ui.max_rect();
            let bar: Rect = room
                .with_min_y(room.top() + TOP_MARGIN)
                .with_max_x(room.left() + BAR_WIDTH);

            let verdict: Message = in_words(tab);
            let response: Response = ui
                .allocate_rect(bar, Sense::hover())
                .on_hover_text(screen.say(&verdict));
            response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, say!(screen, "gui-evaluation", verdict)));

            let prospects: f32 = tab.white_prospects();
            let white_share: f32 =
                ui.ctx()
                    .animate_value_with_time(response.id, (1.0 + prospects) / 2.0, SETTLING_TIME);
            let white_part: Rect = match player_below(screen, tab) {
                Player::White => bar.split_top_bottom_at_fraction(1.0 - white_share).1,
                Player::Black => bar.split_top_bottom_at_fraction(white_share).0,
            };
            paint_bar(ui.painter(), bar, white_part);

            if let Some(figure) = figure(tab) {
                // It stands at the end of whoever is ahead, where the colour under it is known.
                let is_white_ahead: bool = prospects >= 0.0;
                let ink: Color32 = if is_white_ahead { BLACK_INK } else { WHITE_INK };
                let is_below: bool = is_white_ahead == (player_below(screen, tab) == Player::White);
                let end: Align2 = if is_below {
                    Align2::CENTER_BOTTOM
                } else {
                    Align2::CENTER_TOP
                };
                let font = FontId::new(10.0, style::bold());
                ui.painter()
                    .text(end.pos_in_rect(&bar.shrink(4.0)), end, figure, font, ink);
            }
        });
}

/// The turns to a proven end, or else the estimate.
fn figure(tab: &PlayTab) -> Option<String> {
    Some(match tab.adviser().verdict()? {
        Verdict::Proven(Value::Win(turns) | Value::Loss(turns)) => format!("#{turns}"),
        verdict => estimate_for_white(verdict, tab.game().hand().setup().mover),
    })
}

fn in_words(tab: &PlayTab) -> Message {
    match tab.adviser().verdict() {
        Some(verdict) => verdict_message(tab.game().variant(), verdict, tab.game().hand().setup().mover),
        None => message!("gui-evaluation-unknown"),
    }
}

/// Whose end of the board is at the bottom.
fn player_below(screen: &Screen, tab: &PlayTab) -> Player {
    let usual: Player = tab.game().variant().look().bottom;
    let is_flipped: bool = screen.viewpoint().is_flipped();
    if is_flipped { usual.other() } else { usual }
}

fn paint_bar(painter: &Painter, bar: Rect, white_part: Rect) {
    let outline = Stroke::new(1.0, Color32::GRAY);
    painter.rect_filled(bar, ROUNDING, BLACK_INK);
    painter.with_clip_rect(white_part).rect_filled(bar, ROUNDING, WHITE_INK);
    painter.rect_stroke(bar, ROUNDING, outline, StrokeKind::Inside);
    painter.hline(bar.x_range(), bar.center().y, outline);
}
