//! A guess at who stands better, derived from the rules: material, room to move, and nearness to each ending.
//!
//! The weights are on the scale of [`Evaluation`](tablas_plugin::Evaluation). They are chosen, not fitted, and were
//! checked by the matches in `docs/performance.md`.

mod counting;
mod material;
mod nearness;
mod room;

use super::Machine;
use super::position::GridPosition;
use crate::rulebook::Rulebook;
use material::MaterialTerms;
use nearness::NearnessTerm;
use room::RoomTerms;
use tablas_bits::Bits;
use tablas_plugin::accelerated;

/// A guess stays well below what the host takes for a certain win.
const BEST_GUESS: i32 = 5_000;

pub(super) struct Appraiser<B> {
    material: MaterialTerms<B>,
    room: RoomTerms,
    nearness: Vec<NearnessTerm<B>>,
}

impl<B: Bits> Appraiser<B> {
    pub fn new(rules: &Rulebook, machine: &Machine<B>) -> Appraiser<B> {
        Appraiser {
            material: MaterialTerms::new(rules, machine),
            room: RoomTerms::new(rules),
            nearness: NearnessTerm::all_of(rules, machine),
        }
    }

    /// The mover's prospects.
    pub fn prospects(&self, machine: &Machine<B>, at: &GridPosition<B>) -> i16 {
        accelerated(
            #[inline(always)]
            |_| {
                let attacked: [B; 2] = material::attacked_cells(machine, at);
                let mut score: i32 = self.material.score(machine, at, attacked) + self.room.score(machine, at);
                for term in &self.nearness {
                    score += term.score(machine, at, attacked);
                }
                score.clamp(-BEST_GUESS, BEST_GUESS) as i16
            },
        )
    }
}
