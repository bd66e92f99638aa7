//! A guess at who stands better: how far each player is from a connection, and by how many ways.
//!
//! Distances are in half turns. A player's own visible ball costs nothing, an open site 2, and a
//! site that lacks one or two supports 3 or 4, since a path brings about half of them itself. A path
//! never uses a cut link, a buried ball, or a site on or over a blocked hole. It goes over a wall of
//! the opponent's where it can.

use crate::board::{LevelBits, Pyramid};
use crate::links::{LinkSets, UncutWays, with_levels};
use crate::pile::Pile;
use tablas_plugin::{Evaluation, Player, accelerated};

/// Distances from here on count as no way at all.
const FAR: usize = 48;

/// A turn, in the half turns that distances count.
const TURN: usize = 2;

/// A wave for each distance from 0 to a turn past [`FAR`].
const WAVE_COUNT: usize = FAR + TURN + 1;

// The weights are on the scale of `Evaluation`.

/// For being the player to move.
const TEMPO: i32 = 40;
/// Each half turn between a player's edges.
const DISTANCE: i32 = -20;
/// The last turns count most: a player also gets this, divided by the distance plus [`CLOSENESS_OFFSET`].
const CLOSENESS: i32 = 4000;
const CLOSENESS_OFFSET: i32 = 6;
/// The most that a choice among shortest paths is worth.
const WIDTH: i32 = 100;
/// A choice among paths one turn longer counts this many times as much.
const DETOUR_FACTOR: i32 = 2;
/// Each ball on the board.
const PLACED_BALL: i32 = 12;
/// Each visible ball above level 0.
const RAISED_BALL: i32 = 12;

/// What a path pays to enter each site, and which ways between neighbours are not cut.
struct Terrain<B, const N: usize> {
    /// The sites that cost 2, 3 and 4.
    costs: [[B; N]; 3],
    east: [B; N],
    north: [B; N],
}

/// The sites of the two lowest levels within each distance of an edge.
type Waves<B> = [[B; 2]; WAVE_COUNT];

impl<B: LevelBits, const N: usize> Evaluation for Pyramid<B, N> {
    fn evaluate(&self, state: &[u64]) -> i16 {
        accelerated(
            #[inline(always)]
            |_| self.score(&self.load(state)),
        )
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    #[inline(always)]
    fn score(&self, pile: &Pile<B, N>) -> i16 {
        let mut prospects: [i32; 2] = [0; 2];
        with_levels!(levels = (pile.height + 1).min(self.levels), {
            let terrain: Terrain<B, N> = self.terrain(pile, levels);
            for player in Player::BOTH {
                prospects[player.index()] = self.prospects(pile, &terrain, player, levels);
            }
        });
        (prospects[pile.mover.index()] - prospects[pile.mover.other().index()] + TEMPO) as i16
    }

    #[inline(always)]
    fn terrain(&self, pile: &Pile<B, N>, levels: usize) -> Terrain<B, N> {
        let mut terrain = Terrain {
            costs: [[B::NONE; N]; 3],
            east: [B::NONE; N],
            north: [B::NONE; N],
        };
        // The sites that can never be filled.
        let mut barred: B = pile.blocked;
        for level in 0..levels {
            let UncutWays { east, north } = self.uncut(pile, level);
            terrain.east[level] = east;
            terrain.north[level] = north;
            let open: B = self.open(pile, level);
            terrain.costs[0][level] = open;
            if level > 0 {
                let under: B = pile.filled(level - 1);
                barred = barred.above();
                let lacking: B = self.sites[level] & !pile.filled(level) & !open & !barred;
                // `three` and `two` are the sites with at least so many of their supports.
                let one_in_rank: B = under | under >> 1;
                let two_in_rank: B = under & under >> 1;
                let three: B = two_in_rank & one_in_rank >> B::STRIDE | one_in_rank & two_in_rank >> B::STRIDE;
                let two: B = two_in_rank | two_in_rank >> B::STRIDE | one_in_rank & one_in_rank >> B::STRIDE;
                if level == 1 {
                    terrain.costs[1][level] = lacking & three;
                    terrain.costs[2][level] = lacking & two & !three;
                } else {
                    terrain.costs[2][level] = lacking & three;
                }
            }
        }
        terrain
    }

    #[inline(always)]
    fn prospects(&self, pile: &Pile<B, N>, terrain: &Terrain<B, N>, player: Player, levels: usize) -> i32 {
        let links: LinkSets<B, N> = self.links(pile, player);
        let edges: [B; 2] = self.edges[player.index()];
        let mut waves: [Waves<B>; 2] = [[[B::NONE; 2]; WAVE_COUNT]; 2];
        let mut distance: usize = FAR;
        for (side, waves) in waves.iter_mut().enumerate() {
            distance = terrain.spread(&links, edges[side], edges[1 - side], levels, waves);
        }

        let on_shortest_paths: i32 = terrain.open_sites_on_paths(&waves, distance);
        let on_detours: i32 = terrain.open_sites_on_paths(&waves, distance + TURN);
        let raised: u32 = (1..levels).map(|level| links.visible[level].count()).sum();
        let distance = distance as i32;
        let width = |sites: i32| WIDTH * sites / (sites + distance + 1);
        CLOSENESS / (distance + CLOSENESS_OFFSET)
            + DISTANCE * distance
            + width(on_shortest_paths)
            + DETOUR_FACTOR * width(on_detours)
            + PLACED_BALL * pile.placed[player.index()] as i32
            + RAISED_BALL * raised as i32
    }
}

impl<B: LevelBits, const N: usize> Terrain<B, N> {
    /// How many open sites of the two lowest levels lie on a path of at most `length` between the two edges.
    #[inline(always)]
    fn open_sites_on_paths(&self, waves: &[Waves<B>; 2], length: usize) -> i32 {
        // The waves from both edges pay for the site on which they meet.
        let total: usize = length + TURN;
        let mut sites: [B; 2] = [B::NONE; 2];
        for out in TURN..=total - TURN {
            for (level, sites) in sites.iter_mut().enumerate() {
                *sites |= waves[0][out][level] & waves[1][total - out][level];
            }
        }
        let open: &[B; N] = &self.costs[0];
        ((sites[0] & open[0]).count() + (sites[1] & open[1]).count()) as i32
    }

    /// Fills `waves` from the `near` edge until a turn past the `far` one, and returns the distance between the two.
    #[inline(always)]
    fn spread(&self, links: &LinkSets<B, N>, near: B, far: B, levels: usize, waves: &mut Waves<B>) -> usize {
        // What touched the reached sites 1, 2, 3 and 4 half turns ago.
        let mut fronts: [[B; N]; 4] = [[B::NONE; N]; 4];
        let mut reached: [B; N] = [B::NONE; N];
        let mut distance: usize = FAR;
        for (now, wave) in waves.iter_mut().enumerate() {
            for level in 0..levels {
                for cost in 0..3 {
                    reached[level] |= fronts[(now + 2 - cost) % 4][level] & self.costs[cost][level];
                }
            }

            // The player's own balls cost nothing, so a group that is touched is reached at once.
            let front: &mut [B; N] = &mut fronts[now % 4];
            let mut own: [B; N] = [B::NONE; N];
            let mut grown: B = B::NONE;
            self.touch(&reached, near, levels, front);
            for level in 0..levels {
                own[level] = front[level] & links.visible[level] & !reached[level];
                grown |= own[level];
            }
            if grown.any() {
                let groups: [B; N] = links.flood_levels(own, levels);
                for level in 0..levels {
                    reached[level] |= groups[level];
                }
                self.touch(&reached, near, levels, front);
            }

            *wave = [reached[0], reached[1]];
            if reached[0].meets(far) {
                distance = distance.min(now);
            }
            if now == distance + TURN {
                break;
            }
        }
        distance
    }

    /// Sets `front` to the sites that touch `reached` or lie on `edge`.
    #[inline(always)]
    fn touch(&self, reached: &[B; N], edge: B, levels: usize, front: &mut [B; N]) {
        for level in 0..levels {
            let set: B = reached[level];
            let east: B = self.east[level];
            let north: B = self.north[level];
            let beside: B = (set & east) << 1 | set >> 1 & east | (set & north) << B::STRIDE | set >> B::STRIDE & north;
            let from_below: B = if level > 0 { reached[level - 1].above() } else { edge };
            front[level] = beside | reached[level + 1].below() | from_below;
        }
    }
}
