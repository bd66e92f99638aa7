//! A game's cold calls: positions, turns and what is shown of them.

use crate::checks;
use crate::failure::Failure;
use crate::game::{Game, State};
use crate::loose::{packed, tidied};
use crate::turns::Turn;
use std::fmt;
use tablas_plugin::abi::Query;
use tablas_rules::{Fault, Gesture, Overlay, Setup, Site, Step};

/// Why text or a setup was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules found these faults.
    Faults(Vec<Fault>),
    /// The plugin itself failed.
    Plugin(Failure),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        Refusal::Plugin(failure)
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Refusal {
        Refusal::Faults(vec![Fault::new(message, Vec::new())])
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> String {
        refusal.to_string()
    }
}

impl Refusal {
    /// Each thing that is wrong.
    pub fn faults(self) -> Vec<Fault> {
        match self {
            Refusal::Faults(faults) => faults,
            Refusal::Plugin(failure) => vec![Fault::new(failure, Vec::new())],
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<String> = self.clone().faults().into_iter().map(|fault| fault.message).collect();
        f.write_str(&messages.join("; also, "))
    }
}

/// No position or turn is longer than this many bytes.
pub const LONGEST_TEXT: usize = 65_536;

fn bounded(text: &str) -> Result<String, String> {
    match text.len() {
        ..=LONGEST_TEXT => Ok(text.trim().to_owned()),
        length => Err(format!("the text is {length} bytes long; the limit is {LONGEST_TEXT}")),
    }
}

impl Game {
    fn sound(&self, setup: Setup) -> Result<Setup, Failure> {
        checks::setup(self.board(), &setup).map_err(|why| self.failure(why))?;
        Ok(setup)
    }

    fn on_board<'a>(&self, sites: impl IntoIterator<Item = &'a Site>) -> Result<(), Failure> {
        checks::sites(self.board(), sites).map_err(|why| self.failure(why))
    }

    fn met_in_setup(&self, setup: &Setup, failure: Failure) -> Failure {
        failure.in_position(|| self.write_setup(setup).unwrap_or_else(|_| format!("{setup:?}")))
    }

    /// The plugin's own start position.
    pub fn start(&self) -> Result<Setup, Failure> {
        self.sound(self.0.ask(&Query::Start)?)
    }

    /// Reads a position that may break the rules, even with quotes around it and spaces in it.
    pub fn read_setup(&self, text: &str) -> Result<Setup, Refusal> {
        let text: String = bounded(text)?;
        let as_written: Result<Setup, Refusal> = self.read_exactly(&text);
        if !matches!(as_written, Err(Refusal::Faults(_))) {
            return as_written;
        }
        // The plugin has the first word, since quotes or spaces might be part of its notation.
        let tidy: String = tidied(&text);
        let tidily: Result<Setup, Refusal> = if tidy == text {
            as_written
        } else {
            self.read_exactly(&tidy)
        };
        tidily.or_else(|refusal| {
            packed(&tidy)
                .find_map(|text| self.read_exactly(&text).ok())
                .ok_or(refusal)
        })
    }

    fn read_exactly(&self, text: &str) -> Result<Setup, Refusal> {
        let placed = |failure: Failure| failure.in_position(|| text.to_owned());
        let read: Result<Setup, String> = self
            .0
            .ask(&Query::ReadPosition { text: text.to_owned() })
            .map_err(placed)?;
        Ok(self.sound(read?).map_err(placed)?)
    }

    /// Writes any setup.
    pub fn write_setup(&self, setup: &Setup) -> Result<String, Failure> {
        self.0.ask(&Query::WritePosition {
            setup: self.sound(setup.clone())?,
        })
    }

    /// Turns a setup into a state.
    pub fn validate(&self, setup: &Setup) -> Result<State, Refusal> {
        let placed = |failure: Failure| self.met_in_setup(setup, failure);
        let query = Query::Validate {
            setup: self.sound(setup.clone())?,
        };
        match self.0.ask::<Result<State, Vec<Fault>>>(&query).map_err(placed)? {
            Ok(state) => {
                self.fits(&state).map_err(placed)?;
                Ok(state)
            }
            Err(faults) => {
                self.on_board(faults.iter().flat_map(|fault| &fault.sites))
                    .map_err(placed)?;
                Err(Refusal::Faults(faults))
            }
        }
    }

    /// The pieces of a state.
    pub fn setup(&self, state: &[u64]) -> Result<Setup, Failure> {
        self.on(state, || {
            self.sound(self.0.ask(&Query::Setup { state: state.to_vec() })?)
        })
    }

    /// Reads a position that must keep the rules.
    pub fn read_state(&self, text: &str) -> Result<State, Refusal> {
        self.validate(&self.read_setup(text)?)
    }

    /// The position of a state.
    pub fn write_state(&self, state: &[u64]) -> Result<String, Failure> {
        self.write_setup(&self.setup(state)?)
    }

    /// The name of a turn, or of its first steps.
    pub fn write_turn(&self, state: &[u64], steps: &[Step]) -> Result<String, Failure> {
        self.on(state, || {
            self.0.ask(&Query::WriteTurn {
                state: state.to_vec(),
                steps: steps.to_vec(),
            })
        })
    }

    /// The names of turns played one after another from `state`.
    pub fn write_line<'a>(&self, mut state: &'a [u64], line: &'a [Turn]) -> Result<Vec<String>, Failure> {
        line.iter()
            .map(|turn| self.write_turn(std::mem::replace(&mut state, &turn.after), &turn.steps))
            .collect()
    }

    /// Reads a whole, legal turn.
    pub fn read_turn(&self, state: &[u64], text: &str) -> Result<Turn, Refusal> {
        let mut turn = Turn {
            steps: Vec::new(),
            after: state.to_vec(),
            status: self.status(state)?,
        };
        let mover = turn.status.mover().ok_or("the game is over".to_owned())?;
        let query = Query::ReadTurn {
            state: state.to_vec(),
            text: bounded(text)?,
        };
        let read: Result<Vec<Step>, String> = self.on(state, || self.0.ask(&query))?;
        let misread = |what: &str| self.met_in(state, self.failure(format!("it read `{text}` as {what}")));
        let mut legal = Vec::new();
        for step in read? {
            if turn.status.mover() == Some(mover) {
                self.steps(&turn.after, &mut legal)?;
            }
            if !std::mem::take(&mut legal).contains(&step) {
                return Err(misread("a step that it does not list").into());
            }
            turn.status = self.play(&mut turn.after, step)?;
            turn.steps.push(step);
        }
        if turn.status.mover() == Some(mover) {
            return Err(misread("less than a whole turn").into());
        }
        Ok(turn)
    }

    /// How a person makes each of `steps`, which are alternatives in `state`.
    pub fn gestures(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Gesture>, Failure> {
        self.on(state, || self.checked_gestures(state, steps))
    }

    fn checked_gestures(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Gesture>, Failure> {
        let gestures: Vec<Gesture> = self.0.ask(&Query::Gestures {
            state: state.to_vec(),
            steps: steps.to_vec(),
        })?;
        if !gestures.iter().map(|gesture| gesture.step).eq(steps.iter().copied()) {
            return Err(self.failure("its gestures are not for the steps that were asked"));
        }
        for gesture in &gestures {
            let motions = gesture
                .motions
                .iter()
                .flat_map(|motion| motion.from.iter().chain([&motion.to]));
            self.on_board(motions.chain(&gesture.clicks))?;
        }
        Ok(gestures)
    }

    /// The gesture of each of `steps`, taken one after another from `state`.
    pub fn gestures_along(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Gesture>, Failure> {
        let (mut state, mut gestures) = (state.to_vec(), Vec::new());
        for &step in steps {
            gestures.extend(self.gestures(&state, &[step])?);
            self.play(&mut state, step)?;
        }
        Ok(gestures)
    }

    /// Why `clicks` begin no legal step.
    pub fn why_not(&self, state: &[u64], clicks: &[Site]) -> Result<String, Failure> {
        self.on(state, || {
            self.0.ask(&Query::WhyNot {
                state: state.to_vec(),
                clicks: clicks.to_vec(),
            })
        })
    }

    /// What is drawn over a setup.
    pub fn overlay(&self, setup: &Setup, selected: Option<Site>) -> Result<Overlay, Failure> {
        let query = Query::Overlay {
            setup: self.sound(setup.clone())?,
            selected,
        };
        let overlay: Overlay = self
            .0
            .ask(&query)
            .map_err(|failure| self.met_in_setup(setup, failure))?;
        let sites = overlay
            .links
            .iter()
            .flat_map(|link| [&link.from, &link.to])
            .chain(&overlay.group);
        self.on_board(sites)
            .map_err(|failure| self.met_in_setup(setup, failure))?;
        Ok(overlay)
    }

    /// `setup` with each piece moved to its site's place in `image`, which is one of the board's symmetries.
    pub fn transformed(&self, setup: &Setup, image: &[Site]) -> Setup {
        let mut moved = setup.clone();
        image
            .iter()
            .zip(&setup.pieces)
            .for_each(|(site, &piece)| moved.pieces[site.index()] = piece);
        moved
    }

    /// `setup` with the players' places changed, if the game allows that.
    pub fn colours_swapped(&self, setup: &Setup) -> Option<Setup> {
        let kinds = &self.board().kinds;
        let owned_by = |owner: tablas_rules::Player| {
            (0..=u8::MAX)
                .zip(kinds)
                .filter(move |(_, kind)| kind.owner == Some(owner))
        };
        let mut counterpart: Vec<u8> = (0..kinds.len() as u8).collect();
        let [whites, blacks] = tablas_rules::Player::BOTH.map(owned_by);
        whites
            .zip(blacks)
            .for_each(|((white, _), (black, _))| counterpart.swap(white.into(), black.into()));
        let mut swapped = self.transformed(setup, self.board().colour_swap.as_ref()?);
        swapped
            .pieces
            .iter_mut()
            .flatten()
            .for_each(|kind| *kind = counterpart[usize::from(*kind)]);
        swapped.mover = setup.mover.other();
        Some(swapped)
    }

    /// `setup`, and every mirror image of it that plays the same, with the colours swapped too.
    pub fn images(&self, setup: &Setup) -> Vec<Setup> {
        let mirrored = self
            .board()
            .symmetries
            .iter()
            .map(|image| self.transformed(setup, image));
        let plain: Vec<Setup> = std::iter::once(setup.clone()).chain(mirrored).collect();
        let swapped: Vec<Setup> = plain.iter().filter_map(|setup| self.colours_swapped(setup)).collect();
        [plain, swapped].concat()
    }
}

impl std::error::Error for Refusal {}

impl tablas_text::Say for Refusal {
    fn message(&self) -> tablas_text::Message {
        tablas_text::Message::verbatim(self.to_string())
    }
}
