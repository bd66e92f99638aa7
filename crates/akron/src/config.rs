//! The options as the rules use them, and the sites of the pyramid that they give.

use crate::sites::Coordinates;
use tablas_game_text::{MissingOption, OptionReader};
use tablas_plugin::{Options, Site};

#[derive(Clone, Copy, Debug)]
pub(crate) struct AkronConfig {
    pub size: u32,
    pub balls: u32,
    /// Whether a connection has to survive a reply.
    pub after_reply: bool,
    pub cuts: bool,
    pub swap: bool,
}

impl AkronConfig {
    pub fn new(options: &Options) -> Result<AkronConfig, MissingOption> {
        let options = OptionReader(options);
        Ok(AkronConfig {
            size: options.count("size")?,
            balls: options.count("balls")?,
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

    pub fn site_count(&self) -> usize {
        pyramid(self.size) as usize
    }

    /// Every point, in the order of the sites.
    pub fn points(&self) -> impl Iterator<Item = Coordinates> + use<> {
        let size: u32 = self.size;
        (0..size).flat_map(move |level| {
            let side: u32 = size - level;
            (0..side * side).map(move |at| Coordinates {
                level,
                file: at % side,
                rank: at / side,
            })
        })
    }

    pub fn site(&self, point: Coordinates) -> Site {
        let side: u32 = self.size - point.level;
        let on_lower_levels: u32 = pyramid(self.size) - pyramid(side);
        Site((on_lower_levels + point.rank * side + point.file) as u16)
    }
}

/// The number of sites in a pyramid with this side.
fn pyramid(side: u32) -> u32 {
    side * (side + 1) * (2 * side + 1) / 6
}
