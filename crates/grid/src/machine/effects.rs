//! What one step does to the pieces.

use super::Machine;
use super::position::GridPosition;
use super::step::PieceAction;
use super::way::{CompiledWay, Strike, VictimFinder};
use crate::rulebook::VictimFate;
use tablas_bits::Bits;

/// What a step did besides bringing its piece to a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Impact {
    pub captures: bool,
    pub flips: bool,
    pub promotes: bool,
}

impl Impact {
    pub fn takes(self) -> bool {
        self.captures || self.flips
    }
}

impl<B: Bits> Machine<B> {
    /// Moves the pieces. It stays the same player's step.
    #[inline(always)]
    pub(super) fn apply(&self, at: &mut GridPosition<B>, way: &CompiledWay<B>, action: PieceAction) -> Impact {
        let to: B = B::at(action.to);
        let path: B = way.path(action);
        let mut impact = Impact::default();
        if self.is_quiet {
            at.toggle(way.code, path);
            return impact;
        }

        if way.pushes
            && let Some(beyond) = self.shoved_to(at, action)
        {
            at.shove(to, B::at(beyond));
        }
        impact.captures = at.occupied().meets(to);
        self.layout.clear(at, to);
        at.toggle(way.code, path);

        if let Some(strike) = &way.strike {
            let victims: B = self.victims(at, way, strike, action);
            self.layout.clear(at, victims);
            match strike.fate {
                VictimFate::Captured => impact.captures |= victims.any(),
                VictimFate::Flipped => {
                    at.toggle(way.code, victims);
                    impact.flips = victims.any();
                }
            }
        }
        if let Some((cells, promoted)) = way.promotion
            && cells.meets(to)
        {
            at.toggle(way.code, to);
            at.toggle(promoted, to);
            impact.promotes = true;
        }
        impact
    }

    /// What a step would do.
    #[inline(never)]
    pub(super) fn try_out(&self, at: &GridPosition<B>, action: PieceAction) -> Impact {
        let mut copy: GridPosition<B> = *at;
        self.apply(&mut copy, &self.ways[action.way], action)
    }

    /// The enemies that a piece strikes, now that it has arrived.
    #[inline(always)]
    fn victims(&self, at: &GridPosition<B>, way: &CompiledWay<B>, strike: &Strike<B>, action: PieceAction) -> B {
        let enemy: B = at.enemy();
        let struck: B = match &strike.finder {
            VictimFinder::Adjacent(neighbours) => neighbours.of(action.to),
            VictimFinder::Bracketed(Some(rays)) => {
                let own: B = at.own();
                let if_closed = |run: B| std::hint::select_unpredictable(run.meets(own), run, B::NONE);
                rays.lines(action.to, enemy).gather(if_closed)
            }
            VictimFinder::Bracketed(None) => self.walk_brackets(at, action.to, way.around),
            VictimFinder::Jumped => self.passed(at, action),
        };
        struck & enemy
    }
}
