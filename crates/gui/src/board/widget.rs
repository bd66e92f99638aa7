//! The board widget. It is handed a position and its marks, and reports what was done on the sites.

use super::flights::FlightClock;
use super::keyboard::KeyboardCursor;
use super::pointer::PointerTracker;
use super::position::ShownPosition;
use crate::paint::{ScenePlacement, paint};
use crate::screen::{Screen, say};
use eframe::egui::{Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, accesskit};
use tablas_app::BoardInput;
use tablas_diagram::{Diagram, Spot, View, draw_board};
use tablas_rules::Site;

/// A site's own widget reaches no further than this from its centre, so that those of neighbours do not overlap.
const WIDEST_SITE_RADIUS: f32 = 0.45;

/// Shadows and carried pieces may stick out of the board's room by so many points.
const OVERHANG: f32 = 8.0;

/// What the board remembers from one frame to the next.
#[derive(Default)]
pub struct BoardWidget {
    cursor: KeyboardCursor,
    pointer: PointerTracker,
    clock: FlightClock,
    pointed: Option<Site>,
}

impl BoardWidget {
    /// One board is on show at a time, so all tabs share an id.
    pub fn id() -> Id {
        Id::unique("board")
    }

    /// Whether the arrow keys are the board's.
    pub fn has_keyboard(&self) -> bool {
        self.cursor.site().is_some()
    }

    /// The site under the pointer or the keyboard's cursor, when the board was last shown.
    pub fn pointed_site(&self) -> Option<Site> {
        self.cursor.site().or(self.pointed)
    }

    /// The site of the piece that is being dragged.
    pub fn carried_site(&self) -> Option<Site> {
        self.pointer.carried().map(|carried| carried.site)
    }

    /// Gives the board the keyboard.
    pub fn take_keyboard(&mut self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(BoardWidget::id()));
        self.cursor.appear();
    }

    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui, screen: &Screen, mut position: ShownPosition<'_>) -> Vec<BoardInput> {
        let room: Rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);

        self.add_own_marks(ui, &mut position);
        let view = View {
            aspect: room.aspect_ratio(),
            ..screen.viewpoint().view(screen.theme())
        };
        let diagram: Diagram = draw_board(
            position.board,
            position.look,
            position.setup,
            &view,
            &position.marks,
            screen.language(),
        );
        let placement = ScenePlacement::fit(&diagram.scene, room);

        let response: Response = ui.interact(room, BoardWidget::id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Group, true, self.name(screen, &position)));
        let mut inputs: Vec<BoardInput> = Vec::new();
        for spot in &diagram.spots {
            inputs.extend(site_widget(ui, screen, &position, spot, placement));
        }

        // A piece from elsewhere may be dragged over the board, which is then not what egui calls hovered.
        let pointer = ui.ctx().pointer_interact_pos().filter(|_| response.contains_pointer());
        self.pointed = pointer.and_then(|pointer| diagram.site_at(placement.to_scene(pointer)));
        if response.interact_pointer_pos().is_some() {
            self.cursor.hide();
        }
        inputs.extend(self.pointer.read(&response, &position, &diagram, placement));
        inputs.extend(self.cursor.read(&response, &position, &diagram));
        if inputs
            .iter()
            .any(|input| matches!(input, BoardInput::Release(drag, _) if drag.carries))
        {
            self.clock.note_drop();
        }

        paint(&ui.painter_at(room.expand(OVERHANG)), diagram.scene, room);
        let has_cursor_moved: bool = self.cursor.site() != position.marks.focus;
        if has_cursor_moved || position.marks.is_animating() {
            ui.ctx().request_repaint();
        }
        inputs
    }

    /// The keyboard's site, the piece being dragged, and those in flight.
    fn add_own_marks(&mut self, ui: &Ui, position: &mut ShownPosition<'_>) {
        // The variant may have changed under the keyboard or the pointer.
        let sites: usize = position.setup.pieces.len();
        self.cursor.keep_within(sites);
        self.pointer.keep_within(sites);

        position.marks.focus = self.cursor.site();
        position.marks.carried = self.pointer.carried();
        if let Some(animation) = position.animation {
            let now: f64 = ui.input(|input| input.time);
            if let Some(setup) = self.clock.advance(animation, now, &mut position.marks) {
                position.setup = setup;
            }
        }
    }

    fn name(&self, screen: &Screen, position: &ShownPosition<'_>) -> String {
        match self.cursor.site() {
            Some(site) => say!(screen, "gui-board-at", site = position.describe(site)),
            None => say!(screen, "gui-board"),
        }
    }
}

/// Makes a site known to screen readers, and gives the click that one of them has asked for.
fn site_widget(
    ui: &Ui,
    screen: &Screen,
    position: &ShownPosition<'_>,
    spot: &Spot,
    placement: ScenePlacement,
) -> Option<BoardInput> {
    let width: f32 = 2.0 * spot.radius.min(WIDEST_SITE_RADIUS) * placement.scale();
    let rect = Rect::from_center_size(placement.to_screen(spot.centre), Vec2::splat(width));
    let response: Response = ui.interact(rect, BoardWidget::id().with(spot.site), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, screen.say(&position.describe(spot.site))));

    let click = accesskit::Action::Click;
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.add_action(click));
    let is_clicked: bool = ui.input(|input| input.has_accesskit_action_request(response.id, click));
    is_clicked.then_some(BoardInput::Click(spot.site))
}
