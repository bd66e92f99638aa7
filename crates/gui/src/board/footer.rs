//! Below the board: the supplies, and the ways to look at levels.

use crate::room::is_upright;
use crate::screen::{Screen, say};
use crate::widgets::pieces::{ICON_SIZE, piece_icon};
use crate::widgets::{layout, text};
use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, Panel, PopupCloseBehavior, Ui};
use tablas_app::{ViewAction, Viewpoint};
use tablas_catalog::Variant;
use tablas_rules::{Description, Setup};

/// It takes no room in a game that has neither supplies nor levels.
pub fn footer(ui: &mut Ui, screen: &mut Screen, variant: &Variant, setup: &Setup) {
    let board: &Description = variant.game().board();
    let has_levels: bool = board.has_levels();
    let has_supplies: bool = variant
        .look()
        .kinds
        .iter()
        .any(|kind| kind.supply.is_some() || kind.unlimited);
    if !has_levels && !has_supplies {
        return;
    }

    layout::bare(Panel::bottom("footer")).show(ui, |ui| {
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 7.0;
            supplies(ui, screen, variant, setup);
            if has_levels {
                ui.add_space(8.0);
                level_controls(ui, screen, board.top_level(setup));
            }
        });
    });
}

fn supplies(ui: &mut Ui, screen: &Screen, variant: &Variant, setup: &Setup) {
    for (kind, look) in (0..).zip(&variant.look().kinds) {
        if let Some(supply) = look.supply {
            // In the editor there may be more on the board than the supply holds.
            let count: i64 = i64::from(supply) - setup.sites_of(kind).count() as i64;
            piece_icon(ui, screen, variant, kind, ICON_SIZE);
            ui.label(say!(screen, "gui-supply-left", count));
        } else if look.unlimited {
            piece_icon(ui, screen, variant, kind, ICON_SIZE);
            ui.label(say!(screen, "gui-supply-unlimited"));
        }
    }
}

/// `height` is the highest level that has a piece.
fn level_controls(ui: &mut Ui, screen: &mut Screen, height: u8) {
    let viewpoint: Viewpoint = screen.viewpoint();
    let in_3d = Button::new(say!(screen, "gui-levels-3d")).selected(viewpoint.is_in_3d());
    if ui.add(in_3d).on_hover_text(say!(screen, "gui-levels-3d-tip")).clicked() {
        screen.act(ViewAction::Toggle3d);
    }
    if is_upright(ui.ctx()) {
        // A second row of buttons would be taken from the board.
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let menu = MenuButton::new(say!(screen, "gui-levels-menu")).config(stays_open);
        menu.ui(ui, |ui| level_buttons(ui, screen, height));
    } else {
        level_buttons(ui, screen, height);
    }
}

fn level_buttons(ui: &mut Ui, screen: &mut Screen, height: u8) {
    let viewpoint: Viewpoint = screen.viewpoint();
    let peeled_to: Option<u8> = viewpoint.peeled_to(height);

    let apart = Button::new(say!(screen, "gui-levels-apart")).selected(viewpoint.is_apart());
    if ui.add(apart).clicked() {
        screen.act(ViewAction::ToggleApart);
    }
    let peel = Button::new(say!(screen, "gui-levels-peel"));
    if ui.add_enabled(viewpoint.can_peel(height), peel).clicked() {
        screen.act(ViewAction::Peel);
    }
    let unpeel = Button::new(say!(screen, "gui-levels-unpeel"));
    if ui.add_enabled(peeled_to.is_some(), unpeel).clicked() {
        screen.act(ViewAction::Unpeel);
    }
    if let Some(level) = peeled_to {
        ui.label(text::strong(say!(screen, "gui-levels-up-to", level)));
    }
}
