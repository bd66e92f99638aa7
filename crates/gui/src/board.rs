//! The one board widget. It is handed a position and its marks, and reports gestures.

use crate::paint::{Placement, paint};
use eframe::egui::accesskit::Action;
use eframe::egui::{EventFilter, Id, Key, PointerButton, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use tablas_app::Animation;
use tablas_catalog::Variant;
use tablas_diagram::{Diagram, Flight, Marks, Point, Spot, View, draw};
use tablas_rules::{Setup, Site};

/// How long one piece takes to move, in seconds.
const FLIGHT: f64 = 0.17;

/// What the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Site),
    /// The other button, or Delete.
    Other(Site),
    /// A drag began.
    Grab(Drag),
    /// It came to another site.
    Pass(Drag, Site),
    /// It ended, perhaps off the board.
    Release(Drag, Option<Site>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub from: Site,
    pub other_button: bool,
    /// Whether the piece goes with the pointer.
    pub carries: bool,
}

/// What is to be shown.
pub struct Position<'a> {
    pub variant: &'a Variant,
    pub setup: &'a Setup,
    pub marks: Marks,
    pub animation: Option<&'a Animation>,
    pub can_carry: &'a dyn Fn(Site) -> bool,
}

#[derive(Default)]
pub struct Board {
    /// The keyboard's site, while the keyboard is in use.
    focus: Option<Site>,
    /// The drag, the site that it was last over, and where it is.
    drag: Option<(Drag, Site, Point)>,
    /// The animation on show, and when it began.
    animation: (u64, f64),
    /// Whether the next animation's first piece has been carried there already.
    carried_there: bool,
}

pub fn id() -> Id {
    Id::unique("board")
}

fn label(position: &Position<'_>, site: Site) -> String {
    let piece = position.setup.pieces[site.index()]
        .map_or("empty".to_owned(), |kind| position.variant.piece_name(kind).to_string());
    let state = match position.marks.selected == Some(site) {
        true => ", selected",
        false if position.marks.targets.contains(&site) => ", a destination",
        false => "",
    };
    format!("{}: {piece}{state}", position.variant.game().board().name(site))
}

impl Board {
    /// Whether the arrow keys are the board's.
    pub fn has_keyboard(&self) -> bool {
        self.focus.is_some()
    }

    /// Gives the board the keyboard.
    pub fn take_keyboard(&mut self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(id()));
        self.focus = self.focus.or(Some(Site(0)));
    }

    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui, mut position: Position<'_>, view: View) -> Vec<Gesture> {
        let (room, sites) = (ui.available_rect_before_wrap(), position.setup.pieces.len());
        ui.advance_cursor_after_rect(room);
        // The variant may have changed under the keyboard or the pointer.
        self.focus.take_if(|site| site.index() >= sites);
        self.drag.take_if(|(drag, ..)| drag.from.index() >= sites);
        position.marks.focus = self.focus;
        position.marks.carried = self
            .drag
            .filter(|(drag, ..)| drag.carries)
            .map(|(drag, _, at)| tablas_diagram::Carried { site: drag.from, at });
        position.marks.flights = position
            .animation
            .map(|animation| self.flights(ui, animation))
            .unwrap_or_default();
        let diagram = draw(
            position.variant,
            position.setup,
            &View {
                aspect: room.aspect_ratio(),
                ..view
            },
            &position.marks,
            tablas_text::Language::ENGLISH,
        );
        let (placement, mut gestures) = (Placement::fit(&diagram.scene, room), Vec::new());
        let response = ui.interact(room, id(), Sense::click_and_drag());
        response.widget_info(|| {
            let name = self.focus.map_or("Board".to_owned(), |site| {
                format!("Board, at {}", label(&position, site))
            });
            WidgetInfo::labeled(Role::Group, true, name)
        });
        for &Spot { site, centre, radius } in &diagram.spots {
            let rect = Rect::from_center_size(
                placement.to_screen(centre),
                Vec2::splat(radius.min(0.45) * 2.0 * placement.scale),
            );
            let node = ui.interact(rect, id().with(site), Sense::hover());
            node.widget_info(|| WidgetInfo::labeled(Role::Button, true, label(&position, site)));
            ui.ctx()
                .accesskit_node_builder(node.id, |node| node.add_action(Action::Click));
            gestures.extend(
                ui.input(|input| input.has_accesskit_action_request(node.id, Action::Click))
                    .then_some(Gesture::Click(site)),
            );
        }
        gestures.extend(self.pointer(ui, &response, &position, &diagram, placement));
        gestures.extend(self.keyboard(ui, &response, &position, &diagram));
        paint(&ui.painter_at(room.expand(8.0)), diagram.scene, room);
        if !gestures.is_empty() || self.focus != position.marks.focus {
            ui.ctx().request_repaint();
        }
        gestures
    }

    fn flights(&mut self, ui: &Ui, animation: &Animation) -> Vec<Flight> {
        let now = ui.input(|input| input.time);
        let head_start = if std::mem::take(&mut self.carried_there) {
            FLIGHT
        } else {
            0.0
        };
        if self.animation.0 != animation.stamp {
            self.animation = (animation.stamp, now - head_start);
        }
        let elapsed = ((now - self.animation.1) / FLIGHT) as f32;
        let flights = animation
            .motions
            .iter()
            .enumerate()
            .filter(|&(index, _)| elapsed < index as f32 + 1.0);
        let flights: Vec<Flight> = flights
            .map(|(index, motion)| Flight {
                from: motion.from,
                to: motion.to,
                progress: (elapsed - index as f32).max(0.0),
            })
            .collect();
        if !flights.is_empty() {
            ui.ctx().request_repaint();
        }
        flights
    }

    fn pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        position: &Position<'_>,
        diagram: &Diagram,
        placement: Placement,
    ) -> Option<Gesture> {
        let site_at = |at: Point| diagram.site_at(position.variant.game().board(), at);
        let Some(at) = response
            .interact_pointer_pos()
            .map(|pointer| placement.to_scene(pointer))
        else {
            self.drag = None;
            return None;
        };
        self.focus = None;
        if response.clicked_by(PointerButton::Primary) {
            return site_at(at).map(Gesture::Click);
        }
        if response.secondary_clicked() {
            return site_at(at).map(Gesture::Other);
        }
        if response.drag_started() {
            let from = site_at(placement.to_scene(ui.input(|input| input.pointer.press_origin())?))?;
            let other_button = response.drag_started_by(PointerButton::Secondary);
            let drag = Drag {
                from,
                other_button,
                carries: !other_button && (position.can_carry)(from),
            };
            self.drag = Some((drag, from, at));
            return Some(Gesture::Grab(drag));
        }
        let (drag, over, _) = self.drag.take()?;
        if response.drag_stopped() {
            self.carried_there = drag.carries;
            return Some(Gesture::Release(drag, site_at(at)));
        }
        self.drag = Some((drag, site_at(at).unwrap_or(over), at));
        site_at(at)
            .filter(|&site| site != over)
            .map(|site| Gesture::Pass(drag, site))
    }

    /// Arrows move within a level, Page Up and Page Down between levels, and Enter or Space clicks.
    fn keyboard(
        &mut self,
        ui: &Ui,
        response: &Response,
        position: &Position<'_>,
        diagram: &Diagram,
    ) -> Option<Gesture> {
        if !response.has_focus() {
            self.focus = None;
            return None;
        }
        let (board, pressed) = (position.variant.game().board(), |key: Key| {
            ui.input(|input| input.key_pressed(key))
        });
        let spot_of = |site: Option<Site>| diagram.spots.iter().find(|spot| Some(spot.site) == site);
        let here = spot_of(self.focus)
            .or(spot_of(position.marks.selected))
            .or(diagram.spots.first())?;
        let by_pointer = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        if self.focus.is_none() && (by_pointer || !response.gained_focus()) {
            return None;
        }
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), filter));
        let (info, mut next) = (|spot: &Spot| &board.sites[spot.site.index()], Some(here));
        for (key, x, y) in [
            (Key::ArrowLeft, -1.0, 0.0),
            (Key::ArrowRight, 1.0, 0.0),
            (Key::ArrowUp, 0.0, -1.0),
            (Key::ArrowDown, 0.0, 1.0),
        ] {
            if pressed(key) {
                let ahead = |spot: &Spot| (spot.centre.x - here.centre.x) * x + (spot.centre.y - here.centre.y) * y;
                let cost = |spot: &&Spot| 3.0 * (spot.centre - here.centre).length() - 2.0 * ahead(spot);
                let candidates = diagram
                    .spots
                    .iter()
                    .filter(|spot| info(spot).level == info(here).level && ahead(spot) > 0.1);
                next = candidates.min_by(|a, b| cost(a).total_cmp(&cost(b)));
            }
        }
        for (key, change) in [(Key::PageUp, 1), (Key::PageDown, -1)] {
            if pressed(key) {
                let distance = |spot: &&Spot| (info(spot).x - info(here).x).hypot(info(spot).y - info(here).y);
                let candidates = diagram
                    .spots
                    .iter()
                    .filter(|spot| Some(info(spot).level) == info(here).level.checked_add_signed(change));
                next = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            }
        }
        self.focus = Some(next.unwrap_or(here).site);
        if pressed(Key::Delete) || pressed(Key::Backspace) {
            return self.focus.map(Gesture::Other);
        }
        self.focus
            .filter(|_| pressed(Key::Enter) || pressed(Key::Space))
            .map(Gesture::Click)
    }
}
