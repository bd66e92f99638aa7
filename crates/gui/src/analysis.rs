//! The computer's opinions: the best lines, the evaluation bar, and the graph of a game.

use crate::{Window, lab_plots, style};
use eframe::egui::{
    Align2, Button, Color32, FontId, Frame, Label, Panel, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2,
};
use egui_plot::{HLine, Line, MarkerShape, Points, VLine};
use tablas_engine::{Reviewed, Verdict};
use tablas_rules::{Player, Value};

/// A proof is bold on a solid ground, and an estimate plain.
fn verdict_text(verdict: Verdict) -> RichText {
    let ground = match verdict {
        Verdict::Proven(Value::Win(_)) => Color32::from_rgb(0x17, 0x79, 0x3d),
        Verdict::Proven(Value::Loss(_)) => Color32::from_rgb(0xb3, 0x26, 0x1e),
        Verdict::Proven(Value::Draw) => Color32::from_rgb(0x50, 0x56, 0x60),
        Verdict::Estimate(lead) => return RichText::new(format!("≈ {:+}", (100.0 * lead).round() as i32)).weak(),
    };
    style::strong(format!(" {verdict} "))
        .color(Color32::WHITE)
        .background_color(ground)
        .size(12.5)
}

impl Window {
    pub(crate) fn analysis(&mut self, ui: &mut Ui) {
        let (play, mut chosen) = (&self.app.play, None);
        let Some(mover) = play.game.record().mover().filter(|_| play.analysing) else {
            return;
        };
        style::wide_card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_min_height(96.0);
            let Some((analysis, best)) = play
                .analysis
                .as_ref()
                .and_then(|analysis| Some((analysis, analysis.turns.first()?)))
            else {
                ui.weak("Analysing…");
                return;
            };
            let basis = if matches!(best.verdict, Verdict::Proven(_)) {
                "proven".to_owned()
            } else {
                format!("estimate, depth {}", analysis.depth)
            };
            ui.add(
                Label::new(style::strong(format!("{} ({basis})", best.verdict.in_words(mover))).size(12.5)).truncate(),
            );
            ui.add_space(4.0);
            for assessed in analysis.turns.iter().filter(|assessed| !assessed.line.is_empty()) {
                ui.horizontal(|ui| {
                    ui.label(verdict_text(assessed.verdict));
                    let line = assessed.line.join("  ");
                    if ui
                        .add(Button::new(RichText::new(&line).size(12.5)).frame(false).truncate())
                        .on_hover_text(line)
                        .clicked()
                    {
                        chosen = assessed.line.first().cloned();
                    }
                });
            }
        });
        chosen.inspect(|turn| self.app.act(|app| app.play.play_text(turn)));
    }

    pub(crate) fn evaluation_bar(&mut self, ui: &mut Ui) {
        let play = &self.app.play;
        if !play.analysing {
            return;
        }
        let (record, mover) = (play.game.record(), play.game.hand.setup.mover);
        let verdict = play
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.turns.first())
            .map(|best| best.verdict);
        let ended = record.here().outcome().map(|outcome| {
            outcome
                .winner()
                .map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 })
        });
        let for_mover = ended.or(verdict.map(Verdict::expectation)).unwrap_or(0.0);
        let white = 0.5 + for_mover * if mover == Player::White { 0.5 } else { -0.5 };
        let white_below = self.view.flipped == (record.variant().look().bottom == Player::Black);
        Panel::left("evaluation")
            .exact_size(34.0)
            .resizable(false)
            .frame(Frame::new())
            .show_separator_line(false)
            .show(ui, |ui| {
                let room = ui.max_rect();
                let bar = Rect::from_min_max(
                    pos2(room.left(), room.top() + 36.0),
                    pos2(room.left() + 24.0, room.bottom()),
                );
                let words = verdict.map_or("not known yet".to_owned(), |verdict| verdict.in_words(mover));
                let response = ui.allocate_rect(bar, Sense::hover()).on_hover_text(&words);
                response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, format!("Evaluation: {words}")));
                let share = ui.ctx().animate_value_with_time(response.id, white, 0.2);
                let (upper, lower) = bar.split_top_bottom_at_fraction(if white_below { 1.0 - share } else { share });
                let (light, dark, painter) = (Color32::from_gray(246), Color32::from_gray(52), ui.painter());
                painter.rect_filled(bar, 4, dark);
                painter
                    .with_clip_rect(if white_below { lower } else { upper })
                    .rect_filled(bar, 4, light);
                painter.rect_stroke(bar, 4, (1.0, Color32::GRAY), StrokeKind::Inside);
                painter.hline(bar.x_range(), bar.center().y, (1.0, Color32::GRAY));
                if let Some(Verdict::Proven(Value::Win(turns) | Value::Loss(turns))) = verdict {
                    let ink = if white > 0.5 { dark } else { light };
                    painter.text(
                        bar.center() - eframe::egui::vec2(0.0, 12.0),
                        Align2::CENTER_CENTER,
                        format!("#{turns}"),
                        FontId::new(11.0, style::bold()),
                        ink,
                    );
                }
            });
    }

    pub(crate) fn review(&mut self, ui: &mut Ui) {
        let (play, record) = (&self.app.play, self.app.play.game.record());
        if play.review.is_empty() {
            return;
        }
        let point = |reviewed: &Reviewed| {
            [
                f64::from(record.node(reviewed.node).depth()),
                f64::from(reviewed.for_white()),
            ]
        };
        let points = |keep: fn(&&Reviewed) -> bool| play.review.iter().filter(keep).map(point).collect::<Vec<_>>();
        let (ink, red) = (ui.visuals().text_color(), ui.visuals().error_fg_color);
        let plot = lab_plots::still("review", 84.0)
            .show_axes(false)
            .show_grid(false)
            .show_x(false)
            .show_y(false)
            .include_x(record.line().len() as f64)
            .include_y(-1.1)
            .include_y(1.1);
        let shown = plot.show(ui, |plot| {
            plot.hline(HLine::new("", 0.0).color(Color32::GRAY).width(0.5));
            plot.vline(VLine::new("", record.here().depth()).color(style::ACCENT));
            plot.line(Line::new("", points(|_| true)).color(ink).fill(0.0));
            plot.points(
                Points::new("", points(|at| matches!(at.verdict, Verdict::Proven(_))))
                    .shape(MarkerShape::Square)
                    .radius(3.0)
                    .color(ink),
            );
            plot.points(
                Points::new("", points(|at| at.better.is_some()))
                    .shape(MarkerShape::Circle)
                    .filled(false)
                    .radius(6.0)
                    .color(red),
            );
            plot.pointer_coordinate()
        });
        let here = play.review.iter().find(|reviewed| reviewed.node == record.cursor());
        let mistakes = play.review.iter().filter(|reviewed| reviewed.better.is_some()).count();
        ui.small(match here {
            Some(Reviewed {
                better: Some(better),
                verdict,
                ..
            }) => {
                format!(
                    "{} mistake: {better} was better.",
                    if matches!(verdict, Verdict::Proven(_)) {
                        "A"
                    } else {
                        "Probably a"
                    }
                )
            }
            _ => format!("Up is White. ■ proven, ○ mistake ({mistakes})."),
        });
        let clicked = shown.inner.filter(|_| shown.response.clicked());
        let nearest = clicked.and_then(|at| {
            play.review
                .iter()
                .min_by_key(|reviewed| (point(reviewed)[0] - at.x).abs().round() as u32)
        });
        nearest
            .map(|reviewed| reviewed.node)
            .inspect(|&node| self.app.act(|app| app.play.go_to(node)));
    }
}
