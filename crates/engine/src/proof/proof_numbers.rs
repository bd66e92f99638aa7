//! How far a position is from being proven won, and from being given up on.

/// Each number has so many bits in a word of a cache.
const BITS: u32 = 24;

/// What it takes to show something that is false. Sums stop one short of it.
pub(super) const UNPROVABLE: u32 = (1 << BITS) - 1;

/// An even position takes so much work to prove, and each so many points of evaluation change that by a factor of e.
const WORK_FOR_AN_EVEN_POSITION: f32 = 30.0;
const POINTS_PER_E: f32 = 400.0;
const MOST_FACTORS: f32 = 5.0;

/// With the defender to move it takes this many times as much, since every turn has to be beaten.
const DEFENDERS_FACTOR: f32 = 3.0;

/// Who is to move: the player who is to be shown to win, or the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ProofRole {
    Attacker,
    Defender,
}

impl ProofRole {
    pub fn other(self) -> ProofRole {
        match self {
            ProofRole::Attacker => ProofRole::Defender,
            ProofRole::Defender => ProofRole::Attacker,
        }
    }
}

/// Guesses at the work that is left, as the player to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    /// To show that the mover has their way: that the attacker wins, or that the defender holds.
    pub to_succeed: u32,
    /// To show the opposite.
    pub to_fail: u32,
    /// Once the attacker is shown to win, the most plies that it takes.
    pub plies: u16,
}

impl ProofNumbers {
    /// For a position that the attacker wins within so many plies.
    pub fn won(mover: ProofRole, plies: u16) -> ProofNumbers {
        ProofNumbers {
            plies,
            ..ProofNumbers::of(mover, 0, UNPROVABLE)
        }
    }

    /// For one in which no win is looked for.
    pub fn given_up(mover: ProofRole) -> ProofNumbers {
        ProofNumbers::of(mover, UNPROVABLE, 0)
    }

    /// For one that has not been searched, from its evaluation for the mover.
    pub fn guessed(mover: ProofRole, evaluation: i32) -> ProofNumbers {
        let (lead, factor): (i32, f32) = match mover {
            ProofRole::Attacker => (evaluation, 1.0),
            ProofRole::Defender => (-evaluation, DEFENDERS_FACTOR),
        };
        let odds: f32 = (lead as f32 / POINTS_PER_E).clamp(-MOST_FACTORS, MOST_FACTORS).exp();
        let to_prove: u32 = 1 + (factor * WORK_FOR_AN_EVEN_POSITION / odds) as u32;
        ProofNumbers::of(mover, to_prove, 1 + odds as u32)
    }

    fn of(mover: ProofRole, to_prove: u32, to_disprove: u32) -> ProofNumbers {
        let (to_succeed, to_fail): (u32, u32) = match mover {
            ProofRole::Attacker => (to_prove, to_disprove),
            ProofRole::Defender => (to_disprove, to_prove),
        };
        ProofNumbers {
            to_succeed,
            to_fail,
            plies: 0,
        }
    }

    /// For a position whose turns lead to positions with these. The mover needs one turn, and the opponent all.
    pub fn before(mover: ProofRole, afters: &[ProofNumbers]) -> ProofNumbers {
        let add = |sum: u32, after: &ProofNumbers| match sum.max(after.to_succeed) {
            UNPROVABLE => UNPROVABLE,
            _ => (sum + after.to_succeed).min(UNPROVABLE - 1),
        };
        let won = afters
            .iter()
            .filter(|after| after.is_won(mover.other()))
            .map(|after| after.plies);
        let plies_after: Option<u16> = match mover {
            ProofRole::Attacker => won.min(),
            ProofRole::Defender => won.max(),
        };
        ProofNumbers {
            to_succeed: afters.iter().map(|after| after.to_fail).fold(UNPROVABLE, u32::min),
            to_fail: afters.iter().fold(0, add),
            plies: plies_after.map_or(0, |plies| plies.saturating_add(1)),
        }
    }

    /// Whether the attacker is shown to win.
    pub fn is_won(self, mover: ProofRole) -> bool {
        match mover {
            ProofRole::Attacker => self.to_succeed == 0,
            ProofRole::Defender => self.to_fail == 0,
        }
    }

    pub fn pack(self) -> u64 {
        u64::from(self.to_succeed) | u64::from(self.to_fail) << BITS | u64::from(self.plies) << (2 * BITS)
    }

    pub fn unpack(word: u64) -> ProofNumbers {
        ProofNumbers {
            to_succeed: word as u32 & UNPROVABLE,
            to_fail: (word >> BITS) as u32 & UNPROVABLE,
            plies: (word >> (2 * BITS)) as u16,
        }
    }
}
