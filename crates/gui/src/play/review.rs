//! The graph of a reviewed game.

use crate::screen::Screen;
use crate::style::ACCENT;
use crate::widgets::plots::still_plot;
use eframe::egui::{Color32, Ui};
use egui_plot::{HLine, Line, MarkerShape, Points, VLine};
use tablas_app::{GameReview, Navigation, PlayAction, PlayTab};
use tablas_engine::Reviewed;
use tablas_record::Record;
use tablas_rules::Player;
use tablas_text::{Message, message};

const HEIGHT: f32 = 84.0;

/// Prospects run from -1 to 1, and the marks at either end need a little room.
const REACH: f64 = 1.1;

/// A click on it goes to the nearest position. It takes no room until there is a review.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    let positions: &[Reviewed] = tab.review().positions();
    if positions.is_empty() {
        return;
    }
    let record: &Record = tab.record();
    let clicked_turn: Option<f64> = graph(ui, record, positions);
    ui.small(screen.say(&caption(record, tab.review())));

    if let Some(turn) = clicked_turn {
        let distance = |position: &&Reviewed| record.node(position.node).depth().abs_diff(turn.round() as u32);
        if let Some(nearest) = positions.iter().min_by_key(distance) {
            screen.act(PlayAction::Go(Navigation::To(nearest.node)));
        }
    }
}

/// Gives the place on the axis of turns that was clicked.
fn graph(ui: &mut Ui, record: &Record, positions: &[Reviewed]) -> Option<f64> {
    let point = |position: &Reviewed| {
        [
            f64::from(record.node(position.node).depth()),
            f64::from(position.for_white()),
        ]
    };
    let all: Vec<[f64; 2]> = positions.iter().map(point).collect();
    let proven: Vec<[f64; 2]> = positions
        .iter()
        .filter(|at| at.verdict.is_proven())
        .map(point)
        .collect();
    let mistakes: Vec<[f64; 2]> = positions.iter().filter(|at| at.mistake.is_some()).map(point).collect();

    let ink: Color32 = ui.visuals().text_color();
    let red: Color32 = ui.visuals().error_fg_color;
    let plot = still_plot("review", HEIGHT)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .include_x(record.line().len() as f64)
        .include_y(-REACH)
        .include_y(REACH);
    let shown = plot.show(ui, |plot| {
        plot.hline(HLine::new("", 0.0).color(Color32::GRAY).width(0.5));
        plot.vline(VLine::new("", record.here().depth()).color(ACCENT));
        plot.line(Line::new("", all).color(ink).fill(0.0));
        plot.points(
            Points::new("", proven)
                .shape(MarkerShape::Square)
                .radius(3.0)
                .color(ink),
        );
        plot.points(
            Points::new("", mistakes)
                .shape(MarkerShape::Circle)
                .filled(false)
                .radius(6.0)
                .color(red),
        );
        plot.pointer_coordinate()
    });
    if shown.response.clicked() {
        shown.inner.map(|pointer| pointer.x)
    } else {
        None
    }
}

/// What was wrong with the turn on show, or else how to read the graph.
fn caption(record: &Record, review: &GameReview) -> Message {
    if let Some(here) = review.of(record.cursor())
        && let Some(better) = here.mistake.as_ref().map(|mistake| &mistake.name)
    {
        return if here.verdict.is_proven() {
            message!("gui-review-mistake", better)
        } else {
            message!("gui-review-likely-mistake", better)
        };
    }
    let player: Message = record.variant().side(Player::White);
    message!("gui-review-key", player, mistakes = review.mistakes())
}
