//! The options as the rules use them, and the sites of the pyramid that they give.

use crate::sites::Coordinates;
use crate::supply::BallSupply;
use tablas_game_text::{MissingOption, OptionReader};
use tablas_plugin::{Options, Player, Site};
use tablas_text::{Message, Say, message};

#[derive(Clone, Copy, Debug)]
pub(crate) struct AkronConfig {
    pub width: u32,
    pub height: u32,
    /// How many levels have sites, the board being the first.
    pub levels: u32,
    /// By player.
    pub supplies: [BallSupply; 2],
    /// Whether a connection has to survive a reply.
    pub after_reply: bool,
    pub cuts: bool,
    pub swap: bool,
}

/// Why options give no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AkronOptionError {
    Missing(MissingOption),
    /// A swap mirrors the board in a diagonal, which only a square allows.
    OblongSwap {
        width: u32,
        height: u32,
    },
}

impl From<MissingOption> for AkronOptionError {
    fn from(missing: MissingOption) -> Self {
        Self::Missing(missing)
    }
}

impl Say for AkronOptionError {
    fn message(&self) -> Message {
        match self {
            Self::Missing(missing) => missing.message(),
            Self::OblongSwap { width, height } => message!("akron-oblong-swap", width, height),
        }
    }
}

impl AkronConfig {
    /// `size` and `balls` are not read: they only give other options their defaults.
    pub fn new(options: &Options) -> Result<AkronConfig, AkronOptionError> {
        let options = OptionReader(options);
        let width: u32 = options.count("width")?;
        let height: u32 = options.count("height")?;
        let swap: bool = options.flag("swap")?;
        if swap && width != height {
            return Err(AkronOptionError::OblongSwap { width, height });
        }

        let levels: u32 = options.count("levels")?.min(width).min(height);
        let site_count = sites_of_pyramid(width, height, levels) as usize;
        let white = BallSupply::new(options.count("white_balls")?, site_count);
        let black = BallSupply::new(options.count("black_balls")?, site_count);
        Ok(AkronConfig {
            width,
            height,
            levels,
            supplies: [white, black],
            after_reply: options.choice("win")? == "after-reply",
            cuts: options.flag("cuts")?,
            swap,
        })
    }

    pub fn supply(&self, player: Player) -> BallSupply {
        self.supplies[player.index()]
    }

    /// Whether one player has more balls than the other.
    pub fn has_handicap(&self) -> bool {
        self.supply(Player::White) != self.supply(Player::Black)
    }

    /// Whether the pyramid ends below the top that its board allows.
    pub fn is_capped(&self) -> bool {
        self.levels < self.width.min(self.height)
    }

    /// Whether no ball may rest on others.
    pub fn is_flat(&self) -> bool {
        self.levels == 1
    }

    /// How many levels all the balls together can reach.
    pub fn reachable_levels(&self) -> usize {
        let [white, black] = self.supplies.map(BallSupply::limit);
        let balls: u32 = white.saturating_add(black);
        (1..=self.levels)
            .take_while(|&side| sites_of_pyramid(side, side, side) <= balls)
            .count()
    }

    pub fn site_count(&self) -> usize {
        sites_of_pyramid(self.width, self.height, self.levels) as usize
    }

    /// The point in the last file and rank of a level that has sites.
    pub fn far_corner(&self, level: u32) -> Coordinates {
        Coordinates {
            level,
            file: self.width - 1 - level,
            rank: self.height - 1 - level,
        }
    }

    /// Every point, in the order of the sites.
    pub fn points(&self) -> impl Iterator<Item = Coordinates> + use<> {
        let AkronConfig { width, height, .. } = *self;
        (0..self.levels).flat_map(move |level| {
            let files: u32 = width - level;
            let ranks: u32 = height - level;
            (0..files * ranks).map(move |at| Coordinates {
                level,
                file: at % files,
                rank: at / files,
            })
        })
    }

    pub fn site(&self, point: Coordinates) -> Site {
        let files: u32 = self.width - point.level;
        let on_lower_levels: u32 = sites_of_pyramid(self.width, self.height, point.level);
        Site((on_lower_levels + point.rank * files + point.file) as u16)
    }
}

/// The number of sites on the lowest `levels` of a pyramid with this base.
fn sites_of_pyramid(width: u32, height: u32, levels: u32) -> u32 {
    (0..levels).map(|level| (width - level) * (height - level)).sum()
}
