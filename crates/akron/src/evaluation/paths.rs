//! Each player's shortest ways to a connection.
//!
//! Distances are in turns, roughly. A player's own visible ball costs nothing and an open site 1. A site that lacks
//! supports costs 2 or 3, since a path brings about half of them itself. A path never uses a cut link, a buried ball, or
//! a site on or over a blocked hole. It goes over a wall of the opponent's where it can.

use super::four_sets::FourSets;
use crate::board::{LevelBits, Pyramid};
use crate::links::{LinkSets, UncutWays};
use crate::pile::Pile;
use std::array::from_fn;

/// Distances from here on count as no way at all.
const FAR: usize = 20;

/// The levels on which the sites of paths are told. Paths may go higher.
pub(super) const TOLD_LEVELS: usize = 2;

/// The sites within each distance of an edge. The lanes are the mover's two edges, and then the other player's.
type Waves<B> = [[FourSets<B>; TOLD_LEVELS]; FAR + 2];

/// One player's ways to a connection.
pub(super) struct PlayerPaths<B> {
    pub distance: u32,
    /// The empty sites on the shortest paths.
    pub needed: [B; TOLD_LEVELS],
    /// How many of those lack supports.
    pub unsupported: u32,
    /// The open sites on paths that are at most a turn longer.
    pub detours: [B; TOLD_LEVELS],
    /// The player's balls on any of these paths, with their groups.
    pub held: [B; TOLD_LEVELS],
    /// For how many turns of the shortest paths there is only one open site, which a single ball would block.
    pub one_way_turns: u32,
    /// For how many there are just two.
    pub two_way_turns: u32,
    /// The open sites of both those sorts of turn.
    pub narrows: [B; TOLD_LEVELS],
}

/// What a path pays to enter each site of the lowest `L` levels, and which ways between neighbours are not cut.
struct Terrain<B, const L: usize> {
    /// The sites that cost 1, 2 and 3.
    costs: [[B; L]; 3],
    /// Those that cost nothing.
    own: [FourSets<B>; L],
    east: [B; L],
    north: [B; L],
    edges: FourSets<B>,
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// For the mover and then the other player, whose `links` these are. Balls above the fourth level are left out.
    #[inline(always)]
    pub(super) fn paths(&self, pile: &Pile<B, N>, links: &[LinkSets<B, N>; 2]) -> [PlayerPaths<B>; 2] {
        match pile.height {
            ..=2 => self.terrain::<3>(pile, links).paths(),
            _ => self.terrain::<4>(pile, links).paths(),
        }
    }

    #[inline(always)]
    fn terrain<const L: usize>(&self, pile: &Pile<B, N>, [own, other]: &[LinkSets<B, N>; 2]) -> Terrain<B, L> {
        let [own_near, own_far] = self.edges[pile.mover.index()];
        let [other_near, other_far] = self.edges[pile.mover.other().index()];
        let mut terrain = Terrain {
            costs: [[B::NONE; L]; 3],
            own: [FourSets::NONE; L],
            east: [B::NONE; L],
            north: [B::NONE; L],
            edges: FourSets([own_near, own_far, other_near, other_far]),
        };
        // The sites that can never be filled.
        let mut barred: B = pile.blocked;
        for level in 0..L {
            let UncutWays { east, north } = self.uncut(pile, level);
            terrain.east[level] = east;
            terrain.north[level] = north;
            terrain.own[level] = FourSets([
                own.visible[level],
                own.visible[level],
                other.visible[level],
                other.visible[level],
            ]);
            let open: B = self.open(pile, level);
            terrain.costs[0][level] = open;
            if level == 0 {
                continue;
            }

            let under: B = pile.filled(level - 1);
            barred = barred.above();
            let lacking: B = self.sites[level] & !pile.filled(level) & !open & !barred;
            let two: B = under.above_two();
            let three: B = under.above_three();
            let (near_enough, just_possible): (B, B) = if level == 1 { (two, !two) } else { (three, two & !three) };
            terrain.costs[1][level] = lacking & near_enough;
            terrain.costs[2][level] = lacking & just_possible;
        }
        terrain
    }
}

impl<B: LevelBits, const L: usize> Terrain<B, L> {
    #[inline(always)]
    fn paths(&self) -> [PlayerPaths<B>; 2] {
        let mut waves: Waves<B> = [[FourSets::NONE; TOLD_LEVELS]; FAR + 2];
        let [own, other] = self.spread(&mut waves);
        [self.paths_of(0, own, &waves), self.paths_of(2, other, &waves)]
    }

    /// Fills `waves` until a turn past the far edges, and returns each player's distance between the edges.
    #[inline(always)]
    fn spread(&self, waves: &mut Waves<B>) -> [usize; 2] {
        // What touched the reached sites 1, 2 and 3 turns ago.
        let mut fronts: [[FourSets<B>; L]; 3] = [[FourSets::NONE; L]; 3];
        let mut reached: [FourSets<B>; L] = [FourSets::NONE; L];
        let mut distances: [usize; 2] = [FAR; 2];
        for (now, wave) in waves.iter_mut().enumerate() {
            for (front, sites) in fronts.iter().zip(&self.costs) {
                for level in 0..L {
                    reached[level] = reached[level] | front[level] & FourSets::all(sites[level]);
                }
            }
            fronts = [self.flood(&mut reached), fronts[0], fronts[1]];

            *wave = [reached[0], reached[1]];
            for (player, distance) in distances.iter_mut().enumerate() {
                if reached[0].0[2 * player].meets(self.edges.0[2 * player + 1]) {
                    *distance = now.min(*distance);
                }
            }
            if now > distances[0].max(distances[1]) {
                break;
            }
        }
        distances
    }

    /// Adds the own groups that `reached` touches, since they cost nothing. Returns all that it then touches.
    #[inline(always)]
    fn flood(&self, reached: &mut [FourSets<B>; L]) -> [FourSets<B>; L] {
        let mut front: [FourSets<B>; L] = [FourSets::NONE; L];
        loop {
            let mut grown: FourSets<B> = FourSets::NONE;
            for level in 0..L {
                front[level] = self.touching(reached, level);
                let new: FourSets<B> = front[level] & self.own[level] & !reached[level];
                reached[level] = reached[level] | new;
                grown = grown | new;
            }
            if !grown.any() {
                return front;
            }
        }
    }

    /// The sites of a level that touch `reached`, or lie on the edge from which it spreads.
    #[inline(always)]
    fn touching(&self, reached: &[FourSets<B>; L], level: usize) -> FourSets<B> {
        let set: FourSets<B> = reached[level];
        let east: FourSets<B> = FourSets::all(self.east[level]);
        let north: FourSets<B> = FourSets::all(self.north[level]);
        let beside: FourSets<B> =
            (set & east) << 1 | set >> 1 & east | (set & north) << B::STRIDE | set >> B::STRIDE & north;
        let from_below: FourSets<B> = match level.checked_sub(1) {
            Some(lower) => FourSets(from_fn(|lane| reached[lower].0[lane].above())),
            None => self.edges,
        };
        let from_above: FourSets<B> = match reached.get(level + 1) {
            Some(higher) => FourSets(from_fn(|lane| higher.0[lane].below())),
            None => FourSets::NONE,
        };
        beside | from_below | from_above
    }

    /// For the player whose two lanes begin with this one.
    #[inline(always)]
    fn paths_of(&self, lane: usize, distance: usize, waves: &Waves<B>) -> PlayerPaths<B> {
        let meeting = |from_near: usize, from_far: usize| -> [B; TOLD_LEVELS] {
            from_fn(|level| waves[from_near][level].0[lane] & waves[from_far][level].0[lane + 1])
        };
        let [open, costly, _] = &self.costs;
        let count =
            |sites: [B; TOLD_LEVELS], among: &[B; L]| (sites[0] & among[0]).count() + (sites[1] & among[1]).count();

        // The waves from both edges pay for the site on which they meet. So these are the sites whose two distances
        // add up to at most one, and at most two, more than the player's.
        let mut one_over: [B; TOLD_LEVELS] = meeting(0, distance + 1);
        let mut two_over: [B; TOLD_LEVELS] = [B::NONE; TOLD_LEVELS];
        let mut narrows: [B; TOLD_LEVELS] = [B::NONE; TOLD_LEVELS];
        let mut one_way_turns: u32 = 0;
        let mut two_way_turns: u32 = 0;
        for turn in 1..distance + 2 {
            let exact: [B; TOLD_LEVELS] = meeting(turn, distance + 1 - turn);
            let loose: [B; TOLD_LEVELS] = meeting(turn, distance + 2 - turn);
            one_over = from_fn(|level| one_over[level] | exact[level]);
            two_over = from_fn(|level| two_over[level] | loose[level]);
            let ways: u32 = count(exact, open);
            one_way_turns += u32::from(ways == 1);
            two_way_turns += u32::from(ways == 2);
            let if_narrow: B = if ways <= 2 { !B::NONE } else { B::NONE };
            narrows = from_fn(|level| narrows[level] | exact[level] & if_narrow);
        }

        PlayerPaths {
            distance: distance as u32,
            needed: from_fn(|level| one_over[level] & open[level] | two_over[level] & costly[level]),
            unsupported: count(two_over, costly),
            detours: from_fn(|level| two_over[level] & open[level]),
            held: from_fn(|level| one_over[level] & self.own[level].0[lane]),
            one_way_turns,
            two_way_turns,
            narrows: from_fn(|level| narrows[level] & open[level]),
        }
    }
}
