//! Words that lie over the board: the name of a site, and why something was refused. Clicks go through them.

use crate::style::{DETAIL_SIZE, SMALL_SIZE};
use crate::widgets::text;
use eframe::egui::{
    Align2, Color32, Galley, Id, Pos2, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use std::sync::Arc;

const NAME_MARGIN: Vec2 = vec2(5.0, 2.0);
const REFUSAL_MARGIN: Vec2 = vec2(10.0, 7.0);
const WIDEST_REFUSAL: f32 = 380.0;
const MOST_REFUSAL_LINES: usize = 8;

/// Names the site that has this square.
pub fn name_site(ui: &Ui, name: &str, site: Rect, room: Rect) {
    let name = text::wrapped(
        ui,
        text::strong(name).size(DETAIL_SIZE).color(Color32::WHITE),
        room.width(),
        1,
    );
    let size: Vec2 = name.size() + 2.0 * NAME_MARGIN;
    let tag: Rect = kept_inside(Align2::CENTER_CENTER.anchor_size(site.center_top(), size), room);
    ui.painter().rect_filled(tag, 5, Color32::from_black_alpha(205));
    ui.painter().galley(tag.min + NAME_MARGIN, name, Color32::WHITE);
}

/// Says why something was refused: beside the square of the site that was tried, or else at the foot of the board.
pub fn refuse(ui: &Ui, reason: &str, site: Option<Rect>, room: Rect) {
    let width: f32 = WIDEST_REFUSAL.min(room.width()) - 2.0 * REFUSAL_MARGIN.x;
    let words: Arc<Galley> = text::wrapped(ui, text::warning(ui, reason), width, MOST_REFUSAL_LINES);
    let size: Vec2 = words.size() + 2.0 * REFUSAL_MARGIN;
    let bubble: Rect = match site {
        // It goes on the side of the nearer edge if it fits, where it hides less of the game.
        Some(site) if is_room_below(site, size, room) => Align2::CENTER_TOP.anchor_size(site.center_bottom(), size),
        Some(site) => Align2::CENTER_BOTTOM.anchor_size(site.center_top(), size),
        None => Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size),
    };
    let bubble: Rect = kept_inside(bubble, room);

    let visuals = ui.visuals();
    ui.painter().add(visuals.popup_shadow.as_shape(bubble, 8));
    let outline = (1.5, visuals.error_fg_color);
    ui.painter()
        .rect(bubble, 8, visuals.window_fill, outline, StrokeKind::Inside);
    ui.painter()
        .galley(bubble.min + REFUSAL_MARGIN, words, visuals.error_fg_color);
    let response = ui.interact(bubble, Id::unique("refusal"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Alert, true, reason));
}

/// A faint remark in the corner of the board's room.
pub fn remark_in_corner(ui: &Ui, remark: &str, room: Rect) {
    let words = text::wrapped(ui, RichText::new(remark).size(SMALL_SIZE).weak(), room.width(), 1);
    let corner: Pos2 = room.left_bottom() - vec2(0.0, words.size().y);
    ui.painter().galley(corner, words, ui.visuals().weak_text_color());
}

fn is_room_below(site: Rect, size: Vec2, room: Rect) -> bool {
    let fits_above: bool = site.top() - size.y >= room.top();
    let fits_below: bool = site.bottom() + size.y <= room.bottom();
    fits_below && (site.center().y >= room.center().y || !fits_above)
}

fn kept_inside(tag: Rect, room: Rect) -> Rect {
    let corner: Pos2 = tag.min.min(room.max - tag.size()).max(room.min);
    Rect::from_min_size(corner, tag.size())
}
