//! Every whole turn at once, which is where searches spend their time.
//!
//! The soldiers' slides hardly depend on where the neutron stops, so they are worked out once,
//! without it. For each stop, a slide that runs into the neutron then ends one square before it.

use crate::board::{Board, slide};
use crate::config::Reach;
use crate::position::Position;
use crate::steps::{NEUTRON_HOME, SOLDIERS_BLOCKED};
use std::hint::select_unpredictable;
use tablas_bits::Bits;
use tablas_plugin::{Status, Turns};

/// How many soldiers' slides are held at a time.
const BATCH: usize = 5;

#[derive(Clone, Copy)]
struct Slide<B> {
    /// The mover's other soldiers.
    rest: B,
    path: B,
    /// The squares of the path on which the soldier may stop.
    allowed: B,
    end: B,
    /// The rotation that takes a square one step back along the path.
    back: u32,
}

#[inline(always)]
fn push<B: Bits>(out: &mut Turns<'_>, keep: bool, status: Status, position: &Position<B>) {
    out.push_if(keep, status, &position.words()[..Position::<B>::WORDS]);
}

impl<B: Bits> Board<B> {
    #[inline(always)]
    pub fn list_turns(&self, position: &Position<B>, out: &mut Turns<'_>) {
        let choices = self.neutron_choices(position);
        for stop in (choices & self.homes).squares() {
            push(out, true, Status::won(self.winner_at(stop), NEUTRON_HOME), &position.passed(stop, position.mine));
        }
        let stops = choices & !self.homes;
        let followed = match self.config.soldier_reach {
            Reach::AnyDistance => self.list_plainly(position, stops, out),
            _ => self.list_slides(position, stops, out),
        };
        for stop in (stops & !followed).squares() {
            let blocked = Position { neutron: stop, soldier_due: true, ..*position };
            push(out, true, Status::won(position.mover.other(), SOLDIERS_BLOCKED), &blocked);
        }
    }

    /// Lists the soldier moves after each of `stops`, and returns the stops that have one.
    fn list_plainly(&self, position: &Position<B>, stops: B, out: &mut Turns<'_>) -> B {
        let mut followed = B::NONE;
        for stop in stops.squares() {
            for from in position.mine.squares() {
                for to in self.soldier_stops(from, position.mover, position.obstacles() | stop).squares() {
                    let after = position.passed(stop, position.mine ^ from ^ to);
                    push(out, true, self.status_of(&after), &after);
                    followed |= stop;
                }
            }
        }
        followed
    }

    /// As [`Self::list_plainly`], for soldiers that have one stop in each direction.
    #[inline(always)]
    fn list_slides(&self, position: &Position<B>, stops: B, out: &mut Turns<'_>) -> B {
        let none = Slide { rest: B::NONE, path: B::NONE, allowed: B::NONE, end: B::NONE, back: 0 };
        let (mut slides, mut waiting, mut followed) = ([none; 8 * BATCH], position.mine, B::NONE);
        let obstacles = position.obstacles();
        while waiting.any() {
            let mut count = 0;
            for soldier in waiting.squares().take(BATCH) {
                waiting ^= soldier;
                let square = self.at(soldier);
                let banned = square.banned[position.mover.index()];
                for direction in 0..8 {
                    let (path, end) = slide(square.soldier_rays[direction], direction, obstacles);
                    let stride = self.stride[direction];
                    let back = if direction % 2 == 0 { B::BITS - stride } else { stride };
                    slides[count] = Slide { rest: position.mine ^ soldier, path, allowed: path & !banned, end, back };
                    count += usize::from(path.any());
                }
            }
            for stop in stops.squares() {
                let before = out.needed();
                let turns = slides[..count].iter().map(|slide| {
                    let to = select_unpredictable(slide.path.meets(stop), stop.rotate(slide.back), slide.end);
                    (to.meets(slide.allowed), position.passed(stop, slide.rest | to))
                });
                // One soldier cannot trap a neutron that has two free neighbours.
                if (self.at(stop).neighbours & !obstacles).several() {
                    turns.for_each(|(legal, after)| push(out, legal, Status::turn_of(after.mover), &after));
                } else {
                    turns.for_each(|(legal, after)| push(out, legal, self.status_of(&after), &after));
                }
                followed |= select_unpredictable(out.needed() > before, stop, B::NONE);
            }
        }
        followed
    }
}
