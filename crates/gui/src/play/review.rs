//! Under the board: the graph of a reviewed game, what is said of the turn on show, and the ways to its mistakes.

use super::review_graph;
use crate::screen::{Screen, say};
use crate::style::DETAIL_SIZE;
use crate::widgets::buttons::{self, primary};
use crate::widgets::layout;
use eframe::egui::{Button, Label, Panel, RichText, Ui};
use tablas_app::{Navigation, PlayAction, PlayTab, PointedTurn, ReviewRemark};
use tablas_record::{NodeId, Record};
use tablas_text::{Message, message};

/// It is the same whatever is said, so that the board stays still. Two lines of small text fit in it.
const ROW_HEIGHT: f32 = 32.0;

/// The graph takes this share of the height, within these bounds.
const GRAPH_SHARE: f32 = 0.1;
const GRAPH_HEIGHTS: [f32; 2] = [40.0, 90.0];

/// It takes no room unless the review is open. It gives the turn that is pointed at in the graph.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) -> Option<PointedTurn> {
    if !tab.review().is_open() {
        return None;
    }
    let graph_height: f32 = (ui.available_height() * GRAPH_SHARE).clamp(GRAPH_HEIGHTS[0], GRAPH_HEIGHTS[1]);
    let panel = layout::bare(Panel::bottom("review")).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add_space(6.0);
        let line: Vec<NodeId> = tab.record().line();
        let pointed: Option<NodeId> = review_graph::show(ui, screen, tab, &line, graph_height);
        layout::row_from_right(ui, ROW_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 6.0;
            controls(ui, screen, tab);
            layout::rest_of_row(ui, |ui| {
                let words = RichText::new(screen.say(&caption(tab, &line))).size(DETAIL_SIZE);
                ui.add(Label::new(words).wrap());
            });
        });
        pointed
    });
    panel.inner.map(PointedTurn::Played)
}

/// From right to left.
fn controls(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    for (way, sign, name) in [
        (Navigation::NextMistake, "? ▶", say!(screen, "gui-next-mistake")),
        (Navigation::PreviousMistake, "◀ ?", say!(screen, "gui-previous-mistake")),
    ] {
        if ui
            .add_enabled(tab.destination(way).is_some(), buttons::sign(sign, name))
            .clicked()
        {
            screen.act(PlayAction::Go(way));
        }
    }

    let (button, action) = match tab.review().remark(tab.record()) {
        ReviewRemark::Mistake(..) => (primary(say!(screen, "gui-try-it-yourself")), PlayAction::Retry),
        ReviewRemark::BadTry(_) | ReviewRemark::SameTry(_) | ReviewRemark::UnclearTry(_) => {
            (primary(say!(screen, "gui-try-again")), PlayAction::Retry)
        }
        ReviewRemark::Nothing if tab.review().is_running() => {
            (Button::new(say!(screen, "gui-stop")), PlayAction::StopReview)
        }
        ReviewRemark::Nothing | ReviewRemark::GoodTry(_) if tab.destination(Navigation::NextMistake).is_some() => (
            primary(say!(screen, "gui-show-mistake")),
            PlayAction::Go(Navigation::NextMistake),
        ),
        _ => return,
    };
    if ui.add(button).clicked() {
        screen.act(action);
    }
}

/// What there is to say of the turn on show, or else of the game.
fn caption(tab: &PlayTab, line: &[NodeId]) -> Message {
    match tab.review().remark(tab.record()) {
        ReviewRemark::Mistake(node, mistake) if mistake.is_proven => {
            message!("gui-review-mistake", turn = node.name(), better = mistake.name)
        }
        ReviewRemark::Mistake(node, mistake) => {
            message!("gui-review-likely-mistake", turn = node.name(), better = mistake.name)
        }
        ReviewRemark::Retrying(node) => message!("gui-review-retrying", turn = node.name()),
        ReviewRemark::Judging(node) => message!("gui-review-judging", turn = node.name()),
        ReviewRemark::GoodTry(node) => message!("gui-review-good-try", turn = node.name()),
        ReviewRemark::BadTry(node) => message!("gui-review-bad-try", turn = node.name()),
        ReviewRemark::SameTry(node) => message!("gui-review-same-try", turn = node.name()),
        ReviewRemark::UnclearTry(node) => message!("gui-review-unclear-try", turn = node.name()),
        ReviewRemark::Nothing => summary(tab, line),
    }
}

fn summary(tab: &PlayTab, line: &[NodeId]) -> Message {
    let record: &Record = tab.record();
    let main_line = record.line_after(Record::START);
    let mistakes: usize = main_line.filter(|&node| tab.review().is_mistake(record, node)).count();
    let is_side_line: bool = line.last().is_some_and(|&last| record.node(last).is_in_side_line());
    match tab.review().percent() {
        Some(percent) => message!("gui-review-running", percent, mistakes),
        None if is_side_line => message!("gui-review-side-line", mistakes),
        None => message!("gui-review-summary", mistakes),
    }
}
