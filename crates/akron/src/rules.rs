//! The rules themselves: what a player may do, and when the game ends.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::links::LinkSets;
use crate::pile::Pile;
use crate::step::AkronStep;
use tablas_plugin::{Player, Status};

/// Indices into the description's endings.
pub(crate) const CONNECTION: u8 = 0;
pub(crate) const NO_MOVES: u8 = 1;

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(always)]
    pub fn has_ball_to_place(&self, pile: &Pile<B, N>, player: Player) -> bool {
        pile.placed[player.index()] < self.ball_limits[player.index()]
    }

    #[inline(always)]
    pub fn balls_in_supply(&self, pile: &Pile<B, N>, player: Player) -> u32 {
        self.ball_limits[player.index()].saturating_sub(pile.placed[player.index()])
    }

    /// The holes in which the mover can place a ball.
    #[inline(always)]
    pub fn placements(&self, pile: &Pile<B, N>) -> B {
        if self.has_ball_to_place(pile, pile.mover) {
            self.open(pile, 0)
        } else {
            B::NONE
        }
    }

    #[inline(always)]
    pub fn may_swap(&self, pile: &Pile<B, N>) -> bool {
        self.config.swap && pile.mover == Player::White && pile.placed == [0, 1]
    }

    /// The empty sites of a level on which a ball would rest.
    #[inline(always)]
    pub fn open(&self, pile: &Pile<B, N>, level: usize) -> B {
        let supported: B = if level > 0 {
            pile.filled(level - 1).above_four()
        } else {
            !pile.blocked
        };
        self.sites[level] & supported & !pile.filled(level)
    }

    /// The balls of a level that have a link, and at most one ball on them.
    #[inline(always)]
    pub fn movable(&self, pile: &Pile<B, N>, links: &LinkSets<B, N>, level: usize) -> B {
        let over: B = pile.filled(level + 1);
        let one_in_rank: B = over | over << 1;
        let two_in_rank: B = over & over << 1;
        let pinned: B = two_in_rank | two_in_rank << B::STRIDE | one_in_rank & one_in_rank << B::STRIDE;
        links.linked(level) & !pinned
    }

    /// The sites of a level that touch a ball of `balls`, from the side or from above.
    #[inline(always)]
    pub fn touching(&self, balls: &[B; N], level: usize) -> B {
        self.beside(balls[level]) | if level > 0 { balls[level - 1].above() } else { B::NONE }
    }

    /// Where on a level a ball of `group` may go, given its [column](Pile::column).
    #[inline(always)]
    pub fn destinations(&self, pile: &Pile<B, N>, group: &[B; N], column: &[B; N], level: usize) -> B {
        let beside: B = self.beside(group[level] & !column[level]);
        let reached: B = if level > 0 {
            (beside | group[level - 1].above()) & !column[level - 1].above()
        } else {
            beside
        };
        self.open(pile, level) & reached
    }

    /// Offers each legal step to `accept`, until it accepts one.
    #[inline(always)]
    pub fn any_action(&self, pile: &Pile<B, N>, mut accept: impl FnMut(AkronStep<B>) -> bool) -> bool {
        for hole in self.placements(pile).squares() {
            if accept(AkronStep::Place(hole)) {
                return true;
            }
        }
        if self.may_swap(pile) && accept(AkronStep::Swap) {
            return true;
        }
        self.any_move(pile, |_, _| [!B::NONE; N], accept)
    }

    /// Offers the moves of each ball to the sites that `wanted` gives for it and its column, until one is accepted.
    #[inline(always)]
    pub fn any_move(
        &self,
        pile: &Pile<B, N>,
        wanted: impl Fn(SiteBit<B>, &[B; N]) -> [B; N],
        mut accept: impl FnMut(AkronStep<B>) -> bool,
    ) -> bool {
        let links: LinkSets<B, N> = self.links(pile, pile.mover);
        // Neighbouring balls mostly share a group, which is then flooded only once.
        let mut group: [B; N] = [B::NONE; N];
        for level in 0..pile.height {
            for bit in self.movable(pile, &links, level).squares() {
                let from = SiteBit { level, bit };
                let column: [B; N] = pile.column(from);
                let wanted: [B; N] = wanted(from, &column);
                for level in (0..=pile.height).filter(|&level| wanted[level].any()) {
                    if !from.is_in(&group) {
                        group = links.group(from);
                    }
                    for bit in (self.destinations(pile, &group, &column, level) & wanted[level]).squares() {
                        if accept(AkronStep::Move(from, SiteBit { level, bit })) {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    #[inline(always)]
    pub fn status_of(&self, pile: &Pile<B, N>) -> Status {
        let mover: Player = pile.mover;
        let moved: Player = mover.other();
        if !self.config.after_reply && self.is_connected(pile, moved) {
            Status::won(moved, CONNECTION)
        } else if self.is_connected(pile, mover) {
            Status::won(mover, CONNECTION)
        } else if self.placements(pile).any() || self.has_action(pile) {
            Status::turn_of(mover)
        } else {
            Status::won(moved, NO_MOVES)
        }
    }

    fn has_action(&self, pile: &Pile<B, N>) -> bool {
        self.any_action(pile, |_| true)
    }
}
