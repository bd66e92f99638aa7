//! The options, as declared and as read.

use tablas_plugin::{OptionSpec, Options, grid};

/// The directions in which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directions {
    /// Along ranks and files.
    Four,
    /// Along diagonals too.
    Eight,
}

/// How far a piece goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Slide,
    Step,
    AnyDistance,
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
    pub neutron_reach: Reach,
    pub soldier_reach: Reach,
    pub ban: Ban,
}

/// The options of both plugins.
pub fn options() -> Vec<OptionSpec> {
    let choice = OptionSpec::choice;
    vec![
        OptionSpec::integer("width", 3..=11, 5, "The number of files, and of soldiers on each side."),
        OptionSpec::integer("height", 3..=11, 5, "The number of ranks."),
        choice(
            "opening",
            &["full-turn", "soldier-only"],
            "With soldier-only, the first turn leaves the neutron alone.",
        ),
        choice(
            "trapped_neutron",
            &["loses", "skip"],
            "Whether a player who cannot move the neutron loses, or just moves a soldier.",
        ),
        choice(
            "goal",
            &["own-home", "opponent-home"],
            "The home rank on which a player wants the neutron.",
        ),
        choice(
            "neutron_move",
            &["slide", "step"],
            "The neutron slides as far as it can, or steps one square.",
        ),
        choice(
            "soldier_move",
            &["slide", "step", "any-distance"],
            "A soldier slides as far as it can, steps one square, or stops anywhere on its slide.",
        ),
        choice(
            "soldier_ban",
            &["none", "opponent-home", "both-homes"],
            "Home ranks on which a soldier may not stop. With both-homes it cannot return to its own either.",
        ),
    ]
}

impl SlidingConfig {
    pub fn new(directions: Directions, options: &Options) -> Result<SlidingConfig, String> {
        let reach = |name: &str| -> Result<Reach, String> {
            Ok(match options.choice(name)? {
                "step" => Reach::Step,
                "any-distance" => Reach::AnyDistance,
                _ => Reach::Slide,
            })
        };
        Ok(SlidingConfig {
            directions,
            width: options.integer("width")? as u32,
            height: options.integer("height")? as u32,
            opens_with_soldier: options.choice("opening")? == "soldier-only",
            skips_trapped: options.choice("trapped_neutron")? == "skip",
            own_home_wins: options.choice("goal")? == "own-home",
            neutron_reach: reach("neutron_move")?,
            soldier_reach: reach("soldier_move")?,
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

    pub fn name(&self, square: u32) -> String {
        grid::name((square % self.width) as usize, (square / self.width) as usize)
    }

    /// The square's image when left and right change places.
    pub fn mirrored(&self, square: u32) -> u32 {
        square / self.width * self.width + (self.width - 1 - square % self.width)
    }

    /// The square's image when top and bottom change places.
    pub fn flipped(&self, square: u32) -> u32 {
        (self.height - 1 - square / self.width) * self.width + square % self.width
    }
}
