//! The endings, as tests of a position.

use super::goal_checks::{GoalCheck, JoinCheck, check_of, holds_apart};
use super::position::{GridPosition, KindCode, StateLayout};
use super::tables::{BoardTables, TableCache};
use crate::rulebook::{Criterion, EndingRule, Region, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status};

/// So many tests of `joins` remember their groups in a playout. Any others start afresh after each step.
const MOST_REMEMBERED: usize = 4;

/// The kinds of piece that a step may put on a cell, and those that it may take off one.
pub(super) struct Upheaval {
    pub arriving: Vec<u8>,
    pub leaving: Vec<u8>,
}

/// One ending, for one player.
pub(super) struct GoalTest<B> {
    pub player: Player,
    /// An index into the rulebook's endings.
    pub ending: usize,
    pub chosen: ChosenPieces<B>,
    pub check: GoalCheck<B>,
    kinds: Vec<u8>,
    status: Status,
}

/// The pieces that count.
pub(super) struct ChosenPieces<B> {
    /// For each side of which every kind counts, the cells on which they do. For the others, none.
    sides: [B; 3],
    /// Kinds that count without the rest of their side.
    kinds: Vec<KindCode>,
    /// The cells on which pieces count.
    pub on: B,
}

impl<B: Bits> ChosenPieces<B> {
    fn new(rules: &Rulebook, layout: &StateLayout, kinds: &[u8], on: B) -> ChosenPieces<B> {
        let mut chosen = ChosenPieces {
            sides: [B::NONE; 3],
            kinds: Vec::new(),
            on,
        };
        for &kind in kinds {
            let code: KindCode = layout.code(kind);
            let mut fellows = (0..rules.wall()).filter(|&other| layout.code(other).side == code.side);
            if fellows.all(|fellow| kinds.contains(&fellow)) {
                chosen.sides[code.side] = on;
            } else {
                chosen.kinds.push(code);
            }
        }
        chosen
    }

    #[inline(always)]
    pub fn of(&self, at: &GridPosition<B>) -> B {
        let mut pieces: B = B::NONE;
        for side in 0..3 {
            pieces |= at.sides[side] & self.sides[side];
        }
        for &kind in &self.kinds {
            pieces |= at.pieces(kind) & self.on;
        }
        pieces
    }
}

impl<B> GoalTest<B> {
    /// Who has won if it holds.
    pub fn winner(&self) -> Option<Player> {
        self.status.winner()
    }
}

/// For some tests of `joins`, the pieces that are linked to the first area. It follows one game, step by step.
pub(super) struct GroupMemory<B>([B; MOST_REMEMBERED]);

pub(super) struct Umpire<B> {
    /// Every ending for each player: White's in order, and then Black's.
    tests: Vec<GoalTest<B>>,
    /// For each player, the indices of that player's tests and then of the other's.
    orders: [Vec<usize>; 2],
}

impl<B: Bits> Umpire<B> {
    pub fn new(rules: &Rulebook, layout: &StateLayout, cache: &mut TableCache<B>) -> Umpire<B> {
        let only_adds: bool =
            rules.moves_in_play().next().is_none() && rules.provisos_in_play().all(|way| way.effect.is_none());
        let mut slots = (0..MOST_REMEMBERED).filter(|_| only_adds);

        let mut tests: Vec<GoalTest<B>> = Vec::new();
        for player in Player::BOTH {
            let endings = rules.endings.iter().enumerate();
            for (index, ending) in endings.filter(|(_, ending)| ending.can_hold_for(player)) {
                let kinds: Vec<u8> = rules.kinds_counted_by(ending, player);
                let on: B = Region::or_everywhere(&ending.on, player).narrowed();
                tests.push(GoalTest {
                    player,
                    ending: index,
                    chosen: ChosenPieces::new(rules, layout, &kinds, on),
                    check: check_of(ending, player, cache, &mut slots),
                    kinds,
                    status: ending.result.status(player, rules.reason_index(&ending.name)),
                });
            }
        }
        let of = |player: Player| {
            (0..tests.len())
                .filter(|&index| tests[index].player == player)
                .collect::<Vec<usize>>()
        };
        Umpire {
            orders: Player::BOTH.map(|first| [of(first), of(first.other())].concat()),
            tests,
        }
    }

    pub fn tests(&self) -> &[GoalTest<B>] {
        &self.tests
    }

    /// The indices of all tests, for `first` and then for the other player.
    fn in_order(&self, first: Player) -> impl Iterator<Item = usize> {
        self.orders[first.index()].iter().copied()
    }

    /// The tests that such a step of `player`'s may make hold. None held before it, or the game would be over.
    pub fn watched_after(&self, player: Player, upheaval: &Upheaval) -> Vec<usize> {
        let may_come_to_hold = |&index: &usize| {
            let test: &GoalTest<B> = &self.tests[index];
            let counts_any = |kinds: &[u8]| kinds.iter().any(|kind| test.kinds.contains(kind));
            match test.check {
                GoalCheck::Most => false,
                GoalCheck::AtMost(_) => counts_any(&upheaval.leaving),
                GoalCheck::OneGroup(_) => counts_any(&upheaval.leaving) || counts_any(&upheaval.arriving),
                _ => counts_any(&upheaval.arriving),
            }
        };
        self.in_order(player).filter(may_come_to_hold).collect()
    }

    /// The first ending that holds, testing for `first` and then for the other player.
    pub fn first_to_hold(&self, at: &GridPosition<B>, first: Player, board: &BoardTables<B>) -> Option<Status> {
        self.first_among(&self.orders[first.index()], at, board, None)
    }

    /// The first of the `watched` tests that holds. A `memory` comes with the cell on which the last piece was put.
    #[inline(always)]
    pub fn first_among(
        &self,
        watched: &[usize],
        at: &GridPosition<B>,
        board: &BoardTables<B>,
        mut memory: Option<(&mut GroupMemory<B>, u32)>,
    ) -> Option<Status> {
        for &index in watched {
            let test: &GoalTest<B> = &self.tests[index];
            let pieces: B = test.chosen.of(at);
            let holds: bool = match (&test.check, &mut memory) {
                (&GoalCheck::AtLeast(count), _) => pieces.count() >= count,
                (&GoalCheck::AtMost(count), _) => pieces.count() <= count,
                (GoalCheck::Line(line), _) => line.is_among(pieces),
                (GoalCheck::Joins(join @ JoinCheck { slot: Some(slot), .. }), Some((memory, placed))) => {
                    join.holds_now(pieces, *placed, &mut memory.0[slot % MOST_REMEMBERED])
                }
                (rarer, _) => holds_apart(rarer, pieces, board),
            };
            if holds {
                return Some(test.status);
            }
        }
        None
    }

    /// The first ending with `most` that holds, now that neither player can move.
    pub fn by_majority(&self, at: &GridPosition<B>, first: Player, counts: &MajorityCounts<B>) -> Option<Status> {
        let mut tests = self.in_order(first).map(|index| &self.tests[index]);
        let has_more = |test: &&GoalTest<B>| counts.lead(at, test.ending, test.player) > 0;
        tests.find(has_more).map(|test| test.status)
    }

    /// The memory for a game that goes on from here.
    #[inline(always)]
    pub fn remember(&self, at: &GridPosition<B>) -> GroupMemory<B> {
        let mut memory = GroupMemory([B::NONE; MOST_REMEMBERED]);
        for test in &self.tests {
            if let GoalCheck::Joins(join @ JoinCheck { slot: Some(slot), .. }) = &test.check {
                let pieces: B = test.chosen.of(at);
                memory.0[*slot] = join.neighbours.flood(pieces & join.areas[0], pieces);
            }
        }
        memory
    }
}

/// What each ending with `most` counts for White and for Black, even if it can hold for only one of them.
pub(super) struct MajorityCounts<B>(Vec<Option<[ChosenPieces<B>; 2]>>);

impl<B: Bits> MajorityCounts<B> {
    pub fn new(rules: &Rulebook, layout: &StateLayout) -> MajorityCounts<B> {
        let counted = |ending: &EndingRule| {
            let chosen = |player: Player| {
                let on: B = Region::or_everywhere(&ending.on, player).narrowed();
                ChosenPieces::new(rules, layout, &rules.kinds_counted_by(ending, player), on)
            };
            matches!(ending.criterion, Criterion::Most).then(|| Player::BOTH.map(chosen))
        };
        MajorityCounts(rules.endings.iter().map(counted).collect())
    }

    /// How many more `player` has than the opponent, by the ending with this index. It is 0 for one without `most`.
    #[inline(always)]
    pub fn lead(&self, at: &GridPosition<B>, ending: usize, player: Player) -> i32 {
        let Some(chosen) = &self.0[ending] else { return 0 };
        let count = |player: Player| chosen[player.index()].of(at).count() as i32;
        count(player) - count(player.other())
    }
}
