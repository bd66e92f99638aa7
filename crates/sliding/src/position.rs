//! A position as bitboards, as words, and as a setup.

use crate::config::SlidingConfig;
use tablas_bits::Bits;
use tablas_plugin::{Fault, Player, Setup, Site};

/// Kinds of piece. A soldier's kind is its player's index.
pub(crate) const NEUTRON: u8 = 2;
pub(crate) const WALL: u8 = 3;

/// The phase in which only the soldier's move is left.
pub(crate) const SOLDIER_DUE: u8 = 1;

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
        let last = state[Self::WORDS - 1];
        let set = |index: usize| match Self::PACKED {
            true => B::load(&[state[index / 2] >> (index % 2 * 32)]),
            false => B::load(&state[index * B::WORDS..]),
        };
        let mover = Player::from_bit(last >> 40);
        BitPosition {
            mine: set(mover.index()),
            theirs: set(mover.other().index()),
            walls: set(2),
            neutron: B::at((last >> 32) as u32 & 127),
            mover,
            soldier_due: last >> 41 != 0,
        }
    }

    /// The state, in the first [`Self::WORDS`] words.
    #[inline(always)]
    pub fn words(&self) -> [u64; 7] {
        let mut words = [0; 7];
        if Self::PACKED {
            words[0] = self.mine.word(0) << (32 * self.mover.index())
                | self.theirs.word(0) << (32 * self.mover.other().index());
            words[1] = self.walls.word(0);
        } else {
            let (white, black) = if self.mover == Player::White {
                (self.mine, self.theirs)
            } else {
                (self.theirs, self.mine)
            };
            white.store(&mut words);
            black.store(&mut words[B::WORDS..]);
            self.walls.store(&mut words[2 * B::WORDS..]);
        }
        words[Self::WORDS - 1] |=
            u64::from(self.neutron.first()) << 32 | (self.mover as u64) << 40 | u64::from(self.soldier_due) << 41;
        words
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

    pub fn from_setup(config: &SlidingConfig, setup: &Setup) -> Result<Self, Vec<Fault>> {
        let neutrons: Vec<Site> = setup.sites_of(NEUTRON).collect();
        if neutrons.len() != 1 {
            let names: Vec<String> = neutrons.iter().map(|site| config.name(site.0.into())).collect();
            let found = match names.len() {
                0 => "there is no neutron".to_owned(),
                count => format!("there are {count} neutrons ({})", names.join(", ")),
            };
            return Err(vec![Fault::new(
                format!("{found}; a position needs exactly one"),
                neutrons,
            )]);
        }
        let set = |kind: u8| B::of(setup.sites_of(kind).map(|site| site.0.into()));
        Ok(BitPosition {
            mine: set(setup.mover as u8),
            theirs: set(setup.mover.other() as u8),
            walls: set(WALL),
            neutron: set(NEUTRON),
            mover: setup.mover,
            soldier_due: setup.phase == SOLDIER_DUE,
        })
    }

    pub fn to_setup(self, config: &SlidingConfig) -> Setup {
        let (mover, waiting) = (self.mover as u8, self.mover.other() as u8);
        let kinds = [
            (self.mine, mover),
            (self.theirs, waiting),
            (self.neutron, NEUTRON),
            (self.walls, WALL),
        ];
        let piece = |square: u32| {
            kinds
                .iter()
                .find(|(set, _)| set.meets(B::at(square)))
                .map(|&(_, kind)| kind)
        };
        let mut setup = Setup::new((0..config.squares()).map(piece).collect(), self.mover);
        setup.phase = self.soldier_due.into();
        setup
    }
}
