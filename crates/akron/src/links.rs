//! Links, groups and connections.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::pile::Pile;
use tablas_plugin::Player;

/// One player's links, by level.
pub(crate) struct LinkSets<B, const N: usize> {
    /// The balls that are not buried.
    pub visible: [B; N],
    /// The balls linked to the next file.
    pub east: [B; N],
    /// The balls linked to the next rank.
    pub north: [B; N],
    pub height: usize,
}

/// The sites of one level whose way to a neighbour is not cut by two balls on top.
pub(crate) struct UncutWays<B> {
    /// To the next file.
    pub east: B,
    /// To the next rank.
    pub north: B,
}

/// Calls `$body` with `$levels` a constant for low piles, so that its loops unroll into registers.
macro_rules! with_levels {
    ($levels:ident = $height:expr, $body:expr) => {
        match $height {
            ..=2 => {
                let $levels = 2;
                $body
            }
            3 => {
                let $levels = 3;
                $body
            }
            $levels => $body,
        }
    };
}
pub(crate) use with_levels;

impl<B: LevelBits, const N: usize> LinkSets<B, N> {
    /// All that links reach from `seeds`, which are visible balls.
    #[inline(always)]
    pub fn flood(&self, seeds: [B; N]) -> [B; N] {
        with_levels!(levels = self.height, self.flood_levels(seeds, levels))
    }

    /// As [`Self::flood`], on a pile of at most `levels`.
    #[inline(always)]
    pub fn flood_levels(&self, mut group: [B; N], levels: usize) -> [B; N] {
        loop {
            let mut grown: B = B::NONE;
            for level in 0..levels {
                let old: B = group[level];
                let east: B = self.east[level];
                let north: B = self.north[level];
                let mut new: B = old | (old & east) << 1 | old >> 1 & east;
                new |= (new & north) << B::STRIDE | new >> B::STRIDE & north;
                if level > 0 {
                    new |= group[level - 1].above() & self.visible[level];
                }
                if level + 1 < levels {
                    new |= group[level + 1].below() & self.visible[level];
                }
                grown |= new ^ old;
                group[level] = new;
            }
            if !grown.any() {
                return group;
            }
        }
    }

    /// The group of a ball. A buried ball has none.
    #[inline(always)]
    pub fn group(&self, ball: SiteBit<B>) -> [B; N] {
        let mut seeds: [B; N] = [B::NONE; N];
        seeds[ball.level] = ball.bit & self.visible[ball.level];
        self.flood(seeds)
    }

    /// The groups that touch `edge`.
    #[inline(always)]
    pub fn reaching(&self, edge: B) -> [B; N] {
        let mut seeds: [B; N] = [B::NONE; N];
        seeds[0] = edge & self.visible[0];
        self.flood(seeds)
    }

    /// The balls of a level that have a link.
    #[inline(always)]
    pub fn linked(&self, level: usize) -> B {
        let east: B = self.east[level];
        let north: B = self.north[level];
        let beside: B = east | east << 1 | north | north << B::STRIDE;
        let resting: B = if level > 0 {
            self.visible[level - 1].above()
        } else {
            B::NONE
        };
        let carrying: B = self.visible[level + 1].below();
        self.visible[level] & (beside | resting | carrying)
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(always)]
    pub fn uncut(&self, pile: &Pile<B, N>, level: usize) -> UncutWays<B> {
        let over: B = pile.filled(level + 1) & self.cutting;
        UncutWays {
            east: self.not_last_file & !(over & over << B::STRIDE),
            north: !(over & over << 1),
        }
    }

    #[inline(always)]
    pub fn links(&self, pile: &Pile<B, N>, player: Player) -> LinkSets<B, N> {
        let mut links = LinkSets {
            visible: [B::NONE; N],
            east: [B::NONE; N],
            north: [B::NONE; N],
            height: pile.height,
        };
        with_levels!(
            levels = pile.height,
            for level in 0..levels {
                let buried: B = (pile.filled(level + 2) & self.cutting) << (B::STRIDE + 1);
                let visible: B = pile.balls[player.index()][level] & !buried;
                let UncutWays { east, north } = self.uncut(pile, level);
                links.visible[level] = visible;
                links.east[level] = visible & visible >> 1 & east;
                links.north[level] = visible & visible >> B::STRIDE & north;
            }
        );
        links
    }

    #[inline(always)]
    pub fn is_connected(&self, pile: &Pile<B, N>, player: Player) -> bool {
        let [near, far] = self.edges[player.index()];
        self.may_span(pile, player) && self.links(pile, player).reaching(near)[0].meets(far)
    }

    /// A quick test that every connection passes: from each lane to the next there is a pair of
    /// balls, or a ball higher up.
    #[inline(always)]
    fn may_span(&self, pile: &Pile<B, N>, player: Player) -> bool {
        let balls: &[B; N] = &pile.balls[player.index()];
        let [near, far] = self.edges[player.index()];
        let step: u32 = if player == Player::White { 1 } else { B::STRIDE };
        let mut raised: B = B::NONE;
        for level in (1..pile.height).rev() {
            raised |= raised << step | balls[level];
        }

        let crossings: B = balls[0] & balls[0] >> step | raised;
        let touches_edges: bool = balls[0].meets(near) & balls[0].meets(far);
        let lanes = self.lanes[player.index()].iter();
        touches_edges && lanes.fold(true, |all, &lane| all & crossings.meets(lane))
    }
}
