//! The exact look one turn ahead.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::links::LinkSets;
use crate::pile::Pile;
use crate::step::AkronStep;
use tablas_plugin::{Glance, Player, Tactics, accelerated};

impl<B: LevelBits, const N: usize> Tactics for Pyramid<B, N> {
    fn glance(&self, state: &[u64]) -> Glance {
        accelerated(
            #[inline(always)]
            |_| self.glance_at(&self.load(state)),
        )
    }
}

/// How near some links come to a connection.
struct ConnectionGap<B, const N: usize> {
    is_closed: bool,
    /// The open sites on which one more ball would join the two edges, were nothing cut by it.
    joining: [B; N],
}

impl<B: LevelBits, const N: usize> ConnectionGap<B, N> {
    /// The sites on which one more ball may leave the edges joined.
    #[inline(always)]
    fn promising_sites(&self) -> [B; N] {
        if self.is_closed { [!B::NONE; N] } else { self.joining }
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(always)]
    pub fn glance_at(&self, pile: &Pile<B, N>) -> Glance {
        if !self.has_safe_turn(pile) && self.is_doomed(pile) {
            return Glance::LossOnTheSpot;
        }

        let wins: bool = if self.keeps_a_quiet_turn(pile, pile.mover.other()) {
            self.may_connect(pile) && self.wins_by_connecting(pile)
        } else {
            self.wins_in_any_way(pile)
        };
        if wins { Glance::WinInOne } else { Glance::Open }
    }

    /// The open sites on which one more ball of `player` would join the two edges, were nothing cut by it.
    #[inline(always)]
    pub fn joining_sites(&self, pile: &Pile<B, N>, player: Player) -> [B; N] {
        self.gap(pile, &self.links(pile, player), player).joining
    }

    #[inline(always)]
    fn gap(&self, pile: &Pile<B, N>, links: &LinkSets<B, N>, player: Player) -> ConnectionGap<B, N> {
        let [near, far] = self.edges[player.index()];
        let from_near: [B; N] = links.reaching(near);
        let from_far: [B; N] = links.reaching(far);

        let mut joining: [B; N] = [B::NONE; N];
        joining[0] = (self.touching(&from_near, 0) | near) & (self.touching(&from_far, 0) | far) & self.open(pile, 0);
        for (level, sites) in joining.iter_mut().enumerate().take(pile.height + 1).skip(1) {
            *sites = self.touching(&from_near, level) & self.touching(&from_far, level) & self.open(pile, level);
        }
        ConnectionGap {
            is_closed: from_near[0].meets(far),
            joining,
        }
    }

    /// Whether `player` has a *quiet* turn after any turn of the other's: to place a ball, or to move one along level 0
    /// from under nothing. Neither uncovers anything, so only a connection can beat such a player at once.
    #[inline(always)]
    fn keeps_a_quiet_turn(&self, pile: &Pile<B, N>, player: Player) -> bool {
        self.quiet_targets(pile, player, pile.filled(1) | self.open(pile, 1))
            .several()
    }

    /// A quick test that shows most movers not to be doomed. A quiet turn loses only to a connection that is there.
    #[inline(always)]
    fn has_safe_turn(&self, pile: &Pile<B, N>) -> bool {
        let must_cut = || self.config.after_reply && self.is_connected(pile, pile.mover.other());
        self.quiet_targets(pile, pile.mover, pile.filled(1)).any() && !must_cut()
    }

    /// Some holes to which `player` has a quiet turn, even if these sites of level 1 are `covered`.
    #[inline(always)]
    fn quiet_targets(&self, pile: &Pile<B, N>, player: Player, covered: B) -> B {
        let holes: B = self.open(pile, 0);
        if self.has_ball_to_place(pile, player) {
            return holes;
        }
        let balls: B = pile.balls[player.index()][0];
        let partners: B = balls & self.beside(balls & !covered.below());
        holes & self.beside(partners)
    }

    /// A quick test that passes whenever the mover can connect. It takes every link to be uncut, and every ball that
    /// could drop to be in both places.
    #[inline(always)]
    fn may_connect(&self, pile: &Pile<B, N>) -> bool {
        let own: &[B; N] = &pile.balls[pile.mover.index()];
        let mut hoped = LinkSets {
            visible: *own,
            east: [B::NONE; N],
            north: [B::NONE; N],
            height: pile.height,
        };
        for level in 0..pile.height {
            // On level 0 a ball can drop only into a hole that its own player has left.
            let landings: B = if level > 0 { own[level + 1].below() } else { B::NONE };
            let balls: B = own[level] | landings;
            hoped.visible[level] = balls;
            hoped.east[level] = balls & balls >> 1 & self.not_last_file;
            hoped.north[level] = balls & balls >> B::STRIDE;
        }
        let gap: ConnectionGap<B, N> = self.gap(pile, &hoped, pile.mover);
        gap.is_closed || gap.joining.iter().any(|sites| sites.any())
    }

    #[inline(never)]
    fn wins_by_connecting(&self, pile: &Pile<B, N>) -> bool {
        let me: Player = pile.mover;
        let mut connects = |action: AkronStep<B>| {
            let after: Pile<B, N> = pile.after(action);
            self.is_connected(&after, me) && self.decides(&after, me)
        };
        let joining: [B; N] = self.joining_sites(pile, me);
        let holes: B = joining[0] & self.placements(pile);
        // A ball in a hole cuts nothing.
        let wins_at_once: bool = holes.any() && !self.config.after_reply;
        if wins_at_once || holes.squares().any(|hole| connects(AkronStep::Place(hole))) {
            return true;
        }

        let wanted = |from: SiteBit<B>, column: &[B; N]| {
            // A ball that leaves level 0 with nothing on it can only cost links.
            if from.level == 0 && !column[1].any() {
                return joining;
            }
            let mut lifted: Pile<B, N> = *pile;
            lifted.lift(from);
            self.gap(&lifted, &self.links(&lifted, me), me).promising_sites()
        };
        self.any_move(pile, wanted, &mut connects)
    }

    #[inline(never)]
    fn wins_in_any_way(&self, pile: &Pile<B, N>) -> bool {
        self.any_action(pile, |action| self.decides(&pile.after(action), pile.mover))
    }

    /// Whether `player`, who has just moved, has won or wins after every reply.
    #[inline(never)]
    fn decides(&self, after: &Pile<B, N>, player: Player) -> bool {
        if self.has_safe_turn(after) && !self.is_connected(after, player) {
            return false;
        }
        match self.status_of(after).winner() {
            Some(winner) => winner == player,
            None => self.is_doomed(after),
        }
    }

    /// Whether every turn of the mover loses on the spot.
    #[inline(never)]
    fn is_doomed(&self, pile: &Pile<B, N>) -> bool {
        let opponent = Some(pile.mover.other());
        !self.any_action(pile, |action| self.status_of(&pile.after(action)).winner() != opponent)
    }
}
