//! The exact look one turn ahead.

use crate::board::{LevelBits, Pyramid};
use crate::links::LinkSets;
use crate::pile::Pile;
use crate::step::AkronStep;
use tablas_plugin::{Glance, Player, Tactics, accelerated};

impl<B: LevelBits, const N: usize> Tactics for Pyramid<B, N> {
    fn glance(&self, state: &[u64]) -> Glance {
        let pile: Pile<B, N> = self.load(state);
        if self.is_doomed(&pile) {
            return Glance::LossOnTheSpot;
        }
        let wins: bool = accelerated(
            #[inline(always)]
            |_| self.wins_in_one(&pile),
        );
        if wins { Glance::WinInOne } else { Glance::Open }
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// The open sites on which one more ball of `player` would join the two edges, were nothing cut by it.
    #[inline(always)]
    pub fn joining_sites(&self, pile: &Pile<B, N>, player: Player) -> [B; N] {
        let links: LinkSets<B, N> = self.links(pile, player);
        let [near, far] = self.edges[player.index()];
        let from_near: [B; N] = links.reaching(near);
        let from_far: [B; N] = links.reaching(far);

        let mut sites: [B; N] = [B::NONE; N];
        sites[0] = (self.touching(&from_near, 0) | near) & (self.touching(&from_far, 0) | far) & self.open(pile, 0);
        for (level, sites) in sites.iter_mut().enumerate().take(pile.height + 1).skip(1) {
            *sites = self.touching(&from_near, level) & self.touching(&from_far, level) & self.open(pile, level);
        }
        sites
    }

    /// Whether every turn of the mover loses on the spot.
    fn is_doomed(&self, pile: &Pile<B, N>) -> bool {
        let opponent = Some(pile.mover.other());
        !self.any_action(pile, |action| self.status_of(&pile.after(action)).winner() != opponent)
    }

    #[inline(always)]
    fn wins_in_one(&self, pile: &Pile<B, N>) -> bool {
        let me: Player = pile.mover;
        let them: Player = me.other();
        let can_always_place: bool = self.has_ball_to_place(pile, them) && self.open(pile, 0).several();
        if !can_always_place {
            return self.any_action(pile, |action| self.decides(&pile.after(action), me));
        }

        // The opponent can reply by placing a ball, which uncovers nothing. So only a connection wins.
        let mut connects = |action: AkronStep<B>| {
            let after: Pile<B, N> = pile.after(action);
            self.is_connected(&after, me) && self.decides(&after, me)
        };
        let joining: [B; N] = self.joining_sites(pile, me);
        let holes: B = joining[0] & self.placements(pile);
        if holes.squares().any(|hole| connects(AkronStep::Place(hole))) {
            return true;
        }

        // A ball that leaves level 0 with nothing on it can only cost links.
        let wanted = |column: &[B; N]| {
            if column[0].any() && !column[1].any() {
                joining
            } else {
                [!B::NONE; N]
            }
        };
        self.any_move(pile, wanted, &mut connects)
    }

    /// Whether `player`, who has just moved, has won or wins after every reply.
    fn decides(&self, after: &Pile<B, N>, player: Player) -> bool {
        match self.status_of(after).winner() {
            Some(winner) => winner == player,
            None => self.is_doomed(after),
        }
    }
}
