//! The list of turns, with side lines and comments.

use crate::screen::{Screen, say};
use crate::style::{BODY_SIZE, DETAIL_SIZE};
use crate::widgets::text;
use eframe::egui::{
    Align, Button, Label, Layout, Rangef, Rect, Response, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};
use tablas_app::{Navigation, PlayAction, PlayTab, PointedTurn, Stamp, TurnRow};
use tablas_engine::Mistake;
use tablas_files::excerpt;
use tablas_record::{Node, NodeId, Record};

const ROW_HEIGHT: f32 = 24.0;
const SPACING: Vec2 = vec2(2.0, 1.0);

/// The room for a number in the main line, and for one with its arrow in a side line.
const NUMBER_WIDTH: f32 = 36.0;
const SIDE_NUMBER_WIDTH: f32 = 46.0;

/// The room that a row leaves for the scroll bar.
const ROW_END: f32 = 10.0;

/// Each side line is indented by so much more than the one around it, but only to this depth.
const INDENT: f32 = 10.0;
const DEEPEST_INDENT: usize = 3;

/// A comment gets the lines that it is likely to need, at so many characters each, up to a limit.
const COMMENT_LINE_HEIGHT: f32 = 15.0;
const CHARACTER_WIDTH: f32 = 6.6;
const MOST_COMMENT_LINES: usize = 6;

/// More characters than those lines can hold.
const LONGEST_COMMENT: usize = 600;

/// Only the rows in sight are laid out, and the rows are worked out only when the game or the width changes.
#[derive(Default)]
pub struct TurnList {
    rows: Vec<PlacedRow>,
    followed: Option<FollowedCursor>,
}

struct PlacedRow {
    row: TurnRow,
    /// From the top of the list.
    span: Rangef,
}

/// When any of this changes, the cursor is brought into sight. In between, the user may scroll away from it.
#[derive(Clone, Copy, PartialEq)]
struct FollowedCursor {
    edits: Stamp,
    cursor: NodeId,
    list_size: Vec2,
}

impl TurnList {
    /// Gives the turn that is pointed at.
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) -> Option<PointedTurn> {
        let present = FollowedCursor {
            edits: tab.edits(),
            cursor: tab.record().cursor(),
            list_size: ui.available_size(),
        };
        let previous: Option<FollowedCursor> = self.followed.replace(present);
        if previous.is_none_or(|previous| previous.edits != present.edits || previous.list_size != present.list_size) {
            self.rows = placed_rows(tab.record(), present.list_size.x);
        }
        let Some(last) = self.rows.last() else {
            let invitation: String = say!(screen, "gui-no-turns");
            ScrollArea::vertical()
                .id_salt("no turns")
                .min_scrolled_height(0.0)
                .show(ui, |ui| ui.weak(invitation));
            return None;
        };

        ui.spacing_mut().item_spacing = SPACING;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding.y = 2.0;
        let area = ScrollArea::vertical()
            .id_salt("turns")
            .auto_shrink(false)
            .animated(false)
            .min_scrolled_height(0.0);
        let shown = area.show_viewport(ui, |ui, in_sight| {
            ui.set_height(last.span.max);
            if previous != Some(present) {
                ui.scroll_to_rect(part_of_list(ui, self.span_to_show(present, last.span.max)), None);
            }
            self.show_rows(ui, screen, tab, in_sight.y_range())
        });
        shown.inner.map(PointedTurn::Played)
    }

    fn show_rows(&self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, in_sight: Rangef) -> Option<NodeId> {
        let first: usize = self.rows.partition_point(|placed| placed.span.max < in_sight.min);
        let rows = self.rows.iter().enumerate().skip(first);
        let mut pointed: Option<NodeId> = None;
        for (index, placed) in rows.take_while(|(_, placed)| placed.span.min <= in_sight.max) {
            let builder = UiBuilder::new().id_salt(index).max_rect(part_of_list(ui, placed.span));
            let mut row: Ui = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
            pointed = show_row(&mut row, screen, tab, placed.row).or(pointed);
        }
        pointed
    }

    /// The cursor's row, with those around it if there is room.
    fn span_to_show(&self, followed: FollowedCursor, total_height: f32) -> Rangef {
        let row = self.rows.iter().find(|placed| placed.row.holds(followed.cursor));
        let span: Rangef = row.map_or(Rangef::point(0.0), |placed| placed.span);
        let context: f32 = (followed.list_size.y / 2.0 - ROW_HEIGHT).clamp(0.0, 2.0 * ROW_HEIGHT);
        // egui adds the spacing, and would bounce back from beyond either end.
        span.expand(context)
            .intersection(Rangef::new(0.0, total_height).shrink(SPACING.y))
    }
}

/// Where a span of the list is on screen.
fn part_of_list(list: &Ui, span: Rangef) -> Rect {
    Rect::from_x_y_ranges(list.max_rect().x_range(), span).translate(vec2(0.0, list.max_rect().top()))
}

fn placed_rows(record: &Record, width: f32) -> Vec<PlacedRow> {
    let mut top: f32 = 0.0;
    let place = |row: TurnRow| {
        let height: f32 = match row {
            TurnRow::Comment(node) => {
                comment_lines(record.node(node).comment(), width) as f32 * COMMENT_LINE_HEIGHT + 4.0
            }
            _ => ROW_HEIGHT,
        };
        let span = Rangef::new(top, top + height);
        top = span.max + SPACING.y;
        PlacedRow { row, span }
    };
    TurnRow::all_of(record).into_iter().map(place).collect()
}

/// Laying out every comment of a long game would take longer than a frame, so this goes by the count of characters.
fn comment_lines(comment: &str, list_width: f32) -> usize {
    let per_line: usize = (((list_width - NUMBER_WIDTH - ROW_END) / CHARACTER_WIDTH) as usize).max(1);
    let paragraphs = comment.trim().lines().take(MOST_COMMENT_LINES);
    let lines = paragraphs.map(|line| {
        line.chars()
            .take(per_line * MOST_COMMENT_LINES)
            .count()
            .div_ceil(per_line)
            .max(1)
    });
    lines.sum::<usize>().clamp(1, MOST_COMMENT_LINES)
}

/// Gives the turn that is pointed at.
fn show_row(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, row: TurnRow) -> Option<NodeId> {
    let mut pointed: Option<NodeId> = None;
    match row {
        TurnRow::Comment(node) => {
            let comment: &str = tab.record().node(node).comment();
            let lines: usize = comment_lines(comment, ui.available_width());
            ui.add_space(NUMBER_WIDTH);
            let words = RichText::new(excerpt(comment.trim(), LONGEST_COMMENT))
                .size(DETAIL_SIZE)
                .weak();
            ui.label(text::wrapped(ui, words, ui.available_width() - ROW_END, lines));
        }
        TurnRow::Resignation { nesting, node } => {
            ui.add_space(indent(nesting) + number_width(nesting) + SPACING.x);
            turn_button(
                ui,
                screen,
                tab,
                node,
                ui.available_width() - ROW_END,
                text_size(nesting),
            );
        }
        TurnRow::Turns { nesting, number, turns } => {
            row_number(ui, nesting, number);
            let width: f32 = (ui.available_width() - ROW_END - SPACING.x) / 2.0;
            for turn in turns {
                let Some(node) = turn else {
                    ui.add_space(width + SPACING.x);
                    continue;
                };
                if turn_button(ui, screen, tab, node, width, text_size(nesting)) {
                    pointed = Some(node);
                }
            }
        }
    }
    pointed
}

fn row_number(ui: &mut Ui, nesting: usize, number: u32) {
    let arrow: &str = if nesting == 0 { "" } else { "↳ " };
    let label = Label::new(RichText::new(format!("{arrow}{number}.")).weak().size(12.0));
    ui.add_space(indent(nesting));
    ui.add_sized([number_width(nesting), ROW_HEIGHT], label.truncate());
}

fn indent(nesting: usize) -> f32 {
    INDENT * nesting.min(DEEPEST_INDENT) as f32
}

fn number_width(nesting: usize) -> f32 {
    if nesting == 0 { NUMBER_WIDTH } else { SIDE_NUMBER_WIDTH }
}

fn text_size(nesting: usize) -> f32 {
    if nesting == 0 { BODY_SIZE } else { DETAIL_SIZE }
}

/// Says whether it is pointed at.
fn turn_button(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, id: NodeId, width: f32, text_size: f32) -> bool {
    let record: &Record = tab.record();
    let node: &Node = record.node(id);
    let turn: String = screen.say(&node.label(record.variant()));
    let mistake: Option<&Mistake> = tab.review().of(id).and_then(|reviewed| reviewed.mistake.as_ref());

    let red = ui.visuals().error_fg_color;
    let label: RichText = match tab.review().is_mistake(record, id) {
        false => RichText::new(&turn),
        // The game gets its marks only once the review has ended.
        true if node.marks().is_empty() => RichText::new(format!("{turn}?")).color(red),
        true => RichText::new(&turn).color(red),
    };
    // The empty text on the right pushes the label to the left.
    let button = Button::selectable(record.cursor() == id, label.size(text_size))
        .right_text("")
        .truncate();
    let name: String = say!(screen, "gui-turn", number = node.depth(), turn);
    let mut response: Response = ui.add_sized([width, ROW_HEIGHT], button).accessible_name(name);
    if let Some(mistake) = mistake {
        response = response.on_hover_text(say!(screen, "gui-turn-mistake", better = mistake.name));
    }

    if response.clicked() || response.secondary_clicked() {
        screen.act(PlayAction::Go(Navigation::To(id)));
    }
    response.context_menu(|ui| line_commands(ui, screen, tab));
    response.hovered() || response.has_focus()
}

/// The items of a menu for what can be done to the line at the cursor.
pub fn line_commands(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    if ui
        .add_enabled(tab.can_promote(), Button::new(say!(screen, "gui-line-promote")))
        .clicked()
    {
        screen.act(PlayAction::Promote);
    }
    if ui
        .add_enabled(tab.can_cut(), Button::new(say!(screen, "gui-line-cut")))
        .clicked()
    {
        screen.act(PlayAction::Cut);
    }
}
