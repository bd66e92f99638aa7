//! The options as the rules use them, and the squares of the board that they give.

use tablas_game_text::{MissingOption, OptionReader};
use tablas_plugin::{Options, grid};
use tablas_text::{Message, Say};

/// The directions in which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directions {
    /// Along ranks and files.
    Four,
    /// Along diagonals too.
    Eight,
}

/// As an argument, it selects one of a message's variants.
impl Say for Directions {
    fn message(&self) -> Message {
        Message::verbatim(match self {
            Directions::Four => "four",
            Directions::Eight => "eight",
        })
    }
}

/// How far a piece goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveLength {
    Slide,
    Step,
    AnyDistance,
}

impl MoveLength {
    /// Its value in a variant's file.
    pub fn id(self) -> &'static str {
        match self {
            MoveLength::Slide => "slide",
            MoveLength::Step => "step",
            MoveLength::AnyDistance => "any-distance",
        }
    }

    fn from_id(id: &str) -> MoveLength {
        let mut others = [MoveLength::Step, MoveLength::AnyDistance].into_iter();
        others.find(|reach| reach.id() == id).unwrap_or(MoveLength::Slide)
    }
}

/// As an argument, it selects one of a message's variants.
impl Say for MoveLength {
    fn message(&self) -> Message {
        Message::verbatim(self.id())
    }
}

/// Where a soldier may not stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ban {
    None,
    OpponentHome,
    BothHomes,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SlidingConfig {
    pub directions: Directions,
    pub width: u32,
    pub height: u32,
    pub opens_with_soldier: bool,
    pub skips_trapped: bool,
    pub own_home_wins: bool,
    pub neutron_reach: MoveLength,
    pub soldier_reach: MoveLength,
    pub ban: Ban,
}

impl SlidingConfig {
    pub fn new(directions: Directions, options: &Options) -> Result<SlidingConfig, MissingOption> {
        let options = OptionReader(options);
        Ok(SlidingConfig {
            directions,
            width: options.count("width")?,
            height: options.count("height")?,
            opens_with_soldier: options.choice("opening")? == "soldier-only",
            skips_trapped: options.choice("trapped_neutron")? == "skip",
            own_home_wins: options.choice("goal")? == "own-home",
            neutron_reach: MoveLength::from_id(options.choice("neutron_move")?),
            soldier_reach: MoveLength::from_id(options.choice("soldier_move")?),
            ban: match options.choice("soldier_ban")? {
                "opponent-home" => Ban::OpponentHome,
                "both-homes" => Ban::BothHomes,
                _ => Ban::None,
            },
        })
    }

    pub fn squares(&self) -> u32 {
        self.width * self.height
    }

    /// The square on a file and a rank, both counted from 0.
    pub fn square(&self, file: u32, rank: u32) -> u32 {
        rank * self.width + file
    }

    pub fn file(&self, square: u32) -> u32 {
        square % self.width
    }

    pub fn rank(&self, square: u32) -> u32 {
        square / self.width
    }

    pub fn name(&self, square: u32) -> String {
        grid::name(self.file(square) as usize, self.rank(square) as usize)
    }

    /// The square's image when left and right change places.
    pub fn mirrored(&self, square: u32) -> u32 {
        self.square(self.width - 1 - self.file(square), self.rank(square))
    }

    /// The square's image when top and bottom change places.
    pub fn flipped(&self, square: u32) -> u32 {
        self.square(self.file(square), self.height - 1 - self.rank(square))
    }
}
