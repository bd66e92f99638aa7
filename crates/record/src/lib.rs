//! Games with their history, side lines and draws; the files that hold games and puzzles; and other people's records.
//!
//! - A [`Record`] is a game: a tree of [`Node`]s under one variant, and a cursor in it.
//! - [`Notation`] reads and writes its turns as a list, and writes it as PGN.
//! - A [`Situation`] is one position with as much of its past as the draw rules need. Searches take one.
//! - [`read_game`], [`write_game`] and [`PuzzleSet`] are our own files, which carry their rules.
//! - A [`Lesson`] teaches a variant in steps, each a position with a task.
//! - A [`Transcript`] is a game from elsewhere, which has none, until it is replayed under a variant.
//! - A [`ShareLink`] carries one of our files inside a web address.
//! - [`Document`] tells which of these a file holds.
//!
//! Lists, PGN and files are the same in every language. What people read is given as a message.

mod details;
mod document;
mod foreign;
mod game_file;
mod head;
mod history;
mod lesson;
mod link;
mod list;
mod marks;
mod node;
mod notation;
mod outcome;
mod puzzle;
mod record;
mod score;
mod situation;
mod transcript;
mod translations;
mod tree;
mod writing;

pub use details::{Details, GameField};
pub use document::Document;
pub use game_file::{read_game, write_game};
pub use head::MOST_MEGABYTES;
pub use history::History;
pub use lesson::{Lesson, LessonAnswer, LessonStep, LessonTask};
pub use link::{LinkError, ShareLink, SiteAddress};
pub use list::{ListError, ListFault, TurnFault};
pub use node::{Node, NodeId};
pub use notation::Notation;
pub use outcome::{EndReason, Outcome};
pub use puzzle::{Goal, MOST_PUZZLE_TURNS, Puzzle, PuzzleSet, PuzzleSetError, Slot};
pub use record::{Record, RecordError};
pub use score::Score;
pub use situation::Situation;
pub use transcript::{Contradiction, Disagreement, Fit, Replay, Transcript};
pub use tree::Token;
pub use writing::WriteError;
