//! The inputs of a turn: four for where its ball goes, two for where it comes from, and one for what sort of turn it is.

use super::paths::TOLD_LEVELS;
use super::surroundings::{FramedLevel, SURROUNDINGS};
use super::survey::{PlayerSurvey, bits_at};
use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::pile::Pile;
use crate::sites::Coordinates;
use crate::step::AkronStep;
use std::array::from_fn;

/// The inputs that hold of one turn.
pub type TurnInputs = [u16; 7];

/// For each player, a site is off the paths, on a detour, needed, or needed where the way is narrow.
const ROLES: usize = 16;

/// The mover's lead, from -2 to 2, with the shorter distance, from 1 to 4.
const RACES: usize = 20;

/// Levels are told apart as 0, 1 and higher. What rests on a ball is nothing, the mover's, or the opponent's.
const HEIGHTS: usize = 3;
const LOADS: usize = 3;

/// The supply is empty, nearly so, or ample.
const SUPPLIES: usize = 3;
const NEARLY_EMPTY: u32 = 3;

// Where the inputs of each sort begin. The first input stands in for those of a ball's origin, where it is placed.
const NO_ORIGIN: usize = 0;
const AROUND_TARGET: usize = NO_ORIGIN + 1;
const IN_RACE: usize = AROUND_TARGET + 2 * SURROUNDINGS;
const FOOTING: usize = IN_RACE + HEIGHTS * ROLES * RACES;
const FROM_EDGES: usize = FOOTING + HEIGHTS * ROLES * 16;
const AROUND_ORIGIN: usize = FROM_EDGES + HEIGHTS * ROLES * 16;
const ORIGIN_USE: usize = AROUND_ORIGIN + 2 * SURROUNDINGS;
const SORT: usize = ORIGIN_USE + HEIGHTS * LOADS * 32;

/// How many inputs there are.
pub const TURN_INPUT_COUNT: usize = SORT + (1 + HEIGHTS * LOADS) * HEIGHTS * SUPPLIES;

/// Tells the inputs of the turns of one position.
pub(super) struct TurnDescriber<'a, B, const N: usize> {
    pyramid: &'a Pyramid<B, N>,
    pile: &'a Pile<B, N>,
    /// Balls above these levels are taken to have the surroundings of the highest.
    frames: [FramedLevel; HEIGHTS],
    /// By height, the four binary digits of each site's role.
    roles: [[B; 4]; HEIGHTS],
    /// The holes that would complete a block which each player can climb, or needs.
    completing: [B; 4],
    /// By height, what a ball is good for where it is.
    uses: [[B; 5]; HEIGHTS],
    race: usize,
    supply: usize,
}

/// The inputs of a ball that moves.
#[derive(Clone, Copy)]
pub(super) struct BallOrigin {
    pub inputs: [usize; 2],
    sort: usize,
}

impl BallOrigin {
    pub const SUPPLY: BallOrigin = BallOrigin {
        inputs: [NO_ORIGIN; 2],
        sort: 0,
    };
}

impl<'a, B: LevelBits, const N: usize> TurnDescriber<'a, B, N> {
    pub fn new(pyramid: &'a Pyramid<B, N>, pile: &'a Pile<B, N>) -> Self {
        let [mover, waiter]: [PlayerSurvey<B, N>; 2] = pyramid.surveys(pile);
        let mut roles: [[B; 4]; HEIGHTS] = [[B::NONE; 4]; HEIGHTS];
        let mut uses: [[B; 5]; HEIGHTS] = [[B::NONE; 5]; HEIGHTS];
        for level in 0..TOLD_LEVELS {
            let needed = |survey: &PlayerSurvey<B, N>| survey.paths.needed[level];
            let odd = |survey: &PlayerSurvey<B, N>| {
                survey.paths.detours[level] & !needed(survey) | survey.paths.narrows[level]
            };
            roles[level] = [odd(&mover), needed(&mover), odd(&waiter), needed(&waiter)];
            uses[level] = [
                mover.paths.held[level],
                pyramid.beside(needed(&mover)),
                pyramid.beside(waiter.paths.held[level]),
                pyramid.beside(needed(&waiter)),
                (mover.paths.needed[1] | waiter.paths.needed[1]).below() & if level == 0 { !B::NONE } else { B::NONE },
            ];
        }

        let nearly_whole: B = pyramid.sites[1] & pile.filled(0).above_three() & !pile.filled(0).above_four();
        let completing = |blocks: B| (blocks & nearly_whole).below();
        let lead: u32 = (waiter.paths.distance + 2).saturating_sub(mover.paths.distance).min(4);
        let shorter: u32 = mover.paths.distance.min(waiter.paths.distance).clamp(1, 4) - 1;
        TurnDescriber {
            pyramid,
            pile,
            frames: from_fn(|level| pyramid.framed(pile, level)),
            roles,
            completing: [
                completing(mover.climbers[0].above()),
                completing(waiter.climbers[0].above()),
                completing(mover.paths.needed[1]),
                completing(waiter.paths.needed[1]),
            ],
            uses,
            race: (4 * lead + shorter) as usize,
            supply: match pyramid.balls_in_supply(pile, pile.mover) {
                0 => 0,
                1..=NEARLY_EMPTY => 1,
                _ => 2,
            },
        }
    }

    /// Nothing, for a swap.
    pub fn inputs(&self, action: AkronStep<B>) -> Option<TurnInputs> {
        let (origin, to): (BallOrigin, SiteBit<B>) = match action {
            AkronStep::Place(hole) => (BallOrigin::SUPPLY, SiteBit::hole(hole)),
            AkronStep::Move(from, to) => (self.origin(from), to),
            AkronStep::Swap => return None,
        };
        let [around, in_race, footing, from_edges] = self.target(to);
        let [around_origin, origin_use] = origin.inputs;
        let sort: usize = self.sort(origin, to.level);
        Some([around, in_race, footing, from_edges, around_origin, origin_use, sort].map(|input| input as u16))
    }

    #[inline(always)]
    pub fn target(&self, to: SiteBit<B>) -> [usize; 4] {
        let height: usize = to.level.min(HEIGHTS - 1);
        let bit: u32 = to.bit.first();
        let point: Coordinates = to.point();
        let role: usize = height * ROLES + bits_at(&self.roles[height], bit);
        let footing: usize = match to.level.checked_sub(1) {
            None => bits_at(&self.completing, bit),
            Some(lower) => (to.bit.below() & self.pile.balls[self.pile.mover.index()][lower]).count() as usize,
        };

        let last: Coordinates = self.pyramid.config.far_corner(point.level);
        let from_edge = |at: u32, last: u32| at.min(last - at).min(3) as usize;
        let from_edges: [usize; 2] = [from_edge(point.file, last.file), from_edge(point.rank, last.rank)];
        let from_own_edges: usize = from_edges[self.pile.mover.index()];
        let from_other_edges: usize = from_edges[self.pile.mover.other().index()];
        [
            AROUND_TARGET + self.surroundings(height, point),
            IN_RACE + role * RACES + self.race,
            FOOTING + role * 16 + footing,
            FROM_EDGES + role * 16 + from_own_edges * 4 + from_other_edges,
        ]
    }

    #[inline(always)]
    pub fn origin(&self, from: SiteBit<B>) -> BallOrigin {
        let height: usize = from.level.min(HEIGHTS - 1);
        let carries = |player: usize| from.bit.above().meets(self.pile.balls[player][from.level + 1]);
        let load: usize =
            usize::from(carries(self.pile.mover.index())) + 2 * usize::from(carries(self.pile.mover.other().index()));
        let sort: usize = height * LOADS + load;
        BallOrigin {
            inputs: [
                AROUND_ORIGIN + self.surroundings(height, from.point()),
                ORIGIN_USE + sort * 32 + bits_at(&self.uses[height], from.bit.first()),
            ],
            sort: 1 + sort,
        }
    }

    /// The input for a ball that comes from there to this level.
    #[inline(always)]
    pub fn sort(&self, origin: BallOrigin, level: usize) -> usize {
        SORT + (origin.sort * HEIGHTS + level.min(HEIGHTS - 1)) * SUPPLIES + self.supply
    }

    /// Those on the board are told from those above it.
    #[inline(always)]
    fn surroundings(&self, height: usize, point: Coordinates) -> usize {
        usize::from(height > 0) * SURROUNDINGS + self.frames[height].around(point.file, point.rank)
    }
}
