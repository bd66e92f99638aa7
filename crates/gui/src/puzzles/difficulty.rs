//! How a puzzle's difficulty is shown.

use tablas_record::Puzzle;

/// A star for each degree; none if it has not been worked out.
pub fn stars(puzzle: &Puzzle) -> String {
    "★".repeat(puzzle.difficulty.unwrap_or(0).into())
}
