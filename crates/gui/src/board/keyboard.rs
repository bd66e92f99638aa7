//! Playing without a pointer. Arrows move within a level, Page Up and Page Down between levels, and Enter clicks.

use super::position::ShownPosition;
use eframe::egui::{EventFilter, Key, Response, Vec2, vec2};
use tablas_app::BoardInput;
use tablas_diagram::{Diagram, Spot};
use tablas_rules::{Description, Site};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

const LEVEL_KEYS: [(Key, i8); 2] = [(Key::PageUp, 1), (Key::PageDown, -1)];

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

    /// Follows this frame's keys, and gives what they did to the site.
    pub fn read(&mut self, response: &Response, position: &ShownPosition<'_>, diagram: &Diagram) -> Option<BoardInput> {
        if !response.has_focus() {
            self.hide();
            return None;
        }
        if self.site.is_none() && !is_reached_by_keyboard(response) {
            return None;
        }
        claim_arrow_keys(response);

        let spot_of = |site: Option<Site>| diagram.spots.iter().find(|spot| Some(spot.site) == site);
        let here: &Spot = spot_of(self.site)
            .or(spot_of(position.marks.selected))
            .or(diagram.spots.first())?;
        let is_pressed = |key: Key| response.ctx.input(|input| input.key_pressed(key));
        let board: &Description = position.board;

        let mut next: Option<Site> = None;
        for (key, direction) in ARROWS {
            if is_pressed(key) {
                next = neighbour(board, &diagram.spots, here, direction);
            }
        }
        for (key, climb) in LEVEL_KEYS {
            if is_pressed(key) {
                next = on_other_level(board, &diagram.spots, here.site, climb);
            }
        }
        let site: Site = next.unwrap_or(here.site);
        self.site = Some(site);

        if is_pressed(Key::Delete) || is_pressed(Key::Backspace) {
            Some(BoardInput::OtherClick(site))
        } else if is_pressed(Key::Enter) || is_pressed(Key::Space) {
            Some(BoardInput::Click(site))
        } else {
            None
        }
    }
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
    let way_to = |spot: &Spot| vec2(spot.centre.x - here.centre.x, spot.centre.y - here.centre.y);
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
