//! Playing without a pointer. Arrows move within a level, Page Up and Page Down between levels, and Enter clicks.

use super::position::ShownPosition;
use eframe::egui::{Event, EventFilter, Key, Response, Vec2, vec2};
use tablas_app::BoardInput;
use tablas_diagram::{Diagram, Spot};
use tablas_rules::{Description, Site};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

/// A site lies in an arrow's direction if it is at least this far ahead, in widths of a site.
const LEAST_ADVANCE: f32 = 0.1;

/// So much of the way to a site is forgiven where it runs in the arrow's direction, so that straight on beats aslant.
const STRAIGHTNESS_BONUS: f32 = 2.0 / 3.0;

/// The keyboard's site, while the keyboard is in use.
#[derive(Default)]
pub struct KeyboardCursor {
    site: Option<Site>,
}

impl KeyboardCursor {
    pub fn site(&self) -> Option<Site> {
        self.site
    }

    pub fn appear(&mut self) {
        self.site.get_or_insert(Site(0));
    }

    pub fn hide(&mut self) {
        self.site = None;
    }

    /// Leaves a site that a board with so many lacks.
    pub fn keep_within(&mut self, sites: usize) {
        if self.site.is_some_and(|site| site.index() >= sites) {
            self.hide();
        }
    }

    /// Follows this frame's keys in their order, and gives what they did to the sites.
    pub fn read(&mut self, response: &Response, position: &ShownPosition<'_>, diagram: &Diagram) -> Vec<BoardInput> {
        if !response.has_focus() {
            self.hide();
            return Vec::new();
        }
        claim_arrow_keys(response);
        if self.site.is_none() && !is_reached_by_keyboard(response) {
            return Vec::new();
        }

        let spot_of = |site: Option<Site>| diagram.spots.iter().find(|spot| Some(spot.site) == site);
        let first = spot_of(self.site).or(spot_of(position.marks.selected));
        let Some(mut here) = first.or(diagram.spots.first()) else {
            return Vec::new();
        };
        let board: &Description = position.board;
        let mut inputs: Vec<BoardInput> = Vec::new();
        for key in response.ctx.input(|input| pressed_keys(&input.events)) {
            let mut next: Option<Site> = None;
            match key {
                Key::Delete | Key::Backspace => inputs.push(BoardInput::OtherClick(here.site)),
                Key::Enter | Key::Space => inputs.push(BoardInput::Click(here.site)),
                Key::PageUp => next = on_other_level(board, &diagram.spots, here.site, 1),
                Key::PageDown => next = on_other_level(board, &diagram.spots, here.site, -1),
                _ => next = direction_of(key).and_then(|direction| neighbour(board, &diagram.spots, here, direction)),
            }
            here = spot_of(next).unwrap_or(here);
        }
        self.site = Some(here.site);
        inputs
    }
}

pub fn direction_of(key: Key) -> Option<Vec2> {
    let (_, direction) = ARROWS.into_iter().find(|&(arrow, _)| arrow == key)?;
    Some(direction)
}

fn pressed_keys(events: &[Event]) -> Vec<Key> {
    let key_of = |event: &Event| match *event {
        Event::Key { key, pressed: true, .. } => Some(key),
        _ => None,
    };
    events.iter().filter_map(key_of).collect()
}

/// A click gives the board the focus too, but shows no cursor.
fn is_reached_by_keyboard(response: &Response) -> bool {
    let is_pointing: bool = response
        .ctx
        .input(|input| input.pointer.any_down() || input.pointer.any_released());
    response.gained_focus() && !is_pointing
}

/// Otherwise the arrows and Escape would move the focus off the board.
fn claim_arrow_keys(response: &Response) {
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
        ..EventFilter::default()
    };
    response
        .ctx
        .memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
}

/// The next site of the same level in a direction on screen.
fn neighbour(board: &Description, spots: &[Spot], here: &Spot, direction: Vec2) -> Option<Site> {
    let level = |spot: &Spot| board.sites[spot.site.index()].level;
    let way_to = |spot: &Spot| vec2(spot.on_grid.x - here.on_grid.x, spot.on_grid.y - here.on_grid.y);
    let advance = |spot: &Spot| way_to(spot).dot(direction);
    let cost = |spot: &Spot| way_to(spot).length() - STRAIGHTNESS_BONUS * advance(spot);

    let ahead = spots
        .iter()
        .filter(|spot| level(spot) == level(here) && advance(spot) > LEAST_ADVANCE);
    let nearest: &Spot = ahead.min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
    Some(nearest.site)
}

/// The nearest site on show that is `climb` levels higher.
fn on_other_level(board: &Description, spots: &[Spot], here: Site, climb: i8) -> Option<Site> {
    let place = |site: Site| &board.sites[site.index()];
    let level: u8 = place(here).level.checked_add_signed(climb)?;
    let distance = |site: Site| (place(site).x - place(here).x).hypot(place(site).y - place(here).y);

    let on_level = spots
        .iter()
        .map(|spot| spot.site)
        .filter(|&site| place(site).level == level);
    on_level.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
}
