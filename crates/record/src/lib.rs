//! Games with their history, side lines and draws; the files that hold games and puzzles; and other people's records.

mod details;
mod document;
mod foreign;
mod game_file;
mod head;
mod history;
mod list_reader;
mod list_words;
mod marks;
mod puzzle_file;
mod puzzle_split;
mod record;
mod transcript;
mod turn_list;

pub use details::{Details, GameField, Score};
pub use document::Document;
pub use game_file::{read_game, write_game};
pub use head::{MOST_MEGABYTES, WriteError};
pub use history::{History, Outcome, Situation};
pub use list_reader::ListError;
pub use puzzle_file::{MOST_PUZZLE_TURNS, Puzzle, PuzzleSet, Slot};
pub use record::{Node, NodeId, Record};
pub use transcript::{Fit, Replay, Transcript};
pub use turn_list::Token;
