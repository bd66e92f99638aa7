//! The Play tab: a game, the computer's part in it, and its file.

mod action;
mod advice;
mod adviser;
mod game_file;
mod opponents;
mod review;
mod rows;
mod saving;
mod tab;

pub use action::{Navigation, PlayAction};
pub use adviser::Adviser;
pub(crate) use game_file::{GameFile, SaveOrder};
pub(crate) use opponents::ComputerReply;
pub use opponents::Opponents;
pub use review::GameReview;
pub use rows::TurnRow;
pub use tab::PlayTab;
