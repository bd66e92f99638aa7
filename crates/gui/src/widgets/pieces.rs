//! Pieces off the board.

use crate::paint::paint;
use crate::screen::Screen;
use eframe::egui::{Role, Sense, Ui, Vec2, WidgetInfo};
use tablas_catalog::Variant;
use tablas_rules::Player;

/// The size of an icon beside ordinary text.
pub const ICON_SIZE: f32 = 22.0;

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
