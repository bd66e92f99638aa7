//! Pieces off the board.

use super::buttons::tool;
use crate::paint::paint;
use crate::screen::Screen;
use eframe::egui::{Response, Role, Sense, Ui, Vec2, WidgetInfo};
use tablas_catalog::Variant;
use tablas_rules::{Kind, Player};

/// The size of an icon beside ordinary text.
pub const ICON_SIZE: f32 = 22.0;

/// The part of a button that is left around its piece, on each side.
const MARGIN_SHARE: f32 = 0.09;

/// A picture of one of the variant's kinds of piece.
pub fn piece_icon(ui: &mut Ui, screen: &Screen, variant: &Variant, kind: u8, size: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, screen.say(&variant.piece_name(kind))));
    if let Some(look) = variant.look().kinds.get(usize::from(kind)) {
        paint(ui.painter(), tablas_diagram::piece(look, screen.theme()), rect);
    }
}

/// A picture of a player's piece, if the player has any.
pub fn player_icon(ui: &mut Ui, screen: &Screen, variant: &Variant, player: Player, size: f32) {
    let mut kinds = (0..).zip(&variant.look().kinds);
    if let Some((kind, _)) = kinds.find(|(_, look)| look.owner == Some(player)) {
        piece_icon(ui, screen, variant, kind, size);
    }
}

/// A square button that shows a piece. `name` is for its tooltip and for screen readers.
pub fn piece_button(ui: &mut Ui, screen: &Screen, kind: &Kind, name: String, size: f32, is_taken: bool) -> Response {
    let button: Response = tool(ui, "", Vec2::splat(size), is_taken);
    paint(
        ui.painter(),
        tablas_diagram::piece(kind, screen.theme()),
        button.rect.shrink(size * MARGIN_SHARE),
    );
    button.accessible_name(&name).on_hover_text(name)
}
