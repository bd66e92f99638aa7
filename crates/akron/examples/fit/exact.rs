//! The perfect-play table of 4 × 4, which takes the place of guesses in the games on that board.

use tablas_akron::fitting::{OpenedGame, PracticeRules};
use tablas_plugin::{Table, Value};
use tablas_retrograde::HeldTable;

pub const SOLVED_RULES: PracticeRules = PracticeRules {
    size: 4,
    levels: 4,
    balls: 8,
    after_reply: false,
    cuts: true,
};

pub struct ExactValues(HeldTable);

impl ExactValues {
    pub fn build(threads: usize) -> ExactValues {
        let game: Box<dyn OpenedGame> = SOLVED_RULES.open();
        let table: Box<dyn Table> = game.table(&game.validate(&game.start()).unwrap()).unwrap();
        ExactValues(HeldTable::build(table, threads).unwrap())
    }

    /// The mover's share of the points, in a game that goes on.
    pub fn share(&self, state: &[u64]) -> f32 {
        match self.0.value(state).unwrap() {
            Value::Win(_) => 1.0,
            Value::Draw => 0.5,
            Value::Loss(_) => 0.0,
        }
    }
}
