//! Clicks and drags on the board.

use super::position::ShownPosition;
use crate::paint::ScenePlacement;
use eframe::egui::{self, Response};
use tablas_app::{BoardInput, Drag, PointerButton};
use tablas_diagram::{Carried, Diagram, Point};
use tablas_rules::Site;

/// Follows the pointer from site to site.
#[derive(Default)]
pub struct PointerTracker {
    held: Option<HeldDrag>,
    /// Whether the main button, or a finger, does what the other button does.
    stands_in_for_other: bool,
}

/// A drag that has not ended.
#[derive(Clone, Copy)]
struct HeldDrag {
    drag: Drag,
    last_site: Site,
    at: Point,
}

impl PointerTracker {
    /// Forgets a drag from a site that a board with so many lacks.
    pub fn keep_within(&mut self, sites: usize) {
        if self.held.is_some_and(|held| held.drag.from.index() >= sites) {
            self.held = None;
        }
    }

    pub fn stands_in_for_other(&self) -> bool {
        self.stands_in_for_other
    }

    pub fn stand_in_for_other(&mut self, is_so: bool) {
        self.stands_in_for_other = is_so;
    }

    /// Whether a drag that began on a site is under way.
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// The piece that goes with the pointer.
    pub fn carried(&self) -> Option<Carried> {
        let held: HeldDrag = self.held.filter(|held| held.drag.carries)?;
        Some(Carried {
            site: held.drag.from,
            at: held.at,
        })
    }

    /// What the pointer did in this frame.
    pub fn read(
        &mut self,
        response: &Response,
        position: &ShownPosition<'_>,
        diagram: &Diagram,
        placement: ScenePlacement,
    ) -> Option<BoardInput> {
        let site_at = |at: Point| diagram.site_at(at);
        let Some(pointer) = response.interact_pointer_pos() else {
            self.held = None;
            return None;
        };
        let at: Point = placement.to_scene(pointer);

        let is_main_click: bool = response.clicked_by(egui::PointerButton::Primary);
        if is_main_click && !self.stands_in_for_other {
            return site_at(at).map(BoardInput::Click);
        }
        if is_main_click || response.secondary_clicked() {
            return site_at(at).map(BoardInput::OtherClick);
        }
        if response.drag_started() && !response.drag_started_by(egui::PointerButton::Middle) {
            let origin = response.ctx.input(|input| input.pointer.press_origin())?;
            let from: Site = site_at(placement.to_scene(origin))?;
            let drag: Drag = drag_from(from, self.button_of_drag(response), position);
            self.held = Some(HeldDrag {
                drag,
                last_site: from,
                at,
            });
            return Some(BoardInput::Grab(drag));
        }
        if response.drag_stopped() {
            let held: HeldDrag = self.held.take()?;
            return Some(BoardInput::Release(held.drag, site_at(at)));
        }

        let held: &mut HeldDrag = self.held.as_mut()?;
        held.at = at;
        held.last_site = site_at(at).filter(|&site| site != held.last_site)?;
        Some(BoardInput::Pass(held.drag, held.last_site))
    }

    fn button_of_drag(&self, response: &Response) -> PointerButton {
        if self.stands_in_for_other || response.drag_started_by(egui::PointerButton::Secondary) {
            PointerButton::Other
        } else {
            PointerButton::Main
        }
    }
}

fn drag_from(from: Site, button: PointerButton, position: &ShownPosition<'_>) -> Drag {
    Drag {
        from,
        button,
        carries: button == PointerButton::Main && (position.can_carry)(from),
    }
}
