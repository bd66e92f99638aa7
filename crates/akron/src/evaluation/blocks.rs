//! The inputs for each 2 × 2 block that has a ball: its *pattern*, which is its four sites and the one on top of them.
//!
//! A pattern gives one input together with where it lies, and one together with what it means to the players' paths.
//! Mirror images share their inputs, and so do the two players, whose boards are mirror images in the diagonal.

use super::counts::COUNT_INPUTS;
use super::survey::{PlayerSurvey, bits_at};
use crate::block_places::{BANDS, PLACES};
use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;
use std::array::from_fn;
use std::sync::LazyLock;
use tablas_plugin::Player;

/// A pattern's code has four bits for the mover's balls in the block, four for the opponent's, and one each for the top.
const CODES: usize = 1 << 10;

/// How many patterns there can be, and how many of them are left if mirror images are not told apart.
const PATTERNS: usize = 113;
const SHAPES: usize = 41;

/// How many patterns in places are left if mirror images are not told apart.
const PLACED_SHAPES: usize = 753;

/// For each player, a bit if the block has a needed site, one if it has a climber, and on the board one if it is held.
const UPPER_ROLES: usize = 1 << 4;
const BOARD_ROLES: usize = 1 << 6;

/// These inputs follow the counts'.
const PLACED_SHAPES_START: usize = COUNT_INPUTS;
const BOARD_ROLES_START: usize = PLACED_SHAPES_START + PLACED_SHAPES;
const UPPER_ROLES_START: usize = BOARD_ROLES_START + SHAPES * BOARD_ROLES;

/// How many inputs there are, of counts and blocks together.
pub const INPUT_COUNT: usize = UPPER_ROLES_START + SHAPES * UPPER_ROLES;

static NUMBERS: LazyLock<PatternNumbers> = LazyLock::new(PatternNumbers::new);

/// A pattern in a place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlacedPattern {
    code: usize,
    file_band: usize,
    rank_band: usize,
}

impl PlacedPattern {
    /// The same with the block's corners in another order.
    fn with_corners(self, order: [usize; 4]) -> PlacedPattern {
        let mut code: usize = self.code & !0xFF;
        for (to, from) in order.into_iter().enumerate() {
            code |= (self.code >> from & 0x11) << to;
        }
        PlacedPattern { code, ..self }
    }

    fn mirrored_files(self) -> PlacedPattern {
        PlacedPattern {
            file_band: BANDS - 1 - self.file_band,
            ..self.with_corners([1, 0, 3, 2])
        }
    }

    fn transposed(self) -> PlacedPattern {
        PlacedPattern {
            file_band: self.rank_band,
            rank_band: self.file_band,
            ..self.with_corners([0, 2, 1, 3])
        }
    }

    /// The one that stands for all its mirror images, as White would see it in the place of `mover`.
    fn standard(self, mover: Player) -> PlacedPattern {
        let seen: PlacedPattern = match mover {
            Player::White => self,
            Player::Black => self.transposed(),
        };
        let upside_down: PlacedPattern = seen.transposed().mirrored_files().transposed();
        let least = |pattern: PlacedPattern| pattern.min(pattern.mirrored_files());
        least(seen).min(least(upside_down))
    }
}

/// The numbers of patterns, by mover.
struct PatternNumbers {
    /// By code.
    patterns: [u8; CODES],
    /// By pattern.
    shapes: [[u8; PATTERNS]; 2],
    /// By place, then by pattern.
    placed_shapes: [[[u16; PATTERNS]; PLACES]; 2],
}

impl PatternNumbers {
    fn new() -> PatternNumbers {
        let codes: Vec<usize> = (0..CODES).filter(|&code| is_pattern(code)).collect();
        let standard = |mover: Player, place: usize, pattern: usize| {
            let placed = PlacedPattern {
                code: codes[pattern],
                file_band: place % BANDS,
                rank_band: place / BANDS,
            };
            placed.standard(mover)
        };
        let standards_in = |places: &[usize]| -> Vec<PlacedPattern> {
            let in_place = |&place: &usize| (0..PATTERNS).map(move |pattern| standard(Player::White, place, pattern));
            let mut standards: Vec<PlacedPattern> = places.iter().flat_map(in_place).collect();
            standards.sort_unstable();
            standards.dedup();
            standards
        };

        // The middle is the one place that no mirror moves.
        let middle: usize = PLACES / 2;
        let shapes: Vec<PlacedPattern> = standards_in(&[middle]);
        let placed_shapes: Vec<PlacedPattern> = standards_in(&Vec::from_iter(0..PLACES));
        assert_eq!(
            [codes.len(), shapes.len(), placed_shapes.len()],
            [PATTERNS, SHAPES, PLACED_SHAPES]
        );

        let number = |all: &[PlacedPattern], one: PlacedPattern| all.partition_point(|&other| other < one);
        PatternNumbers {
            patterns: from_fn(|code| codes.binary_search(&code).unwrap_or(0) as u8),
            shapes: Player::BOTH
                .map(|mover| from_fn(|pattern| number(&shapes, standard(mover, middle, pattern)) as u8)),
            placed_shapes: Player::BOTH.map(|mover| {
                from_fn(|place| from_fn(|pattern| number(&placed_shapes, standard(mover, place, pattern)) as u16))
            }),
        }
    }
}

/// Whether no site has two balls, and a ball on top has its supports.
fn is_pattern(code: usize) -> bool {
    let [own, other, top] = [code & 0xF, code >> 4 & 0xF, code >> 8];
    own & other == 0 && top != 0b11 && (top == 0 || own | other == 0xF)
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// The inputs for the blocks of the two lowest levels, given the mover and then the other player.
    #[inline(always)]
    pub(super) fn add_blocks(&self, pile: &Pile<B, N>, [mover, waiter]: &[PlayerSurvey<B, N>; 2], out: &mut Vec<u16>) {
        let numbers: &PatternNumbers = &NUMBERS;
        let shapes: &[u8; PATTERNS] = &numbers.shapes[pile.mover.index()];
        let placed_shapes: &[[u16; PATTERNS]; PLACES] = &numbers.placed_shapes[pile.mover.index()];

        let roles: [B; 6] = [
            mover.paths.needed[0].above() | mover.paths.needed[1],
            waiter.paths.needed[0].above() | waiter.paths.needed[1],
            mover.climbers[0].above(),
            waiter.climbers[0].above(),
            mover.paths.held[0].above(),
            waiter.paths.held[0].above(),
        ];
        for block in (self.sites[0].above_four() & self.not_last_file & pile.filled(0).above()).indices() {
            let pattern: usize = numbers.patterns[code_of(pile, 0, block)].into();
            let placed: usize = PLACED_SHAPES_START + usize::from(placed_shapes[self.block_places.of(block)][pattern]);
            let in_role: usize =
                BOARD_ROLES_START + usize::from(shapes[pattern]) * BOARD_ROLES + bits_at(&roles, block);
            out.extend([placed as u16, in_role as u16]);
        }

        let roles: [B; 4] = [
            mover.paths.needed[1].above(),
            waiter.paths.needed[1].above(),
            mover.climbers[1].above(),
            waiter.climbers[1].above(),
        ];
        for block in (self.sites[1].above_four() & pile.filled(1).above()).indices() {
            let pattern: usize = numbers.patterns[code_of(pile, 1, block)].into();
            let shape = usize::from(shapes[pattern]);
            out.push((UPPER_ROLES_START + shape * UPPER_ROLES + bits_at(&roles, block)) as u16);
        }
    }
}

/// The code of the pattern whose lower left site has this bit.
#[inline(always)]
fn code_of<B: LevelBits, const N: usize>(pile: &Pile<B, N>, level: usize, block: u32) -> usize {
    let own: &[B; N] = &pile.balls[pile.mover.index()];
    let other: &[B; N] = &pile.balls[pile.mover.other().index()];
    let corners = |balls: B| {
        let near: u64 = (balls >> block).word(0);
        (near & 0b11 | near >> (B::STRIDE - 2) & 0b1100) as usize
    };
    corners(own[level]) | corners(other[level]) << 4 | bits_at(&[own[level + 1], other[level + 1]], block) << 8
}
