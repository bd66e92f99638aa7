//! The eight sites around a site on its level, as one number. Mirror images have the same, as the mover sees them.

use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;
use std::array::from_fn;
use std::sync::LazyLock;
use tablas_plugin::Player;

/// Each of the eight is a digit in base 3: empty, the mover's or the opponent's.
pub(super) const SURROUNDINGS: usize = 3_usize.pow(8);

/// The files and ranks of the eight, counted from the lower left one, in the order of their digits.
const NEIGHBOURS: [[usize; 2]; 8] = [[0, 0], [1, 0], [2, 0], [0, 1], [2, 1], [0, 2], [1, 2], [2, 2]];

/// The ranks of the largest board, with one more at each edge.
const FRAMED_RANKS: usize = 18;

static CODES: LazyLock<SurroundingCodes> = LazyLock::new(SurroundingCodes::new);

struct SurroundingCodes {
    /// For three ranks of three bits, the number whose digit is 1 for each neighbour among them.
    of_bits: [u16; 512],
    /// By mover, the least among the mirror images of each.
    standard: [Vec<u16>; 2],
}

impl SurroundingCodes {
    fn new() -> SurroundingCodes {
        let place_value =
            |site: [usize; 2]| 3_u16.pow(NEIGHBOURS.iter().take_while(|&&other| other != site).count() as u32);
        let of_bits = |bits: usize| {
            let present = NEIGHBOURS
                .into_iter()
                .filter(|[file, rank]| bits >> (3 * rank + file) & 1 != 0);
            present.map(place_value).sum()
        };
        let standard = |mover: Player| -> Vec<u16> {
            let mirrors: [[u16; 8]; 4] = [[0, 0], [2, 0], [0, 2], [2, 2]].map(|[far_file, far_rank]: [usize; 2]| {
                NEIGHBOURS.map(|[file, rank]| {
                    let [along, across] = if mover == Player::White {
                        [file, rank]
                    } else {
                        [rank, file]
                    };
                    place_value([along.abs_diff(far_file), across.abs_diff(far_rank)])
                })
            });
            let least = |code: u16| {
                let digits: [u16; 8] = from_fn(|index| code / 3_u16.pow(index as u32) % 3);
                let image = |values: &[u16; 8]| digits.iter().zip(values).map(|(digit, value)| digit * value).sum();
                mirrors.iter().map(image).fold(u16::MAX, u16::min)
            };
            (0..SURROUNDINGS as u16).map(least).collect()
        };
        SurroundingCodes {
            of_bits: from_fn(of_bits),
            standard: Player::BOTH.map(standard),
        }
    }
}

/// One level, with a frame of one site all round. On level 0, each player's edges are lined with that player's balls.
pub(super) struct FramedLevel {
    /// The mover's ranks, and then the opponent's.
    ranks: [[u32; FRAMED_RANKS]; 2],
    of_bits: &'static [u16; 512],
    standard: &'static [u16],
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    pub(super) fn framed(&self, pile: &Pile<B, N>, level: usize) -> FramedLevel {
        let width: u32 = self.config.width;
        let height = self.config.height as usize;
        let whole_rank: u32 = (1 << width) - 1;
        let ranks_of = |player: Player| {
            let balls: B = pile.balls[player.index()][level];
            let mut ranks: [u32; FRAMED_RANKS] = [0; FRAMED_RANKS];
            let sides: u32 = if level == 0 && player == Player::White {
                1 | 2 << width
            } else {
                0
            };
            for (rank, bits) in (0..).zip(&mut ranks[1..=height]) {
                *bits = ((balls >> (rank * B::STRIDE)).word(0) as u32 & whole_rank) << 1 | sides;
            }
            if level == 0 && player == Player::Black {
                ranks[0] = whole_rank << 1;
                ranks[height + 1] = whole_rank << 1;
            }
            ranks
        };
        let codes: &'static SurroundingCodes = &CODES;
        FramedLevel {
            ranks: [ranks_of(pile.mover), ranks_of(pile.mover.other())],
            of_bits: &codes.of_bits,
            standard: &codes.standard[pile.mover.index()],
        }
    }
}

impl FramedLevel {
    /// Below [`SURROUNDINGS`].
    #[inline(always)]
    pub fn around(&self, file: u32, rank: u32) -> usize {
        let digits = |ranks: &[u32; FRAMED_RANKS]| {
            let three = |offset: u32| (ranks[(rank + offset) as usize] >> file & 0b111) << (3 * offset);
            usize::from(self.of_bits[(three(0) | three(1) | three(2)) as usize])
        };
        self.standard[digits(&self.ranks[0]) + 2 * digits(&self.ranks[1])].into()
    }
}
