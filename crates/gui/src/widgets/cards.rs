//! Small pictures of boards, and cards that have one beside their words.

use super::text;
use crate::paint::paint;
use crate::screen::Screen;
use crate::style::DETAIL_SIZE;
use eframe::egui::{Button, Rect, Response, RichText, Ui, Vec2, vec2};
use tablas_app::TurnPicture;
use tablas_catalog::Variant;
use tablas_diagram::{Camera, Marks, View, draw, draw_board};
use tablas_rules::{Description, Setup};

const LEAST_CARD_WIDTH: f32 = 330.0;
const CARD_HEIGHT: f32 = 128.0;
const GAP: f32 = 8.0;
const CARD_MARGIN: f32 = 8.0;
const NAME_LINES: usize = 2;

/// The lines of the name and the summary together.
const CARD_LINES: usize = 7;

/// Draws a position from above, with its marks.
pub fn paint_diagram(ui: &Ui, screen: &Screen, variant: &Variant, picture: &TurnPicture, room: Rect) {
    let board: &Description = picture.close_up.as_ref().unwrap_or(variant.game().board());
    let view: View = screen.thumbnail_view();
    let diagram = draw_board(
        board,
        variant.look(),
        &picture.setup,
        &view,
        &picture.marks,
        screen.language(),
    );
    paint(ui.painter(), diagram.scene, room);
}

/// Draws a position that is only to be recognised. A pile is seen from the side.
pub fn paint_picture(ui: &Ui, screen: &Screen, variant: &Variant, setup: &Setup, room: Rect) {
    let is_pile: bool = variant.game().board().top_level(setup) > 0;
    let view = View {
        camera: is_pile.then_some(Camera::USUAL),
        ..screen.thumbnail_view()
    };
    let diagram = draw(variant, setup, &view, &Marks::default(), screen.language());
    paint(ui.painter(), diagram.scene, room);
}

/// Lays cards out in as many columns as fit. `show` is given each item, and the size of its card.
pub fn card_grid<Item>(ui: &mut Ui, items: &[Item], mut show: impl FnMut(&mut Ui, &Item, Vec2)) {
    let room: f32 = ui.available_width() - GAP;
    let columns: f32 = (room / (LEAST_CARD_WIDTH + GAP)).floor().max(1.0);
    let size: Vec2 = vec2(room / columns - GAP, CARD_HEIGHT);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    for row in items.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for item in row {
                show(ui, item, size);
            }
        });
    }
}

/// A button with a picture, a name and a few lines.
pub struct PictureCard<'a> {
    pub picture: Option<(&'a Variant, &'a Setup)>,
    pub name: String,
    pub summary: String,
    /// Whether it stands for a file that has problems.
    pub is_broken: bool,
    /// Whether it stands for what is on show.
    pub is_current: bool,
}

impl PictureCard<'_> {
    /// Says whether it was clicked.
    pub fn show(self, ui: &mut Ui, screen: &Screen, size: Vec2) -> bool {
        let name: String = text::one_line(&self.name);
        let outline = if self.is_current {
            (2.0, ui.visuals().hyperlink_color).into()
        } else {
            ui.visuals().window_stroke
        };
        let blank = Button::new("")
            .min_size(size)
            .fill(ui.visuals().window_fill)
            .stroke(outline);
        let card: Response = ui.add(blank).accessible_name(&name);
        if ui.is_rect_visible(card.rect) {
            self.paint(ui, screen, &card, name);
        }
        card.clicked()
    }

    fn paint(self, ui: &Ui, screen: &Screen, card: &Response, name: String) {
        let inside: Rect = card.rect.shrink(CARD_MARGIN);
        let (picture, words) = inside.split_left_right_at_x(inside.left() + inside.height());
        if let Some((variant, setup)) = self.picture {
            paint_picture(ui, screen, variant, setup, picture);
        }

        let width: f32 = words.width() - CARD_MARGIN;
        let name: RichText = if self.is_broken {
            text::warning(ui, name)
        } else {
            text::strong(name)
        };
        let name = text::wrapped(ui, name, width, NAME_LINES);
        let whole_summary: String = text::paragraph(&self.summary);
        let summary = RichText::new(&whole_summary).size(DETAIL_SIZE).weak();
        let summary = text::wrapped(ui, summary, width, CARD_LINES - name.rows.len());
        if summary.elided {
            card.clone().on_hover_text(whole_summary);
        }

        let corner = words.left_top() + vec2(CARD_MARGIN, 0.0);
        let ink = ui.visuals().text_color();
        ui.painter().galley(corner + vec2(0.0, name.size().y), summary, ink);
        ui.painter().galley(corner, name, ink);
    }
}
