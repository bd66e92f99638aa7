//! The Play tab: a game, the computer's part in it, and its file.

mod action;
mod advice;
mod adviser;
mod game_file;
mod matches;
mod opponents;
mod review;
mod rows;
mod saving;
mod tab;

pub use action::{Navigation, PlayAction};
pub use adviser::Adviser;
pub(crate) use game_file::{GameFile, SaveOrder};
pub use matches::MatchChoices;
pub(crate) use matches::is_flipped_for;
pub use opponents::Opponents;
pub(crate) use opponents::{ComputerReply, Seats};
pub use review::{GameReview, ReviewRemark};
pub use rows::TurnRow;
pub use tab::{PlayTab, PointedTurn};
