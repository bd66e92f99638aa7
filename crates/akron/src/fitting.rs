//! What the example `fit` needs of the plugin's insides. It is not for other programs.

pub use crate::evaluation::{
    FIRST_WIDTH, INPUT_COUNT, InputSource, Network, NetworkWeights, SECOND_WIDTH, TURN_INPUT_COUNT, TurnInputs,
    TurnRanker,
};
pub use crate::game::OpenedGame;

use crate::config::AkronConfig;
use crate::game::open;
use crate::kinds::BLOCKED;
use crate::names::CATALOGUE;
use crate::supply::BallSupply;
use tablas_game_text::Voice;
use tablas_plugin::Wording;

/// The options that the fitting varies. The board is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PracticeRules {
    /// Holes along a side.
    pub size: u32,
    /// At most as many as the size.
    pub levels: u32,
    /// Each player's.
    pub balls: u32,
    /// Whether a connection has to survive a reply.
    pub after_reply: bool,
    /// Whether balls on top cut and bury.
    pub cuts: bool,
}

impl PracticeRules {
    /// The kind of piece that blocks a hole.
    pub const BLOCKED: u8 = BLOCKED;

    /// The game with these options.
    pub fn open(self) -> Box<dyn OpenedGame> {
        let config = AkronConfig {
            width: self.size,
            height: self.size,
            levels: self.levels,
            supplies: [BallSupply::Limited(self.balls); 2],
            after_reply: self.after_reply,
            cuts: self.cuts,
            swap: false,
        };
        open(config, Voice::new(&CATALOGUE, &Wording::default()))
    }
}
