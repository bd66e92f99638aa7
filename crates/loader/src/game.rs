//! An open game, and its hot calls.

use crate::checks;
use crate::failure::{Failure, OpenError};
use crate::plugin::{LoadedPlugin, collect, parse, read_calls};
use std::ffi::CStr;
use std::fmt;
use std::sync::Arc;
use tablas_plugin::abi::{self, Handle, JudgeTable, PerfectPlayTable, PlayoutTable, Query};
use tablas_rules::{Description, Glance, Options, PlayoutStyle, Setup, Status, Step};

/// A position, in the words of its plugin.
pub type State = Vec<u64>;

/// No state has more steps than this, nor more words in its turns.
const MOST_LISTED: usize = 1 << 26;

/// The largest evaluation.
pub(crate) const BEST_PROSPECTS: i32 = 10_000;

/// The table has one way to say that `open` gave no game. The glue begins the reason with this after a panic.
const PANIC_IN_OPEN: &str = "the plugin panicked";

/// One plugin's rules for one set of options. Clones share them.
#[derive(Clone)]
pub struct Game(pub(crate) Arc<Open>);

pub(crate) struct Open {
    pub plugin: Arc<LoadedPlugin>,
    pub calls: abi::PluginTable,
    pub handle: Handle,
    pub perfect_play: Option<PerfectPlayTable>,
    options: Options,
    board: Description,
    evaluation: Option<JudgeTable>,
    tactics: Option<JudgeTable>,
    playout: Option<PlayoutTable>,
}

// SAFETY: the table's contract lets a game be called from any thread, several at once.
unsafe impl Send for Open {}
// SAFETY: as above.
unsafe impl Sync for Open {}

impl Drop for Open {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and this is its last use.
        unsafe { (self.calls.close)(self.handle) }
    }
}

impl Open {
    /// The extension `name`, whose table must be a `T`.
    unsafe fn extension<T: Copy>(&self, name: &CStr) -> Option<T> {
        // SAFETY: the handle is open, and the caller pairs the name with its type.
        unsafe { read_calls((self.calls.extension)(self.handle, name.as_ptr()).cast::<T>(), 0) }
    }

    pub fn ask<T: serde::de::DeserializeOwned>(&self, query: &Query) -> Result<T, Failure> {
        let json = serde_json::to_vec(query).map_err(|error| self.plugin.failure(error))?;
        // SAFETY: the handle is open, and the bytes outlive the call.
        let (code, answer) =
            collect(|reply| unsafe { (self.calls.query)(self.handle, json.as_ptr(), json.len(), reply) });
        if code < 0 && !matches!(query, Query::Failure) {
            return Err(self.panicked());
        }
        parse(&answer).map_err(|why| self.plugin.failure(format!("its answer is {why}")))
    }

    #[cold]
    fn panicked(&self) -> Failure {
        self.plugin
            .failure(self.ask(&Query::Failure).unwrap_or("it gave no reason".to_owned()))
    }

    #[inline]
    pub fn checked(&self, result: i32) -> Result<u32, Failure> {
        u32::try_from(result).map_err(|_| self.panicked())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.plugin().manifest.id, self.options())
    }
}

/// Games are equal when they have the same plugin and options, and so can share states.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        Arc::ptr_eq(self.plugin(), other.plugin()) && self.options() == other.options()
    }
}

impl Game {
    /// Opens the rules for the options that were `set`; the plugin fills in the others.
    pub fn open(plugin: &Arc<LoadedPlugin>, set: &Options) -> Result<Game, OpenError> {
        let calls: abi::PluginTable = plugin.calls;
        let json: Vec<u8> = serde_json::to_vec(set).map_err(|error| plugin.failure(error))?;
        // SAFETY: the bytes outlive the call.
        let (handle, answer) = collect(|reply| unsafe { (calls.open)(json.as_ptr(), json.len(), reply) });
        if handle.is_null() {
            let why: String = String::from_utf8_lossy(&answer).into_owned();
            return Err(if why.starts_with(PANIC_IN_OPEN) {
                plugin.failure(why).into()
            } else {
                OpenError::Refused {
                    plugin: plugin.manifest.id.clone(),
                    why,
                }
            });
        }
        let mut open = Open {
            plugin: plugin.clone(),
            calls,
            handle,
            options: Options::default(),
            board: Description::default(),
            evaluation: None,
            tactics: None,
            playout: None,
            perfect_play: None,
        };
        open.options = parse(&answer).map_err(|why| plugin.failure(format!("its options are {why}")))?;
        open.board = open.ask(&Query::Describe)?;
        checks::description(&open.board).map_err(|why| plugin.failure(why))?;
        // SAFETY: each name is paired with the type that the contract gives it.
        unsafe {
            open.evaluation = open.extension(c"evaluation/1");
            open.tactics = open.extension(c"tactics/1");
            open.playout = open.extension(c"playout/1");
            open.perfect_play = open.extension(c"perfect-play/1");
        }
        Ok(Game(Arc::new(open)))
    }

    /// The plugin that made it.
    pub fn plugin(&self) -> &Arc<LoadedPlugin> {
        &self.0.plugin
    }

    /// Every option, defaults included.
    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// The board, pieces and rules in words. Every index in it is in range.
    #[inline]
    pub fn board(&self) -> &Description {
        &self.0.board
    }

    /// Blames the plugin for something that its caller found.
    pub fn failure(&self, what: impl fmt::Display) -> Failure {
        self.0.plugin.failure(what)
    }

    /// Runs a call about `state`, and names that position if it fails.
    #[inline(always)]
    pub(crate) fn on<T>(&self, state: &[u64], call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        self.fits(state)?;
        call().map_err(|failure| self.met_in(state, failure))
    }

    #[cold]
    pub(crate) fn met_in(&self, state: &[u64], failure: Failure) -> Failure {
        failure.in_position(|| self.text_of(state))
    }

    /// A state as its position, or as its words if the plugin fails at that too.
    pub(crate) fn text_of(&self, state: &[u64]) -> String {
        let setup: Result<Setup, Failure> = self.0.ask(&Query::Setup { state: state.to_vec() });
        let text: Result<String, Failure> = setup.and_then(|setup| self.write_setup(&setup));
        text.unwrap_or_else(|_| format!("the state {state:?}"))
    }

    /// Makes sure that the plugin reads and writes within `state`.
    #[inline]
    pub(crate) fn fits(&self, state: &[u64]) -> Result<(), Failure> {
        if state.len() == self.0.board.words {
            Ok(())
        } else {
            Err(self.failure("a state has the wrong number of words"))
        }
    }

    #[inline]
    pub(crate) fn status_from(&self, result: i32) -> Result<Status, Failure> {
        let (status, board) = (Status::from_code(self.0.checked(result)? as u16), self.board());
        match status {
            Status::Playing { phase, .. } if usize::from(phase) < board.phases.len() => Ok(status),
            Status::Over { ending, .. } if usize::from(ending) < board.endings.len() => Ok(status),
            _ => Err(self.failure(format!(
                "it gave a phase or ending that it does not describe: {status:?}"
            ))),
        }
    }

    /// Who is to move, or who has won.
    pub fn status(&self, state: &[u64]) -> Result<Status, Failure> {
        self.on(state, || {
            // SAFETY: the handle is open, and the state fits.
            self.status_from(unsafe { (self.0.calls.status)(self.0.handle, state.as_ptr()) })
        })
    }

    /// Takes a step that [`Game::steps`] listed for this state.
    pub fn play(&self, state: &mut [u64], step: Step) -> Result<Status, Failure> {
        self.fits(state)?;
        // SAFETY: the handle is open, and the state fits.
        let result: i32 = unsafe { (self.0.calls.play)(self.0.handle, state.as_mut_ptr(), step.0) };
        // Keeping a copy would slow every playout, so the position is named as the failed call left it.
        self.status_from(result).map_err(|failure| self.met_in(state, failure))
    }

    /// Replaces `out` with the legal steps of a game that is not over. There is at least one.
    pub fn steps(&self, state: &[u64], out: &mut Vec<Step>) -> Result<(), Failure> {
        out.resize(out.capacity(), Step(0));
        // SAFETY: the handle is open, the state fits, and a `Step` is a transparent `u32`.
        let list = |buffer: &mut [Step]| unsafe {
            (self.0.calls.steps)(self.0.handle, state.as_ptr(), buffer.as_mut_ptr().cast(), buffer.len())
        };
        let count: usize = self.on(state, || self.fill(out, list))?;
        out.truncate(count);
        Ok(())
    }

    /// Lets `call` fill `buffer`, once more with a larger one if need be, and returns how much it filled.
    #[inline]
    pub(crate) fn fill<T: Copy + Default>(
        &self,
        buffer: &mut Vec<T>,
        call: impl Fn(&mut [T]) -> i32,
    ) -> Result<usize, Failure> {
        let mut needed = self.0.checked(call(buffer))? as usize;
        if (buffer.len() + 1..=MOST_LISTED).contains(&needed) {
            buffer.resize(needed + needed / 2, T::default());
            needed = self.0.checked(call(buffer))? as usize;
        }
        match needed {
            0 => Err(self.failure("it lists no step in a game that goes on")),
            _ if needed > buffer.len() => Err(self.failure(format!("it asks for a list of {needed} entries"))),
            _ => Ok(needed),
        }
    }

    #[inline]
    fn judge(&self, table: Option<JudgeTable>, state: &[u64]) -> Result<Option<u32>, Failure> {
        let Some(table) = table else { return Ok(None) };
        self.on(state, || {
            // SAFETY: the handle is open, and the state fits.
            self.0.checked(unsafe { (table.judge)(self.0.handle, state.as_ptr()) })
        })
        .map(Some)
    }

    /// The mover's prospects from -10,000 to 10,000, or 0 if the plugin offers no evaluation.
    #[inline]
    pub fn evaluate(&self, state: &[u64]) -> Result<i32, Failure> {
        Ok(self.evaluate_unclamped(state)?.clamp(-BEST_PROSPECTS, BEST_PROSPECTS))
    }

    #[inline]
    pub(crate) fn evaluate_unclamped(&self, state: &[u64]) -> Result<i32, Failure> {
        Ok(self
            .judge(self.0.evaluation, state)?
            .map_or(0, |score| score as i32 - 32_768))
    }

    /// What the next turn decides, if the plugin offers to say.
    #[inline]
    pub fn glance(&self, state: &[u64]) -> Result<Option<Glance>, Failure> {
        let glances = [Glance::Open, Glance::WinInOne, Glance::LossOnTheSpot];
        let unknown = || self.met_in(state, self.failure("it gave an unknown glance"));
        let known = |code: u32| glances.get(code as usize).copied().ok_or_else(unknown);
        self.judge(self.0.tactics, state)?.map(known).transpose()
    }

    /// Plays on for at most `limit` turns, if the plugin offers to. Gives the last status and the turns played.
    pub fn play_out(
        &self,
        state: &mut [u64],
        style: PlayoutStyle,
        seed: u64,
        limit: u32,
    ) -> Result<Option<(Status, u32)>, Failure> {
        self.fits(state)?;
        let Some(playout) = self.0.playout else { return Ok(None) };
        let (style, mut turns) = (u32::from(style == PlayoutStyle::Informed), limit);
        // SAFETY: the handle is open, and the state fits.
        let result = unsafe { (playout.play_out)(self.0.handle, state.as_mut_ptr(), style, seed, &mut turns) };
        Ok(Some((
            self.status_from(result)
                .map_err(|failure| self.met_in(state, failure))?,
            turns,
        )))
    }
}
