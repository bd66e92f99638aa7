//! Every whole turn at once, which is where searches spend their time.
//!
//! The soldiers' slides hardly depend on where the neutron stops, so they are worked out once,
//! without it. For each stop, a slide that runs into the neutron then ends one square before it.

use crate::board::{SlideFan, SlidingBoard};
use crate::config::MoveLength;
use crate::position::BitPosition;
use crate::steps::{NEUTRON_HOME, SOLDIERS_BLOCKED};
use std::array::from_fn;
use std::hint::select_unpredictable;
use tablas_bits::Bits;
use tablas_plugin::{Status, Turns};

/// How many soldiers' slides are held at a time.
const BATCH: usize = 8;

/// Multiplying by this gathers the lowest bit of each byte in the top byte.
const GATHER_BYTES: u64 = 0x0102_0408_1020_4080;

/// One soldier's slides, by direction.
#[derive(Clone, Copy)]
struct SoldierSlides<B> {
    paths: [B; 8],
    ends: [B; 8],
    /// The mover's other soldiers.
    rest: B,
    /// Where it may stop, which is not on its own square.
    allowed: B,
}

impl<B: Bits> SoldierSlides<B> {
    const NONE: Self = SoldierSlides {
        paths: [B::NONE; 8],
        ends: [B::NONE; 8],
        rest: B::NONE,
        allowed: B::NONE,
    };
}

#[inline(always)]
fn push<B: Bits>(out: &mut Turns<'_>, status: Status, position: &BitPosition<B>) {
    out.push(status, &position.words()[..BitPosition::<B>::WORDS]);
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    pub fn list_turns(&self, position: &BitPosition<B>, sink: &mut Turns<'_>) {
        // As a local, the list's place stays in a register.
        let mut list: Turns<'_> = std::mem::replace(sink, Turns::new(&mut []));
        let choices: B = self.neutron_choices(position);
        for stop in (choices & self.homes).squares() {
            let status = Status::won(self.winner_at(stop), NEUTRON_HOME);
            push(&mut list, status, &position.passed(stop, position.mine));
        }

        let stops: B = choices & !self.homes;
        let followed: B = match self.config.soldier_reach {
            MoveLength::AnyDistance => self.list_plainly(position, stops, &mut list),
            _ => self.list_slides(position, stops, &mut list),
        };
        for stop in (stops & !followed).squares() {
            let status = Status::won(position.mover.other(), SOLDIERS_BLOCKED);
            push(&mut list, status, &position.with_neutron_moved(stop));
        }
        *sink = list;
    }

    /// Lists the soldier moves after each of `stops`, and returns the stops that have one.
    #[inline(always)]
    fn list_plainly(&self, position: &BitPosition<B>, stops: B, out: &mut Turns<'_>) -> B {
        let mut followed: B = B::NONE;
        for stop in stops.squares() {
            let taken: B = position.obstacles() | stop;
            for from in position.mine.squares() {
                for to in self.soldier_stops(from, position.mover, taken).squares() {
                    let after: BitPosition<B> = position.passed(stop, position.mine ^ from ^ to);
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
        let mut batch: [SoldierSlides<B>; BATCH] = [SoldierSlides::NONE; BATCH];
        let mut armies: [[B; 8]; BATCH] = [[B::NONE; 8]; BATCH];
        let obstacles: B = position.obstacles();
        let mut waiting: B = position.mine;
        let mut followed: B = B::NONE;
        while waiting.any() {
            let count: usize = BATCH.min(waiting.count() as usize);
            for slides in &mut batch[..count] {
                let soldier: B = waiting.lowest();
                *slides = self.soldier_slides(position, soldier, obstacles);
                waiting ^= soldier;
            }
            for stop in stops.squares() {
                let legal: u64 = self.adjust(&batch[..count], stop, &mut armies);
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

    #[inline(always)]
    fn soldier_slides(&self, position: &BitPosition<B>, soldier: B, obstacles: B) -> SoldierSlides<B> {
        let SlideFan { paths, ends } = self.slides(&self.at(soldier).soldier_rays, obstacles);
        SoldierSlides {
            paths,
            ends,
            rest: position.mine ^ soldier,
            allowed: !(soldier | self.at(soldier).banned[position.mover.index()]),
        }
    }

    /// Writes the mover's soldiers after each slide, with the neutron on `stop`. Returns a bit for each legal one.
    #[inline(always)]
    fn adjust(&self, batch: &[SoldierSlides<B>], stop: B, armies: &mut [[B; 8]; BATCH]) -> u64 {
        let short: [B; 8] = from_fn(|direction| self.back(stop, direction));
        let mut legal: [[u8; 8]; BATCH] = [[0; 8]; BATCH];
        for ((slides, armies), legal) in batch.iter().zip(armies).zip(&mut legal) {
            for way in 0..8 {
                // A mask chooses between the two ends, so that all eight directions share vector instructions.
                let blocked: B = if slides.paths[way].meets(stop) {
                    !B::NONE
                } else {
                    B::NONE
                };
                let end: B = slides.ends[way] ^ (slides.ends[way] ^ short[way]) & blocked;
                armies[way] = slides.rest | end;
                legal[way] = end.meets(slides.allowed).into();
            }
        }

        let ways = |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(GATHER_BYTES) >> 56;
        legal[..batch.len()]
            .iter()
            .rev()
            .fold(0, |all, flags| all << 8 | ways(flags))
    }
}
