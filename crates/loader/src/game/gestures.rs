//! What a person does to take a step, and sees on the board.

use super::open::Game;
use crate::checks;
use crate::failure::Failure;
use crate::misconduct::Misconduct;
use crate::state::State;
use tablas_plugin::abi::Query;
use tablas_rules::{Gesture, Motion, Overlay, Setup, Site, Step};
use tablas_text::Message;

impl Game {
    /// How a person makes each of `steps`, which are alternatives in `state`.
    pub fn gestures(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Gesture>, Failure> {
        self.about(state, || {
            let gestures: Vec<Gesture> = self.handle().ask(&Query::Gestures {
                state: state.to_vec(),
                steps: steps.to_vec(),
            })?;
            self.check_gestures(&gestures, steps)?;
            Ok(gestures)
        })
    }

    fn check_gestures(&self, gestures: &[Gesture], steps: &[Step]) -> Result<(), Failure> {
        if !gestures.iter().map(|gesture| &gesture.step).eq(steps) {
            return Err(self.failure(Misconduct::GesturesOfOtherSteps));
        }
        for gesture in gestures {
            self.check_sites(&gesture.clicks)?;
            checks::kinds(self.board(), &gesture.kind).map_err(|misconduct| self.failure(misconduct))?;
            for motion in &gesture.motions {
                self.check_sites(&motion.from)?;
                self.check_sites([&motion.to])?;
            }
        }
        Ok(())
    }

    /// The gesture of each of `steps`, taken one after another from `state`.
    pub fn gestures_along(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Gesture>, Failure> {
        let mut state = State::from(state);
        let mut gestures: Vec<Gesture> = Vec::new();
        for &step in steps {
            gestures.extend(self.gestures(&state, &[step])?);
            self.play(&mut state, step)?;
        }
        Ok(gestures)
    }

    /// What each of those steps moves or places, without the pieces that then fall or follow.
    pub fn main_motions(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Motion>, Failure> {
        let gestures: Vec<Gesture> = self.gestures_along(state, steps)?;
        Ok(gestures
            .iter()
            .filter_map(|gesture| gesture.motions.first().copied())
            .collect())
    }

    /// The same, each with the pieces that then fall.
    pub fn motions_with_falls(&self, state: &[u64], steps: &[Step]) -> Result<Vec<Motion>, Failure> {
        let mut motions: Vec<Motion> = Vec::new();
        for gesture in self.gestures_along(state, steps)? {
            motions.extend(gesture.motions.first());
            let following = gesture.motions.iter().skip(1);
            motions.extend(following.filter(|motion| motion.descends(self.board())));
        }
        Ok(motions)
    }

    /// The text of the button for one of the gestures of `state`, if it is made with a button.
    pub fn button_label(&self, state: &[u64], gesture: &Gesture) -> Option<Message> {
        let plain = Message::verbatim(gesture.label.as_ref()?);
        if self.check_length(state).is_err() {
            return Some(plain);
        }
        let query = Query::Gestures {
            state: state.to_vec(),
            steps: vec![gesture.step],
        };
        Some(self.interpreter().message(plain, move |worded| {
            let gestures: Vec<Gesture> = worded.ask(&query).ok()?;
            gestures.first()?.label.as_ref().map(Message::verbatim)
        }))
    }

    /// Why `clicks` begin no legal step.
    pub fn why_not(&self, state: &[u64], clicks: &[Site]) -> Result<Message, Failure> {
        let query = Query::WhyNot {
            state: state.to_vec(),
            clicks: clicks.to_vec(),
        };
        let plain: String = self.about(state, || self.handle().ask(&query))?;
        Ok(self.interpreter().message(Message::verbatim(plain), move |worded| {
            worded.ask::<String>(&query).ok().map(Message::verbatim)
        }))
    }

    /// What is drawn over a setup.
    pub fn overlay(&self, setup: &Setup, selected: Option<Site>) -> Result<Overlay, Failure> {
        self.check_setup(setup)?;
        self.ask_for_overlay(setup, selected)
            .map_err(|failure| self.met_in_setup(setup, failure))
    }

    fn ask_for_overlay(&self, setup: &Setup, selected: Option<Site>) -> Result<Overlay, Failure> {
        let setup: Setup = setup.clone();
        let overlay: Overlay = self.handle().ask(&Query::Overlay { setup, selected })?;
        self.check_sites(overlay.links.iter().flat_map(|link| [&link.from, &link.to]))?;
        self.check_sites(&overlay.group)?;
        Ok(overlay)
    }
}
