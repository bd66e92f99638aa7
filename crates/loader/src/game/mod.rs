//! An open [`Game`]. Its calls are grouped as those of `GameRules` are, with a file to a group.

mod gestures;
mod hot_calls;
mod mirrors;
mod open;
mod positions;
mod settings;
mod turns;
mod words;

pub(crate) use hot_calls::BEST_PROSPECTS;
pub use hot_calls::PlayoutEnd;
pub use open::Game;
pub use settings::GameSetting;
pub use turns::MOST_TURNS_LISTED;
