//! Every whole turn at once, which is where searches spend their time.
//!
//! The soldiers' slides hardly depend on where the neutron stops, so they are worked out once,
//! without it. For each stop, a slide that runs into the neutron then ends one square before it.

use crate::board::SlidingBoard;
use crate::config::Reach;
use crate::position::BitPosition;
use crate::steps::{NEUTRON_HOME, SOLDIERS_BLOCKED};
use std::array::from_fn;
use std::hint::select_unpredictable;
use tablas_bits::Bits;
use tablas_plugin::{Status, Turns};

/// How many soldiers' slides are held at a time.
const BATCH: usize = 8;

/// One soldier's slides, by direction.
#[derive(Clone, Copy)]
struct Slides<B> {
    paths: [B; 8],
    ends: [B; 8],
    /// The mover's other soldiers.
    rest: B,
    /// Where it may stop, which is not on its own square.
    allowed: B,
}

#[inline(always)]
fn push<B: Bits>(out: &mut Turns<'_>, status: Status, position: &BitPosition<B>) {
    out.push(status, &position.words()[..BitPosition::<B>::WORDS]);
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    pub fn list_turns(&self, position: &BitPosition<B>, sink: &mut Turns<'_>) {
        // As a local, the list's place stays in a register.
        let mut list = std::mem::replace(sink, Turns::new(&mut []));
        let out = &mut list;
        let choices = self.neutron_choices(position);
        for stop in (choices & self.homes).squares() {
            push(
                out,
                Status::won(self.winner_at(stop), NEUTRON_HOME),
                &position.passed(stop, position.mine),
            );
        }
        let stops = choices & !self.homes;
        let followed = match self.config.soldier_reach {
            Reach::AnyDistance => self.list_plainly(position, stops, out),
            _ => self.list_slides(position, stops, out),
        };
        for stop in (stops & !followed).squares() {
            let blocked = BitPosition {
                neutron: stop,
                soldier_due: true,
                ..*position
            };
            push(out, Status::won(position.mover.other(), SOLDIERS_BLOCKED), &blocked);
        }
        *sink = list;
    }

    /// Lists the soldier moves after each of `stops`, and returns the stops that have one.
    #[inline(always)]
    fn list_plainly(&self, position: &BitPosition<B>, stops: B, out: &mut Turns<'_>) -> B {
        let mut followed = B::NONE;
        for stop in stops.squares() {
            for from in position.mine.squares() {
                for to in self
                    .soldier_stops(from, position.mover, position.obstacles() | stop)
                    .squares()
                {
                    let after = position.passed(stop, position.mine ^ from ^ to);
                    push(out, self.status_of(&after), &after);
                    followed |= stop;
                }
            }
        }
        followed
    }

    /// As [`Self::list_plainly`], for soldiers that have one stop in each direction.
    #[inline(always)]
    fn list_slides(&self, position: &BitPosition<B>, stops: B, out: &mut Turns<'_>) -> B {
        let mut batch = [Slides {
            paths: [B::NONE; 8],
            ends: [B::NONE; 8],
            rest: B::NONE,
            allowed: B::NONE,
        }; BATCH];
        let mut armies = [[B::NONE; 8]; BATCH];
        let (obstacles, mut waiting, mut followed) = (position.obstacles(), position.mine, B::NONE);
        while waiting.any() {
            let count = BATCH.min(waiting.count() as usize);
            for slides in &mut batch[..count] {
                let soldier = waiting.lowest();
                let (paths, ends) = self.slides(&self.at(soldier).soldier_rays, obstacles);
                let allowed = !(soldier | self.at(soldier).banned[position.mover.index()]);
                (*slides, waiting) = (
                    Slides {
                        paths,
                        ends,
                        rest: position.mine ^ soldier,
                        allowed,
                    },
                    waiting ^ soldier,
                );
            }
            for stop in stops.squares() {
                let legal = self.adjust(&batch[..count], stop, &mut armies);
                let after = |bit: u64| position.passed(stop, armies.as_flattened()[bit.first() as usize % (8 * BATCH)]);
                // One soldier cannot trap a neutron that has two free neighbours.
                if (self.at(stop).neighbours & !obstacles).several() {
                    for bit in legal.squares() {
                        push(out, Status::turn_of(position.mover.other()), &after(bit));
                    }
                } else {
                    for bit in legal.squares() {
                        push(out, self.status_of(&after(bit)), &after(bit));
                    }
                }
                followed |= select_unpredictable(legal.any(), stop, B::NONE);
            }
        }
        followed
    }

    /// Writes the mover's soldiers after each slide, with the neutron on `stop`. Returns a bit for each legal one.
    #[inline(always)]
    fn adjust(&self, batch: &[Slides<B>], stop: B, armies: &mut [[B; 8]; BATCH]) -> u64 {
        let (short, mut legal): ([B; 8], _) = (from_fn(|direction| self.back(stop, direction)), [[0u8; 8]; BATCH]);
        for ((slides, armies), legal) in batch.iter().zip(armies).zip(&mut legal) {
            for way in 0..8 {
                let blocked = if slides.paths[way].meets(stop) {
                    !B::NONE
                } else {
                    B::NONE
                };
                let end = slides.ends[way] ^ (slides.ends[way] ^ short[way]) & blocked;
                (armies[way], legal[way]) = (slides.rest | end, end.meets(slides.allowed).into());
            }
        }
        // The product gathers the lowest bit of each byte in the top byte.
        let ways = |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        legal[..batch.len()]
            .iter()
            .rev()
            .fold(0, |all, flags| all << 8 | ways(flags))
    }
}
