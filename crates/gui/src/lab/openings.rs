//! Every first turn, in a list and on the board.

use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, row_height};
use crate::widgets::buttons::row_of_choices;
use crate::widgets::text;
use eframe::egui::{Button, Response, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use tablas_app::{LabAction, RunDetails, TurnOrder};
use tablas_diagram::draw;
use tablas_jobs::FirstTurn;

/// The list and the board are no higher than this.
const MOST_HEIGHT: f32 = 330.0;

/// With less room than this, the board stands above the list.
const ROOM_SIDE_BY_SIDE: f32 = 600.0;
const LIST_HEIGHT_BELOW: f32 = 180.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, details: &RunDetails) {
    ui.label(text::strong(say!(screen, "lab-first-turns")));
    let orders = TurnOrder::ALL.map(|order| (order, screen.say(&order)));
    if let Some(order) = row_of_choices(ui, details.turn_order(), orders) {
        screen.act(LabAction::SortTurns(order));
    }

    let width: f32 = ui.available_width();
    let board_size: Vec2 = Vec2::splat(width.min(MOST_HEIGHT));
    let mut board_and_list = |ui: &mut Ui, size: Vec2, list_height: f32| {
        let (room, _) = ui.allocate_exact_size(size, Sense::hover());
        let pointed_at: Option<&FirstTurn> = ui.vertical(|ui| list(ui, screen, details, list_height)).inner;
        if ui.is_rect_visible(room)
            && let Some((start, marks)) = details.opening_board(pointed_at)
        {
            let view = screen.thumbnail_view();
            paint(
                ui.painter(),
                draw(&details.summary().variant, start, &view, &marks, screen.language()).scene,
                room,
            );
        }
    };
    if width < ROOM_SIDE_BY_SIDE {
        board_and_list(ui, vec2(width, board_size.y), LIST_HEIGHT_BELOW);
    } else {
        ui.horizontal_top(|ui| board_and_list(ui, board_size, MOST_HEIGHT));
    }
    ui.label(RichText::new(say!(screen, "gui-lab-first-turns-advice")).small().weak());
    if details
        .opening_board(None)
        .is_some_and(|(_, marks)| !marks.badges.is_empty())
    {
        ui.label(RichText::new(say!(screen, "lab-numbers-on-board")).small().weak());
    }
}

/// Gives the turn that the pointer is on.
fn list<'a>(ui: &mut Ui, screen: &mut Screen, details: &'a RunDetails, height: f32) -> Option<&'a FirstTurn> {
    let area = ScrollArea::vertical()
        .id_salt("first turns")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    ui.spacing_mut().item_spacing.y = 0.0;

    let mut pointed_at: Option<&FirstTurn> = None;
    area.show_rows(
        ui,
        row_height(ui),
        details.summary().first_turns.len(),
        |ui, in_sight| {
            for turn in in_sight.filter_map(|place| details.turn_at(place)) {
                let is_chosen: bool = details.chosen_turn() == Some(turn);
                let row: Response = row(ui, screen, turn, is_chosen);
                if row.hovered() {
                    pointed_at = Some(turn);
                }
                if row.clicked() {
                    screen.act(LabAction::ShowTurn((!is_chosen).then(|| turn.name.clone())));
                }
            }
        },
    );
    pointed_at
}

fn row(ui: &mut Ui, screen: &Screen, turn: &FirstTurn, is_chosen: bool) -> Response {
    let points: String = match turn.points.total {
        0 => screen.say(&turn.points_in_words()),
        games => say!(screen, "gui-lab-points-in-games", points = turn.points, games),
    };
    let row = Button::selectable(is_chosen, RichText::new(&turn.name).size(DETAIL_SIZE))
        .right_text(RichText::new(points).size(DETAIL_SIZE))
        .truncate()
        .min_size(vec2(ui.available_width(), row_height(ui)));
    ui.add(row)
}
