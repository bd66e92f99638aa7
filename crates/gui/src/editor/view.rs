//! How the Edit tab is laid out.

use super::palette::{self, PaletteDrag};
use super::{position_text, solver, tie, tools, ways_on};
use crate::board::{BoardWidget, ShownPosition, footer, headline};
use crate::room::is_phone;
use crate::screen::Screen;
use crate::widgets::layout::{self, BESIDE_BOARD};
use crate::widgets::text;
use eframe::egui::{Panel, Ui};
use tablas_app::{App, EditorAction, EditorTab, PointerTarget};
use tablas_rules::Site;

const GAP: f32 = 6.0;

/// The board, with the tools and what the rules and the solver say beside it.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let tab: &EditorTab = app.editor();
    let mut drag: Option<PaletteDrag> = None;
    let mut suggestion: Option<usize> = None;
    layout::side(ui, Panel::right("editor"), BESIDE_BOARD, |ui| {
        let is_phone: bool = is_phone(ui.ctx());
        if !is_phone {
            layout::bare(Panel::bottom("ways on")).show(ui, |ui| {
                ui.add_space(GAP);
                ways_on::show(ui, screen, app);
            });
        }
        layout::scrolling(ui, "editor", |ui| {
            text::title(ui, tab.variant().name().get(screen.language()));
            drag = ui.horizontal_wrapped(|ui| palette::show(ui, screen, tab)).inner;
            tools::show(ui, screen, tab);
            suggestion = solver::show(ui, screen, tab);
            if is_phone {
                ways_on::show(ui, screen, app);
            }
        });
    });

    layout::centre(ui, |ui| {
        tie::show(ui, screen, app.edited_puzzle());
        headline(ui, &screen.say(&tab.status()), |_| {}, |_| {});
        layout::bare(Panel::bottom("position")).show(ui, |ui| {
            ui.add_space(GAP);
            ui.horizontal(|ui| position_text::show(ui, screen, tab));
        });
        footer(ui, screen, tab.variant(), tab.shown_setup());

        let target: Option<PointerTarget> = suggestion.map(PointerTarget::Suggestion).or(target_on(board, ui, drag));
        show_board(ui, screen, board, tab, target);
        if let (Some(PaletteDrag { kind, is_dropped: true }), Some(site)) = (drag, board.pointed_site()) {
            screen.act(EditorAction::Drop(kind, site));
        }
    });
}

fn target_on(board: &BoardWidget, ui: &Ui, drag: Option<PaletteDrag>) -> Option<PointerTarget> {
    if let Some(site) = board.carried_site() {
        return Some(PointerTarget::Lifted(site));
    }
    let site: Site = board.pointed_site()?;
    Some(match drag {
        Some(drag) => PointerTarget::DropSite(drag.kind, site),
        None if ui.input(|input| input.pointer.secondary_down()) => PointerTarget::Lifted(site),
        None => PointerTarget::Site(site),
    })
}

fn show_board(
    ui: &mut Ui,
    screen: &mut Screen,
    board: &mut BoardWidget,
    tab: &EditorTab,
    target: Option<PointerTarget>,
) {
    let position = ShownPosition {
        board: tab.variant().game().board(),
        look: tab.variant().look(),
        piece_name: &|kind| tab.variant().piece_name(kind),
        setup: tab.shown_setup(),
        marks: tab.marks(target),
        animation: None,
        can_carry: &|site| tab.can_carry(site),
    };
    let pointed_before: Option<Site> = board.pointed_site();
    for input in board.show(ui, screen, position) {
        screen.act(EditorAction::Board(input));
    }
    if board.pointed_site() != pointed_before {
        ui.ctx().request_repaint();
    }
}
