//! Turns as text: `c3-c4,a1-a4`, `c4`, `n:c4` and `pass`.
//!
//! Also read are a move by its end alone, a chain as `a1-c3-e5` or `a1xc3xe5`, capitals, spaces, and no punctuation.

use super::tokens::{CellToken, Joiner, PASS, tokens};
use super::tried_step::TriedStep;
use crate::machine::{Referee, StepAccount};
use crate::names::Namer;
use crate::rulebook::{Duty, Rulebook};
use tablas_plugin::{Player, Status, Step};
use tablas_text::{Message, Say, message};

/// Text without punctuation can be read in very many ways. No more than this many steps are tried.
const MOST_TRIES: usize = 10_000;

/// Writes and reads the turns of one game.
#[derive(Clone, Copy)]
pub(crate) struct TurnNotation<'a> {
    pub namer: Namer<'a>,
    pub referee: &'a dyn Referee,
}

impl TurnNotation<'_> {
    pub fn write(self, state: &[u64], steps: &[Step]) -> String {
        let mut state: Vec<u64> = state.to_vec();
        let mut names: Vec<String> = Vec::new();
        for &step in steps {
            names.push(self.write_step(&state, step));
            self.referee.play(&mut state, step);
        }
        names.join(",")
    }

    fn write_step(self, state: &[u64], step: Step) -> String {
        let rules: &Rulebook = self.namer.rules;
        let Some(StepAccount { kind, from, to, .. }) = self.referee.account(state, step) else {
            return PASS.to_owned();
        };
        let to: String = rules.geometry.name(to);
        match from {
            Some(from) => format!("{}-{to}", rules.geometry.name(from)),
            None if self.names_placed_kinds(state) => format!("{}:{to}", rules.kind(kind).letter),
            None => to,
        }
    }

    /// Whether the step that is due has several kinds of piece for the mover to place.
    pub fn names_placed_kinds(self, state: &[u64]) -> bool {
        let rules: &Rulebook = self.namer.rules;
        let Status::Playing { mover, phase } = self.referee.status(state) else {
            return false;
        };
        matches!(rules.phases().duty(phase), Duty::Step(step) if rules.kinds_for(&rules.steps[step].placed, mover).len() > 1)
    }

    /// Reads a whole turn of a game that goes on.
    pub fn read(self, state: &[u64], text: &str) -> Result<Vec<Step>, Message> {
        let legal: Vec<Step> = self.referee.listed(state);
        let must_pass: bool = legal.iter().all(|&step| self.referee.account(state, step).is_none());
        let attempt = || TriedStep::new(self.namer, self.referee, state);
        match (must_pass, text.trim().eq_ignore_ascii_case(PASS)) {
            (true, true) => return Ok(legal),
            (true, false) => return Err(attempt().what_is_due()),
            (false, true) => return Err(message!("grid-turn-cannot-pass", example = self.example(state))),
            (false, false) => {}
        }

        let tokens: Vec<CellToken> = tokens(&self.namer.rules.geometry, text).map_err(|error| {
            message!(
                "grid-turn-with-example",
                reason = error.message(),
                example = self.example(state)
            )
        })?;
        let mut search = TurnSearch {
            notation: self,
            tokens: &tokens,
            mover: self.referee.status(state).mover(),
            taken: Vec::new(),
            readings: Vec::new(),
            refusal: None,
            tries: 0,
        };
        search.go_on(state, 0);
        match (&search.readings[..], search.refusal) {
            ([only], _) => Ok(only.clone()),
            ([one, other, ..], _) => Err(message!(
                "grid-turn-ambiguous",
                one = self.write(state, one),
                other = self.write(state, other)
            )),
            ([], Some((_, reason))) => Err(reason),
            ([], None) => Err(attempt().what_is_due()),
        }
    }

    /// The first legal way to finish the turn.
    fn example(self, state: &[u64]) -> String {
        let mover: Option<Player> = self.referee.status(state).mover();
        let mut after: Vec<u64> = state.to_vec();
        let mut steps: Vec<Step> = Vec::new();
        while self.referee.status(&after).mover() == mover
            && let Some(&step) = self.referee.listed(&after).first()
        {
            steps.push(step);
            self.referee.play(&mut after, step);
        }
        self.write(state, &steps)
    }
}

/// The search for the ways to read some cells as a turn.
struct TurnSearch<'a> {
    notation: TurnNotation<'a>,
    tokens: &'a [CellToken],
    mover: Option<Player>,
    taken: Vec<Step>,
    /// No more than two are sought.
    readings: Vec<Vec<Step>>,
    /// Why the reading that got furthest failed, and at which token.
    refusal: Option<(usize, Message)>,
    tries: usize,
}

impl TurnSearch<'_> {
    /// Reads on from the token with the index `next`.
    fn go_on(&mut self, state: &[u64], next: usize) {
        let is_whole: bool = self.notation.referee.status(state).mover() != self.mover;
        match (&self.tokens[next..], is_whole) {
            ([], true) if self.readings.contains(&self.taken) => {}
            ([], true) => self.readings.push(self.taken.clone()),
            ([], false) => {
                let attempt = TriedStep::new(self.notation.namer, self.notation.referee, state);
                let example: String = self.notation.example(state);
                self.refuse(
                    next,
                    message!("grid-turn-unfinished", due = attempt.what_is_due(), example),
                );
            }
            ([extra, ..], true) => {
                let cell: String = self.notation.namer.rules.geometry.name(extra.cell);
                self.refuse(next, message!("grid-turn-too-long", cell));
            }
            ([token, ..], false) if token.joiner == Joiner::Dash => {
                self.try_move(state, self.tokens[next - 1].cell, token.cell, next + 1);
            }
            ([token, following, ..], false) if token.letter.is_none() && following.joiner != Joiner::Comma => {
                self.try_move(state, token.cell, following.cell, next + 2);
                if following.joiner == Joiner::Nothing {
                    self.try_cell(state, *token, next + 1);
                }
            }
            ([token, ..], false) => self.try_cell(state, *token, next + 1),
        }
    }

    fn try_move(&mut self, state: &[u64], from: u32, to: u32, next: usize) {
        match self.steps_where(state, |step| step.from == Some(from) && step.to == to)[..] {
            [step, ..] => self.take(state, step, next),
            [] => {
                let reason: Message =
                    TriedStep::new(self.notation.namer, self.notation.referee, state).why_not_moved(from, to);
                self.refuse(next - 1, reason);
            }
        }
    }

    /// A cell alone is a placing if it can be, and otherwise the end of a move.
    fn try_cell(&mut self, state: &[u64], token: CellToken, next: usize) {
        let rules: &Rulebook = self.notation.namer.rules;
        let has_letter = |kind: u8| token.letter.is_none_or(|letter| letter == rules.kind(kind).letter);
        let mut steps: Vec<Step> = self.steps_where(state, |step| {
            step.from.is_none() && step.to == token.cell && has_letter(step.kind)
        });
        if steps.is_empty() {
            steps = self.steps_where(state, |step| step.to == token.cell && has_letter(step.kind));
        }

        let reason: Message = match steps[..] {
            [step] => return self.take(state, step, next),
            [one, other, ..] => {
                let [one, other] = [one, other].map(|step| self.notation.write_step(state, step));
                message!("grid-turn-ambiguous", one, other)
            }
            [] => TriedStep::new(self.notation.namer, self.notation.referee, state)
                .why_not_reached(token.cell, token.letter),
        };
        self.refuse(next - 1, reason);
    }

    fn steps_where(&self, state: &[u64], is_meant: impl Fn(StepAccount) -> bool) -> Vec<Step> {
        let referee: &dyn Referee = self.notation.referee;
        let mut steps: Vec<Step> = referee.listed(state);
        steps.retain(|&step| referee.account(state, step).is_some_and(&is_meant));
        steps
    }

    fn take(&mut self, state: &[u64], step: Step, next: usize) {
        self.tries += 1;
        if self.readings.len() > 1 || self.tries > MOST_TRIES {
            return;
        }
        let mut after: Vec<u64> = state.to_vec();
        self.notation.referee.play(&mut after, step);
        self.taken.push(step);
        self.go_on(&after, next);
        self.taken.pop();
    }

    fn refuse(&mut self, token: usize, reason: Message) {
        if self.refusal.as_ref().is_none_or(|(furthest, _)| token > *furthest) {
            self.refusal = Some((token, reason));
        }
    }
}
