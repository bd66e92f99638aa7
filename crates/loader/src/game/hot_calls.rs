//! The calls that searches make millions of times a second. They pass words and numbers, and reuse their buffers.

use super::open::Game;
use crate::checks;
use crate::failure::Failure;
use crate::misconduct::Misconduct;
use crate::state::State;
use crate::successors::Successors;
use tablas_plugin::abi::{EVALUATION_OFFSET, JudgeTable};
use tablas_rules::{Glance, LONGEST_TURN, Player, PlayoutStyle, Status, Step};

/// The largest evaluation.
pub(crate) const BEST_PROSPECTS: i32 = 10_000;

/// No state has more steps than this, nor more words in its turns.
const MOST_LISTED: usize = 1 << 26;

/// The length of a list that a plugin will not make.
const GIVEN_UP: usize = i32::MAX as usize;

/// Where a playout stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayoutEnd {
    /// The last status.
    pub status: Status,
    /// How many turns were played. It is within the limit.
    pub turns: u32,
}

impl Game {
    /// Who is to move, or who has won.
    pub fn status(&self, state: &[u64]) -> Result<Status, Failure> {
        let handle = self.handle();
        self.about(state, || {
            // SAFETY: the handle is open, and the state's length is checked.
            self.status_from(unsafe { (handle.calls().status)(handle.raw(), state.as_ptr()) })
        })
    }

    /// Takes a step that [`Game::steps`] listed for this state.
    pub fn play(&self, state: &mut [u64], step: Step) -> Result<Status, Failure> {
        self.check_length(state)?;
        let handle = self.handle();
        // SAFETY: the handle is open, and the state's length is checked.
        let result: i32 = unsafe { (handle.calls().play)(handle.raw(), state.as_mut_ptr(), step.0) };
        // Keeping a copy would slow every playout, so the position is named as the failed call left it.
        self.status_from(result).map_err(|failure| self.met_in(state, failure))
    }

    /// Replaces `out` with the legal steps of a game that is not over. There is at least one.
    pub fn steps(&self, state: &[u64], out: &mut Vec<Step>) -> Result<(), Failure> {
        let handle = self.handle();
        // SAFETY: the handle is open, the state's length is checked, and a `Step` is a transparent `u32`.
        let list = |buffer: &mut [Step]| unsafe {
            (handle.calls().steps)(handle.raw(), state.as_ptr(), buffer.as_mut_ptr().cast(), buffer.len())
        };
        out.resize(out.capacity(), Step(0));
        let count: usize = self.about(state, || self.fill(out, list))?;
        out.truncate(count);
        Ok(())
    }

    /// Replaces `out` with the results of the turns of a game that is not over. There is at least one.
    #[inline]
    pub fn successors(&self, state: &[u64], out: &mut Successors) -> Result<(), Failure> {
        let handle = self.handle();
        // SAFETY: the handle is open, and the state's length is checked.
        let list = |buffer: &mut [u64]| unsafe {
            (handle.calls().turns)(handle.raw(), state.as_ptr(), buffer.as_mut_ptr(), buffer.len())
        };
        self.fill_successors(state, out, list)
    }

    /// Whether the plugin offers to say which turns are worth a look.
    pub fn has_preselection(&self) -> bool {
        self.extensions().preselection.is_some()
    }

    /// As [`Game::successors`], for at `most` so many turns, the likeliest first. Without a preselection it lists all.
    #[inline]
    pub fn likely_successors(&self, state: &[u64], most: u32, out: &mut Successors) -> Result<(), Failure> {
        let Some(preselection) = self.extensions().preselection else {
            return self.successors(state, out);
        };
        // SAFETY: the handle is open, and the state's length is checked.
        let list = |buffer: &mut [u64]| unsafe {
            (preselection.likely_turns)(
                self.handle().raw(),
                state.as_ptr(),
                most,
                buffer.as_mut_ptr(),
                buffer.len(),
            )
        };
        self.fill_successors(state, out, list)
    }

    #[inline]
    fn fill_successors(
        &self,
        state: &[u64],
        out: &mut Successors,
        list: impl Fn(&mut [u64]) -> i32,
    ) -> Result<(), Failure> {
        let buffer: &mut Vec<u64> = out.reset(self.board());
        let length: usize = self.about(state, || self.fill(buffer, list))?;
        if !out.accept(length) {
            return Err(self.ragged_list(state, length));
        }
        Ok(())
    }

    /// As [`Game::successors`], but slower: it also reports a status that is out of range before any is read.
    pub(crate) fn successors_strictly(&self, state: &[u64], out: &mut Successors) -> Result<(), Failure> {
        self.successors(state, out)?;
        for code in out.unchecked_codes() {
            self.about(state, || self.status_of_code(code))?;
        }
        Ok(())
    }

    /// The mover's prospects from -10,000 to 10,000, or 0 if the plugin offers no evaluation.
    #[inline]
    pub fn evaluate(&self, state: &[u64]) -> Result<i32, Failure> {
        Ok(self.evaluate_unclamped(state)?.clamp(-BEST_PROSPECTS, BEST_PROSPECTS))
    }

    #[inline]
    pub(crate) fn evaluate_unclamped(&self, state: &[u64]) -> Result<i32, Failure> {
        match self.extensions().evaluation {
            Some(evaluation) => Ok(self.judge(evaluation, state)? as i32 - EVALUATION_OFFSET),
            None => Ok(0),
        }
    }

    /// Whether the plugin can say in a moment what the next turn decides. If not, that takes a look at every turn.
    pub fn has_quick_tactics(&self) -> bool {
        self.extensions().tactics.is_some() && !self.board().slow_tactics
    }

    /// What the next turn decides, if the plugin offers to say.
    #[inline]
    pub fn glance(&self, state: &[u64]) -> Result<Option<Glance>, Failure> {
        const BY_CODE: [Glance; 3] = [Glance::Open, Glance::WinInOne, Glance::LossOnTheSpot];

        let Some(tactics) = self.extensions().tactics else {
            return Ok(None);
        };
        match BY_CODE.get(self.judge(tactics, state)? as usize) {
            Some(&glance) => Ok(Some(glance)),
            None => Err(self.met_in(state, self.failure(Misconduct::UnknownGlance))),
        }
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

        let mut reply = State::default();
        let mut steps: Vec<Step> = Vec::new();
        for (_, after) in turns.iter().filter(|(status, _)| status.mover().is_some()) {
            // The first reply seldom loses, which saves listing the others.
            reply.set(after);
            let first: Status = self.play_first_turn(&mut reply, mover.other(), &mut steps)?;
            let may_lose: bool = first.winner() == Some(mover) || first.mover() == Some(mover.other());
            if !may_lose {
                continue;
            }
            self.successors(after, replies)?;
            if replies.iter().all(|(status, _)| status.winner() == Some(mover)) {
                return Ok(Glance::WinInOne);
            }
        }
        Ok(Glance::Open)
    }

    /// Takes the first listed step until the turn of `mover` is over, or has had as many steps as a turn may.
    fn play_first_turn(&self, state: &mut [u64], mover: Player, steps: &mut Vec<Step>) -> Result<Status, Failure> {
        let mut status = Status::turn_of(mover);
        for _ in 0..LONGEST_TURN {
            self.steps(state, steps)?;
            status = self.play(state, steps[0])?;
            if status.mover() != Some(mover) {
                break;
            }
        }
        Ok(status)
    }

    /// Plays on for at most `limit` turns, if the plugin offers to.
    pub fn play_out(
        &self,
        state: &mut [u64],
        style: PlayoutStyle,
        seed: u64,
        limit: u32,
    ) -> Result<Option<PlayoutEnd>, Failure> {
        self.check_length(state)?;
        let Some(playout) = self.extensions().playout else {
            return Ok(None);
        };
        let style: u32 = match style {
            PlayoutStyle::Uniform => 0,
            PlayoutStyle::Informed => 1,
        };

        let mut turns: u32 = limit;
        // SAFETY: the handle is open, and the state's length is checked.
        let result: i32 =
            unsafe { (playout.play_out)(self.handle().raw(), state.as_mut_ptr(), style, seed, &mut turns) };
        self.playout_end(state, result, turns, limit).map(Some)
    }

    /// Plays on for at most `limit` turns, with every legal step as likely as any other, if the plugin offers to.
    pub fn play_out_by_steps(&self, state: &mut [u64], seed: u64, limit: u32) -> Result<Option<PlayoutEnd>, Failure> {
        self.check_length(state)?;
        let Some(playout) = self.extensions().step_playout else {
            return Ok(None);
        };
        let mut turns: u32 = limit;
        // SAFETY: the handle is open, and the state's length is checked.
        let result: i32 = unsafe { (playout.play_out)(self.handle().raw(), state.as_mut_ptr(), seed, &mut turns) };
        self.playout_end(state, result, turns, limit).map(Some)
    }

    fn playout_end(&self, state: &[u64], result: i32, turns: u32, limit: u32) -> Result<PlayoutEnd, Failure> {
        let status: Status = self
            .status_from(result)
            .map_err(|failure| self.met_in(state, failure))?;
        if turns > limit {
            return Err(self.met_in(state, self.failure(Misconduct::PlayoutTooLong { turns, limit })));
        }
        Ok(PlayoutEnd { status, turns })
    }

    #[inline]
    fn judge(&self, table: JudgeTable, state: &[u64]) -> Result<u32, Failure> {
        let handle = self.handle();
        self.about(state, || {
            // SAFETY: the handle is open, and the state's length is checked.
            handle.checked(unsafe { (table.judge)(handle.raw(), state.as_ptr()) })
        })
    }

    #[inline]
    fn status_from(&self, result: i32) -> Result<Status, Failure> {
        self.status_of_code(self.handle().checked(result)?.into())
    }

    #[inline]
    fn status_of_code(&self, code: u64) -> Result<Status, Failure> {
        checks::status(self.board(), code).ok_or_else(|| self.failure(Misconduct::UnknownStatus { code }))
    }

    /// Lets `list` fill `buffer`, once more with a larger one if need be, and returns how much it filled.
    #[inline]
    fn fill<T: Copy + Default>(&self, buffer: &mut Vec<T>, list: impl Fn(&mut [T]) -> i32) -> Result<usize, Failure> {
        let mut length = self.handle().checked(list(buffer))? as usize;
        if length > buffer.len() && length <= MOST_LISTED {
            // The room to spare saves growing again for a list that is a little longer.
            buffer.resize(length + length / 2, T::default());
            length = self.handle().checked(list(buffer))? as usize;
        }

        if length == 0 {
            return Err(self.failure(Misconduct::NoStep));
        }
        if length == GIVEN_UP {
            return Err(self.failure(Misconduct::TooManyTurns));
        }
        if length > buffer.len() {
            return Err(self.failure(Misconduct::ListTooLong { length }));
        }
        Ok(length)
    }

    #[cold]
    fn ragged_list(&self, state: &[u64], length: usize) -> Failure {
        let stride: usize = state.len() + 1;
        self.met_in(state, self.failure(Misconduct::RaggedList { length, stride }))
    }
}
