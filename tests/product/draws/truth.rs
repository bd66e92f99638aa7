//! Holding the solver, the analysis and the top level to known values.

use super::plain_values::{best, turns};
use crate::plain_search::merit;
use crate::search::nodes;
use crate::support::names;
use tablas_engine::{Engine, Level, Limits, Solver, Verdict, analyse};
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::Value;

/// The value of each turn in a position, by a method that is plainly right.
pub struct Truth<'a> {
    situation: &'a Situation,
    values: Vec<(Turn, Value)>,
    /// That of the best turn.
    value: Value,
    /// Names the case when it fails.
    case: String,
}

impl Truth<'_> {
    pub fn new(situation: &Situation, value_of: impl Fn(&Turn) -> Value) -> Truth<'_> {
        let mut values = Vec::new();
        for turn in turns(situation) {
            let value = value_of(&turn);
            values.push((turn, value));
        }
        let game = situation.game();
        let position = game.write_state(situation.state()).unwrap();
        Truth {
            situation,
            value: best(values.iter().map(|(_, value)| Some(*value))).unwrap(),
            values,
            case: format!("{game:?} {:?} {position}", situation.variant().draws()),
        }
    }

    fn of(&self, wanted: &Turn) -> Value {
        let (_, value) = self.values.iter().find(|(turn, _)| turn == wanted).unwrap();
        *value
    }

    pub fn value(&self) -> Value {
        self.value
    }

    pub fn assert_all_agree(&self, solver: &Solver, engine: &mut Engine) {
        self.assert_solver_agrees(solver);
        self.assert_analysis_agrees(engine);
        self.assert_top_level_agrees(engine);
    }

    fn assert_solver_agrees(&self, solver: &Solver) {
        let case = &self.case;
        let solution = solver.solve(self.situation, 10, &Limits::default()).unwrap();
        assert_eq!(solution.value, Some(self.value), "{case}");

        let mut best_turns = turns(self.situation);
        best_turns.retain(|turn| self.of(turn) == self.value);
        let written = |turns: &[Turn]| names(self.situation.game(), self.situation.state(), turns);
        assert_eq!(written(&solution.best), written(&best_turns), "{case}");

        let mut end = self.situation.clone();
        for turn in &solution.line {
            assert_eq!(end.outcome(), None, "{case}");
            end.advance(turn);
        }
        assert_eq!(end.status().winner().is_some(), self.value != Value::Draw, "{case}");
    }

    fn assert_analysis_agrees(&self, engine: &Engine) {
        let limits = Limits {
            depth: Some(18),
            ..Limits::default()
        };
        let mut analysis = None;
        let mut keep_latest = |latest| analysis = Some(latest);
        analyse(self.situation, engine.table().cloned(), &limits, &mut keep_latest).unwrap();
        for assessed in analysis.unwrap().turns {
            assert_eq!(
                assessed.verdict,
                Verdict::Proven(self.of(&assessed.turn)),
                "{}",
                self.case
            );
        }
    }

    /// Without a table it may take a longer way to the same result.
    fn assert_top_level_agrees(&self, engine: &mut Engine) {
        let case = &self.case;
        let limits = nodes(2_000_000);
        let choice = engine.choose(self.situation, Level::TOP, &limits, &mut |_| {}).unwrap();
        let chosen = self.of(choice.turn());
        let result = |value: Value| merit(Some(value)).clamp(-1.0, 1.0);
        assert_eq!(result(chosen), result(self.value), "{case}");
        if engine.table().is_some() {
            assert_eq!(chosen, self.value, "{case}");
            assert_eq!(choice.verdict, Verdict::Proven(self.value), "{case}");
        }
    }
}
