//! Every verdict is about the game being played, with its past, its repetition rule, its turn limit and resignation.

mod plain_values;
mod truth;
mod verdicts;
