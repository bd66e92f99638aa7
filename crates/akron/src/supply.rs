//! How many balls a player has.

/// What an option says for a supply that never runs out.
pub(crate) const UNLIMITED: u32 = 0;

/// The largest supply that an option can count.
pub(crate) const MOST_BALLS: u32 = 1000;

/// One player's balls, on the board and off it together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BallSupply {
    Limited(u32),
    Unlimited,
}

impl BallSupply {
    /// The supply that an option's value means on a board with so many sites.
    pub fn new(balls: u32, site_count: usize) -> BallSupply {
        // Files also ask for no limit by the largest number. On the largest boards that many can run out.
        let is_more_than_fits: bool = balls == MOST_BALLS && site_count < balls as usize;
        if balls == UNLIMITED || is_more_than_fits {
            BallSupply::Unlimited
        } else {
            BallSupply::Limited(balls)
        }
    }

    /// How many balls there are, if they can run out.
    pub fn count(self) -> Option<u32> {
        match self {
            BallSupply::Limited(balls) => Some(balls),
            BallSupply::Unlimited => None,
        }
    }

    /// A number that the balls on the board never exceed.
    pub fn limit(self) -> u32 {
        self.count().unwrap_or(u32::MAX)
    }
}
