//! The board widget. It is handed a position and its marks, and reports what was done on the sites.

use super::flights::FlightClock;
use super::keyboard::KeyboardCursor;
use super::orbit::OrbitDrag;
use super::pointer::PointerTracker;
use super::position::ShownPosition;
use super::tags;
use super::wheel::WheelCounter;
use crate::paint::{ScenePlacement, paint};
use crate::screen::{Screen, say};
use eframe::egui::{Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, accesskit};
use tablas_app::BoardInput;
use tablas_diagram::{Diagram, Marks, Spot, View, draw_board};
use tablas_rules::{LinkKind, Site};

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
    orbit: OrbitDrag,
    wheel: WheelCounter,
    pointed: Option<Site>,
    /// The site of the last click. It does not count as pointed at until it has been left, so a move dims nothing.
    clicked: Option<Site>,
    has_stayed_on_click: bool,
    last_frame: BoardFrame,
}

/// The board as it was last shown, for what is laid over it or around it.
#[derive(Default)]
pub struct BoardFrame {
    pub room: Option<Rect>,
    /// The squares of the sites that tell how the game stands: those of the last turn, and of a path that wins.
    pub telling_sites: Vec<Rect>,
    pub is_animating: bool,
    /// How far the wheel was turned over it; downwards is positive.
    pub notches: i32,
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

    /// Takes it away again.
    pub fn give_up_keyboard(&mut self, ui: &Ui) {
        ui.memory_mut(|memory| memory.surrender_focus(BoardWidget::id()));
        self.cursor.hide();
    }

    /// Whether the main button draws rings and arrows, for those who have no other.
    pub fn is_drawing(&self) -> bool {
        self.pointer.stands_in_for_other()
    }

    pub fn set_drawing(&mut self, is_drawing: bool) {
        self.pointer.stand_in_for_other(is_drawing);
    }

    pub fn last_frame(&self) -> &BoardFrame {
        &self.last_frame
    }

    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, mut position: ShownPosition<'_>) -> Vec<BoardInput> {
        let room: Rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);

        self.add_own_marks(ui, &mut position);
        let view = View {
            aspect: room.aspect_ratio(),
            ..screen.viewpoint().view(position.board, screen.theme())
        };
        let mut diagram: Diagram = draw_board(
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
        inputs.extend(self.read_hand(&response, &position, &diagram, placement));
        if view.camera.is_some() {
            self.turn_by_drag(&response, screen, &position, &mut inputs);
            tags::remark_in_corner(ui, &say!(screen, "gui-drag-to-turn"), room);
        }
        self.note_clicks(&inputs, ui.input(|input| input.pointer.is_moving()));

        paint(
            &ui.painter_at(room.expand(OVERHANG)),
            std::mem::take(&mut diagram.scene),
            room,
        );
        let square_of_site = |site: Site| {
            let spot: &Spot = diagram.spots.iter().find(|spot| spot.site == site)?;
            Some(square_of(spot, placement))
        };
        self.show_tags(ui, screen.take_refusal(), &position, &response, &square_of_site);

        self.last_frame = BoardFrame {
            room: Some(room),
            telling_sites: telling_sites(&position.marks).filter_map(square_of_site).collect(),
            is_animating: position.marks.is_animating(),
            notches: if response.hovered() { self.wheel.read(ui) } else { 0 },
        };
        let has_moved: bool =
            self.cursor.site() != position.marks.focus || self.site_to_light() != position.marks.pointed;
        if has_moved || position.marks.is_animating() {
            ui.ctx().request_repaint();
        }
        inputs
    }

    /// What the pointer and the keyboard did on the sites.
    fn read_hand(
        &mut self,
        response: &Response,
        position: &ShownPosition<'_>,
        diagram: &Diagram,
        placement: ScenePlacement,
    ) -> Vec<BoardInput> {
        // A piece from elsewhere may be dragged over the board, which is then not what egui calls hovered.
        let pointer = response
            .ctx
            .pointer_interact_pos()
            .filter(|_| response.contains_pointer());
        self.pointed = pointer.and_then(|pointer| diagram.site_at(placement.to_scene(pointer)));
        if response.interact_pointer_pos().is_some() {
            self.cursor.hide();
        }
        let mut inputs: Vec<BoardInput> = Vec::from_iter(self.pointer.read(response, position, diagram, placement));
        inputs.extend(self.cursor.read(response, position, diagram));
        inputs
    }

    /// A drag that takes nothing along turns the board, and is then no try at a step.
    fn turn_by_drag(
        &mut self,
        response: &Response,
        screen: &mut Screen,
        position: &ShownPosition<'_>,
        inputs: &mut Vec<BoardInput>,
    ) {
        // The editor paints with a drag from any site.
        let draws: bool = position.marks.editing || self.is_drawing();
        let is_taken: bool = self.carried_site().is_some() || (draws && self.pointer.is_holding());
        if let Some(action) = self.orbit.read(response, !is_taken) {
            screen.act(action);
        }
        let may_begin_turning = |input: &BoardInput| matches!(input, BoardInput::Grab(_)) && !is_taken;
        inputs.retain(|input| !self.orbit.has_turned() && !may_begin_turning(input));
    }

    /// The name of the site that is pointed at, and the refusal if there is one.
    fn show_tags(
        &self,
        ui: &Ui,
        refusal: Option<String>,
        position: &ShownPosition<'_>,
        board: &Response,
        square_of_site: &dyn Fn(Site) -> Option<Rect>,
    ) {
        let is_turning: bool = board.dragged() && self.carried_site().is_none();
        let is_under_refusal: bool = refusal.is_some() && self.pointed_site() == self.clicked;
        if let Some(site) = self.pointed_site().filter(|_| !is_turning && !is_under_refusal)
            && let Some(square) = square_of_site(site)
        {
            tags::name_site(ui, position.board.name(site), square, board.rect);
        }
        if let Some(reason) = refusal {
            tags::refuse(ui, &reason, self.clicked.and_then(square_of_site), board.rect);
        }
    }

    fn note_clicks(&mut self, inputs: &[BoardInput], is_pointer_moving: bool) {
        for &input in inputs {
            if matches!(input, BoardInput::Release(drag, _) if drag.carries) {
                self.clock.note_drop();
            }
            self.clicked = match input {
                BoardInput::Click(site) | BoardInput::OtherClick(site) | BoardInput::Pass(_, site) => Some(site),
                BoardInput::Grab(drag) => Some(drag.from),
                BoardInput::Release(_, site) => site,
            };
            self.has_stayed_on_click = true;
        }
        // A turn may change what lies under a pointer that is at rest.
        if is_pointer_moving || self.has_keyboard() {
            self.has_stayed_on_click &= self.pointed_site() == self.clicked;
        }
    }

    fn site_to_light(&self) -> Option<Site> {
        self.pointed_site()
            .filter(|_| !self.has_stayed_on_click && !self.orbit.has_turned())
    }

    /// The sites that are pointed at, the piece being dragged, and those in flight.
    fn add_own_marks(&mut self, ui: &Ui, position: &mut ShownPosition<'_>) {
        // The variant may have changed under the keyboard or the pointer.
        let sites: usize = position.setup.pieces.len();
        self.cursor.keep_within(sites);
        self.pointer.keep_within(sites);
        self.pointed.take_if(|site| site.index() >= sites);

        position.marks.focus = self.cursor.site();
        position.marks.pointed = self.site_to_light();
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

fn square_of(spot: &Spot, placement: ScenePlacement) -> Rect {
    let width: f32 = 2.0 * spot.radius.min(WIDEST_SITE_RADIUS) * placement.scale();
    Rect::from_center_size(placement.to_screen(spot.centre), Vec2::splat(width))
}

fn telling_sites(marks: &Marks) -> impl Iterator<Item = Site> {
    let path = marks.overlay.links.iter().filter(|link| link.kind == LinkKind::Winning);
    let group = marks.overlay.group.iter().filter(|_| marks.selected.is_none());
    let last = marks.last.iter().map(|motion| motion.to);
    path.flat_map(|link| [link.from, link.to])
        .chain(group.copied())
        .chain(last)
}

/// Makes a site known to screen readers, and gives the click that one of them has asked for.
fn site_widget(
    ui: &Ui,
    screen: &Screen,
    position: &ShownPosition<'_>,
    spot: &Spot,
    placement: ScenePlacement,
) -> Option<BoardInput> {
    let rect: Rect = square_of(spot, placement);
    let response: Response = ui.interact(rect, BoardWidget::id().with(spot.site), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, screen.say(&position.describe(spot.site))));

    let click = accesskit::Action::Click;
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.add_action(click));
    let is_clicked: bool = ui.input(|input| input.has_accesskit_action_request(response.id, click));
    is_clicked.then_some(BoardInput::Click(spot.site))
}
