//! From text to a setup to a state, and back.

use super::open::Game;
use crate::failure::Failure;
use crate::loose::{packed, tidied};
use crate::misconduct::Misconduct;
use crate::refusal::{Refusal, SetupFault, bounded};
use crate::reply::TextReading;
use crate::state::State;
use std::sync::Arc;
use tablas_plugin::abi::Query;
use tablas_rules::{Fault, Setup};
use tablas_text::Message;

/// The answer to [`Query::Validate`].
type Validation = Result<State, Vec<Fault>>;

impl Game {
    /// The plugin's own start position.
    pub fn start(&self) -> Result<Setup, Failure> {
        self.ask_for_setup(&Query::Start)
    }

    /// The pieces of a state.
    pub fn setup(&self, state: &[u64]) -> Result<Setup, Failure> {
        self.about(state, || self.ask_for_setup(&Query::Setup { state: state.to_vec() }))
    }

    fn ask_for_setup(&self, query: &Query) -> Result<Setup, Failure> {
        let setup: Setup = self.handle().ask(query)?;
        self.check_setup(&setup)?;
        Ok(setup)
    }

    /// Writes any setup.
    pub fn write_setup(&self, setup: &Setup) -> Result<String, Failure> {
        self.position_of(setup)
    }

    /// The position of a state.
    pub fn write_state(&self, state: &[u64]) -> Result<String, Failure> {
        self.write_setup(&self.setup(state)?)
    }

    /// Reads a position that must keep the rules.
    pub fn read_state(&self, text: &str) -> Result<State, Refusal> {
        self.validate(&self.read_setup(text)?)
    }

    /// Reads a position that may break the rules, even with quotes around it and spaces in it.
    pub fn read_setup(&self, text: &str) -> Result<Setup, Refusal> {
        // The plugin has the first word, since quotes or spaces might be part of its notation.
        let text: &str = bounded(text)?;
        let mut result: Result<Setup, Refusal> = self.read_exactly(text);
        if !matches!(result, Err(Refusal::Text(_))) {
            return result;
        }

        let tidy: String = tidied(text);
        if tidy != text {
            result = self.read_exactly(&tidy);
        }

        // The refusal of a guess would be about text that nobody wrote.
        if result.is_err()
            && let Some(setup) = packed(&tidy).iter().find_map(|guess| self.read_exactly(guess).ok())
        {
            return Ok(setup);
        }
        result
    }

    fn read_exactly(&self, text: &str) -> Result<Setup, Refusal> {
        let placed = |failure: Failure| failure.in_position(|| Message::verbatim(text));
        let query = Query::ReadPosition { text: text.to_owned() };
        match self.handle().ask(&query).map_err(placed)? {
            TextReading::Accepted(setup) => {
                self.check_setup(&setup).map_err(placed)?;
                Ok(setup)
            }
            TextReading::Refused(reason) => Err(Refusal::Text(self.interpreter().refusal(query, reason))),
        }
    }

    /// Turns a setup into a state.
    pub fn validate(&self, setup: &Setup) -> Result<State, Refusal> {
        self.check_setup(setup)?;
        let query = Query::Validate { setup: setup.clone() };
        match self.ask_to_validate(&query) {
            Ok(Ok(state)) => Ok(state),
            Ok(Err(faults)) => Err(Refusal::Faults(self.worded_faults(query, faults))),
            Err(failure) => Err(self.met_in_setup(setup, failure).into()),
        }
    }

    fn ask_to_validate(&self, query: &Query) -> Result<Validation, Failure> {
        let validation: Validation = self.handle().ask(query)?;
        match &validation {
            Ok(state) => self.check_length(state)?,
            Err(faults) if faults.is_empty() => return Err(self.failure(Misconduct::RefusalWithoutFault)),
            Err(faults) => self.check_sites(faults.iter().flat_map(|fault| &fault.sites))?,
        }
        Ok(validation)
    }

    /// A fault is told by its place in the list, so a worded list of another length is of no use.
    fn worded_faults(&self, query: Query, faults: Vec<Fault>) -> Vec<SetupFault> {
        let query: Arc<Query> = Arc::new(query);
        let count: usize = faults.len();

        let mut worded_faults: Vec<SetupFault> = Vec::new();
        for (index, Fault { message, sites, .. }) in faults.into_iter().enumerate() {
            let query: Arc<Query> = query.clone();
            let message: Message = self.interpreter().message(Message::verbatim(message), move |worded| {
                match worded.ask::<Validation>(&query) {
                    Ok(Err(faults)) if faults.len() == count => Some(Message::verbatim(&faults[index].message)),
                    _ => None,
                }
            });
            worded_faults.push(SetupFault { message, sites });
        }
        worded_faults
    }
}
