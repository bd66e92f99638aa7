//! Directions, and sets of them.
//!
//! A hex grid is a square one whose ranks are slid sideways, so it has six of the square grid's eight directions:
//!
//! ```text
//! 7 0 1      0 1
//! 6 . 2     6 . 2
//! 5 4 3      5 4
//! ```

use tablas_plugin::Player;

/// One of the eight, counted clockwise from the one that points up the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bearing(u8);

impl Bearing {
    /// The four along which the index of a cell grows. With their opposites they are all eight.
    pub const RISING: [Bearing; 4] = [Bearing(0), Bearing(1), Bearing(2), Bearing(7)];

    pub fn all() -> impl Iterator<Item = Bearing> {
        (0..8).map(Bearing)
    }

    /// The one whose index is in the lowest three bits.
    #[inline(always)]
    pub fn from_bits(bits: u32) -> Bearing {
        Bearing(bits as u8 % 8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    #[inline(always)]
    pub fn opposite(self) -> Bearing {
        Bearing((self.0 + 4) % 8)
    }

    /// How many files to the right and ranks up it leads.
    pub fn offset(self) -> [i32; 2] {
        const OFFSETS: [[i32; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
        OFFSETS[self.index()]
    }
}

/// A set of bearings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Compass(u8);

impl Compass {
    pub fn of(bearings: impl IntoIterator<Item = Bearing>) -> Compass {
        Compass(bearings.into_iter().fold(0, |set, bearing| set | 1 << bearing.0))
    }

    #[inline(always)]
    pub fn has(self, bearing: Bearing) -> bool {
        self.0 >> bearing.0 & 1 != 0
    }

    pub fn includes(self, other: Compass) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn with(self, other: Compass) -> Compass {
        Compass(self.0 | other.0)
    }

    pub fn bearings(self) -> impl Iterator<Item = Bearing> {
        Bearing::all().filter(move |&bearing| self.has(bearing))
    }

    /// The opposite of each.
    #[inline(always)]
    pub fn reversed(self) -> Compass {
        Compass(self.0.rotate_left(4))
    }

    /// These directions of White's, as `player` has them. Every word for directions is alike to the left and to the
    /// right, so turning them round is the same as mirroring them.
    pub fn for_player(self, player: Player) -> Compass {
        match player {
            Player::White => self,
            Player::Black => self.reversed(),
        }
    }
}

/// The shape of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiling {
    Square,
    Hex,
}

impl Tiling {
    /// All of its directions, in the order that decides between two ways to one cell.
    pub fn clockwise(self) -> &'static [Bearing] {
        const fn bearings<const N: usize>(indices: [u8; N]) -> [Bearing; N] {
            let mut all: [Bearing; N] = [Bearing(0); N];
            let mut place: usize = 0;
            while place < N {
                all[place] = Bearing(indices[place]);
                place += 1;
            }
            all
        }
        match self {
            Tiling::Square => &const { bearings([0, 1, 2, 3, 4, 5, 6, 7]) },
            Tiling::Hex => &const { bearings([1, 2, 4, 5, 6, 0]) },
        }
    }

    pub fn compass(self) -> Compass {
        Compass::of(self.clockwise().iter().copied())
    }
}

/// A word for some directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DirectionWord {
    All,
    Straight,
    Diagonal,
    Forward,
    Backward,
    Sideways,
    ForwardDiagonal,
    BackwardDiagonal,
}

impl DirectionWord {
    /// Those that mean more come first.
    pub const ALL: [DirectionWord; 8] = [
        DirectionWord::All,
        DirectionWord::Straight,
        DirectionWord::Diagonal,
        DirectionWord::Forward,
        DirectionWord::Backward,
        DirectionWord::Sideways,
        DirectionWord::ForwardDiagonal,
        DirectionWord::BackwardDiagonal,
    ];

    /// As a file has it.
    pub fn id(self) -> &'static str {
        match self {
            DirectionWord::All => "all",
            DirectionWord::Straight => "straight",
            DirectionWord::Diagonal => "diagonal",
            DirectionWord::Forward => "forward",
            DirectionWord::Backward => "backward",
            DirectionWord::Sideways => "sideways",
            DirectionWord::ForwardDiagonal => "forward-diagonal",
            DirectionWord::BackwardDiagonal => "backward-diagonal",
        }
    }

    /// What it means for White, if the tiling has such directions.
    pub fn compass(self, tiling: Tiling) -> Option<Compass> {
        let indices: &[u8] = match (self, tiling) {
            (DirectionWord::All, _) => return Some(tiling.compass()),
            (DirectionWord::Sideways, _) => &[2, 6],
            (DirectionWord::Forward, Tiling::Hex) => &[0, 1],
            (DirectionWord::Backward, Tiling::Hex) => &[4, 5],
            (_, Tiling::Hex) => return None,
            (DirectionWord::Straight, Tiling::Square) => &[0, 2, 4, 6],
            (DirectionWord::Diagonal, Tiling::Square) => &[1, 3, 5, 7],
            (DirectionWord::Forward, Tiling::Square) => &[0],
            (DirectionWord::Backward, Tiling::Square) => &[4],
            (DirectionWord::ForwardDiagonal, Tiling::Square) => &[1, 7],
            (DirectionWord::BackwardDiagonal, Tiling::Square) => &[3, 5],
        };
        Some(Compass::of(indices.iter().copied().map(Bearing)))
    }

    /// The fewest words that make up White's `compass`.
    pub fn spelling(compass: Compass, tiling: Tiling) -> Vec<DirectionWord> {
        let mut words: Vec<DirectionWord> = Vec::new();
        let mut said = Compass::default();
        for word in DirectionWord::ALL {
            if let Some(meant) = word.compass(tiling)
                && compass.includes(meant)
                && !said.includes(meant)
            {
                words.push(word);
                said = said.with(meant);
            }
        }
        words
    }
}
