//! The options, as declared and as read.

use tablas_plugin::{OptionSpec, OptionValue, Options};

#[derive(Clone, Copy, Debug)]
pub(crate) struct AkronConfig {
    pub size: u32,
    pub balls: u32,
    /// Whether a connection has to survive a reply.
    pub after_reply: bool,
    pub cuts: bool,
    pub swap: bool,
}

pub(crate) fn options() -> Vec<OptionSpec> {
    vec![
        OptionSpec::integer("size", 3..=16, 8, "The number of holes along a side."),
        OptionSpec::integer(
            "balls",
            1..=1000,
            32,
            "Each player's balls. By default, half the number of holes.",
        ),
        OptionSpec::choice(
            "win",
            &["at-once", "after-reply"],
            "Whether a connection wins at once, or has to survive the opponent's reply.",
        ),
        OptionSpec::flag(
            "cuts",
            true,
            "Whether balls on top cut the links and bury the balls beneath them.",
        ),
        OptionSpec::flag(
            "swap",
            false,
            "Whether White may answer the first ball by taking it over.",
        ),
    ]
}

pub(crate) fn derived_defaults(options: &Options) -> Options {
    let balls = options
        .integer("size")
        .map(|size| ("balls".to_owned(), OptionValue::Integer(size * size / 2)));
    Options(balls.into_iter().collect())
}

impl AkronConfig {
    pub fn new(options: &Options) -> Result<AkronConfig, String> {
        Ok(AkronConfig {
            size: options.integer("size")? as u32,
            balls: options.integer("balls")? as u32,
            after_reply: options.choice("win")? == "after-reply",
            cuts: options.flag("cuts")?,
            swap: options.flag("swap")?,
        })
    }

    /// How many levels all the balls together can reach.
    pub fn levels(&self) -> usize {
        (1..=self.size)
            .take_while(|&side| pyramid(side) <= 2 * self.balls)
            .count()
    }
}

/// The number of sites in a pyramid with this side.
pub(crate) fn pyramid(side: u32) -> u32 {
    side * (side + 1) * (2 * side + 1) / 6
}
