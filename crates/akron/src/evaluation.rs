//! A guess at who stands better: how far each player is from a connection, and by how many ways.
//!
//! Distances are in half turns. A player's own visible ball costs nothing, an open site 2, and a
//! site that lacks one or two supports 3 or 4, since a path brings about half of them itself. A path
//! never uses a cut link or a buried ball, and goes over a wall of the opponent's where it can.

use crate::board::{LevelBits, Pyramid};
use crate::links::{LinkSets, with_levels};
use crate::pile::Pile;
use tablas_plugin::{Evaluation, Player, accelerated};

/// Distances from here on count as no way at all.
const FAR: usize = 48;

/// What a path pays to enter each site, and which ways between neighbours are not cut.
struct Terrain<B, const N: usize> {
    /// The sites that cost 2, 3 and 4.
    costs: [[B; N]; 3],
    east: [B; N],
    north: [B; N],
}

/// The sites of the two lowest levels within each distance of an edge.
type Waves<B> = [[B; 2]; FAR + 3];

impl<B: LevelBits, const N: usize> Evaluation for Pyramid<B, N> {
    fn evaluate(&self, state: &[u64]) -> i16 {
        accelerated(
            #[inline(always)]
            |_| {
                let pile = self.load(state);
                let (mine, theirs) = with_levels!(levels = (pile.height + 1).min(self.levels), {
                    let terrain = self.terrain(&pile, levels);
                    let mut sides = [0; 2];
                    for player in Player::BOTH {
                        sides[player.index()] = self.prospects(&pile, &terrain, player, levels);
                    }
                    (sides[pile.mover.index()], sides[pile.mover.other().index()])
                });
                (mine - theirs + 40) as i16
            },
        )
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(always)]
    fn terrain(&self, pile: &Pile<B, N>, levels: usize) -> Terrain<B, N> {
        let mut terrain = Terrain {
            costs: [[B::NONE; N]; 3],
            east: [B::NONE; N],
            north: [B::NONE; N],
        };
        for level in 0..levels {
            (terrain.east[level], terrain.north[level]) = self.uncut(pile, level);
            let open = self.open(pile, level);
            terrain.costs[0][level] = open;
            if level > 0 {
                let (under, lacking) = (pile.filled(level - 1), self.sites[level] & !pile.filled(level) & !open);
                let (one, two) = (under | under >> 1, under & under >> 1);
                let three = two & one >> B::STRIDE | one & two >> B::STRIDE;
                let pair = two | two >> B::STRIDE | one & one >> B::STRIDE;
                terrain.costs[if level == 1 { 1 } else { 2 }][level] = lacking & three;
                if level == 1 {
                    terrain.costs[2][level] = lacking & pair & !three;
                }
            }
        }
        terrain
    }

    #[inline(always)]
    fn prospects(&self, pile: &Pile<B, N>, terrain: &Terrain<B, N>, player: Player, levels: usize) -> i32 {
        let (links, edges) = (self.links(pile, player), self.edges[player.index()]);
        let (mut waves, mut distance) = ([[[B::NONE; 2]; FAR + 3]; 2], FAR);
        for (side, waves) in waves.iter_mut().enumerate() {
            distance = self.spread(terrain, &links, (edges[side], edges[1 - side]), levels, waves);
        }
        // The open sites on shortest paths, and on those one turn longer.
        let mut on_paths = [0; 2];
        for (slack, count) in [0, 2].into_iter().zip(&mut on_paths) {
            let (mut sites, total) = ([B::NONE; 2], distance + 2 + slack);
            for out in 2..=total - 2 {
                for (level, sites) in sites.iter_mut().enumerate() {
                    *sites |= waves[0][out][level] & waves[1][total - out][level];
                }
            }
            *count = ((sites[0] & terrain.costs[0][0]).count() + (sites[1] & terrain.costs[0][1]).count()) as i32;
        }
        let (distance, raised) = (
            distance as i32,
            (1..levels).map(|level| links.visible[level].count()).sum::<u32>(),
        );
        let width = |count: i32| 100 * count / (count + distance + 1);
        let closeness = 4000 / (distance + 6);
        closeness - 20 * distance
            + width(on_paths[0])
            + 2 * width(on_paths[1])
            + 12 * pile.placed[player.index()] as i32
            + 12 * raised as i32
    }

    /// Fills `waves` from one edge until a turn past the other, and returns the distance between the two.
    #[inline(always)]
    fn spread(
        &self,
        terrain: &Terrain<B, N>,
        links: &LinkSets<B, N>,
        edges: (B, B),
        levels: usize,
        waves: &mut Waves<B>,
    ) -> usize {
        let (near, far) = edges;
        // What touched the reached sites 1, 2, 3 and 4 half turns ago.
        let (mut fronts, mut reached, mut distance) = ([[B::NONE; N]; 4], [B::NONE; N], FAR);
        for (now, wave) in waves.iter_mut().enumerate() {
            for level in 0..levels {
                for cost in 0..3 {
                    reached[level] |= fronts[(now + 2 - cost) % 4][level] & terrain.costs[cost][level];
                }
            }
            let front = &mut fronts[now % 4];
            let (mut own, mut grown) = ([B::NONE; N], B::NONE);
            terrain.touch(&reached, near, levels, front);
            for level in 0..levels {
                own[level] = front[level] & links.visible[level] & !reached[level];
                grown |= own[level];
            }
            if grown.any() {
                let groups = links.flood_levels(own, levels);
                (0..levels).for_each(|level| reached[level] |= groups[level]);
                terrain.touch(&reached, near, levels, front);
            }
            *wave = [reached[0], reached[1]];
            if reached[0].meets(far) {
                distance = distance.min(now);
            }
            if now == distance + 2 {
                break;
            }
        }
        distance
    }
}

impl<B: LevelBits, const N: usize> Terrain<B, N> {
    /// Sets `front` to the sites that touch `reached` or lie on `edge`.
    #[inline(always)]
    fn touch(&self, reached: &[B; N], edge: B, levels: usize, front: &mut [B; N]) {
        for level in 0..levels {
            let (set, east, north) = (reached[level], self.east[level], self.north[level]);
            let beside = (set & east) << 1 | set >> 1 & east | (set & north) << B::STRIDE | set >> B::STRIDE & north;
            front[level] =
                beside | reached[level + 1].below() | if level > 0 { reached[level - 1].above() } else { edge };
        }
    }
}
