//! Games with their history, side lines and draws, and the files that hold games and puzzles.

mod document;
mod game_file;
mod history;
mod puzzle_file;
mod record;
mod turn_list;

pub use document::{Document, MOST_MEGABYTES};
pub use game_file::{read_game, write_game};
pub use history::{History, Outcome, Situation};
pub use puzzle_file::{MOST_PUZZLE_TURNS, Puzzle, PuzzleSet, Slot};
pub use record::{Node, NodeId, Record};
pub use turn_list::{ListError, Token};
