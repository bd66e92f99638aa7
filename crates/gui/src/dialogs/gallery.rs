//! Every variant with its picture and its description, and a field to search them.

use super::parts::{FirstFocus, button_row};
use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::style::DETAIL_SIZE;
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::text;
use eframe::egui::{Button, Rect, Response, RichText, ScrollArea, Ui, Vec2, vec2};
use tablas_app::{App, DialogAction, MenuEntry};
use tablas_diagram::{Marks, draw};

const WIDEST: f32 = 1_040.0;

/// The gallery leaves so much of the window around it, and so much of its height to the field and the button.
const ROOM_AROUND: Vec2 = vec2(80.0, 220.0);

const LEAST_CARD_WIDTH: f32 = 330.0;
const CARD_HEIGHT: f32 = 128.0;
const GAP: f32 = 8.0;
const CARD_MARGIN: f32 = 8.0;
const NAME_LINES: usize = 2;

/// The lines of the name and the description together.
const CARD_LINES: usize = 7;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App, search: &str, focus: &mut FirstFocus) {
    let room: Vec2 = ui.ctx().content_rect().size() - ROOM_AROUND;
    ui.set_width(room.x.min(WIDEST));
    ui.heading(say!(screen, "gui-gallery-title"));
    let field: FieldOutput = TextField::new("gallery", say!(screen, "gui-gallery-search"), search).show(ui, screen);
    focus.give_to(&field.response, search);
    if let Some(search) = field.edited {
        screen.act(DialogAction::Search(search));
    }

    let groups = app.variant_menu().iter();
    let mut found: Vec<(String, Vec<&MenuEntry>)> = groups
        .map(|group| (screen.say(group.name()), group.matching(search, screen.language())))
        .collect();
    found.retain(|(_, entries)| !entries.is_empty());
    if field.is_entered
        && let Some((_, entries)) = found.first()
    {
        pick(screen, entries[0]);
    }

    // It keeps its height whatever is found, so that the field stays where it is.
    let area = ScrollArea::vertical()
        .max_height(room.y)
        .min_scrolled_height(room.y)
        .auto_shrink(false);
    area.show(ui, |ui| {
        if found.is_empty() {
            ui.weak(say!(screen, "gui-gallery-nothing"));
        }
        for (game, entries) in &found {
            text::section(ui, game);
            cards(ui, screen, entries, app.variant().id());
        }
    });
    button_row(ui, |ui| {
        if ui.button(say!(screen, "gui-close")).clicked() {
            screen.act(DialogAction::Close);
        }
    });
}

fn pick(screen: &mut Screen, entry: &MenuEntry) {
    screen.act(DialogAction::Close);
    screen.act(entry.clone());
}

fn cards(ui: &mut Ui, screen: &mut Screen, entries: &[&MenuEntry], id_on_show: &str) {
    let room: f32 = ui.available_width() - GAP;
    let columns: f32 = (room / (LEAST_CARD_WIDTH + GAP)).floor().max(1.0);
    let size: Vec2 = vec2(room / columns - GAP, CARD_HEIGHT);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    for row in entries.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for entry in row {
                card(ui, screen, entry, size, entry.id() == id_on_show);
            }
        });
    }
}

fn card(ui: &mut Ui, screen: &mut Screen, entry: &MenuEntry, size: Vec2, is_on_show: bool) {
    let name: String = text::one_line(&screen.say(&entry.name()));
    let summary: String = text::one_line(&screen.say(&entry.summary()));
    let outline = if is_on_show {
        (2.0, ui.visuals().hyperlink_color).into()
    } else {
        ui.visuals().window_stroke
    };
    let blank = Button::new("")
        .min_size(size)
        .fill(ui.visuals().window_fill)
        .stroke(outline);
    let card: Response = ui.add(blank).accessible_name(&name);
    if card.clicked() {
        pick(screen, entry);
    }
    if !ui.is_rect_visible(card.rect) {
        return;
    }

    let inside: Rect = card.rect.shrink(CARD_MARGIN);
    let (picture, words) = inside.split_left_right_at_x(inside.left() + inside.height());
    if let (Ok(variant), Some(start)) = (entry.variant(), entry.start()) {
        let diagram = draw(
            variant,
            start,
            &screen.thumbnail_view(),
            &Marks::default(),
            screen.language(),
        );
        paint(&ui.painter_at(card.rect), diagram.scene, picture);
    }

    let width: f32 = words.width() - CARD_MARGIN;
    let name: RichText = if entry.variant().is_ok() {
        text::strong(name)
    } else {
        text::warning(ui, name)
    };
    let name = text::wrapped(ui, name, width, NAME_LINES);
    let description = text::wrapped(
        ui,
        RichText::new(&summary).size(DETAIL_SIZE).weak(),
        width,
        CARD_LINES - name.rows.len(),
    );
    let corner = words.left_top() + vec2(CARD_MARGIN, 0.0);
    if description.elided {
        card.on_hover_text(summary);
    }
    ui.painter().galley(
        corner + vec2(0.0, name.size().y),
        description,
        ui.visuals().text_color(),
    );
    ui.painter().galley(corner, name, ui.visuals().text_color());
}
