//! The positions whose values are still open, and one pass over them.
//!
//! The code of a turn's value is one more than that of the position after it. A pass begins when every position with a
//! code below the pass's *level* is settled, and ends when those at the level are too. Whatever is settled is exact, so
//! it does no harm that one thread sees what another has settled in the same pass.

use crate::solved::{DISTANT, SolvedValues};
use crate::space::Sequel;
use std::ops::Range;
use tablas_plugin::Value;

/// The best that the turns of known value offer a mover. Higher is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u32);

impl Offer {
    const NONE: Offer = Offer(0);
    /// Losses lie below it as their codes, and wins above it as the complements of theirs.
    const DRAW: Offer = Offer(u32::MAX / 2);

    #[inline(always)]
    const fn of_code(code: u32) -> Offer {
        match code {
            0 => Offer::DRAW,
            _ if code.is_multiple_of(2) => Offer(!code),
            _ => Offer(code),
        }
    }

    fn winning_code(self) -> Option<u32> {
        (self > Offer::DRAW).then_some(!self.0)
    }

    fn code(self) -> u32 {
        match self.winning_code() {
            Some(code) => code,
            None if self == Offer::DRAW => Value::Draw.code(),
            None => self.0,
        }
    }
}

/// What a turn offers, by the byte of the position after it.
static OFFERS: [Offer; 256] = {
    let mut offers: [Offer; 256] = [Offer::NONE; 256];
    let mut byte: u32 = 1;
    while byte < DISTANT as u32 {
        offers[byte as usize] = Offer::of_code(byte + 1);
        byte += 1;
    }
    offers
};

/// What a pass came to.
#[derive(Clone, Copy, Default)]
pub(crate) struct PassOutcome {
    pub has_settled_any: bool,
    /// The lowest code among the wins that are known, but might yet be bettered.
    pub soonest_waiting_win: Option<u32>,
}

impl PassOutcome {
    pub fn and(self, other: PassOutcome) -> PassOutcome {
        let waiting = [self.soonest_waiting_win, other.soonest_waiting_win];
        PassOutcome {
            has_settled_any: self.has_settled_any || other.has_settled_any,
            soonest_waiting_win: waiting.into_iter().flatten().min(),
        }
    }
}

/// The words of an entry before its turns: the position, the offer, and how many turns follow.
const HEAD: usize = 3;

/// Some open positions, each with its turns that lead to open positions. Positions count from the start of the stage.
#[derive(Default)]
pub(crate) struct Backlog(Vec<u32>);

impl Backlog {
    pub fn bytes(&self) -> u64 {
        (self.0.capacity() * size_of::<u32>()) as u64
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A copy with no room to spare.
    pub fn compact_copy(&self) -> Backlog {
        Backlog(self.0.clone())
    }

    /// Gives back its room, if it uses less than half.
    pub fn shrink(&mut self) {
        if 2 * self.0.len() < self.0.capacity() {
            self.0.shrink_to_fit();
        }
    }
}

/// One thread's share of a pass over a stage.
pub(crate) struct StagePass<'a> {
    values: &'a SolvedValues,
    stage: Range<u64>,
    level: u32,
    outcome: PassOutcome,
}

impl<'a> StagePass<'a> {
    pub fn new(values: &'a SolvedValues, stage: Range<u64>, level: u32) -> StagePass<'a> {
        StagePass {
            values,
            stage,
            level,
            outcome: PassOutcome::default(),
        }
    }

    pub fn outcome(&self) -> PassOutcome {
        self.outcome
    }

    /// Settles a position by what its turns lead to, or else adds it to `backlog`.
    pub fn take_in(&mut self, number: u64, sequels: &[Sequel], Backlog(words): &mut Backlog) {
        let start: usize = words.len();
        words.resize(start + HEAD + sequels.len(), 0);
        let mut kept: usize = start + HEAD;
        let mut offer = Offer::NONE;
        for &sequel in sequels {
            match sequel {
                Sequel::End(value) => offer = offer.max(Offer::of_code(value.code())),
                Sequel::Position(after) if after < self.stage.start => {
                    let known: Offer = self.offer_of(after);
                    offer = offer.max(if known == Offer::NONE { Offer::DRAW } else { known });
                }
                Sequel::Position(after) => {
                    let known: Offer = self.offer_of(after);
                    offer = offer.max(known);
                    words[kept] = (after - self.stage.start) as u32;
                    kept += usize::from(known == Offer::NONE);
                }
            }
        }

        let open_turns: usize = kept - start - HEAD;
        if self.settle(number, offer, open_turns) {
            words.truncate(start);
        } else {
            let head: [u32; HEAD] = [(number - self.stage.start) as u32, offer.0, open_turns as u32];
            words[start..start + HEAD].copy_from_slice(&head);
            words.truncate(kept);
        }
    }

    /// Settles those of a backlog that can be, and strikes them out, with the turns whose values have come to be known.
    pub fn work_off(&mut self, Backlog(words): &mut Backlog) {
        let mut read: usize = 0;
        let mut written: usize = 0;
        while let Some(&[position, offer, turns]) = words[read..].first_chunk() {
            let mut offer = Offer(offer);
            let mut kept: usize = written + HEAD;
            for index in read + HEAD..read + HEAD + turns as usize {
                let after: u32 = words[index];
                let known: Offer = self.offer_of(self.stage.start + u64::from(after));
                offer = offer.max(known);
                words[kept] = after;
                kept += usize::from(known == Offer::NONE);
            }
            read += HEAD + turns as usize;

            let open_turns: usize = kept - written - HEAD;
            if !self.settle(self.stage.start + u64::from(position), offer, open_turns) {
                words[written..written + HEAD].copy_from_slice(&[position, offer.0, open_turns as u32]);
                written = kept;
            }
        }
        words.truncate(written);
    }

    /// What a turn to this position offers; nothing, while it is open.
    ///
    /// Whether it is open is as good as random, so neither this nor its callers branch on that.
    #[inline(always)]
    fn offer_of(&self, after: u64) -> Offer {
        match self.values.byte(after) {
            DISTANT => Offer::of_code(self.values.code(after) + 1),
            byte => OFFERS[usize::from(byte)],
        }
    }

    /// Gives a position the value of its offer, unless one of its open turns could be better. Says whether it did.
    #[inline]
    fn settle(&mut self, number: u64, offer: Offer, open_turns: usize) -> bool {
        // An open turn's code will be above the level.
        let is_unbeatable: bool = offer.winning_code().is_some_and(|code| code <= self.level + 1);
        let is_final: bool = open_turns == 0 || is_unbeatable;
        if is_final && offer != Offer::DRAW {
            self.values.set_code(number, offer.code());
            self.outcome.has_settled_any = true;
        } else if let Some(code) = offer.winning_code() {
            let soonest: u32 = self.outcome.soonest_waiting_win.unwrap_or(code);
            self.outcome.soonest_waiting_win = Some(soonest.min(code));
        }
        is_final
    }
}
