//! Whole turns: their results alone for searches, and with their steps for people.

use crate::failure::Failure;
use crate::game::{Game, State};
use tablas_rules::{Glance, Player, Status, Step};

/// The result of every turn from one state. Reusing it saves allocating.
#[derive(Clone, Debug, Default)]
pub struct Successors {
    words: Vec<u64>,
    used: usize,
    stride: usize,
}

impl Successors {
    /// How many turns there are.
    #[inline]
    pub fn count(&self) -> usize {
        (self.used as u32).checked_div(self.stride as u32).unwrap_or(0) as usize
    }

    /// The status and the state after one of them.
    #[inline]
    pub fn get(&self, index: usize) -> (Status, &[u64]) {
        Self::split(&self.words[index * self.stride..][..self.stride])
    }

    /// Each status and state.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Status, &[u64])> {
        self.words[..self.used]
            .chunks_exact(self.stride.max(1))
            .map(Self::split)
    }

    #[inline]
    fn split(record: &[u64]) -> (Status, &[u64]) {
        (Status::from_code(record[0] as u16), &record[1..])
    }
}

/// One whole turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its steps.
    pub steps: Vec<Step>,
    /// The state that it leads to.
    pub after: State,
    /// The status of that state.
    pub status: Status,
}

impl Game {
    /// Replaces `out` with the results of the turns of a game that is not over.
    #[inline]
    pub fn successors(&self, state: &[u64], out: &mut Successors) -> Result<(), Failure> {
        out.used = 0;
        out.stride = state.len() + 1;
        // SAFETY: the handle is open, and the state fits.
        let list = |buffer: &mut [u64]| unsafe {
            (self.0.calls.turns)(self.0.handle, state.as_ptr(), buffer.as_mut_ptr(), buffer.len())
        };
        let used: usize = self.on(state, || self.fill(&mut out.words, list))?;
        if !(used as u32).is_multiple_of(out.stride as u32) {
            return Err(self.ragged_list(state, used));
        }
        out.used = used;
        Ok(())
    }

    #[cold]
    fn ragged_list(&self, state: &[u64], length: usize) -> Failure {
        let stride: usize = state.len() + 1;
        let what = format!("the length of its list of turns is {length} words; it must be a multiple of {stride}");
        self.met_in(state, self.failure(what))
    }

    /// Every legal turn, with its steps. A game that is over has none.
    pub fn turns(&self, state: &[u64]) -> Result<Vec<Turn>, Failure> {
        let (status, mut steps, mut turns) = (self.status(state)?, Vec::new(), Vec::new());
        let mut unfinished = vec![Turn {
            steps: Vec::new(),
            after: state.to_vec(),
            status,
        }];
        while let Some(begun) = unfinished.pop().filter(|_| status.mover().is_some()) {
            if begun.status.mover() != status.mover() {
                turns.push(begun);
            } else if begun.steps.len() == 64 {
                return Err(self.met_in(state, self.failure("a turn has more than 64 steps")));
            } else {
                self.steps(&begun.after, &mut steps)?;
                for &step in steps.iter().rev() {
                    let mut longer = begun.clone();
                    longer.steps.push(step);
                    longer.status = self.play(&mut longer.after, step)?;
                    unfinished.push(longer);
                }
            }
        }
        Ok(turns)
    }

    /// What the next turn of `mover` decides, found by listing turns. `lists` is room to work in.
    pub fn glance_plainly(&self, state: &[u64], mover: Player, lists: &mut [Successors; 2]) -> Result<Glance, Failure> {
        let [turns, replies] = lists;
        self.successors(state, turns)?;
        if turns.iter().all(|(status, _)| status.winner() == Some(mover.other())) {
            return Ok(Glance::LossOnTheSpot);
        }
        if turns.iter().any(|(status, _)| status.winner() == Some(mover)) {
            return Ok(Glance::WinInOne);
        }
        let (mut reply, mut steps) = (Vec::new(), Vec::new());
        for (_, after) in turns.iter().filter(|(status, _)| status.mover().is_some()) {
            // The first reply seldom loses, which saves listing the others.
            reply.clear();
            reply.extend_from_slice(after);
            self.steps(after, &mut steps)?;
            let first = self.play(&mut reply, steps[0])?;
            if first.winner() != Some(mover) && first.mover() != Some(mover.other()) {
                continue;
            }
            self.successors(after, replies)?;
            if replies.iter().all(|(status, _)| status.winner() == Some(mover)) {
                return Ok(Glance::WinInOne);
            }
        }
        Ok(Glance::Open)
    }
}
