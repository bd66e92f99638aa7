//! A turn as it is seen once it has been played, apart from any game.

use tablas_diagram::Marks;
use tablas_loader::{Failure, Game, Turn};
use tablas_rules::{Description, Motion, Setup};
use tablas_text::Message;

/// A position, what is drawn on it, and words about it.
#[derive(Clone, Debug)]
pub struct TurnPicture {
    /// The pieces.
    pub setup: Setup,
    /// What has just moved, and the game's own overlay.
    pub marks: Marks,
    /// The words.
    pub caption: Message,
    /// The board that it is on, if that is only a part of the game's.
    pub close_up: Option<Description>,
}

impl TurnPicture {
    /// The position after `turn`, which is played in `before`.
    pub(crate) fn of(game: &Game, before: &[u64], turn: &Turn, caption: Message) -> Result<TurnPicture, Failure> {
        let gestures = game.gestures_along(before, &turn.steps)?.into_iter();
        let last: Vec<Motion> = gestures.flat_map(|gesture| gesture.motions).collect();
        let setup: Setup = game.setup(&turn.after)?;
        Ok(TurnPicture {
            marks: Marks {
                overlay: game.overlay(&setup, None)?,
                last,
                ..Marks::default()
            },
            setup,
            caption,
            close_up: None,
        })
    }
}
