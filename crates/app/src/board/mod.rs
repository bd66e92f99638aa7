//! A game on a board that can be played on. The player, a puzzle, a lesson and a variant's preview each have one.

mod animation;
mod hand;
mod input;
mod live_game;
mod turn_picture;
mod viewpoint;

pub use animation::{AnimatedStep, Animation};
pub use hand::Hand;
pub use input::{BoardAction, BoardInput, Drag, PointerButton};
pub use live_game::LiveGame;
pub(crate) use live_game::TurnProgress;
pub use turn_picture::TurnPicture;
pub use viewpoint::{ViewAction, Viewpoint};
