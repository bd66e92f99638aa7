//! A position as bitboards, as words, and as a setup.

use crate::config::SlidingConfig;
use tablas_bits::Bits;
use tablas_plugin::{Player, Setup};

/// Kinds of piece. A soldier's kind is its player's index.
pub(crate) const NEUTRON: u8 = 2;
pub(crate) const WALL: u8 = 3;

/// The phase in which only the soldier's move is left.
pub(crate) const SOLDIER_DUE: u8 = 1;

/// The words of the largest state: three sets of 128 bits, and one more.
const MOST_WORDS: usize = 7;

// A state is White's soldiers, Black's and the walls. The upper half of its last word holds the rest.
const NEUTRON_SHIFT: u32 = 32;
const NEUTRON_MASK: u32 = 127;
const MOVER_SHIFT: u32 = 40;
const SOLDIER_DUE_SHIFT: u32 = 41;

/// A position as its mover sees it.
#[derive(Clone, Copy)]
pub(crate) struct BitPosition<B> {
    /// The mover's soldiers.
    pub mine: B,
    pub theirs: B,
    pub walls: B,
    pub neutron: B,
    pub mover: Player,
    pub soldier_due: bool,
}

impl<B: Bits> BitPosition<B> {
    /// Small boards pack two sets into a word, since searches copy states more than they do anything else.
    const PACKED: bool = B::BITS == 32;
    pub const WORDS: usize = if Self::PACKED { 2 } else { 3 * B::WORDS + 1 };

    #[inline(always)]
    pub fn load(state: &[u64]) -> Self {
        let last: u64 = state[Self::WORDS - 1];
        let set = |index: usize| -> B {
            if Self::PACKED {
                B::load(&[state[index / 2] >> (index % 2 * 32)])
            } else {
                B::load(&state[index * B::WORDS..])
            }
        };
        let mover = Player::from_bit(last >> MOVER_SHIFT);
        BitPosition {
            mine: set(mover.index()),
            theirs: set(mover.other().index()),
            walls: set(2),
            neutron: B::at((last >> NEUTRON_SHIFT) as u32 & NEUTRON_MASK),
            mover,
            soldier_due: last >> SOLDIER_DUE_SHIFT != 0,
        }
    }

    /// The state, in the first [`Self::WORDS`] words.
    #[inline(always)]
    pub fn words(&self) -> [u64; MOST_WORDS] {
        let mut words: [u64; MOST_WORDS] = [0; MOST_WORDS];
        if Self::PACKED {
            words[0] = self.mine.word(0) << (32 * self.mover.index())
                | self.theirs.word(0) << (32 * self.mover.other().index());
            words[1] = self.walls.word(0);
        } else {
            let white: B = self.soldiers(Player::White);
            let black: B = self.soldiers(Player::Black);
            white.store(&mut words);
            black.store(&mut words[B::WORDS..]);
            self.walls.store(&mut words[2 * B::WORDS..]);
        }
        words[Self::WORDS - 1] |= u64::from(self.neutron.first()) << NEUTRON_SHIFT
            | (self.mover as u64) << MOVER_SHIFT
            | u64::from(self.soldier_due) << SOLDIER_DUE_SHIFT;
        words
    }

    #[inline(always)]
    pub fn soldiers(&self, owner: Player) -> B {
        if owner == self.mover { self.mine } else { self.theirs }
    }

    /// Everything but the neutron.
    #[inline(always)]
    pub fn obstacles(&self) -> B {
        self.mine | self.theirs | self.walls
    }

    /// The opponent's position, once the neutron and the mover's soldiers stand here.
    #[inline(always)]
    pub fn passed(&self, neutron: B, soldiers: B) -> Self {
        BitPosition {
            mine: self.theirs,
            theirs: soldiers,
            neutron,
            mover: self.mover.other(),
            soldier_due: false,
            ..*self
        }
    }

    /// The position half-way through the turn, once the neutron has gone to `stop`.
    #[inline(always)]
    pub fn with_neutron_moved(&self, stop: B) -> Self {
        BitPosition {
            neutron: stop,
            soldier_due: true,
            ..*self
        }
    }

    /// The position of a setup that has exactly one neutron.
    pub fn from_setup(setup: &Setup) -> Self {
        let set = |kind: u8| B::of(setup.sites_of(kind).map(|site| site.0.into()));
        BitPosition {
            mine: set(setup.mover as u8),
            theirs: set(setup.mover.other() as u8),
            walls: set(WALL),
            neutron: set(NEUTRON),
            mover: setup.mover,
            soldier_due: setup.phase == SOLDIER_DUE,
        }
    }

    pub fn to_setup(self, config: &SlidingConfig) -> Setup {
        let mut pieces: Vec<Option<u8>> = vec![None; config.squares() as usize];
        let mut put = |set: B, kind: u8| {
            for square in set.squares() {
                pieces[square.first() as usize] = Some(kind);
            }
        };
        put(self.mine, self.mover as u8);
        put(self.theirs, self.mover.other() as u8);
        put(self.neutron, NEUTRON);
        put(self.walls, WALL);

        let mut setup = Setup::new(pieces, self.mover);
        setup.phase = self.soldier_due.into();
        setup
    }
}
