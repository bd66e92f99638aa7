//! What the prover sets out to show of a position, and what it remembers of that.

use tablas_rules::Player;

/// More plies than any claim is about.
pub(super) const NEVER: u16 = u16::MAX;

/// Where each field but the first begins in a word of the cache.
const HOLDS_BIT: u32 = 16;
const DECIDER_BIT: u32 = 32;

/// What is claimed of the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Wins,
    Loses,
}

impl Claim {
    /// What it comes to after a turn.
    #[inline]
    pub fn passed_on(self) -> Claim {
        match self {
            Claim::Wins => Claim::Loses,
            Claim::Loses => Claim::Wins,
        }
    }

    /// Who wins, if it is true of `mover`.
    #[inline]
    pub fn winner(self, mover: Player) -> Player {
        match self {
            Claim::Wins => mover,
            Claim::Loses => mover.other(),
        }
    }

    /// Stands for this claim about the position with that hash.
    #[inline]
    pub fn hash(self, position_hash: u64) -> u64 {
        match self {
            Claim::Wins => position_hash,
            Claim::Loses => !position_hash,
        }
    }
}

/// What is known of one claim about a position.
#[derive(Clone, Copy)]
pub(super) struct ClaimBounds {
    /// It fails within this many plies.
    pub fails: u16,
    /// It holds within this many.
    pub holds: u16,
    /// The index of the turn that last decided it.
    pub decider: u16,
}

impl ClaimBounds {
    pub const UNKNOWN: ClaimBounds = ClaimBounds {
        fails: 0,
        holds: NEVER,
        decider: u16::MAX,
    };

    #[inline]
    pub fn unpack(word: u64) -> ClaimBounds {
        ClaimBounds {
            fails: word as u16,
            holds: (word >> HOLDS_BIT) as u16,
            decider: (word >> DECIDER_BIT) as u16,
        }
    }

    #[inline]
    pub fn pack(self) -> u64 {
        u64::from(self.fails) | u64::from(self.holds) << HOLDS_BIT | u64::from(self.decider) << DECIDER_BIT
    }

    /// Whether the claim holds within so many plies, if that is known.
    #[inline]
    pub fn holds_within(self, plies: u16) -> Option<bool> {
        if plies <= self.fails {
            Some(false)
        } else if plies >= self.holds {
            Some(true)
        } else {
            None
        }
    }
}
