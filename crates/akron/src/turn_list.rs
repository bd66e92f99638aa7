//! Listing the state after each turn, which is where searches and tables spend their time.

use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;
use crate::step::AkronStep;
use tablas_plugin::{Turns, accelerated};

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(never)]
    pub fn list_turns(&self, state: &[u64], out: &mut Turns<'_>) {
        accelerated(
            #[inline(always)]
            |_| {
                let mut pile: Pile<B, N> = self.load(state);
                if pile.blocked.any() {
                    self.list_turns_of(pile, out);
                } else {
                    // Once it is a constant, this copy of the loop spends nothing on blocked holes.
                    pile.blocked = B::NONE;
                    self.list_turns_of(pile, out);
                }
            },
        );
    }

    #[inline(always)]
    fn list_turns_of(&self, pile: Pile<B, N>, out: &mut Turns<'_>) {
        self.any_action(
            &pile,
            #[inline(always)]
            |action| {
                self.push_turn(&pile, action, out);
                false
            },
        );
    }

    #[inline(always)]
    pub fn push_turn(&self, pile: &Pile<B, N>, action: AkronStep<B>, out: &mut Turns<'_>) {
        let after: Pile<B, N> = pile.after(action);
        out.push_with(
            self.status_of(&after),
            self.words(),
            #[inline(always)]
            |state| self.store(&after, state),
        );
    }
}
