//! From what the user names or pastes to a game.

pub(crate) mod game;
pub(crate) mod turns;
