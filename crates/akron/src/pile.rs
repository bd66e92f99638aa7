//! The balls on the board: as bitboards, as words, and as a setup.

use crate::board::{LevelBits, Pyramid, SiteBit, spots};
use crate::kinds::{BLOCKED, owner_of};
use crate::step::AkronStep;
use tablas_plugin::{Player, Setup};

// A state's first word holds the mover in its lowest bit, and then these. Each level's two sets follow it.
// A blocked hole is in both sets of level 0, as no ball can be, and so needs no words of its own.
const HEIGHT_SHIFT: u32 = 8;
const WHITE_PLACED_SHIFT: u32 = 16;
const BLACK_PLACED_SHIFT: u32 = 32;

/// The balls on the board, and who is to move.
#[derive(Clone, Copy)]
pub(crate) struct Pile<B, const N: usize> {
    /// By player, then by level.
    pub balls: [[B; N]; 2],
    /// The holes that no ball can enter.
    pub blocked: B,
    /// How many each player has on the board.
    pub placed: [u32; 2],
    /// How many levels are in use, and 1 on an empty board.
    pub height: usize,
    pub mover: Player,
}

impl<B: LevelBits, const N: usize> Pile<B, N> {
    #[inline(always)]
    pub fn filled(&self, level: usize) -> B {
        self.balls[0][level] | self.balls[1][level]
    }

    pub fn owner(&self, spot: SiteBit<B>) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|player| spot.level < N && spot.is_in(&self.balls[player.index()]))
    }

    pub fn is_blocked(&self, spot: SiteBit<B>) -> bool {
        spot.level == 0 && self.blocked.meets(spot.bit)
    }

    /// The ball on `from`, and those that drop when it leaves.
    #[inline(always)]
    pub fn column(&self, from: SiteBit<B>) -> [B; N] {
        let mut column: [B; N] = [B::NONE; N];
        let SiteBit { mut level, mut bit } = from;
        while bit.any() {
            column[level] = bit;
            level += 1;
            bit = bit.above() & self.filled(level);
        }
        column
    }

    #[inline(always)]
    pub fn after(mut self, action: AkronStep<B>) -> Self {
        self.apply(action);
        self
    }

    #[inline(always)]
    pub fn apply(&mut self, action: AkronStep<B>) {
        let me: usize = self.mover.index();
        match action {
            AkronStep::Place(hole) => {
                self.balls[me][0] |= hole;
                self.placed[me] += 1;
            }
            AkronStep::Move(from, to) => {
                self.lift(from);
                self.balls[me][to.level] |= to.bit;
                self.height = self.height.max(to.level + 1);
                self.height -= usize::from(!self.filled(self.height - 1).any());
            }
            AkronStep::Swap => {
                let ball: B = self.filled(0);
                self.balls = [[B::NONE; N]; 2];
                self.balls[me][0] = ball.transposed();
                // The whole board is mirrored, so that White gets the very position that Black had.
                self.blocked = self.blocked.transposed();
                self.placed.reverse();
            }
        }
        self.mover = self.mover.other();
    }

    /// Takes the mover's ball away, and lets the balls above it drop.
    #[inline(always)]
    pub fn lift(&mut self, SiteBit { mut level, mut bit }: SiteBit<B>) {
        self.balls[self.mover.index()][level] ^= bit;
        loop {
            let resting: B = bit.above() & self.filled(level + 1);
            if !resting.any() {
                return;
            }
            let owner = usize::from(self.balls[Player::Black.index()][level + 1].meets(resting));
            let balls: &mut [B; N] = &mut self.balls[owner];
            balls[level + 1] ^= resting;
            balls[level] |= bit;
            level += 1;
            bit = resting;
        }
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    pub fn words(&self) -> usize {
        1 + 2 * self.levels * B::WORDS
    }

    #[inline(always)]
    pub fn load(&self, state: &[u64]) -> Pile<B, N> {
        let header: u64 = state[0];
        let mut pile = Pile {
            balls: [[B::NONE; N]; 2],
            blocked: B::NONE,
            placed: [
                (header >> WHITE_PLACED_SHIFT) as u16 as u32,
                (header >> BLACK_PLACED_SHIFT) as u32,
            ],
            height: (header >> HEIGHT_SHIFT) as u8 as usize,
            mover: Player::from_bit(header),
        };
        for (level, words) in state[1..].chunks_exact(2 * B::WORDS).take(pile.height).enumerate() {
            pile.balls[0][level] = B::load(words);
            pile.balls[1][level] = B::load(&words[B::WORDS..]);
        }
        pile.blocked = pile.balls[0][0] & pile.balls[1][0];
        pile.balls[0][0] ^= pile.blocked;
        pile.balls[1][0] ^= pile.blocked;
        pile
    }

    #[inline(always)]
    pub fn store(&self, pile: &Pile<B, N>, state: &mut [u64]) {
        let [white, black] = pile.placed.map(u64::from);
        state[0] = pile.mover as u64
            | (pile.height as u64) << HEIGHT_SHIFT
            | white << WHITE_PLACED_SHIFT
            | black << BLACK_PLACED_SHIFT;
        for (level, words) in state[1..].chunks_exact_mut(2 * B::WORDS).enumerate() {
            pile.balls[0][level].store(words);
            pile.balls[1][level].store(&mut words[B::WORDS..]);
        }
        if pile.blocked.any() {
            (pile.balls[0][0] | pile.blocked).store(&mut state[1..]);
            (pile.balls[1][0] | pile.blocked).store(&mut state[1 + B::WORDS..]);
        }
    }

    /// The balls of any setup, floating or not, but for those higher than the supplies could build.
    pub fn pile_of(&self, setup: &Setup) -> Pile<B, N> {
        let mut pile = Pile {
            balls: [[B::NONE; N]; 2],
            blocked: B::NONE,
            placed: [0; 2],
            height: 1,
            mover: setup.mover,
        };
        for (point, piece) in self.config.points().zip(&setup.pieces) {
            let spot = SiteBit::<B>::at(point);
            if let Some(owner) = piece.and_then(owner_of)
                && spot.level < self.levels
            {
                pile.balls[owner.index()][spot.level] |= spot.bit;
                pile.placed[owner.index()] += 1;
                pile.height = spot.level + 1;
            } else if *piece == Some(BLOCKED) && spot.level == 0 {
                pile.blocked |= spot.bit;
            }
        }
        pile
    }

    pub fn setup_of(&self, pile: &Pile<B, N>) -> Setup {
        let mut pieces: Vec<Option<u8>> = vec![None; self.config.site_count()];
        for (balls, kind) in pile.balls.iter().zip(0..) {
            for spot in spots(balls) {
                pieces[self.site(spot).index()] = Some(kind);
            }
        }
        for hole in pile.blocked.squares() {
            pieces[self.site(SiteBit::hole(hole)).index()] = Some(BLOCKED);
        }
        Setup::new(pieces, pile.mover)
    }
}
