//! Opening a game, and what all of its calls share.

use crate::checks;
use crate::failure::Failure;
use crate::handle::{GameHandle, Opening};
use crate::misconduct::Misconduct;
use crate::plugin::LoadedPlugin;
use crate::refusal::OpenError;
use crate::words::{Interpreter, VariantNames};
use std::fmt;
use std::sync::Arc;
use tablas_plugin::abi::{
    self, JudgeTable, PerfectPlayTable, PlayoutTable, PreselectionTable, Query, StepPlayoutTable,
};
use tablas_rules::{Description, Options, Setup, Site};
use tablas_text::{Message, message};

/// One plugin's rules for one set of options. Clones share them.
#[derive(Clone)]
pub struct Game {
    rules: Arc<OpenRules>,
    interpreter: Arc<Interpreter>,
}

/// What a game shares with those that differ from it only in their names.
struct OpenRules {
    plugin: Arc<LoadedPlugin>,
    handle: GameHandle,
    options: Options,
    board: Description,
    extensions: OfferedExtensions,
}

/// What a game offers beyond its rules.
pub(crate) struct OfferedExtensions {
    pub evaluation: Option<JudgeTable>,
    pub tactics: Option<JudgeTable>,
    pub preselection: Option<PreselectionTable>,
    pub playout: Option<PlayoutTable>,
    pub step_playout: Option<StepPlayoutTable>,
    pub perfect_play: Option<PerfectPlayTable>,
}

impl OfferedExtensions {
    fn of(handle: &GameHandle) -> OfferedExtensions {
        // SAFETY: each name is paired with the type that the contract gives it.
        unsafe {
            OfferedExtensions {
                evaluation: handle.extension(abi::EVALUATION),
                tactics: handle.extension(abi::TACTICS),
                preselection: handle.extension(abi::PRESELECTION),
                playout: handle.extension(abi::PLAYOUT),
                step_playout: handle.extension(abi::STEP_PLAYOUT),
                perfect_play: handle.extension(abi::PERFECT_PLAY),
            }
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.plugin().manifest().id, self.options())
    }
}

/// Games are equal when they have the same plugin and options, and so can share states. Names do not count.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        Arc::ptr_eq(self.plugin(), other.plugin()) && self.options() == other.options()
    }
}

impl Game {
    /// Opens the rules for the options that were `set`; the plugin fills in the others.
    pub fn open(plugin: &Arc<LoadedPlugin>, set: &Options) -> Result<Game, OpenError> {
        match GameHandle::open(plugin.calls(), set)? {
            Opening::Opened { handle, options } => Ok(Game::of_handle(plugin, handle, options)?),
            Opening::Refused { reason } => Err(OpenError::Refused {
                plugin: plugin.manifest().id.clone(),
                why: plugin.wording().refusal(set, reason),
            }),
        }
    }

    fn of_handle(plugin: &Arc<LoadedPlugin>, handle: GameHandle, options: Options) -> Result<Game, Failure> {
        let board: Description = handle.ask(&Query::Describe)?;
        checks::description(&board).map_err(|misconduct| handle.failure(misconduct))?;
        let rules = OpenRules {
            plugin: plugin.clone(),
            extensions: OfferedExtensions::of(&handle),
            handle,
            options,
            board,
        };
        Ok(Game::named(Arc::new(rules), VariantNames::default()))
    }

    /// An equal game, whose words use a variant's own names for pieces and sides.
    pub fn with_names(&self, names: VariantNames) -> Game {
        Game::named(self.rules.clone(), names)
    }

    fn named(rules: Arc<OpenRules>, names: VariantNames) -> Game {
        let extension = rules.plugin.wording().clone();
        let interpreter = Interpreter::new(extension, rules.options.clone(), &rules.board, names);
        Game {
            rules,
            interpreter: Arc::new(interpreter),
        }
    }

    /// The plugin that made it.
    pub fn plugin(&self) -> &Arc<LoadedPlugin> {
        &self.rules.plugin
    }

    /// Every option, defaults included.
    pub fn options(&self) -> &Options {
        &self.rules.options
    }

    /// The board and the pieces. Every index in it is in range. Its words are English, without a variant's names.
    #[inline]
    pub fn board(&self) -> &Description {
        &self.rules.board
    }

    /// The names that it was given by [`Game::with_names`].
    pub fn names(&self) -> &VariantNames {
        self.interpreter.names()
    }

    #[inline]
    pub(crate) fn handle(&self) -> &GameHandle {
        &self.rules.handle
    }

    #[inline]
    pub(crate) fn extensions(&self) -> &OfferedExtensions {
        &self.rules.extensions
    }

    pub(super) fn interpreter(&self) -> &Arc<Interpreter> {
        &self.interpreter
    }

    /// Blames the plugin.
    #[cold]
    pub(crate) fn failure(&self, misconduct: Misconduct) -> Failure {
        self.handle().failure(misconduct)
    }

    /// Makes sure that the plugin reads and writes within `state`.
    #[inline]
    pub(crate) fn check_length(&self, state: &[u64]) -> Result<(), Failure> {
        if state.len() != self.board().words {
            return Err(self.failure(Misconduct::StateLength));
        }
        Ok(())
    }

    /// Runs a call about `state` once its length is checked, and names that position if the call fails.
    #[inline(always)]
    pub(crate) fn about<T>(&self, state: &[u64], call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        self.check_length(state)?;
        call().map_err(|failure| self.met_in(state, failure))
    }

    #[cold]
    pub(super) fn met_in(&self, state: &[u64], failure: Failure) -> Failure {
        failure.in_position(|| self.name_of_state(state))
    }

    #[cold]
    pub(super) fn met_in_setup(&self, setup: &Setup, failure: Failure) -> Failure {
        failure.in_position(|| Message::verbatim(self.position_of(setup).unwrap_or_else(|_| format!("{setup:?}"))))
    }

    /// A state as its position, or as its words if the plugin fails at that too.
    pub(crate) fn name_of_state(&self, state: &[u64]) -> Message {
        let setup: Result<Setup, Failure> = self.handle().ask(&Query::Setup { state: state.to_vec() });
        match setup.and_then(|setup| self.position_of(&setup)) {
            Ok(position) => Message::verbatim(position),
            Err(_) => message!("plugin-detail-state", words = format!("{state:?}")),
        }
    }

    pub(super) fn position_of(&self, setup: &Setup) -> Result<String, Failure> {
        self.check_setup(setup)?;
        self.handle().ask(&Query::WritePosition { setup: setup.clone() })
    }

    /// Every setup is checked, whichever way it crosses the table.
    pub(super) fn check_setup(&self, setup: &Setup) -> Result<(), Failure> {
        checks::setup(self.board(), setup).map_err(|misconduct| self.failure(misconduct))
    }

    pub(super) fn check_sites<'a>(&self, sites: impl IntoIterator<Item = &'a Site>) -> Result<(), Failure> {
        checks::sites(self.board(), sites).map_err(|misconduct| self.failure(misconduct))
    }
}
