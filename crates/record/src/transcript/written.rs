//! What every format of transcript is read into.

use tablas_files::Source;

/// The termination of a game that the loser gave up.
pub(super) const RESIGNATION: &str = "resignation";

/// One game as it was written down.
#[derive(Clone, Debug)]
pub(super) struct WrittenGame {
    /// None for plain text, which may begin with a heading instead.
    pub header: Option<GameHeader>,
    /// In the notation of our own lists.
    pub turns: Source,
}

/// What another program notes beside the turns. A text that it does not give is empty.
#[derive(Clone, Debug, Default)]
pub(super) struct GameHeader {
    pub names: PlayerNames,
    pub event: String,
    pub date: String,
    /// Such as `1-0`.
    pub result: String,
    /// Why the game ended, where the board does not show it.
    pub termination: String,
    pub start: StatedStart,
    /// The name of the game, which may be a plugin's or a variant's.
    pub game: String,
    /// Words that may be the id of a variant.
    pub variants: Vec<String>,
    /// Options and their values, which may belong to no plugin of ours.
    pub options: Vec<(String, String)>,
}

/// Who played. Other programs go by the order of moving, and not by colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PlayerNames {
    /// Of the player who moves first in the variant.
    pub first: String,
    pub second: String,
}

/// Where a transcript says that its game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum StatedStart {
    /// It does not say.
    #[default]
    Unstated,
    /// At the start of whichever variant it is a game of.
    OfVariant,
    /// In this position.
    Position(String),
}
