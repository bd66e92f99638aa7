//! One puzzle's place in a set.

use super::block;
use super::claim::Puzzle;
use tablas_files::{Problem, Source, lines_inside_strings};
use tablas_loader::Game;
use tablas_text::{Message, Say, message};

/// A puzzle as it stands in its file, sound or not.
#[derive(Clone, Debug)]
pub struct Slot {
    puzzle: Result<Puzzle, Vec<Problem>>,
    /// Its block, with the comments above it.
    source: Source,
}

impl Slot {
    /// Reads the `index`-th puzzle of a set.
    pub(super) fn read(game: &Game, index: usize, source: Source) -> Slot {
        let numbered = |problem: Problem| {
            problem.in_context(|reason| message!("puzzle-file-numbered", number = index + 1, reason))
        };
        let puzzle = block::read(game, &source).map_err(|problems| problems.into_iter().map(numbered).collect());
        Slot { puzzle, source }
    }

    /// Writes a puzzle below these lines of comments. `name` stands for its file.
    pub(super) fn written(puzzle: Puzzle, comments: &str, name: &str) -> Slot {
        let text: String = comments.to_owned() + &block::write(&puzzle);
        Slot {
            puzzle: Ok(puzzle),
            source: Source::new(name, &text),
        }
    }

    /// The puzzle, or what is wrong with its text.
    pub fn puzzle(&self) -> Result<&Puzzle, &[Problem]> {
        self.puzzle.as_ref().map_err(Vec::as_slice)
    }

    /// A problem with this puzzle as a whole, which is the `index`-th of its set.
    pub fn problem(&self, index: usize, reason: impl Say) -> Problem {
        let number: usize = index + 1;
        let message: Message = match self.puzzle() {
            Ok(puzzle) => message!("puzzle-file-titled", number, title = puzzle.title, reason),
            Err(_) => message!("puzzle-file-numbered", number, reason),
        };

        let lines = self.text().split_inclusive('\n');
        let header: usize = lines.take_while(|line| line.starts_with('#')).map(str::len).sum();
        Problem::at(&self.source, header..header + block::HEADER.len(), message)
    }

    pub(super) fn text(&self) -> &str {
        &self.source.text
    }

    /// Those of its lines that are comments.
    pub(super) fn comments(&self) -> String {
        let mut comments = String::new();
        for (line, is_inside_string) in self.text().lines().zip(lines_inside_strings(&self.source)) {
            if !is_inside_string && line.trim_start().starts_with('#') {
                comments += line;
                comments.push('\n');
            }
        }
        comments
    }
}
